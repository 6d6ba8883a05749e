"""Exact chances of winning. They come from a `Game`, which does not hold the deck's order."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import factorial, perm

from koci_sen_gui.rules.cards import Card
from koci_sen_gui.rules.game import DIE_COST, TRY_AGAIN_COST, Game
from koci_sen_gui.rules.judging import DIE_FACES, Kind, worth
from koci_sen_gui.rules.moves import verdict_on


@lru_cache(maxsize=8)  # The table asks several times for each state.
def chance_on(game: Game, field: Kind) -> Fraction:
    """Of winning at the first try, with the first card on `field` and the others in order."""
    first = game.challenges[-1].drawn[0]
    assert first is not None
    empty = [other for other in Kind if other is not field]
    return _chance(game, {field: first}, dict(zip(empty, (1, 2), strict=True)))


def chance_of_trying_again(game: Game) -> Fraction:
    if game.deck_count <= TRY_AGAIN_COST:
        return Fraction(0)
    fear = game.challenges[-1].face_up[Kind.FEAR]
    return _chance(game, {Kind.FEAR: fear}, {Kind.HOPE: 3, Kind.STRENGTH: 4})


def chance_of_die(game: Game) -> Fraction:
    verdict = game.challenges[-1].verdict
    if verdict is None or game.deck_count <= DIE_COST:
        return Fraction(0)
    return Fraction(sum(value >= verdict.shortfall for value in DIE_FACES), len(DIE_FACES))


def _chance(game: Game, lying: dict[Kind, Card], coming: dict[Kind, int]) -> Fraction:
    """`coming` says which of the Challenge's drawn cards will land on each empty field."""
    known = {
        f: card for f, slot in coming.items() if (card := game.known_at(game.position_of(slot)))
    }
    unknown = [field for field in coming if field not in known]
    unseen = game.unseen
    jokers = sum(card.is_joker for card in unseen)
    # A joker is never in the Journey, so it has fewer places to hide than another card.
    hiding_places = max(0, len(unseen) - game.journey.count(None) - len(unknown))

    won = total = 0
    others = len(unseen) - jokers
    for groups in product(*(_alike_on(field, unseen) for field in unknown)):
        ways = len(groups[0]) if groups else 1
        if len(groups) == 2:
            ways = ways * len(groups[1]) - len(groups[0] & groups[1])
        if not ways:
            continue
        examples = [next(iter(group)) for group in groups]
        drawn_jokers = sum(card.is_joker for card in examples)
        # Times the ways to place every card that was not drawn.
        ways *= perm(hiding_places, jokers - drawn_jokers)
        ways *= factorial(others - len(examples) + drawn_jokers)
        total += ways
        if verdict_on(game, lying | known | dict(zip(unknown, examples, strict=True))).won:
            won += ways
    return Fraction(won, total or 1)


def _alike_on(field: Kind, cards: tuple[Card, ...]) -> list[set[Card]]:
    """Cards that are judged alike on `field`, so that one can stand for its group."""
    groups = defaultdict(set)
    for card in cards:
        adds_hope = field is Kind.STRENGTH and card.is_red
        groups[worth(card, field), adds_hope, card.is_joker].add(card)
    return list(groups.values())
