"""Where a tale's own scenes and its clues fall. Only the Journey's length decides."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from koci_sen_gui.tables.pack import Beat, Clue, Tale


class BeatName(StrEnum):
    SIGN = "sign"
    TRAIL = "trail"
    TURN = "turn"
    SETBACK = "setback"
    EVE = "eve"
    CLIMAX = "climax"


@cache
def beat_numbers(length: int) -> Mapping[BeatName, int]:
    """Beyond five cards, setback and eve take three, the trail two, and errands the rest."""
    spare = length - 5
    has_setback = spare >= 3
    spare -= 3 * has_setback
    has_trail = spare >= 2
    spare -= 2 * has_trail
    numbers = {
        BeatName.SIGN: 1,
        BeatName.TRAIL: has_trail and 3,
        BeatName.TURN: 3 + 2 * has_trail + (spare + 1) // 2,
        BeatName.SETBACK: has_setback and length - 3,
        BeatName.EVE: has_setback and length - 1,
        BeatName.CLIMAX: length,
    }
    return {name: number for name, number in numbers.items() if number}


def beat_of(tale: Tale, name: str) -> Beat:
    beat: Beat = getattr(tale, name)
    return beat


def beats(tale: Tale, length: int) -> dict[int, BeatName]:
    """By scene number. Where a tale has left one unwritten, the card's own scene is played."""
    numbers = beat_numbers(length).items()
    return {number: name for name, number in numbers if beat_of(tale, name).situation}


def clues(tale: Tale, length: int) -> dict[int, Clue]:
    """By scene number: the needful ones and as many more as fit, in the order written."""
    numbers, taken = beat_numbers(length), beats(tale, length)
    turn, setback = numbers[BeatName.TURN], numbers.get(BeatName.SETBACK, length)
    placed = {setback + 1: tale.aftermath} if setback < length else {}
    for half, span in ((tale.early, range(1, turn)), (tale.late, range(turn + 1, setback))):
        free = [number for number in span if number not in taken]
        by_need = sorted((not clue.needful, at) for at, clue in enumerate(half))
        told = sorted(at for _, at in by_need[: len(free)])
        placed.update(zip(free, (half[at] for at in told), strict=False))
    return dict(sorted(placed.items()))
