"""The paper side of the window: tools, the journal, and the cast beneath it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.base import UndoableEdit
from koci_sen_gui.story.edits.words import DREAM_TITLE, PinThread, Retitle
from koci_sen_gui.story.prose import Prose, Style
from koci_sen_gui.story.setup import STEP_TABLES
from koci_sen_gui.ui.cast.renaming import RenameOffer
from koci_sen_gui.ui.cast.strip import CastStrip
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.journal.formats import style_of
from koci_sen_gui.ui.journal.outline import Heading
from koci_sen_gui.ui.journal.picture_handling import PictureHandling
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
        self.pictures = PictureHandling(self.editor)
        self.setFocusProxy(self.editor)
        self.spelling = Spelling(self.editor)
        self.toolbar = Toolbar(self.editor, self.pick_picture, self.explain_dictionaries)
        self.cast = CastStrip(self, dream_document, self.editor.insert_words, self.pin_thread)
        self.cast.stackUnder(self.editor)  # Shown first, so the editor knows the height left to it.
        self.rename_offer = RenameOffer(dream_document, self)
        self.rename_offer.answered.connect(self.editor.setFocus)
        self.find_bar: FindBar | None = None
        self._column = column(self.toolbar, self.editor, self.rename_offer, self.cast, spacing=0)
        self.setLayout(self._column)
        self._column.setStretchFactor(self.editor, 1)
        self.editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.editor.customContextMenuRequested.connect(self._show_menu)
        self.editor.title_asked.connect(self.retitle)
        self.editor.set_up_asked.connect(lambda key: self.change_set_up(Step(key)))
        self.editor.files_offered.connect(self.files_dropped)
        self.editor.image_offered.connect(self._paste_picture)
        self.editor.prose_offered.connect(self._paste_prose)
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

    def _paste_prose(self, prose: Prose) -> None:
        if any(paragraph.picture for paragraph in prose):
            from koci_sen_gui.ui.journal.pictures import insert_with_pictures

            insert_with_pictures(self.editor, prose)
        else:
            self.editor.insert_prose(prose)

    def retitle(self, heading: Heading | None = None) -> None:
        """The chapter at the caret, unless a heading is given. No title brings back the first."""
        from koci_sen_gui.ui.document.typography import ask_for_title

        heading = heading or self.editor.heading_at(self.editor.textCursor().position())
        tr = self._context.tr
        whole = heading.key == DREAM_TITLE
        asked = tr("The dream’s title") if whole else tr("The chapter’s title")
        title = ask_for_title(self, self._context, asked, heading.title, self.editor.dream.language)
        if title is not None and title != heading.title:
            self._apply(Retitle(heading.key, title))

    def retitle_dream(self) -> None:
        self.retitle(self.editor.heading_at(0))

    def change_set_up(self, step: Step = Step.DREAMER) -> None:
        from koci_sen_gui.ui.setup.changing import ChangeDialog

        ChangeDialog(self, self._dream_document, step).run()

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
        menu.addAction(tr("Paste as plain text"), editor.paste_plain)
        menu.addSeparator()
        menu.addAction(tr("Pin a loose thread"), self.pin_thread)
        menu.addAction(tr("Change the title…"), partial(self.retitle, editor.heading_at(position)))
        if (key := editor.heading_at(position).key) in STEP_TABLES:
            menu.addAction(tr("Change the beginning…"), partial(self.change_set_up, Step(key)))
        block = editor.picture_at(QPointF(point)) or editor.document().findBlock(position)
        if style_of(block) is Style.PICTURE:
            if not selected:
                editor.setTextCursor(editor.page.cursor(block.position() + block.length() - 1))
            menu.addSeparator()
            for text, act in (
                (tr("Move the picture up"), partial(self.pictures.move, up=True)),
                (tr("Move the picture down"), partial(self.pictures.move, up=False)),
                (tr("Smaller picture"), partial(self.pictures.resize, larger=False)),
                (tr("Larger picture"), partial(self.pictures.resize, larger=True)),
            ):
                menu.addAction(text, act).setEnabled(not selected)
            menu.addAction(
                tr("Remove the picture"), partial(self._remove_picture, block.position())
            )
        menu.popup(editor.viewport().mapToGlobal(point))

    def _remove_picture(self, position: int) -> None:
        with self.editor.one_step():
            self.editor.page.cursor(position).setBlockFormat(
                self.editor.page.formats.block(Style.BODY)
            )
