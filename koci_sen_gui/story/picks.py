"""Pictures that the player chooses in place of a dream's own. They are kept in `Dream.looks`."""

from typing import NamedTuple

from koci_sen_gui.art import PLAIN_PLACE, drawings_in
from koci_sen_gui.story.dream import OWN_PICTURE_ENDINGS, Dream, Step
from koci_sen_gui.story.gallery import FIGURE_TABLES, FOLDERS, is_shipped, shipped

STRANGER = "art/figures/stranger"


class Slot(NamedTuple):
    """Something whose picture can be chosen."""

    key: str
    folders: tuple[str, ...]
    plain: tuple[str, ...] = ()
    """The drawings on offer that belong to no pack."""


PLACE = Slot("place_what", ("places",), (PLAIN_PLACE,))
COVER = Slot("cover", ("places", "scenes", "tales"), (PLAIN_PLACE,))


def scene_slot(dream: Dream, number: int) -> Slot:
    """A choice stays with the scene's words, so another card or a swap does not inherit it."""
    challenge = dream.game.challenges[number - 1]
    told = dream.telling(number, challenge)
    source = (told and told.source) or challenge.card
    return Slot(f"scene.{number}.{source}", ("scenes", "tales"))


def member_slot(key: str) -> Slot:
    """For the First Encounter, or anyone whom a card brought."""
    folders = tuple(FOLDERS[table] for table in FIGURE_TABLES)
    plain = (STRANGER, *drawings_in("art/court"))
    return Slot("encounter_who" if key == Step.ENCOUNTER else key, folders, plain)


def choices(dream: Dream, slot: Slot) -> list[str]:
    """The player's own pictures in this dream, then the shipped ones, its own pack's first."""
    return [*sorted(dream.pictures), *shipped(*slot.folders, first=dream.pack), *slot.plain]


def is_own(name: str) -> bool:
    return name.endswith(OWN_PICTURE_ENDINGS)


def fits(slot: Slot, name: str) -> bool:
    return is_own(name) or name in slot.plain or is_shipped(name, *slot.folders)


def pick(dream: Dream, slot: Slot, name: str) -> None:
    """`name` is one of `choices` or a file among the dream's pictures; none takes a choice back."""
    if not name:
        dream.looks.pop(slot.key, None)
    elif fits(slot, name):
        dream.looks[slot.key] = name
    else:
        raise ValueError(f"no such picture for {slot.key}: {name!r}")


def picked(dream: Dream, slot: Slot) -> str:
    """A stored name that this release has no picture for counts as no choice."""
    name = dream.looks.get(slot.key, "")
    return name if name and fits(slot, name) else ""
