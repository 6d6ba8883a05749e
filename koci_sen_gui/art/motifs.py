"""Small things that recur across the pictures, each drawn about the origin unless given a place."""

from collections.abc import Iterable

from koci_sen_gui.art.palette import GOLD, INK
from koci_sen_gui.art.pen import (
    Spot,
    at,
    cord,
    flat,
    line,
    polar,
    polygon,
    ring,
    shape,
    symmetric,
)

HEART = symmetric("M0 -24 C6 -48 46 -50 46 -16 C46 10 14 26 0 47")
CRESCENT = "M8 -49 A50 50 0 1 0 48 14 A39 39 0 0 1 8 -49Z"
CAT_HEAD = symmetric("M0 -22 Q8 -22 13 -20 L33 -38 Q38 -22 34 -6 C44 18 24 32 0 32")


def star(radius: float, points: int = 5, waist: float = 0.48) -> str:
    """The path of a star."""
    return polygon(
        polar(radius * (waist if i % 2 else 1), 180 * i / points) for i in range(2 * points)
    )


def sparkles(spots: Iterable[Spot], colour: str = GOLD) -> str:
    twinkle = flat("M0 -10 Q1.6 -1.6 10 0 Q1.6 1.6 0 10 Q-1.6 1.6 -10 0 Q-1.6 -1.6 0 -10Z", colour)
    return "".join(at(x, y, twinkle, scale=radius / 10) for x, y, radius in spots)


def feather(colour: str) -> str:
    """A plume that rises 50 units from its quill."""
    vane = "M0 -6 C-14 -18 -10 -42 8 -52 C13 -44 14 -36 13 -30 L8 -27 L12 -23 Q9 -12 0 -6Z"
    return shape(vane, colour) + line("M0 4 Q-1 -20 5 -38", INK, 1.8)


def key() -> str:
    """A key that hangs 28 units from its bow."""
    stem = "M0 6 V26 H7 M0 19.5 H6"
    return ring(0, 0, 6, INK, 7.6) + cord(stem, GOLD, 3) + ring(0, 0, 6, GOLD, 3.2)


def cat_silhouette(colour: str, eyes: str) -> str:
    """A sitting cat in one colour, about 100 units tall."""
    body = symmetric("M13 -12 C16 6 30 18 28 38 Q27 48 16 48")
    return (
        flat(body, colour)
        + line("M16 44 C44 48 46 28 39 18 C35 10 37 3 43 2", colour, 8)
        + at(0, -24, flat(CAT_HEAD, colour), scale=0.72)
        + line("M-16 -21 Q-11 -15 -6 -21 M6 -21 Q11 -15 16 -21", eyes, 3)
    )
