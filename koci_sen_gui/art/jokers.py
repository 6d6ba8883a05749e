"""The two jokers, in motley."""

from koci_sen_gui.art.figure import LOW_TAIL, Arm, Figure, booted_legs
from koci_sen_gui.art.head import Mood
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import CRESCENT, fish, yarn
from koci_sen_gui.art.palette import (
    DUSK,
    GOLD,
    LIGHT,
    LILAC,
    RED,
    SKY,
    TEAL,
    WHITE,
)
from koci_sen_gui.art.pen import (
    at,
    beads,
    cord,
    flipped,
    line,
    puff,
    shape,
)


def _motley(left: str, right: str) -> str:
    half = "M0 176 H28 Q36 204 31 238 L42 270 L22 258 L14 274 L0 260Z"
    ruff = tuple((x, 190 - x * x / 110, 9) for x in range(-36, 37, 12))
    return (
        flipped(shape(half, left))
        + shape(half, right)
        + beads(((0, 214, 4), (0, 232, 4)), WHITE)
        + puff(ruff, WHITE)
    )


def _fools_cap(left: str, middle: str, right: str) -> str:
    horn = "M0 -34 C2 -76 44 -92 56 -66 C38 -72 28 -56 30 -30Z"
    return (
        shape("M-16 -40 Q-14 -80 6 -96 Q4 -70 16 -40Z", middle)
        + flipped(shape(horn, left))
        + shape(horn, right)
        + beads(((-56, -63, 5.4), (56, -63, 5.4), (7, -97, 5.4)), GOLD)
        + cord("M-30 -29 Q0 -40 30 -29", WHITE, 6)
    )


def red() -> Figure:
    """A juggler."""
    balls = (
        at(-88, 146, yarn(TEAL), scale=0.7)
        + at(88, 140, yarn(RED), scale=0.7)
        + at(82, 40, fish(SKY), turn=-150, scale=0.7)
    )
    return Figure(
        CatLook("ginger"),
        Mood.HAPPY,
        clothes=booted_legs(GOLD, RED, 34, 0) + _motley(RED, GOLD),
        arms=(Arm("M-30 200 Q-66 218 -84 186", GOLD), Arm("M30 200 Q66 214 84 180", RED)),
        props=balls,
        hat=at(0, 0, _fools_cap(GOLD, TEAL, RED), scale=0.96),
        tilt=8,
        tail="M-20 246 C-50 252 -70 226 -84 232 C-98 238 -98 252 -92 258",
    )


def black() -> Figure:
    """A thief of the moon, kept on a string."""
    balloon = line("M84 196 Q98 130 86 62", LIGHT, 1.8) + at(
        84, 43, shape(CRESCENT, LIGHT), scale=0.46
    )
    return Figure(
        CatLook("tuxedo", "odd"),
        Mood.SLY,
        clothes=booted_legs(LILAC, DUSK, 0, 14) + _motley(WHITE, DUSK),
        arms=(Arm("M-30 200 Q-72 214 -38 238", DUSK), Arm("M30 200 Q62 222 84 196", WHITE)),
        props=balloon,
        hat=at(0, 0, _fools_cap(DUSK, LILAC, WHITE), scale=0.96),
        tilt=2,
        glance=4,
        tail=LOW_TAIL,
    )
