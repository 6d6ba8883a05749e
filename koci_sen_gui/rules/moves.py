"""The moves of the game: which are legal, why the others are not, and what each does."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from koci_sen_gui.rules.cards import Card
from koci_sen_gui.rules.game import (
    CHALLENGE_COST,
    DIE_COST,
    TRY_AGAIN_COST,
    Challenge,
    End,
    Game,
    Jokers,
    Phase,
)
from koci_sen_gui.rules.judging import DIE_FACES, Basis, HouseRules, Kind, Verdict, judge

DIFFICULTIES = range(1, 11)


class Choice(Enum):
    GO_ON = auto()
    """To the next Journey Card, or to the ending after the last."""
    DRAW = auto()
    TRY_AGAIN = auto()
    ROLL_DIE = auto()
    ACCEPT_LOSS = auto()
    WAKE_NOW = auto()


@dataclass(frozen=True, slots=True)
class Lay:
    """A card from the hand goes on a field."""

    slot: int
    """0 is the face-up card; 1 and 2 are the face-down ones."""
    field: Kind


@dataclass(frozen=True, slots=True)
class Reveal:
    """The card that the game waits for turns out to be this one."""

    card: Card


@dataclass(frozen=True, slots=True)
class ReadScene:
    """What the scene table says of the Journey Card."""

    kind: Kind
    difficulty: int | None = None


@dataclass(frozen=True, slots=True)
class DieShows:
    """The roll that was paid for."""

    value: int


@dataclass(frozen=True, slots=True)
class JokerRuling:
    """How the player's own joker rule settles the Challenge."""

    won: bool


Move = Choice | Lay | Reveal | ReadScene | DieShows | JokerRuling

COSTS: dict[Move, int] = {
    Choice.DRAW: CHALLENGE_COST,
    Choice.TRY_AGAIN: TRY_AGAIN_COST,
    Choice.ROLL_DIE: DIE_COST,
}


class Reason(Enum):
    DREAM_IS_OVER = auto()
    NOT_NOW = auto()
    FIRST_CARD_GOES_FIRST = auto()
    FIRST_CARD_NEVER_ON_FEAR = auto()
    FIELD_IS_TAKEN = auto()
    ALREADY_TRIED_AGAIN = auto()
    TRY_AGAIN_COMES_FIRST = auto()
    CARD_IS_OUT = auto()
    NO_JOKER_HERE = auto()
    ANOTHER_CARD_LIES_THERE = auto()
    OUT_OF_RANGE = auto()


class IllegalMove(Exception):
    def __init__(self, move: Move, reason: Reason) -> None:
        super().__init__(f"{move}: {reason.name}")
        self.move, self.reason = move, reason


def legal_moves(game: Game) -> list[Move]:
    candidates: list[Move] = [
        *Choice,
        *(Lay(slot, field) for slot in range(3) for field in Kind),
        *(Reveal(card) for card in game.options.cards),
        *(ReadScene(Kind.HOPE, difficulty) for difficulty in DIFFICULTIES),
        ReadScene(Kind.STRENGTH),
        ReadScene(Kind.FEAR),
        *(DieShows(value) for value in DIE_FACES),
        JokerRuling(won=True),
        JokerRuling(won=False),
    ]
    return [move for move in candidates if objection(game, move) is None]


def objection(game: Game, move: Move) -> Reason | None:
    """Why `move` is illegal, or None when it is legal."""
    if game.end:
        return Reason.DREAM_IS_OVER
    now = game.current or Challenge(Phase.SETTLED)
    match move, now.phase:
        case (
            (Choice.WAKE_NOW, _)
            | (Choice.GO_ON, Phase.SETTLED)
            | (Choice.DRAW, Phase.SITUATION)
            | (Choice.ACCEPT_LOSS, Phase.FAILED)
            | (JokerRuling(), Phase.JOKER)
        ):
            return None
        case Choice.TRY_AGAIN, Phase.FAILED:
            return Reason.ALREADY_TRIED_AGAIN if now.first_try else None
        case Choice.ROLL_DIE, Phase.FAILED:
            return None if now.first_try else Reason.TRY_AGAIN_COMES_FIRST
        case Lay(slot, field), Phase.FIRST_CARD | Phase.FACE_DOWN:
            return _objection_to_laying(now, slot, field)
        case Reveal(card), Phase.JOURNEY_CARD | Phase.DRAWN | Phase.TURNING:
            return _objection_to_card(game, card)
        case ReadScene(kind, difficulty), Phase.READING:
            fits = difficulty in DIFFICULTIES if kind is Kind.HOPE else difficulty is None
            return None if fits else Reason.OUT_OF_RANGE
        case DieShows(value), Phase.ROLLING:
            return None if value in DIE_FACES else Reason.OUT_OF_RANGE
    return Reason.NOT_NOW


