"""The moves that a player with real cards means by naming some of them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from koci_sen_gui.rules.advice import Caution, caution, suggestion
from koci_sen_gui.rules.cards import Card
from koci_sen_gui.rules.game import Game, Phase
from koci_sen_gui.rules.judging import Kind
from koci_sen_gui.rules.moves import Choice, IllegalMove, Lay, Move, Reveal, play


class Meant(NamedTuple):
    """One action."""

    moves: tuple[Move, ...]
    used: int
    """How many of the named cards it accounts for."""


def meant_by(game: Game, cards: Sequence[Card]) -> Meant:
    """For the first of `cards`, which run: Journey Card, Hope, Strength, Fear, the second try.

    Where no reading is legal it gives the plainest, whose refusal says why.
    """
    readings = list(_readings(game, cards))
    return next((one for one in readings if _is_legal(game, one.moves)), readings[0])


def _is_legal(game: Game, moves: tuple[Move, ...]) -> bool:
    try:
        reduce(play, moves, game)
    except IllegalMove:
        return False
    return True


def _readings(game: Game, cards: Sequence[Card]) -> Iterator[Meant]:
    paid = {Phase.SITUATION: Choice.DRAW, Phase.FAILED: Choice.TRY_AGAIN}
    choice = paid.get(game.phase) if game.phase else None
    if choice and caution(game, choice) is Caution.WAKES:
        yield Meant((choice,), len(cards))
        return
    match game.phase:
        case Phase.SETTLED if len(game.challenges) < game.options.length:
            if shown := game.journey[len(game.challenges)]:
                yield Meant((Choice.GO_ON,), int(cards[0] == shown))
            else:
                yield Meant((Choice.GO_ON, Reveal(cards[0])), 1)
        case Phase.SITUATION | Phase.DRAWN:
            draw = (choice,) if choice else ()
            if len(cards) == 1:
                yield Meant((*draw, Reveal(cards[0])), 1)
                return
            for first, rest in _layings(cards[:3]):
                yield Meant((*draw, Reveal(first), *rest), len(cards[:3]))
        case Phase.FIRST_CARD:
            held = game.challenges[-1].drawn[0]
            assert held
            unnamed = [] if held in cards[:2] else [held]
            three = [*unnamed, *cards][:3]
            for first, rest in _layings(three):
                if first == held:
                    yield Meant(rest, len(three) - len(unnamed))
        case Phase.FACE_DOWN | Phase.TURNING:
            yield _turning(game, cards)
        case Phase.FAILED:
            yield Meant((Choice.TRY_AGAIN, *map(Reveal, cards[:2])), len(cards[:2]))
        case _:
            yield Meant((Reveal(cards[0]),), 1)


def _layings(cards: Sequence[Card]) -> Iterator[tuple[Card, tuple[Move, ...]]]:
    """Each order in which they can have been drawn. It matters only for a card known beforehand."""
    for index, (first, field) in enumerate(zip(cards[:2], Kind, strict=False)):
        free = [other for other in Kind if other is not field]
        turned = [Reveal(card) for at, card in enumerate(cards) if at != index]
        for fields in (free, free[::-1]):
            yield first, (Lay(0, field), *map(Lay, (1, 2), fields), *turned)


def _turning(game: Game, cards: Sequence[Card]) -> Meant:
    """A card that lies face up already may be named again in its place."""
    lying = game.challenges[-1].face_up
    moves, used = list(suggestion(game)), 0
    for field in Kind:
        if used < len(cards) and lying.get(field, cards[used]) == cards[used]:
            moves += [] if field in lying else [Reveal(cards[used])]
            used += 1
    return Meant(tuple(moves), used) if moves else Meant((Reveal(cards[0]),), 1)
