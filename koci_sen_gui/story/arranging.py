"""Moving and sizing a picture among the paragraphs."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from koci_sen_gui.story.prose import FULL_SIZE, PICTURE_SIZES, Prose


class Spot(NamedTuple):
    """A paragraph, or as a destination the gap before it."""

    key: str
    number: int


def moved(places: Mapping[str, Prose], start: Spot, gap: Spot) -> tuple[dict[str, Prose], Spot]:
    """The places that change, and where the paragraph then is."""
    changed = {key: list(places.get(key, ())) for key in (gap.key, start.key)}
    paragraph = changed[start.key].pop(start.number)
    number = gap.number - (gap.key == start.key and gap.number > start.number)
    number = min(number, len(changed[gap.key]))
    changed[gap.key].insert(number, paragraph)
    return {key: tuple(prose) for key, prose in changed.items()}, Spot(gap.key, number)


def next_gap(places: Mapping[str, Prose], start: Spot, *, up: bool) -> Spot | None:
    """Past the next paragraph with anything in it, or into the next of `places`."""
    prose, keys = places[start.key], list(places)
    passed = range(start.number - 1, -1, -1) if up else range(start.number + 1, len(prose))
    for number in passed:
        if not prose[number].is_empty_line:
            return Spot(start.key, number + (not up))
    beside = keys.index(start.key) + (-1 if up else 1)
    if beside not in range(len(keys)):
        return None
    return Spot(keys[beside], len(places[keys[beside]]) if up else 0)


def resized(prose: Prose, number: int, size: int) -> Prose:
    size = max(PICTURE_SIZES[0], min(FULL_SIZE, size))
    return (*prose[:number], replace(prose[number], size=size), *prose[number + 1 :])


def next_size(size: int, *, larger: bool) -> int:
    if larger:
        return min((step for step in PICTURE_SIZES if step > size), default=size)
    return max((step for step in PICTURE_SIZES if step < size), default=size)
