"""The night and the paper side by side, for one dream in one language."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QTextEdit, QWidget

from koci_sen_gui.story.chapters import step_title
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.prose import Paragraph, Span, Style
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.pane import JournalPane
from koci_sen_gui.ui.journal.stray_keys import StrayKeys
from koci_sen_gui.ui.widgets.announcing import News, announce_again, is_listening
from koci_sen_gui.ui.widgets.layouts import discard, has_focus_within

if TYPE_CHECKING:
    from koci_sen_gui.ui.board.pane import BoardPane
    from koci_sen_gui.ui.setup.pane import SetupPane

_LEAST_NIGHT, _LEAST_PAPER = 620, 340
_READER_POLL_MS = 250


class Workspace(QSplitter):
    book_asked = Signal(str)
    new_dream_asked = Signal()
    reading_asked = Signal()
    set_up_ended = Signal()

    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent, childrenCollapsible=False, handleWidth=4)
        self._document, self._settings = document, document.context.settings
        self.journal = JournalPane(document, self)
        self.journal.setMinimumWidth(_LEAST_PAPER)
        self._stray_keys = StrayKeys(self, self.journal.editor)
        self._news = News()
        self.board: BoardPane | None = None
        self.night = self._build_night()
        self.splitterMoved.connect(self._remember_split)
        document.changed.connect(self._leave_set_up)

    def _build_night(self) -> "BoardPane | SetupPane":
        night = self._board() if self._document.dream.step is Step.TABLE else self._set_up()
        night.setMinimumWidth(_LEAST_NIGHT)
        night.writing_due.connect(self.journal.editor.write_next)
        self.insertWidget(0, night)
        self._divide()
        if self.board:
            self.board.order_tab_stops()
        return night

    def _board(self) -> "BoardPane":
        from koci_sen_gui.ui.board.pane import BoardPane

        self.board = pane = BoardPane(self._document, self._news, self)
        pane.writing_place = [self.journal.editor]
        pane.board.chapter_asked.connect(self.journal.editor.open_chapter)
        pane.reading_asked.connect(self.reading_asked)
        pane.answer_kept.connect(self._keep_answer)
        self.journal.editor.cards_typed.connect(pane.take_cards)
        pane.words_typed.connect(self._go_on_writing)
        pane.bar.book_asked.connect(self.book_asked, Qt.ConnectionType.QueuedConnection)
        pane.bar.new_dream_asked.connect(self.new_dream_asked)
        return pane

    def _set_up(self) -> "SetupPane":
        from koci_sen_gui.ui.setup.pane import SetupPane

        return SetupPane(self._document, self._news, self)

    def _leave_set_up(self) -> None:
        if self.board is None and self._document.dream.step is Step.TABLE:
            hidden = self.night.isHidden()
            if has_focus_within(self.night):  # It moves on once there is news to go with it.
                self.window().focusWidget().clearFocus()
            self.night.setParent(self.window())
            discard(self.night)
            self.night = self._build_night()
            self.night.setHidden(hidden)
            self._document.context.save_settings()
            self.introduce()
            self.journal.editor.write_next()
            self.journal.editor.turn_to(Step.ENCOUNTER)
            self.set_up_ended.emit()

    def introduce(self) -> None:
        """Only to a screen reader, since a picture's words are in a pack that is slow to read."""
        if is_listening() and not self._document.suspense.lasts:
            self._news.announce_new(self.night.spoken())

    def await_reader(self, tries: int = 40) -> None:
        """A screen reader makes itself known only some moments after the launch."""
        if is_listening():
            self.introduce()
        elif tries:
            QTimer.singleShot(_READER_POLL_MS, self, lambda: self.await_reader(tries - 1))

    def say_again(self) -> None:
        title = (
            [] if self.board else [step_title(self._document.dream.step, self._document.context.tr)]
        )
        announce_again([*title, *self.night.spoken()])

    def _divide(self) -> None:
        self.setSizes(
            [round(10_000 * self._settings.split), round(10_000 * (1 - self._settings.split))]
        )

    def _remember_split(self) -> None:
        night, paper = self.sizes()
        if night and paper:
            self._settings.split = night / (night + paper)

    def take_focus(self) -> None:
        if self.board is None:
            self.night.setFocus()
        else:
            (self.board.form or self.journal.editor).setFocus()

    def switch_sides(self) -> None:
        in_journal = self.journal.editor.hasFocus()
        (self.night if in_journal else self.journal.editor).setFocus(Qt.FocusReason.TabFocusReason)

    def show_only_journal(self, only: bool) -> None:
        self.night.setHidden(only)
        self.journal.toolbar.leave.setVisible(only)
        self.journal.cast.tuck_away(only)
        self.journal.editor.beside_the_table = not only
        self.journal.editor.refresh()
        self.journal.editor.setFocus()

    def undo(self) -> None:
        """It follows the focus: words where there is text, moves on the table."""
        if field := self._text_in_focus():
            field.undo()
        elif self.board:
            self.board.undo()

    def redo(self) -> None:
        if field := self._text_in_focus():
            field.redo()
        else:
            self._document.redo_move()

    def paste_plain(self) -> None:
        field, editor = self.text_at_hand(), self.journal.editor
        (editor.paste_plain if field is editor else field.paste)()

    def text_at_hand(self) -> QTextEdit | QLineEdit:
        return self._text_in_focus() or self.journal.editor

    def _text_in_focus(self) -> QTextEdit | QLineEdit | None:
        focus: QWidget | None = self.window().focusWidget()
        if isinstance(focus, QTextEdit | QLineEdit):
            return focus
        return self.journal.editor if focus and self.journal.isAncestorOf(focus) else None

    def _go_on_writing(self, words: str) -> None:
        self.journal.editor.write_next()
        if words:
            self.journal.editor.insert_prose((Paragraph((Span(words),)),))

    def _keep_answer(self, answer: str) -> None:
        self.journal.editor.write_next()
        self.journal.editor.insert_prose((Paragraph((Span(answer),), Style.QUOTE), Paragraph()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        escape = event.key() == Qt.Key.Key_Escape and self.night.isVisible()
        if escape and self.board and self.board.note:
            self.board.close_note()
        else:
            self._stray_keys.take(event)
