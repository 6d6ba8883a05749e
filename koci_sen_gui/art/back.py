"""The back of the cards: a cat asleep on the moon."""

from functools import cache

from koci_sen_gui.art.cards import card_stock
from koci_sen_gui.art.head import Mood, head
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import sparkles, star
from koci_sen_gui.art.palette import GOLD, INK, LIGHT, LILAC, PAPER, WHITE
from koci_sen_gui.art.pen import (
    at,
    dot,
    dots,
    ellipse,
    fade,
    flat,
    line,
    pair,
    picture,
    rectangle,
    shape,
)

_MOON = "M-22 -80 A83 83 0 1 0 81 -18 C74 22 40 44 2 38 C-52 28 -66 -44 -22 -80Z"
_FIELD = rectangle(9, 9, 232, 332, 11)


@cache
def back_svg(*, small: bool = False) -> str:
    night = card_stock(small=False) + fade(_FIELD, "#38358c", "#7a58b8")
    if small:
        stars = sparkles(((190, 62, 28), (56, 302, 18)), LIGHT)
        return picture(250, 350, night, at(125, 176, _moon_cradle(), scale=1.14), stars)
    return picture(250, 350, night, _clouds(), _stars(), at(125, 164, _moon_cradle()), _frame())


def outlined_back_svg() -> str:
    """For a book that saves ink."""
    edge, inner = rectangle(1, 1, 248, 348, 18), rectangle(18, 18, 214, 314, 8)
    return picture(
        250, 350, flat(edge, "#fff"), line(edge, "#999", 1), line(inner, "#999", 2, "2 8")
    )


def _moon_cradle() -> str:
    """A white cat asleep in a crescent moon of radius 83, its tail hanging over the edge."""
    return (
        dot(0, 0, 100, LIGHT, 0.08)
        + dot(0, 0, 91, LIGHT, 0.1)
        + shape("M-34 30 C-30 -8 8 -26 40 -16 C70 -4 68 34 40 46 L0 52Z", WHITE)
        + shape(_MOON, GOLD)
        + dots(((-66, 8, 6), (-48, 48, 8), (-16, 66, 5), (-67, -18, 3.5), (8, 68, 3)), "#d39c3e")
        + line("M50 16 C58 44 36 64 42 90 C46 108 68 106 68 92", INK, 17, "200 1")
        + dot(68, 92, 8.5, INK)
        + line("M48 10 L50 16 C58 44 36 64 42 90 C46 108 68 106 68 92", WHITE, 12)
        + shape(ellipse(14, 34, 11, 7), WHITE)
        + shape(ellipse(-30, 32, 11, 7), WHITE)
        + at(-8, 6, head(CatLook("white"), Mood.ASLEEP), scale=0.68, turn=-10)
    )


def _clouds() -> str:
    far = "M20 330 V280 A22 22 0 0 1 56 284 A20 20 0 0 1 88 300 A24 24 0 0 1 125 304"
    near = "M20 330 V308 A18 18 0 0 1 50 308 A17 17 0 0 1 80 316 A26 20 0 0 1 125 322"
    half = flat(far + "V330Z", LILAC, 0.35) + flat(near + "V330Z", LILAC, 0.6)
    return at(125, 0, pair(at(-125, 0, half)))


def _stars() -> str:
    hanging = "".join(
        line(f"M{x} 20 V{y}", GOLD, 1.4) + at(x, y, flat(star(radius), LIGHT))
        for x, y, radius in ((84, 48, 8), (130, 96, 10), (166, 62, 12), (198, 98, 8))
    )
    return (
        hanging
        + sparkles(((48, 66, 9), (40, 246, 8), (212, 236, 7), (104, 274, 6)), LIGHT)
        + dots(((108, 44, 2), (34, 100, 2), (208, 56, 2), (70, 262, 2), (218, 128, 1.6)), PAPER)
    )


def _frame() -> str:
    corners = "M20 42 A22 22 0 0 0 42 20 M208 20 A22 22 0 0 0 230 42"
    return line(rectangle(20, 20, 210, 310, 4), GOLD, 3) + line(corners, GOLD, 2)
