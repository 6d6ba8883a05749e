"""The drawings under resources/art, alone or with the player's cat set into them."""

from functools import lru_cache

from koci_sen_gui.art.cat import cat
from koci_sen_gui.art.drawings import drawing_svg, inside
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.pen import at, picture

DOORS = (
    "garden-gate",
    "wardrobe",
    "blue-door",
    "trapdoor",
    "mirror",
    "curtain",
    "lift",
    "chalk",
    "cat-flap",
    "tree-hollow",
    "book",
    "stained-glass",
)
ROLES = ("dreamer", "stranger", "ally", "enemy", "antagonist")


def door_name(door: str) -> str:
    return f"art/doors/{door if door in DOORS else 'blue-door'}"


def door_svg(door: str) -> str:
    return drawing_svg(door_name(door))


def back_svg(*, small: bool = False) -> str:
    return drawing_svg("art/backs/small" if small else "art/backs/full")


def outlined_back_svg() -> str:
    """For a book that saves ink."""
    return drawing_svg("art/backs/outlined")


def icon_svg() -> str:
    return drawing_svg("art/icon")


def emblem_svg(role: str) -> str:
    if role not in ROLES:
        raise ValueError(f"no such role: {role!r}")
    return drawing_svg(f"art/emblems/{role}")


@lru_cache(maxsize=16)
def cover_svg(look: CatLook, door: str, *, ink_saving: bool = False) -> str:
    """The cat at its Door. `ink_saving` draws the night in thin lines, for white paper."""
    night = "night-in-lines" if ink_saving else "night"
    return _round(night, at(122, 50, inside(door_svg(door)), scale=0.9), _seated(look))


def bedroom_svg() -> str:
    return drawing_svg("art/round/bedroom")


def far_side_svg(look: CatLook) -> str:
    return _round("far-side", at(78, 198, cat(look, "walking"), scale=0.74))


def meeting_svg(look: CatLook) -> str:
    return _round("meeting", _seated(look))


def _round(name: str, *parts: str) -> str:
    return picture(400, 400, inside(drawing_svg(f"art/round/{name}")), *parts)


def _seated(look: CatLook) -> str:
    return at(62, 194, cat(look, "sitting"), scale=0.75)
