"""The table to play on: every drag, click and key becomes a move that is asked of the document."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import Choice, Lay, Move, objection
from koci_sen_gui.story import chapters
from koci_sen_gui.story.memory import situation_words
from koci_sen_gui.story.wording import card_name, outcome_name, verdict_words
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.board.card_button import CardButton
from koci_sen_gui.ui.board.drag_overlay import TILT, DragOverlay
from koci_sen_gui.ui.board.poses import story_key
from koci_sen_gui.ui.board.sprites import Pose
from koci_sen_gui.ui.board.view import BoardView
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.widgets.controls import tooltip
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS, GOLD


class Drop(NamedTuple):
    """What letting go would do, and the place that glows for it."""

    move: Move
    place: QRectF
    colour: str = GOLD


class Board(BoardView):
    chapter_asked = Signal(str)
    missed = Signal(str)
    """A card was let go where it cannot lie; with what to do instead."""
    menu_asked = Signal(QPoint, str)
    """Over the picture, with the key of the figure there, if any."""

    def __init__(self, document: DreamDocument, pane: QWidget, parent: QWidget) -> None:
        super().__init__(document, pane, parent)
        self.hand_buttons = [
            CardButton(self.viewport(), partial(self.choose, slot)) for slot in range(3)
        ]
        self.field_buttons = {
            field: CardButton(self.viewport(), partial(self.lay_on, field)) for field in Kind
        }
        self.deck_button = CardButton(self.viewport(), partial(document.move, Choice.DRAW))
        self.journey_buttons = [
            CardButton(self.viewport(), partial(self._visit, i))
            for i in range(document.dream.options.length)
        ]
        self.overlay = DragOverlay(pane, self)
        self._pressed: tuple[CardButton, QPointF] | None = None
        self._grip = QPointF()
        self._dragged: CardButton | None = None
        self._over: Drop | None = None
        self.viewport().setMouseTracking(True)
        self.arranged.connect(self._place_buttons)

    @property
    def buttons(self) -> list[CardButton]:
        """In the order of play."""
        fields = self.field_buttons.values()
        return [*self.journey_buttons, self.deck_button, *self.hand_buttons, *fields]

    def _place_buttons(self) -> None:
        game, tr = self.document.dream.game, self.context.tr
        laying = game.phase in (Phase.FIRST_CARD, Phase.FACE_DOWN)
        for slot, card_button in enumerate(self.hand_buttons):
            if laying and not game.challenges[-1].laid[slot]:
                card_button.place(
                    self.sprites.poses[story_key(game, slot)].rect,
                    words.hand_spoken(game, slot, tr),
                )
            else:
                card_button.place(None)
        for field, card_button in self.field_buttons.items():
            name = words.field_spoken(game, field, tr, odds=self.context.settings.odds)
            card_button.place(None if game.end else self.field_rect(field), name)
        deck = ", ".join((words.deck_title(game, tr), *words.deck_note(game, tr).splitlines()))
        self.deck_button.place(None if game.end else self.cards.deck, deck)
        for index, (card_button, card) in enumerate(
            zip(self.journey_buttons, game.journey, strict=True)
        ):
            name = tr(
                "Journey Card {number} of {count}", number=index + 1, count=game.options.length
            )
            facts = [card_name(card, tr) if card else tr("a face-down card")]
            if index < len(game.challenges):
                played = game.challenges[index]
                facts.append(chapters.scene_title(self.document.dream, index + 1, played, tr))
                facts.append("" if played.won is None else outcome_name(played.won, tr))
            elif index in self.coming:
                facts.append(words.kind_name(self.coming[index], tr))
            card_button.place(
                self.journey.cards[index], f"{name}: {', '.join(filter(None, facts))}"
            )
        if self._dragged:
            self.light_fields(self._slot_of(self._dragged))

    def choose(self, slot: int) -> None:
        """Pick a card up, or put it down, without dragging."""
        by_key = self.hand_buttons[slot].hasFocus()
        self.chosen = None if slot == self.chosen else slot
        self.arrange(animate=True)
        if by_key and self.chosen is not None:
            first = suggestion(self.document.dream.game)[0]
            if isinstance(first, Lay):
                self.field_buttons[first.field].setFocus(Qt.FocusReason.TabFocusReason)

    def lay_on(self, field: Kind) -> None:
        """The chosen card, or else the next one in hand."""
        now = self.document.dream.game.current
        following = now.laid.index(None) if now and None in now.laid else 0
        self.document.move(Lay(following if self.chosen is None else self.chosen, field))

    def _visit(self, index: int) -> None:
        played = len(self.document.dream.game.challenges)
        if index < played:
            self.chapter_asked.emit(chapters.scene_key(index + 1))
        elif index == played:
            self.document.move(Choice.GO_ON)

    def recall(self, index: int) -> str:
        dream, tr = self.document.dream, self.context.tr
        if index >= len(dream.game.challenges):
            return tooltip(words.kind_name(self.coming[index], tr) if index in self.coming else "")
        played = dream.game.challenges[index]
        told = dream.telling(index + 1, played)
        title = chapters.scene_title(dream, index + 1, played, tr)
        return tooltip(
            title,
            situation_words(dream, told, tr.language) if told else "",
            verdict_words(played, tr),
        )

    def let_go(self, *, glide: bool = True) -> bool:
        """Put back whatever is held, with nothing played. False when nothing was."""
        held = self._dragged is not None or self.chosen is not None
        self._end_drag()
        self._pressed = self.chosen = None
        if held and glide:
            self.arrange(animate=True)
        return held

    def spot_at(self, point: QPoint) -> CardButton | None:
        hand = [self.hand_buttons[slot] for slot in (0, 2, 1)]  # Topmost first.
        spots = (*hand, *self.buttons, *reversed(self.figures.buttons.values()))
        return next((s for s in spots if s.isVisible() and s.geometry().contains(point)), None)

    def _slot_of(self, spot: CardButton) -> int | None:
        return self.hand_buttons.index(spot) if spot in self.hand_buttons else None

    def _sprite_to_lift(self, spot: CardButton) -> Hashable:
        """None for what cannot be dragged now."""
        game = self.document.dream.game
        if (slot := self._slot_of(spot)) is not None:
            return story_key(game, slot)
        if spot is self.deck_button:
            return None if objection(game, Choice.DRAW) else ("deck", 0)
        played = len(game.challenges)
        if spot in self.journey_buttons[played : played + 1] and not objection(game, Choice.GO_ON):
            return "journey", played
        return None

    def _drop_at(self, pointer: QPointF) -> Drop | None:
        assert self._dragged
        if (slot := self._slot_of(self._dragged)) is not None:
            if not (field := self._field_under_card(pointer)):
                return None
            return Drop(Lay(slot, field), self.field_rect(field), FIELD_COLOURS[field])
        if not self.rect().contains(pointer.toPoint()):
            return None
        if self._dragged is self.deck_button:
            return None if self.cards.deck.contains(pointer) else Drop(Choice.DRAW, self.cards.hand)
        stage = self.picture.adjusted(6, 0, -6, 0)
        stage.setTop(self.journey.bottom)
        return Drop(Choice.GO_ON, stage) if pointer.y() > stage.top() else None

    def _field_under_card(self, pointer: QPointF) -> Kind | None:
        card = QRectF(self.cards.hand)
        card.moveCenter(self.overlay.centre)

        def claim(field: Kind) -> float:
            place = self.field_rect(field)
            shared = place & card
            share = shared.width() * shared.height() / (card.width() * card.height())
            return share + place.contains(pointer)

        strongest, field = max((claim(field), field) for field in Kind)
        return field if strongest > 0.25 else None

    def _begin_drag(self, spot: CardButton, key: Hashable, start: QPointF) -> None:
        pose = self.sprites.poses[key]
        self._dragged, self.chosen = spot, None
        self._grip = pose.rect.center() - start
        self.sprites.finish()
        self.sprites.items[key].setVisible(spot is self.deck_button)
        self.light_fields(self._slot_of(spot))
        if spot in self.journey_buttons:  # In the hand it is as large as any other.
            card = self.told.journey[self.journey_buttons.index(spot)]
            pose = Pose(card_picture(self.context, card, self.cards.hand.width()), self.cards.hand)
        self.overlay.take(pose, 3 if spot is self.deck_button else 1)
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def _end_drag(self) -> None:
        if self._dragged is not None:
            for key, item in self.sprites.items.items():
                if not item.isVisible():
                    item.show()
                    self.sprites.dropped_at(key, self.overlay.centre, TILT)
            self.overlay.put_down()
            self._dragged = self._over = None
            self.viewport().unsetCursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            self.let_go()
        elif card_button := self.spot_at(event.position().toPoint()):
            self._pressed = (card_button, event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair can start a drag, but is never a second action."""
        if self.spot_at(event.position().toPoint()) in self.hand_buttons:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer = event.position()
        if self._dragged is None and self._pressed:
            held, start = self._pressed
            far = (pointer - start).manhattanLength() >= QApplication.startDragDistance()
            if far and (key := self._sprite_to_lift(held)):
                self._begin_drag(held, key, start)
        if self._dragged is not None:
            self.overlay.centre_on(pointer + self._grip)
            if (over := self._drop_at(pointer)) != self._over:
                self._over = over
                if over and not objection(self.told, over.move):
                    self.overlay.glow(over.place, over.colour)
                else:
                    self.overlay.glow(QRectF(), GOLD)
        elif (spot := self.spot_at(pointer.toPoint())) is None:
            self.viewport().unsetCursor()
        elif self._sprite_to_lift(spot):
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        on_the_spot = pressed and pressed[0] is self.spot_at(event.position().toPoint())
        if self._dragged:
            self._drop(self._dragged, event.position(), on_the_spot=bool(on_the_spot))
        elif pressed and on_the_spot:
            pressed[0].click()

    def _drop(self, held: CardButton, pointer: QPointF, *, on_the_spot: bool) -> None:
        drop, tr = self._drop_at(pointer), self.context.tr
        if held is self.deck_button:
            self.drawn_at = QRectF(self.cards.deck)
            self.drawn_at.moveCenter(self.overlay.centre)
        self._end_drag()
        played = drop and self.document.move(drop.move)
        self.drawn_at = None
        if played:
            return
        self.arrange(animate=True)
        if held in self.hand_buttons:
            if not drop:
                self.missed.emit(tr("Let the card go over a field that lights up."))
        elif on_the_spot:  # A click with an unsteady hand.
            held.click()
        elif held in self.journey_buttons:
            self.missed.emit(tr("Let the card go over the picture."))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.picture.contains(event.pos()):
            self.menu_asked.emit(event.globalPos(), self._figure_at(event.pos()))

    def _figure_at(self, point: QPoint) -> str:
        spot = self.spot_at(point)
        return next((key for key, one in self.figures.buttons.items() if one is spot), "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Escape and self.let_go()):
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # For the scroll area around the table.

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._dragged is not None:
            self.let_go()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowDeactivate, QEvent.Type.Resize) and self._pressed:
            self.let_go()
        elif isinstance(event, QHelpEvent):
            spot, tip = self.spot_at(event.pos()), ""
            if spot and spot in self.journey_buttons:
                tip = self.recall(self.journey_buttons.index(spot))
            elif spot and self._figure_at(event.pos()):
                tip = tooltip(spot.accessibleName())
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().viewportEvent(event)
