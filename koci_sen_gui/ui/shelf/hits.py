"""Showing the place in a dream where the shelf's search found its words."""

import unicodedata
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QTextBlock, QTextCursor
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.search import fold
from koci_sen_gui.story.tale_pocket import pocket
from koci_sen_gui.ui.cast.dialog import CastDialog
from koci_sen_gui.ui.cast.pocket_dialog import PocketDialog
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.view import JournalView
from koci_sen_gui.ui.widgets.growing_field import GrowingField


def wanted_words(query: str) -> list[str]:
    return fold(unicodedata.normalize("NFC", query)).split()


def _phrases(query: str) -> list[str]:
    """The whole phrase, and then each of its words."""
    words = wanted_words(query)
    return [" ".join(words), *words] if words else []


def show_hit(view: JournalView, query: str) -> None:
    for wanted in _phrases(query):
        if _show_in_journal(view, wanted):
            return


def open_at_hit(view: JournalView, document: DreamDocument, query: str) -> None:
    """What the journal does not show, such as a note, is shown in the dialog that holds it."""
    dream = document.dream
    traits = [text for member in cast(dream) for text in member.detail.values()]
    tokens = [text for token in pocket(dream) for text in token.name.values()]
    elsewhere = {
        CastDialog: [*dream.notes.values(), *traits],
        PocketDialog: [*dream.threads, *dream.settled_threads, *tokens],
    }
    for wanted in _phrases(query):
        if _show_in_journal(view, wanted):
            return
        for sheet, texts in elsewhere.items():
            if any(wanted in fold(text) for text in texts):
                dialog = sheet(view, document)
                QTimer.singleShot(0, dialog, partial(_show_in_fields, dialog, wanted))
                dialog.run()
                return


def _show_in_journal(view: JournalView, wanted: str) -> bool:
    """In the player's prose, if it is there."""
    for block in sorted(_blocks(view), key=lambda b: not view.page.section_at(b.position()).key):
        if (at := fold(block.text()).find(wanted)) >= 0:
            _select(view, block, at, at + len(wanted))
            return True
    return False


def _show_in_fields(dialog: QWidget, wanted: str) -> None:
    for field in dialog.findChildren(QWidget):
        if isinstance(field, GrowingField | QLineEdit) and wanted in fold(field.text()):
            field.setFocus()
            for area in dialog.findChildren(QScrollArea):
                area.ensureWidgetVisible(field)
            return


def _blocks(view: JournalView) -> Iterator[QTextBlock]:
    block = view.document().firstBlock()
    while block.isValid():
        yield block
        block = block.next()


def _select(view: JournalView, block: QTextBlock, start: int, end: int) -> None:
    def position(index: int) -> int:  # Qt counts an emoji as two.
        return block.position() + len(block.text()[:index].encode("utf-16-le")) // 2

    cursor = view.page.cursor(position(start))
    cursor.setPosition(position(end), QTextCursor.MoveMode.KeepAnchor)
    view.setTextCursor(cursor)
    view.setFocus()
    view.document().size()  # Finishes a layout that Qt would do bit by bit.
    bar = view.verticalScrollBar()
    bar.setValue(bar.value() + view.cursorRect().top() - view.viewport().height() // 3)
