"""Showing the place in a dream where the shelf's search found its words."""

import unicodedata
from collections.abc import Iterator

from PySide6.QtGui import QTextBlock, QTextCursor

from koci_sen_gui.story.search import fold
from koci_sen_gui.ui.journal.view import JournalView


def wanted_words(query: str) -> list[str]:
    return fold(unicodedata.normalize("NFC", query)).split()


def show_hit(view: JournalView, query: str) -> None:
    """Select the whole phrase, or else one of its words: in the player's prose, if it is there."""
    if not (words := wanted_words(query)):
        return
    blocks = sorted(_blocks(view), key=lambda b: not view.page.section_at(b.position()).key)
    for wanted in (" ".join(words), *words):
        for block in blocks:
            if (at := fold(block.text()).find(wanted)) >= 0:
                _select(view, block, at, at + len(wanted))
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
