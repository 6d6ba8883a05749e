"""The line that says what to do next, and the buttons that do it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Game, Phase
from koci_sen_gui.rules.moves import Choice, JokerRuling, Move, objection
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import announce, hold_name
from koci_sen_gui.ui.widgets.controls import button, label, next_action_hint, restyle
from koci_sen_gui.ui.widgets.flow import CENTRE, Flow
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.slot import Slot

if TYPE_CHECKING:
    from koci_sen_gui.ui.board.input_forms import InputForm

Offer = tuple[str, Callable[[], object]]
_CHOICES_AFTER_A_LOSS = (Choice.TRY_AGAIN, Choice.ROLL_DIE, Choice.ACCEPT_LOSS)


class OneClick(QObject):
    """A button changes its meaning once pressed, so a double or triple click must count once."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last: tuple[int, QPoint, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if event.type() not in presses or not isinstance(event, QMouseEvent):
            return False
        time, point, clicks = event.timestamp(), event.globalPosition().toPoint(), 1
        if (
            self._last
            and (point - self._last[1]).manhattanLength() < 6
            and 0 <= time - self._last[0] < QApplication.doubleClickInterval()
        ):
            clicks = self._last[2] % 3 + 1
        self._last = (time, point, clicks)
        return clicks > 1


class ActionBar(QWidget):
    """Its buttons stay and change their words, so the keyboard's focus stays too."""

    book_asked = Signal(str)
    new_dream_asked = Signal()

    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._context = document, document.context
        self._offers: list[Offer] = []
        self.guidance = label("", "prompt", centred=True)
        self.warning = label("", "warning", centred=True)
        self.buttons = [
            button("", partial(self._take, i), "" if i else "primary") for i in range(3)
        ]
        self._keys = next_action_hint()
        self._book_is_made = False
        self.one_click = OneClick(self)
        for one in self.buttons:
            one.installEventFilter(self.one_click)
        document.book_made.connect(self._follow_the_book)
        self.form = Slot()
        self.typed_in: InputForm | None = None
        """Whatever has been typed there goes before the highlighted action."""
        self.links = Flow(self.buttons[0], self._keys, *self.buttons[1:], align=CENTRE, spacing=6)
        self.setLayout(column(self.guidance, self.warning, self.form, self.links, spacing=4))

    def show_game(self, answer: Offer | None) -> None:
        """`answer` hands in what the player has entered, when the game waits for that."""
        game, tr = self._document.dream.game, self._context.tr
        self._offers = [answer] if answer else self._offers_for(game)
        for index, one in enumerate(self.buttons):
            hold_name(one)
            one.setText(self._offers[index][0] if index < len(self._offers) else "")
            one.setVisible(index < len(self._offers))
        self.fit()
        self._book_is_made &= bool(game.end)
        self.guidance.setText(
            tr("Your book is made. Dream again whenever you like.")
            if self._book_is_made
            else words.dream_guidance(self._document.dream, tr)
        )
        restyle(self.guidance, "prompt")
        risky = (m for m in (Choice.DRAW, *_CHOICES_AFTER_A_LOSS) if objection(game, m) is None)
        self.warning.setText(" ".join(words.warning(game, move, tr) for move in risky).strip())
        self.warning.setVisible(bool(self.warning.text()))

    def fit(self) -> None:
        """The key's name gives way before the links would take a second line."""
        hint = self._keys.sizeHint().width() + 6 if self._keys.isHidden() else 0
        fits = self.links.sizeHint().width() + hint <= self.contentsRect().width()
        self._keys.setVisible(len(self._offers) == 1 and fits)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def spoken(self) -> list[str]:
        """The highlighted action, unless it has the focus and so speaks for itself."""
        first, *others = [name for name, _ in self._offers] or [""]
        keyed = not (self._document.dream.game.end or self.buttons[0].hasFocus())
        offers = [f"{self._keys.text()}: {first}" if keyed and first else ""]
        if others and keyed:
            offers.append(self._context.tr("Or: {choices}", choices=", ".join(others)))
        guidance = self.guidance.text()
        if self._document.dream.game.phase is Phase.FIRST_CARD:
            guidance = self._context.tr("Ctrl+1 lays it on Hope, and Ctrl+2 on Strength.")
        return [self.warning.text(), guidance, *offers]

    def complain(self, why: str) -> None:
        """It stands in place of the guidance until the next move."""
        self.guidance.setText(why)
        restyle(self.guidance, "complaint")
        announce(why)

    def take_next_action(self) -> None:
        if not self._document.dream.game.end:
            self._take(0)

    def _take(self, index: int) -> None:
        if index == 0 and self.form.held and self.typed_in and self.typed_in.is_filled_in:
            self.typed_in.submit()
        else:
            self._offers[index][1]()

    def _follow_the_book(self) -> None:
        if self._document.dream.game.end:
            self._book_is_made = True
            self.show_game(None)
            announce(self.guidance.text())

    def _offers_for(self, game: Game) -> list[Offer]:
        tr, move = self._context.tr, self._document.move
        if game.end:
            return [
                (tr("Save as PDF…"), partial(self.book_asked.emit, "pdf")),
                (tr("Print…"), partial(self.book_asked.emit, "print")),
                (tr("Dream again"), self.new_dream_asked.emit),
            ]
        if game.phase is Phase.JOKER:
            return [
                (tr("It is won"), partial(move, JokerRuling(won=True))),
                (tr("It is lost"), partial(move, JokerRuling(won=False))),
            ]
        actions: list[tuple[Move, ...]] = [suggestion(game)]
        actions += [
            (m,) for m in _CHOICES_AFTER_A_LOSS if not objection(game, m) and (m,) != actions[0]
        ]
        odds = self._context.settings.odds
        return [
            (words.action_name(game, moves, tr, odds=odds), partial(move, *moves))
            for moves in actions
            if moves
        ]
