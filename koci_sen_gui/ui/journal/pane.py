"""The paper side of the window: tools, the journal, and the cast beneath it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from koci_sen_gui.story.edits.base import UndoableEdit
from koci_sen_gui.story.edits.words import DREAM_TITLE, PinThread, Retitle
from koci_sen_gui.story.prose import Style
from koci_sen_gui.ui.cast.strip import CastStrip
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.journal.formats import style_of
from koci_sen_gui.ui.journal.outline import Heading
from koci_sen_gui.ui.journal.spelling import Spelling
from koci_sen_gui.ui.journal.toolbar import Toolbar
from koci_sen_gui.ui.widgets.dialogs import ask_for_text, show_message
from koci_sen_gui.ui.widgets.layouts import column

if TYPE_CHECKING:
    from koci_sen_gui.ui.journal.find_bar import FindBar


class JournalPane(QFrame):
    files_dropped = Signal(list)

    def __init__(self, dream_document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._dream_document, self._context = dream_document, dream_document.context
        self.setObjectName("paper")
        self.editor = JournalEditor(dream_document, self)
        self.spelling = Spelling(self.editor)
        self.toolbar = Toolbar(self.editor, self.pick_picture, self.explain_dictionaries)
        self.cast = CastStrip(self, dream_document, self.editor.insert_words, self.pin_thread)
        self.cast.stackUnder(self.editor)  # Shown first, so the editor knows the height left to it.
        self.find_bar: FindBar | None = None
        self._column = column(self.toolbar, self.editor, self.cast, spacing=0)
        self.setLayout(self._column)
        self._column.setStretchFactor(self.editor, 1)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._show_menu)
        self.editor.title_asked.connect(self.retitle)
        self.editor.files_offered.connect(self.files_dropped)
        self.editor.image_offered.connect(self._paste_picture)
        self.spelling.loaded.connect(self.refresh_spelling)
        self._context.preferences.spelling_changed.connect(self.refresh_spelling)
        self._context.preferences.spelling_changed.connect(self.spelling.check)

    def refresh_spelling(self) -> None:
        self.toolbar.no_dictionary.setVisible(
            self.spelling.missing and self._context.settings.spelling
        )

    def open_find_bar(self) -> "FindBar":
        from koci_sen_gui.ui.journal.find_bar import FindBar

        if self.find_bar is None:
            self.find_bar = FindBar(self.editor)
            self._column.insertWidget(1, self.find_bar)
        self.find_bar.open()
        return self.find_bar

    def pick_picture(self) -> None:
        from koci_sen_gui.ui.journal.pictures import pick_picture

        pick_picture(self.editor)

    def insert_picture(self, path: Path) -> None:
        from koci_sen_gui.ui.journal.pictures import insert_file

        insert_file(self.editor, path)

    def _paste_picture(self, source: QMimeData) -> None:
        from koci_sen_gui.ui.journal.pictures import insert_pasted

        insert_pasted(self.editor, source)

    def retitle(self, heading: Heading | None = None) -> None:
        """The chapter at the caret, unless a heading is given. No title brings back the first."""
        heading = heading or self.editor.heading_at(self.editor.textCursor().position())
        tr = self._context.tr
        whole = heading.key == DREAM_TITLE
        asked = tr("The dream’s title") if whole else tr("The chapter’s title")
        title = ask_for_text(self, self._context, asked, heading.title)
        if title is not None and title != heading.title:
            self._apply(Retitle(heading.key, title))

    def retitle_dream(self) -> None:
        self.retitle(self.editor.heading_at(0))

    def pin_thread(self) -> None:
        """The selected words, or some that the player types."""
        phrase = " ".join(self.editor.textCursor().selectedText().split())
        tr = self._context.tr
        phrase = (
            phrase
            or ask_for_text(self, self._context, tr("A loose thread to come back to"), "")
            or ""
        )
        if phrase:
            self._apply(PinThread(phrase))

    def _apply(self, edit: UndoableEdit) -> None:
        """A step by itself, which Ctrl+Z takes back next."""
        self._dream_document.close_step()
        self._dream_document.apply(edit)
        self.editor.setFocus()

    def explain_dictionaries(self) -> None:
        from koci_sen_gui.ui.journal.dictionaries import own_folder

        tr = self._context.tr
        words = tr(
            "No dictionary could be loaded for this language. Put a Hunspell dictionary’s .dic "
            "and .aff files into {folder}, then start Koci sen again.",
            folder=own_folder(self._context.shelf.data_folder),
        )
        show_message(self, self._context, tr("No dictionary"), words)

    def _show_menu(self, point: QPoint) -> None:
        editor, tr = self.editor, self._context.tr
        position, selected = editor.position_at(point), editor.textCursor().hasSelection()
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.spelling.offer_corrections(menu, position)
        menu.addAction(tr("Cut"), editor.cut).setEnabled(selected)
        menu.addAction(tr("Copy"), editor.copy).setEnabled(selected)
        menu.addAction(tr("Paste"), editor.paste)
        menu.addSeparator()
        menu.addAction(tr("Pin a loose thread"), self.pin_thread)
        menu.addAction(tr("Change the title…"), partial(self.retitle, editor.heading_at(position)))
        if style_of(editor.document().findBlock(position)) is Style.PICTURE:
            menu.addAction(tr("Remove the picture"), partial(self._remove_picture, position))
        menu.popup(editor.viewport().mapToGlobal(point))

    def _remove_picture(self, position: int) -> None:
        with self.editor.one_step():
            self.editor.page.cursor(position).setBlockFormat(
                self.editor.page.formats.block(Style.BODY)
            )
