"""A shuffled deck and a die: the hidden source of a game's cards and rolls."""

from dataclasses import dataclass
from random import Random

from koci_sen_gui.rules.cards import DECK, Card
from koci_sen_gui.rules.game import Game, Options, Phase
from koci_sen_gui.rules.moves import DieShows, Move, Reveal, foreknown


@dataclass(frozen=True, slots=True)
class Deal:
    """Fixed before play, so that undo can neither reshuffle nor reroll."""

    journey: tuple[Card, ...]
    deck: tuple[Card, ...]
    """The Story Deck, top card first."""
    dice: tuple[int, ...]
    """What the die shows in each scene, should it be rolled."""

    def supply(self, game: Game) -> Move | None:
        """The card or roll that `game` waits for, if it waits for one."""
        scene = len(game.challenges) - 1
        if game.phase is Phase.JOURNEY_CARD:
            return Reveal(self.journey[scene])
        if game.phase is Phase.ROLLING:
            return DieShows(self.dice[scene])
        if (slot := game.awaited_slot) is not None:
            return Reveal(foreknown(game) or self.deck[game.position_of(slot)])
        return None


def shuffle(options: Options, seed: int) -> Deal:
    # Only `random()` is promised to give the same numbers in every Python version.
    roll = Random(seed).random
    cards = sorted(DECK, key=lambda _: roll())
    journey = cards[: options.length]
    deck = sorted((card for card in options.cards if card not in journey), key=lambda _: roll())
    return Deal(tuple(journey), tuple(deck), tuple(1 + int(roll() * 6) for _ in journey))
