"""The line in which a player with real cards types them.

It stays through the whole dream and keeps the keyboard, so no card strays into the journal.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QGridLayout

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.game import Game, Phase
from koci_sen_gui.rules.judging import DIE_FACES
from koci_sen_gui.rules.moves import Choice, DieShows, objection
from koci_sen_gui.rules.real_cards import meant_by
from koci_sen_gui.story.edits.moves import LayOutJourney
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.card_names import is_prose, parse_cards
from koci_sen_gui.ui.board.input_forms import InputForm
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.widgets.controls import button, line_edit
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import row

_NEEDS_A_CARD = (Phase.JOURNEY_CARD, Phase.DRAWN, Phase.TURNING)


class CardForm(InputForm):
    written = Signal(str)
    """What was typed is the story and no cards; the journal is to go on from these words."""

    def __init__(self, document: DreamDocument, complain: Callable[[str], None]) -> None:
        super().__init__(document, complain)
        tr = self._context.tr
        self.field = line_edit("", tr("Your cards"), self._pass_on_prose)
        self.field.setMaximumWidth(self._context.theme.px(380))
        self.field.returnPressed.connect(self.submit)
        layout = row(None, spacing=6)
        layout.addWidget(self.field, 8)
        layout.addWidget(button(tr("Pick…"), self._pick))
        layout.addStretch(1)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.field)

    @property
    def _game(self) -> Game:
        return self._document.dream.game

    @property
    def is_awaited(self) -> bool:
        return self._game.phase in _NEEDS_A_CARD or self._document.dream.awaits_journey

    @property
    def is_filled_in(self) -> bool:
        return bool(self.field.text().strip())

    def refresh(self) -> None:
        laying_out = self._document.dream.awaits_journey
        example = _example(self._game, self._context.tr, laying_out=laying_out)
        self.field.setPlaceholderText(example)
        self.field.setAccessibleDescription(example)

    def _pass_on_prose(self, words: str) -> None:
        if not self.is_awaited and is_prose(words):
            self.field.clear()
            self.written.emit(words)

    def submit(self) -> None:
        words, tr = self.field.text().strip(), self._context.tr
        if words in map(str, DIE_FACES) and not objection(self._game, Choice.ROLL_DIE):
            self.field.clear()
            wakes = self._game.deck_count == 1
            self._document.move(Choice.ROLL_DIE, *([] if wakes else [DieShows(int(words))]))
        elif words:
            cards, unknown = parse_cards(words)
            if unknown:
                why = tr(
                    "“{words}” is not a card that I know. Try 10h, QS or ace of spades.",
                    words=unknown,
                )
                self._refuse(why)
            else:
                self._take(cards)
        elif self.is_awaited:
            self._refuse(tr("Type the card, or pick it."))
        else:
            self.written.emit("")

    def _refuse(self, why: str = "") -> None:
        if why:
            self._complain(why)
        self.field.selectAll()
        self.field.setFocus()

    def _take(self, cards: list[Card]) -> None:
        dream, game, tr = self._document.dream, self._game, self._context.tr
        whole_row = game.options.face_up and not dream.played and len(cards) == len(game.journey)
        needs_its_own = game.phase in (Phase.SETTLED, Phase.JOURNEY_CARD) and None in game.journey
        if whole_row or dream.awaits_journey:
            self._lay_out(cards)
        elif needs_its_own and len(cards) == len(Kind):
            self._refuse(tr("The Journey Card comes first: type it alone, or before these three."))
        else:
            self._play_cards(cards)

    def _lay_out(self, cards: list[Card]) -> None:
        tr, length = self._context.tr, self._game.options.length
        if len(cards) != length:
            self._complain(
                tr(
                    "Cards in the Journey: {length}. Typed: {count}.",
                    length=length,
                    count=len(cards),
                )
            )
        elif twice := [card for card in cards if cards.count(card) > 1]:
            self._complain(tr("One card is there twice: {card}.", card=card_name(twice[0], tr)))
        elif any(card.is_joker for card in cards):
            self._complain(tr("A joker cannot turn up here."))
        else:
            self.field.clear()
            self._document.apply(LayOutJourney(tuple(cards)))

    def _play_cards(self, cards: list[Card]) -> None:
        """Action by action, up to the scene's end. What could not be played stays in the line."""
        tr = self._context.tr
        while cards:
            moves, used = meant_by(self._game, cards)
            if not self._document.move(*moves):
                self._refuse()
                return
            if self._game.end:
                return
            cards = cards[used:]
            self.field.setText(", ".join(card_name(card, tr) for card in cards))
            if self._game.phase in (Phase.READING, Phase.SETTLED, Phase.JOKER):
                break
        if cards and self._game.phase is not Phase.READING:
            self._document.suspense.end()
            self._refuse(tr("The Challenge is over without these cards."))

    def _pick(self) -> None:
        game, tr = self._game, self._context.tr
        sheet, grid = Sheet(self, self._context, tr("Which card?"), (760, 0)), QGridLayout()
        cards = game.options.cards
        for index, card in enumerate(cards):
            svg = card_picture(self._context, card, 0)
            tile = self._tile(
                svg, QSize(42, 59), card_name(card, tr), partial(sheet.done, index + 1)
            )
            tile.setEnabled(card in game.unseen)
            grid.addWidget(tile, *divmod(index, 13))
        grid.setSpacing(2)
        sheet.body.addLayout(grid)
        sheet.add_button(tr("Cancel"), sheet.reject)
        if not (picked := sheet.run()):
            return
        if self._document.dream.awaits_journey:
            named = (self.field.text().strip(), card_name(cards[picked - 1], tr))
            self.field.setText(", ".join(filter(None, named)))
        else:
            self._play_cards([cards[picked - 1]])


def _example(game: Game, tr: Translator, *, laying_out: bool) -> str:
    if laying_out:
        return tr("The whole Journey: 6s 10h QD…")
    match game.phase:
        case Phase.SETTLED if len(game.challenges) == game.options.length:
            return ""
        case Phase.SETTLED | Phase.JOURNEY_CARD if not game.shown:
            return tr("Journey Card: 10h, QS, ace of spades…")
        case Phase.FIRST_CARD:
            return tr("With this one on Hope, the other two: 5s 9c")
        case Phase.FACE_DOWN | Phase.TURNING:
            return tr("The face-down cards, from the left: 5s 9c")
        case Phase.FAILED if game.challenges[-1].first_try:
            return tr("The die: 1–6")
        case Phase.FAILED:
            return tr("New Hope and Strength: 4h 7s")
    return tr("Hope, Strength, Fear: 3h 5s 9c")
