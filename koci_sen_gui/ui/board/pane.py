"""The night side of the window while a dream is played."""

import time

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import IllegalMove
from koci_sen_gui.story.recap import recap
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.board.bar import ActionBar, Offer
from koci_sen_gui.ui.board.geometry import MARGIN
from koci_sen_gui.ui.board.gestures import Board
from koci_sen_gui.ui.board.hints import next_hint
from koci_sen_gui.ui.board.notes import Note
from koci_sen_gui.ui.board.stage import Stage
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import announce, button
from koci_sen_gui.ui.widgets.layouts import clear, column, discard, scrolling, tab_through
from koci_sen_gui.ui.widgets.night import paint_night
from koci_sen_gui.ui.widgets.theme import OUTLINE


class BoardPane(QFrame):
    answer_kept = Signal(str)
    writing_due = Signal()
    """A field on the table has gone, and the keyboard should return to the journal."""

    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._context = document, document.context
        tr = self._context.tr
        self._scroll = scrolling(QWidget(), self)
        self.board = Board(document, self, self._scroll.viewport())
        self._scroll.setWidget(self.board)
        self.bar = ActionBar(document, self)
        self.note: Note | None = None
        self.form: QWidget | None = None
        self._spoken: list[str] = []
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(layout := column(spacing=0))
        layout.addWidget(self._scroll, 1)
        layout.addWidget(self.bar)
        self.bar.setContentsMargins(MARGIN, 2, MARGIN, 8)
        self.setFocusProxy(self.bar.buttons[0])
        self._undo = button(tr("Undo the move"), self.undo, "link")
        self._swap = button(tr("Another scene"), self.swap_scene, "link")
        self._ask = button(tr("Ask the cat"), self.ask_the_cat, "link")
        for link in (self._ask, self._swap, self._undo):
            self.bar.links.addWidget(link)
        self._scroll.verticalScrollBar().rangeChanged.connect(lambda: self.update())
        document.changed.connect(self.refresh)
        document.refused.connect(self._explain)
        self.board.missed.connect(
            lambda: self.bar.complain(tr("Let the card go over a field that lights up."))
        )
        reminder = "\n".join(f"{f.label}: {f.text}" for f in recap(document.dream, time.time(), tr))
        self.refresh(reminder)

    def refresh(self, reminder: str = "") -> None:
        document, game, tr = self._document, self._document.dream.game, self._context.tr
        focus = QApplication.focusWidget()
        was_here = bool(focus and self.isAncestorOf(focus))
        was_entering = bool(focus and self.form and self.form.isAncestorOf(focus))
        self.board.let_go(glide=False)
        self.stage, self.note = Stage(document, self.board.viewport()), None
        self.bar.show_game(self._ask_for_input())
        self._undo.setEnabled(document.play.can_undo)
        for link in (self._ask, self._swap, self._undo):  # The Play menu has them too.
            link.setHidden(
                self._context.theme.large or (link is self._swap and not document.play.can_swap)
            )
        if text := reminder or next_hint(game, self._context.settings.hints_shown, tr):
            self._put_note(Note(document, text, self._dismiss_note))
        self.board.show_game(self.stage)
        tab_through(self.stage, *self.board.buttons, self.bar)

        if self.form:
            self.form.setFocus()
        elif was_entering:
            self.writing_due.emit()
        elif was_here and focus and not (focus.isVisible() and focus.isEnabled()):
            self.setFocus()
        QTimer.singleShot(0, self, self._scroll_to_what_is_new)
        self._announce(text)

    def _ask_for_input(self) -> Offer | None:
        clear(self.bar.form)
        self.form, dream = None, self._document.dream
        if not (dream.real_cards or dream.from_book):
            return None
        from koci_sen_gui.ui.board.input_forms import FORMS

        if (kind := FORMS.get(dream.game.phase)) is None:
            return None
        self.form = form = kind(self._document, self.bar.complain)
        (self.stage.lines if dream.game.phase is Phase.READING else self.bar.form).addWidget(form)
        form.show()
        return form.action_name, form.submit

    def _scroll_to_what_is_new(self) -> None:
        """Only large text or a small window leaves anything to scroll to."""
        game = self._document.dream.game
        to_read = game.phase in (None, Phase.SITUATION, Phase.READING, Phase.SETTLED)
        top = self.board.stage.y() if to_read else round(self.board.cards.deck.top()) - 30
        self._scroll.verticalScrollBar().setValue(top)

    def _announce(self, note: str) -> None:
        board, game = self.board, self._document.dream.game
        cards = board.hand_buttons[:1] if game.phase is Phase.FIRST_CARD else []
        if game.current and game.current.verdict:
            cards = list(board.field_buttons.values())
        spoken = [
            *(card_button.accessibleName() for card_button in cards),
            *self.stage.spoken,
            note,
        ]
        spoken += [self.bar.warning.text(), self.bar.guidance.text()]
        fresh = [words for words in spoken if words and words not in self._spoken]
        self._spoken = spoken
        if fresh and self.isVisible():
            announce(self.board, "\n".join(fresh))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_night(painter, QRectF(self.rect()))
            if self._scroll.verticalScrollBar().maximum():  # An edge for the table to slide under.
                painter.fillRect(0, self._scroll.height(), self.width(), 1, QColor(OUTLINE))

    def _explain(self, refusal: IllegalMove) -> None:
        self.bar.complain(words.refusal_words(refusal, self._document.dream.game, self._context.tr))

    def take_next_action(self) -> None:
        self.bar.take_next_action()

    def undo(self) -> None:
        if not self.board.let_go():
            self._document.undo()

    def swap_scene(self) -> None:
        if not self._document.play.can_swap:
            return
        if self._document.play.swap_scene():
            self._document.announce()
        else:
            self.bar.complain(self._context.tr("The pack has no other scene of this kind left."))

    def ask_the_cat(self) -> None:
        from koci_sen_gui.ui.board.asking import CatNote

        self._put_note(note := CatNote(self._document, self._dismiss_note, self._keep))
        QTimer.singleShot(50, note, lambda: self._scroll.ensureWidgetVisible(note, 0, 190))
        tab_through(self.stage, *self.board.buttons, self.bar)

    def _keep(self, answer: str) -> None:
        self._dismiss_note()
        self.answer_kept.emit(answer)

    def _put_note(self, note: Note) -> None:
        if self.note:
            discard(self.note)
        self.note = note
        self.stage.lines.addSpacing(3)
        self.stage.lines.addWidget(note)
        note.show()

    def _dismiss_note(self) -> None:
        if self.note:
            self.setFocus()
            discard(self.note)
            self.note = None