def _objection_to_laying(now: Challenge, slot: int, field: Kind) -> Reason | None:
    if slot not in range(3) or now.laid[slot]:
        return Reason.NOT_NOW
    if slot and now.phase is Phase.FIRST_CARD:
        return Reason.FIRST_CARD_GOES_FIRST
    if not slot and field is Kind.FEAR:
        return Reason.FIRST_CARD_NEVER_ON_FEAR
    return Reason.FIELD_IS_TAKEN if field in now.laid else None


def foreknown(game: Game) -> Card | None:
    """The card about to be turned up, when the player knows it already."""
    if game.phase is Phase.JOURNEY_CARD:
        return game.journey[len(game.challenges) - 1]
    slot = game.awaited_slot
    return None if slot is None else game.known_at(game.position_of(slot))


def _objection_to_card(game: Game, card: Card) -> Reason | None:
    if known := foreknown(game):
        return None if card == known else Reason.ANOTHER_CARD_LIES_THERE
    if card.is_joker and (game.phase is Phase.JOURNEY_CARD or game.options.jokers is Jokers.NONE):
        return Reason.NO_JOKER_HERE
    return None if card in game.unseen else Reason.CARD_IS_OUT


def play(game: Game, move: Move) -> Game:
    """The game after `move`. Raises `IllegalMove`."""
    if reason := objection(game, move):
        raise IllegalMove(move, reason)
    if move is Choice.WAKE_NOW:
        return replace(game, end=End.CHOSE_TO_WAKE)
    if move is Choice.GO_ON:
        if len(game.challenges) == game.options.length:
            return replace(game, end=End.ENDING)
        return replace(game, challenges=(*game.challenges, Challenge()))

    *earlier, now = game.challenges
    cost = COSTS.get(move, 0)
    now = replace(now, drawn=now.drawn + (None,) * min(cost, game.deck_count))
    if cost >= game.deck_count:
        return replace(game, challenges=(*earlier, now), end=End.DECK_RAN_OUT)
    return replace(game, challenges=(*earlier, _advance(game, now, move)))


def _advance(game: Game, now: Challenge, move: Move) -> Challenge:
    match move:
        case Reveal(card):
            return _reveal(game, now, card)
        case ReadScene(kind, difficulty):
            return replace(now, phase=Phase.SITUATION, kind=kind, difficulty=difficulty)
        case Choice.DRAW:
            return replace(now, phase=Phase.DRAWN)
        case Lay(slot, field):
            first, second, third = (field if i == slot else f for i, f in enumerate(now.laid))
            phase = Phase.TURNING if second and third else Phase.FACE_DOWN
            return replace(now, phase=phase, laid=(first, second, third))
        case Choice.TRY_AGAIN:
            return replace(now, phase=Phase.TURNING, first_try=now.verdict, verdict=None)
        case Choice.ROLL_DIE:
            return replace(now, phase=Phase.ROLLING)
        case DieShows(value):
            verdict = verdict_on(game, now.face_up, die=value)
            return replace(now, phase=Phase.SETTLED, die=value, verdict=verdict)
        case JokerRuling(won):
            verdict = verdict_on(game, now.face_up)
            verdict = replace(verdict, won=won, may_try_again=False, basis=Basis.OWN_JOKER_RULE)
            return replace(now, phase=Phase.SETTLED, verdict=verdict)
    return replace(now, phase=Phase.SETTLED)  # The loss is accepted.


def _reveal(game: Game, now: Challenge, card: Card) -> Challenge:
    slot = game.awaited_slot
    if slot is None:
        return replace(now, phase=Phase.READING, card=card)
    now = replace(now, drawn=(*now.drawn[:slot], card, *now.drawn[slot + 1 :]))
    if slot == 0:
        return replace(now, phase=Phase.FIRST_CARD)
    cards = now.face_up
    if len(cards) < len(Kind):
        return now
    if game.options.jokers is Jokers.OWN_RULE and any(c.is_joker for c in cards.values()):
        return replace(now, phase=Phase.JOKER)
    verdict = verdict_on(game, cards)
    return replace(
        now, phase=Phase.FAILED if verdict.may_try_again else Phase.SETTLED, verdict=verdict
    )


def verdict_on(game: Game, cards: dict[Kind, Card], die: int = 0) -> Verdict:
    """Judge `cards` as the current Challenge."""
    now = game.challenges[-1]
    return judge(
        now.kind,
        hope=cards[Kind.HOPE],
        strength=cards[Kind.STRENGTH],
        fear=cards[Kind.FEAR],
        difficulty=now.difficulty,
        die=die,
        house_rules=HouseRules(helpers_prevail=game.options.helpers_prevail),
    )
