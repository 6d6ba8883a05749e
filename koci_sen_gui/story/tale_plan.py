"""Where a tale's own scenes and its clues fall. Only the Journey's length decides."""

from enum import StrEnum

from koci_sen_gui.tables.pack import Beat, Clue, Tale


class BeatName(StrEnum):
    SIGN = "sign"
    TRAIL = "trail"
    TURN = "turn"
    SETBACK = "setback"
    EVE = "eve"
    CLIMAX = "climax"


_FEWEST_CARDS = {BeatName.SETBACK: 8, BeatName.TRAIL: 9, BeatName.EVE: 10}


def beat_numbers(length: int) -> dict[BeatName, int]:
    """A card's own scene stands before the trail, the turn, the setback and the climax."""
    turn = (length + 1) // 2
    numbers = zip(BeatName, (1, 3, turn, turn + 2, turn + 3, length), strict=True)
    return {name: number for name, number in numbers if length >= _FEWEST_CARDS.get(name, 0)}


def beat_of(tale: Tale, name: str) -> Beat:
    beat: Beat = getattr(tale, name)
    return beat


def beats(tale: Tale, length: int) -> dict[int, BeatName]:
    """By scene number. Where a tale has left one unwritten, the card's own scene is played."""
    numbers = beat_numbers(length).items()
    return {number: name for name, number in numbers if beat_of(tale, name).situation}


def clues(tale: Tale, length: int) -> dict[int, Clue]:
    """By scene number: the needful ones and as many more as fit, in the order written."""
    turn, taken = beat_numbers(length)[BeatName.TURN], beats(tale, length)
    placed: dict[int, Clue] = {}
    for half, span in ((tale.early, range(1, turn)), (tale.late, range(turn + 1, length))):
        free = [number for number in span if number not in taken]
        by_need = sorted((not clue.needful, at) for at, clue in enumerate(half))
        told = sorted(at for _, at in by_need[: len(free)])
        placed.update(zip(free, (half[at] for at in told), strict=False))
    return placed
