"""The table to play on: every drag, click and key becomes a move that is asked of the document."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import Choice, Lay, objection
from koci_sen_gui.story import chapters
from koci_sen_gui.story.memory import situation_words
from koci_sen_gui.story.wording import card_name, outcome_name, verdict_words
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.board.card_button import CardButton
from koci_sen_gui.ui.board.drag_overlay import TILT, DragOverlay
from koci_sen_gui.ui.board.poses import story_key
from koci_sen_gui.ui.board.view import BoardView
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import tooltip
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS


class Board(BoardView):
    chapter_asked = Signal(str)
    missed = Signal()
    """A card was let go away from every field."""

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
        self._dragged: int | None = None
        self._over: Kind | None = None
        self.viewport().setMouseTracking(True)
        self.arranged.connect(self._place_buttons)

    @property
    def buttons(self) -> list[CardButton]:
        return [
            *self.hand_buttons,
            *self.field_buttons.values(),
            self.deck_button,
            *self.journey_buttons,
        ]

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
            name = words.field_spoken(game, field, self.captions[field][1].text(), tr)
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
            card_button.place(
                self.journey.cards[index], f"{name}: {', '.join(filter(None, facts))}"
            )
        if self._dragged is not None:
            self.light_fields(self._dragged)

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
            return ""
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
        return next(
            (
                s
                for s in (*hand, *self.buttons[3:])
                if s.isVisible() and s.geometry().contains(point)
            ),
            None,
        )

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

    def _begin_drag(self, slot: int, start: QPointF) -> None:
        key = story_key(self.document.dream.game, slot)
        self._dragged, self.chosen = slot, None
        self._grip = self.sprites.poses[key].rect.center() - start
        self.sprites.finish()
        self.sprites.items[key].hide()
        self.light_fields(slot)
        self.overlay.take(self.sprites.poses[key])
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
        if self._dragged is None and self._pressed and self._pressed[0] in self.hand_buttons:
            held, start = self._pressed
            if (pointer - start).manhattanLength() >= QApplication.startDragDistance():
                self._begin_drag(self.hand_buttons.index(held), start)
        if self._dragged is not None:
            self.overlay.centre_on(pointer + self._grip)
            if (over := self._field_under_card(pointer)) is not self._over:
                self._over = over
                takes = over and not objection(self.document.dream.game, Lay(self._dragged, over))
                self.overlay.glow(
                    self.field_rect(over) if over and takes else QRectF(),
                    FIELD_COLOURS[over or Kind.HOPE],
                )
        elif (card_button := self.spot_at(pointer.toPoint())) is None:
            self.viewport().unsetCursor()
        else:
            grabs = card_button in self.hand_buttons
            self.viewport().setCursor(
                Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.PointingHandCursor
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, slot, self._pressed = self._pressed, self._dragged, None
        if slot is not None:
            field = self._field_under_card(event.position())
            self._end_drag()
            if not (field and self.document.move(Lay(slot, field))):
                self.arrange(animate=True)
                if field is None:
                    self.missed.emit()
        elif pressed and pressed[0] is self.spot_at(event.position().toPoint()):
            pressed[0].click()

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
            card_button = self.spot_at(event.pos())
            index = (
                self.journey_buttons.index(card_button)
                if card_button and card_button in self.journey_buttons
                else None
            )
            QToolTip.showText(event.globalPos(), "" if index is None else self.recall(index), self)
            return True
        return super().viewportEvent(event)
