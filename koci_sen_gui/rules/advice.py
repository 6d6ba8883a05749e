"""What to warn of before a move, and which move to suggest."""

from enum import Enum, auto

from koci_sen_gui.rules.game import Game, Jokers, Options, Phase
from koci_sen_gui.rules.judging import Kind, worth
from koci_sen_gui.rules.moves import COSTS, Choice, Lay, Move
from koci_sen_gui.rules.odds import chance_of_die, chance_of_trying_again, chance_on


class Caution(Enum):
    WAKES = auto()
    CANNOT_WIN = auto()
    ENDING_OUT_OF_REACH = auto()


def can_end(options: Options) -> bool:
    return Game(options).spare >= 0


def caution(game: Game, move: Move) -> Caution | None:
    cost = COSTS.get(move)
    if cost is None:
        return None
    if cost >= game.deck_count:
        return Caution.WAKES
    if move is Choice.DRAW:
        return None
    if chance(game, move) == 0:
        return Caution.CANNOT_WIN
    return Caution.ENDING_OUT_OF_REACH if costs_the_ending(game, move) else None


def costs_the_ending(game: Game, move: Move) -> bool:
    # The three cards of a Challenge are counted among those that the Journey needs.
    return move is not Choice.DRAW and 0 <= game.spare < COSTS.get(move, 0)


def chance(game: Game, move: Move) -> float | None:
    """The chance that `move` wins, where it has one that the app can know."""
    if move is Choice.ROLL_DIE:
        return float(chance_of_die(game))
    if game.options.jokers is Jokers.OWN_RULE:
        in_play = (*game.unseen, *game.challenges[-1].drawn)
        if any(card and card.is_joker for card in in_play):
            return None
    if move is Choice.TRY_AGAIN:
        return float(chance_of_trying_again(game))
    if isinstance(move, Lay) and move.slot == 0:
        return float(chance_on(game, move.field))
    return None


def better_field(game: Game) -> Kind | None:
    """None when the first card does as well on one as on the other."""
    first = game.challenges[-1].drawn[0]
    assert first is not None
    hope, strength = ((chance_on(game, f), worth(first, f)) for f in (Kind.HOPE, Kind.STRENGTH))
    return None if hope == strength else Kind.HOPE if hope > strength else Kind.STRENGTH


def suggestion(game: Game) -> tuple[Move, ...]:
    """The next action: one move, or two for the face-down cards. Empty when input is awaited."""
    match game.phase:
        case Phase.SETTLED:
            return (Choice.GO_ON,)
        case Phase.SITUATION:
            return (Choice.DRAW,)
        case Phase.FIRST_CARD:
            return (Lay(0, better_field(game) or Kind.HOPE),)
        case Phase.FACE_DOWN:
            laid = game.challenges[-1].laid
            slots = [slot for slot, field in enumerate(laid) if field is None]
            return tuple(map(Lay, slots, (field for field in Kind if field not in laid)))
        case Phase.FAILED:
            move = Choice.ROLL_DIE if game.challenges[-1].first_try else Choice.TRY_AGAIN
            helps = caution(game, move) is None and game.spare >= COSTS[move]
            return (move if helps else Choice.ACCEPT_LOSS,)
    return ()
