"""Round pictures for the cast, on a 100 by 100 canvas."""

from functools import lru_cache

from koci_sen_gui.art.head import head
from koci_sen_gui.art.looks import CatLook, coat_of
from koci_sen_gui.art.marks import neck_mark
from koci_sen_gui.art.motifs import CRESCENT, sparkles
from koci_sen_gui.art.palette import BRASS, DUSK, GOLD, INK, LIGHT, PINE, ROSE, VIOLET, WHITE, WINE
from koci_sen_gui.art.pen import (
    at,
    dot,
    flat,
    line,
    oval,
    pair,
    picture,
    rectangle,
    ring,
    shape,
    symmetric,
)


@lru_cache(maxsize=16)
def portrait_svg(look: CatLook) -> str:
    coat = coat_of(look)
    shoulders = shape(
        "M-17 16 Q-24 26 -24 39 A46 46 0 0 0 24 39 Q24 26 17 16Z", coat.bib or coat.fur
    )
    face = at(0, 0, neck_mark(look.mark), head(look), scale=0.63)
    return _medallion("#d9d2f5" if coat.dark else VIOLET, shoulders + face)


@lru_cache
def emblem_svg(role: str) -> str:
    if role not in _EMBLEMS:
        raise ValueError(f"no such role: {role!r}")
    field, draw = _EMBLEMS[role]
    return _medallion(field, draw())


def _medallion(field: str, device: str) -> str:
    rim = ring(0, 0, 47, BRASS, 5) + ring(0, 0, 46.4, GOLD, 3.4)
    return picture(100, 100, at(50, 50, dot(0, 0, 47, field), device, rim))


def _moon() -> str:
    return at(-2, 1, flat(CRESCENT, LIGHT), scale=0.62) + sparkles(((16, -13, 12),), WHITE)


def _lantern() -> str:
    return (
        dot(0, 4, 30, LIGHT, 0.2)
        + ring(0, -27, 6, GOLD, 3)
        + flat(symmetric("M7 -23 L19 -11"), GOLD)
        + flat(symmetric("M16 -9 L13 23"), LIGHT)
        + flat(rectangle(-17, 25, 34, 6, 2), GOLD)
        + flat(symmetric("M0 -4 C3 4 8 7 7 13 Q6 19 0 19"), "#e5702f")
    )


def _claws() -> str:
    slash = flat("M12 -32 Q6 4 -14 32 Q-9 -4 12 -32Z", WHITE)
    return slash + at(-17, -5, slash, scale=0.8) + at(17, 5, slash, scale=0.8)


def _crowned_eye() -> str:
    return (
        flat(symmetric("M0 -36 L9 -23 L23 -31 L19 -12"), GOLD)
        + flat(symmetric("M0 -6 Q20 -6 33 11 Q20 29 0 29"), ROSE)
        + oval(0, 11.5, 5.5, 15, INK)
        + pair(line("M15 2 Q21 11 15 21", WINE, 2))
    )


def _question() -> str:
    return line("M-13 -12 C-13 -30 15 -30 14 -12 C13 -2 0 -2 0 10", LIGHT, 8) + dot(0, 25, 5, LIGHT)


_EMBLEMS = {
    "dreamer": (VIOLET, _moon),
    "stranger": (BRASS, _question),
    "ally": (PINE, _lantern),
    "enemy": (WINE, _claws),
    "antagonist": (DUSK, _crowned_eye),
}
ROLES = tuple(_EMBLEMS)
