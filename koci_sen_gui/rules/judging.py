"""Who wins when three cards lie face up on the fields."""

from dataclasses import dataclass
from enum import StrEnum

from koci_sen_gui.rules.cards import Card, Suit

DIE_FACES = range(1, 7)
JOKER_WORTH = 10


class Kind(StrEnum):
    """A kind of Challenge, and the field of the same name."""

    HOPE = "hope"
    STRENGTH = "strength"
    FEAR = "fear"


FIELD_SUITS = {Kind.HOPE: Suit.HEARTS, Kind.STRENGTH: Suit.SPADES, Kind.FEAR: Suit.CLUBS}


class Role(StrEnum):
    ALLY = "ally"
    ENEMY = "enemy"
    ANTAGONIST = "antagonist"


class Basis(StrEnum):
    """What decided a Challenge."""

    VALUES = "values"
    HELPER = "helper"
    ANTAGONIST = "antagonist"
    OWN_JOKER_RULE = "own_joker_rule"


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """Those of our house rules that change a verdict."""

    helpers_prevail: bool = False
    """A face card on Hope or Strength wins even against one on Fear."""


@dataclass(frozen=True, slots=True)
class Entrance:
    """A face card that brings a character."""

    field: Kind
    card: Card
    role: Role


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a Challenge came out, and what each field was worth."""

    won: bool
    may_try_again: bool
    basis: Basis
    hope: int
    strength: int
    fear: int
    adds_hope: bool = False
    shortfall: int = 0
    """How much more the value in use would need to win."""
    entrances: tuple[Entrance, ...] = ()


def worth(card: Card, field: Kind) -> int:
    """A face card has no value: it brings a character instead."""
    if card.is_face:
        return 0
    if card.is_joker:
        return JOKER_WORTH
    return card.rank if card.suit is FIELD_SUITS[field] else 1


def role_on(card: Card, field: Kind) -> Role:
    if field is Kind.FEAR:
        return Role.ANTAGONIST
    return Role.ALLY if field is Kind.HOPE or card.is_red else Role.ENEMY


def judge(
    kind: Kind,
    *,
    hope: Card,
    strength: Card,
    fear: Card,
    difficulty: int | None = None,
    die: int = 0,
    house_rules: HouseRules = HouseRules(),
) -> Verdict:
    """Judge a Challenge. Only Hope has a difficulty, and no die helps against Fear."""
    kind = Kind(kind)
    if die and die not in DIE_FACES:
        raise ValueError(f"a die shows 1 to 6 (or 0 when it was not rolled), not {die}")
    if kind is Kind.HOPE and difficulty is None:
        raise ValueError("a Challenge of Hope needs a difficulty")
    laid = {Kind.HOPE: hope, Kind.STRENGTH: strength, Kind.FEAR: fear}
    hope_worth, strength_worth, fear_worth = map(worth, laid.values(), laid)

    entrances = tuple(Entrance(f, c, role_on(c, f)) for f, c in laid.items() if c.is_face)
    if entrances:
        won = not fear.is_face or (house_rules.helpers_prevail and len(entrances) > 1)
        basis = Basis.HELPER if won else Basis.ANTAGONIST
        return Verdict(
            won, False, basis, hope_worth, strength_worth, fear_worth, entrances=entrances
        )

    adds_hope = kind is Kind.STRENGTH and strength.is_red
    if kind is Kind.HOPE:
        margin = hope_worth + die - (difficulty or 0)
    elif kind is Kind.STRENGTH:
        margin = strength_worth + (hope_worth if adds_hope else 0) + die - fear_worth
    else:
        margin = max(hope_worth, strength_worth) - fear_worth
    won = margin > 0
    return Verdict(
        won,
        not won and kind is not Kind.FEAR,
        Basis.VALUES,
        hope_worth,
        strength_worth,
        fear_worth,
        adds_hope,
        max(0, 1 - margin),
    )
