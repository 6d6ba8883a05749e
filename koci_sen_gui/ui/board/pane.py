"""The night side of the window while a dream is played."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import Choice, IllegalMove
from koci_sen_gui.story import picks
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.edits.moves import SwapScene
from koci_sen_gui.story.recap import recap
from koci_sen_gui.story.wording import verdict_words
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.board.bar import ActionBar
from koci_sen_gui.ui.board.geometry import MARGIN
from koci_sen_gui.ui.board.gestures import Board
from koci_sen_gui.ui.board.hints import next_hint
from koci_sen_gui.ui.board.notes import Note, Slip
from koci_sen_gui.ui.board.scenery import CAT
from koci_sen_gui.ui.board.spoken import cards_spoken
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import Description, News, Spoken
from koci_sen_gui.ui.widgets.controls import button
from koci_sen_gui.ui.widgets.layouts import column, has_focus_within, scrolling, tab_through
from koci_sen_gui.ui.widgets.theme import OUTLINE

if TYPE_CHECKING:
    from koci_sen_gui.ui.board.input_forms import InputForm


class BoardPane(QFrame):
    answer_kept = Signal(str)
    words_typed = Signal(str)
    """Into the line for cards, but meant for the journal."""
    reading_asked = Signal()
    picture_asked = Signal(picks.Slot)
    writing_due = Signal()
    """A field on the table has gone, and the keyboard should return to the journal."""

    def __init__(self, document: DreamDocument, news: News, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._context = document, document.context
        tr = self._context.tr
        self._scroll = scrolling(QWidget(), self)
        self.board = Board(document, self, self._scroll.viewport())
        self._scroll.setWidget(self.board)
        self.bar = ActionBar(document, self)
        self.stage = self.board.stage
        self.form: InputForm | None = None
        """What the game waits for the player to fill in."""
        self._news = news
        self.writing_place: list[QWidget] = []
        """Where Tab goes between the scene and its cards."""
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(layout := column(spacing=0))
        layout.addWidget(self._scroll, 1)
        layout.addWidget(self.bar)
        self.bar.setContentsMargins(MARGIN, 2, MARGIN, 8)
        self.setFocusProxy(self.bar.buttons[0])
        self._undo = button(tr("Undo the move"), self.undo, "link")
        self._swap = button(tr("Another scene"), self.swap_scene, "link")
        self._ask = button(tr("Ask the cat"), self.ask_the_cat, "link")
        self._read = button("", self.reading_asked.emit, "link")
        self._read.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the caret where it is.
        self._reading = False
        for link in (self._ask, self._read, self._swap, self._undo):
            self.bar.links.addWidget(link)
        self._scroll.verticalScrollBar().rangeChanged.connect(lambda: self.update())
        document.changed.connect(self._follow_edit)
        self._context.preferences.theme_changed.connect(self.refresh)
        self._context.preferences.cards_changed.connect(self.refresh)
        self._context.preferences.story_only_changed.connect(self.refresh)
        document.refused.connect(self._explain)
        document.suspense.begun.connect(self._turn_cards)
        self.board.missed.connect(self.bar.complain)
        self.board.figures.pressed.connect(self._meet)
        self.board.figures.picture_pressed.connect(self._offer_pictures_by_the_button)
        self.board.menu_asked.connect(self._offer_pictures)
        self.picture_asked.connect(self._pick_picture, Qt.ConnectionType.QueuedConnection)
        reminder = "\n".join(f"{f.label}: {f.text}" for f in recap(document.dream, time.time(), tr))
        self._show_move(reminder)

    @property
    def note(self) -> QWidget | None:
        return self.board.note.held

    def _follow_edit(self, touched: Touched) -> None:
        if Touched.GAME in touched:
            self._show_move()
            self._tell_the_news()
        elif touched & (Touched.TOLD | Touched.THREADS):
            self.refresh()
            self._news.take_as_heard(self.spoken())

    def _turn_cards(self) -> None:
        self.board.let_go(glide=False)
        self.board.arrange(animate=True)

    def _show_move(self, reminder: str = "") -> None:
        dream, shown = self._document.dream, self._context.settings.hints_shown
        self.board.let_go(glide=False)
        hint = reminder or next_hint(dream, shown, self._context.tr)
        self.refresh(partial(self._put_hint, hint))
        if self.form:
            self.form.setFocus()
        QTimer.singleShot(0, self, self._scroll_to_what_is_new)

    def _put_hint(self, hint: str) -> None:
        self._put_note(Note(self._document, hint, self._dismiss_note) if hint else None)

    def _put_note(self, note: Slip | None) -> None:
        self.board.note.clear()
        if note:
            self.board.note.hold(note, lambda: note)

    def refresh(self, put_note: Callable[[], None] = lambda: None) -> None:
        """Whatever is being typed on the table stays, and the keyboard's focus is not lost."""
        document = self._document
        focus = self.window().focusWidget() if has_focus_within(self) else None
        forms = [slot.held for slot in (self.stage.form, self.bar.form) if slot.held]
        entering = next(filter(has_focus_within, forms), None)
        put_note()
        note = self.note
        if isinstance(note, Slip) and not note.refresh():
            self._put_note(note := None)
        self.board.note_at = note.figure if isinstance(note, Slip) else None
        self.stage.refresh()
        self.form = self._ask_for_input()
        self.bar.show_game((self.form.action_name, self.form.submit) if self.form else None)
        self._undo.setEnabled(document.can_undo_move)
        self.show_reading(self._reading)
        dream = document.dream
        laid = (challenge.laid for challenge in dream.game.challenges)
        # Until the player has chosen something, an undone move would only come again as it was.
        chosen = dream.real_cards or dream.from_book or any(map(any, laid))
        of_use = {self._swap: document.can_swap_scene, self._undo: chosen or dream.game.end}
        for link in (self._ask, self._read, self._swap, self._undo):  # The Play menu has them too.
            link.setHidden(self._context.theme.large or not of_use.get(link, True))
        self.bar.fit()
        self.board.refresh(cat_speaks=isinstance(note, Slip) and note.is_the_cats)
        self.update()
        self.order_tab_stops()
        if entering and entering not in (self.stage.form.held, self.bar.form.held):
            if following := self.form or self.bar.form.held:
                following.setFocus()
            else:
                self.writing_due.emit()
        elif focus and not (focus.isVisible() and focus.isEnabled()):
            (self.form or self._card_after(focus) or self).setFocus()

    def _card_after(self, gone: QWidget) -> QWidget | None:
        """The keyboard stays among the cards: an action's name could give the verdict away."""
        if gone not in self.board.hand_buttons:
            return None
        cards = (*self.board.hand_buttons, *self.board.field_buttons.values())
        return next((card for card in cards if card.isVisible()), None)

    def show_reading(self, reading: bool) -> None:
        tr, ended = self._context.tr, self._document.dream.game.end
        self._reading = reading
        offer = tr("Read the dream aloud") if ended else tr("Read aloud")
        self._read.setText(tr("Stop reading") if reading else offer)

    def order_tab_stops(self) -> None:
        board, figures = self.board, self.board.figures
        journey, cards = board.journey_buttons, board.buttons[len(board.journey_buttons) :]
        picture = (figures.picture, *figures.buttons.values())
        tab_through(
            *journey, *picture, board.note, self.stage, *self.writing_place, *cards, self.bar
        )

    def _ask_for_input(self) -> "InputForm | None":
        """Puts up the forms for real cards and the book. Gives the one that the game waits for."""
        document, dream = self._document, self._document.dream
        if not (dream.real_cards or dream.from_book):
            return None
        from koci_sen_gui.ui.board.input_forms import DieForm, InputForm, SceneForm

        phase, complain = dream.game.phase, self.bar.complain
        if phase is Phase.READING:
            self.stage.form.hold(dream.played, partial(SceneForm, document, complain))
        else:
            self.stage.form.clear()
        if phase is None or not dream.real_cards:
            self.bar.form.clear()
        elif phase is Phase.ROLLING:
            self.bar.form.hold(phase, partial(DieForm, document, complain))
        else:
            self.bar.form.hold("cards", self._card_form)
        held = (self.stage.form.held, self.bar.form.held)
        forms = [form for form in held if isinstance(form, InputForm)]
        for form in forms:
            form.refresh()
        self.bar.typed_in = forms[0] if forms else None
        return next((form for form in forms if form.is_awaited), None)

    def _card_form(self) -> QWidget:
        from koci_sen_gui.ui.board.card_form import CardForm

        form = CardForm(self._document, self.bar.complain)
        form.written.connect(self.words_typed)
        return form

    def _scroll_to_what_is_new(self) -> None:
        """Only large text or a small window leaves anything to scroll to."""
        game = self._document.dream.game
        to_read = game.phase in (None, Phase.SITUATION, Phase.READING, Phase.SETTLED)
        top = (
            (0 if self.note else self.stage.y())
            if to_read
            else round(self.board.cards.deck.top()) - 30
        )
        self._scroll.verticalScrollBar().setValue(top)

    def spoken(self) -> Spoken:
        picture = Description(self._context.tr("In the picture:"), self.board.figures.describe())
        hint = self.note.words.text() if type(self.note) is Note else ""
        return [
            *cards_spoken(self._document),
            *self.stage.spoken,
            picture,
            hint,
            *self.bar.spoken(),
        ]

    def _tell_the_news(self) -> None:
        """A card with the focus speaks for itself."""
        focus = self.window().focusWidget()
        if now := self._document.dream.game.current:  # A second try may end just like the first.
            self._news.forget(verdict_words(now, self._context.tr))
        self._news.announce_new(self.spoken(), but=focus.accessibleName() if focus else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.board.backgroundBrush())
            if self._scroll.verticalScrollBar().maximum():  # An edge for the table to slide under.
                painter.fillRect(0, self._scroll.height(), self.width(), 1, QColor(OUTLINE))

    def _explain(self, refusal: IllegalMove) -> None:
        self.bar.complain(words.refusal_words(refusal, self._document.dream.game, self._context.tr))

    def take_next_action(self) -> None:
        if self._document.can_hurry_on and not self.bar.form.held:
            self._document.move(Choice.GO_ON)
        else:
            self._document.suspense.end()
            self.bar.take_next_action()

    def take_cards(self, line: str) -> None:
        """As though they had been typed where they belong."""
        from koci_sen_gui.ui.board.card_form import CardForm

        if isinstance(form := self.bar.form.held, CardForm):
            form.setFocus()
            form.field.setText(line)
            form.submit()

    def undo(self) -> None:
        if not self.board.let_go():
            self._document.undo_move()

    def swap_scene(self) -> None:
        if self._document.can_swap_scene and not self._document.apply(SwapScene()):
            self.bar.complain(self._context.tr("The pack has no other scene of this kind left."))

    def ask_the_cat(self) -> None:
        from koci_sen_gui.ui.board.asking import CatNote

        self._open(CatNote(self._document, self._dismiss_note, self._keep))

    def _meet(self, key: str) -> None:
        if key == CAT:
            self.ask_the_cat()
            return
        from koci_sen_gui.ui.board.figure_note import FigureNote

        note = FigureNote(self._document, key, self._dismiss_note)
        note.picture_asked.connect(self.picture_asked)
        self._open(note)
        note.setFocus()

    def _open(self, note: Slip) -> None:
        self.refresh(partial(self._put_note, note))
        QTimer.singleShot(50, note, lambda: self._scroll.ensureWidgetVisible(note, 0, 0))

    def _offer_pictures_by_the_button(self) -> None:
        change = self.board.figures.change
        self._offer_pictures(change.mapToGlobal(change.rect().bottomLeft()), "")

    def _offer_pictures(self, point: QPoint, figure: str) -> None:
        from koci_sen_gui.ui.board.picture_menu import picture_menu

        picture_menu(self, self._document, figure, self.picture_asked.emit).popup(point)

    def _pick_picture(self, slot: picks.Slot) -> None:
        from koci_sen_gui.ui.cast.picture_picker import pick_picture

        pick_picture(self, self._document, slot)

    def _keep(self, answer: str) -> None:
        self._dismiss_note()
        self.answer_kept.emit(answer)

    def _dismiss_note(self) -> None:
        self.setFocus()
        self.close_note()

    def close_note(self) -> None:
        self.refresh(partial(self._put_note, None))
