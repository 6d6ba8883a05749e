"""The kings: broad, in ermine and tall crowns."""

from koci_sen_gui.art.figure import Arm, Figure, slippers
from koci_sen_gui.art.head import Mood
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import HEART, fish, sparkles, yarn
from koci_sen_gui.art.palette import (
    BLUE,
    BRASS,
    DUSK,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    ORANGE,
    PINE,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WINE,
)
from koci_sen_gui.art.pen import (
    at,
    bead,
    beads,
    box,
    cord,
    dot,
    dots,
    ellipse,
    flat,
    line,
    pair,
    ring,
    shape,
    symmetric,
)
from koci_sen_gui.art.suits import pip
from koci_sen_gui.rules import Suit


def _ermine_tips(*places: tuple[float, float]) -> str:
    return pair(*(at(x, y, flat("M0 -4 Q5 4 0 4 Q-5 4 0 -4Z", INK)) for x, y in places))


def _robe(cloth: str, lining: str, suit: Suit) -> str:
    return (
        slippers(GOLD)
        + shape(symmetric("M34 176 C62 196 66 250 59 310 Q30 314 0 314"), cloth)
        + shape(symmetric("M14 190 C34 230 40 270 38 312 L0 314"), WHITE)
        + shape(symmetric("M4 200 C20 230 25 270 23 313 L0 314"), lining)
        + _ermine_tips((22, 236), (28, 260), (31, 284), (31, 303))
        + pip(suit, 0, 290, 24, cloth)
    )


def _collar() -> str:
    cape = symmetric("M34 168 Q58 178 60 200 Q50 212 38 208 Q26 220 14 214 Q6 212 0 204")
    return shape(cape, WHITE) + _ermine_tips((47, 195), (25, 202)) + bead(0, 202, 7, GOLD)


def _circlet(jewel: str) -> str:
    return box(-29, -43, 58, 13, GOLD, 5) + dots(
        ((-16, -36.5, 3), (0, -36.5, 3.6), (16, -36.5, 3)), jewel
    )


def hearts() -> Figure:
    """A jolly king with a fish for a sceptre."""
    cap = symmetric("M0 -74 C16 -94 48 -80 27 -42")
    crown = (
        shape(cap, RED)
        + pair(cord("M2 -75 C18 -90 44 -78 25 -44", GOLD, 4))
        + cord("M0 -44 V-80", GOLD, 6)
        + at(0, -93, shape(HEART, GOLD), scale=0.22)
    )
    return Figure(
        CatLook("ginger"),
        Mood.HAPPY,
        clothes=_robe(RED, GOLD, Suit.HEARTS),
        arms=(Arm("M-46 206 Q-62 244 -24 248", RED), Arm("M46 206 Q62 226 80 204", RED)),
        props=_collar()
        + cord("M79 228 L84 110", GOLD, 5)
        + at(84, 84, fish(SKY), turn=-86, scale=1.2),
        hat=crown + _circlet(RED),
        tilt=-5,
    )


def spades() -> Figure:
    """A stern king with a sword."""
    spikes = symmetric("M0 -102 L9 -62 L19 -90 L23 -60 L36 -78 L27 -40")
    sword = (
        shape(symmetric("M0 -150 L9 -132 L8 -16"), STEEL)
        + line("M0 -126 V-22", SKY, 2.4)
        + cord("M0 -14 V16", WINE, 6)
        + cord("M-18 -19 Q0 -12 18 -19", GOLD, 5)
        + bead(0, 19, 6, GOLD)
    )
    brows = pair(cord("M11 -13 Q24 -22 38 -19", WHITE, 3.4))
    return Figure(
        CatLook("grey-tabby", "amber"),
        Mood.SLY,
        clothes=_robe(DUSK, SKY, Suit.SPADES),
        arms=(Arm("M-46 206 Q-88 228 -52 254", BLUE), Arm("M46 206 Q62 226 83 204", BLUE)),
        props=_collar() + at(83, 204, sword),
        hat=shape(spikes, GOLD) + pip(Suit.SPADES, 0, -55, 17, INK) + _circlet(BLUE) + brows,
        tail="M-40 300 C-70 318 -98 310 -96 276",
    )


def diamonds() -> Figure:
    """A merchant king with a monocle and the key to every Door."""
    points = symmetric("M0 -86 L14 -60 L33 -80 L27 -40")
    crown = (
        shape(points, GOLD)
        + beads(((-33, -82, 5), (33, -82, 5)), WHITE)
        + shape(symmetric("M0 -104 L10 -89 L0 -74"), RED)
    )
    monocle = (
        ring(25, 1, 16, INK, 5.4)
        + ring(25, 1, 16, GOLD, 2.6)
        + line("M38 12 Q50 34 40 50", GOLD, 2)
    )
    gem = shape("M-11 -13 H11 L20 -2 L0 20 L-20 -2Z", SKY) + line(
        "M-17 -2 H17 M-5 -11 L-8 -2 L0 16 L8 -2 L5 -11", WHITE, 1.6
    )
    great_key = cord("M0 26 V-84 M0 22 H13 M0 10 H10" + ellipse(0, -98, 14, 14), STEEL, 6)
    return Figure(
        CatLook("blue", "copper"),
        Mood.BRIGHT,
        clothes=_robe(WINE, ORANGE, Suit.DIAMONDS),
        arms=(Arm("M-46 208 Q-66 232 -84 208", WINE), Arm("M46 206 Q70 214 84 174", WINE)),
        props=_collar()
        + at(84, 192, great_key)
        + at(-85, 180, gem)
        + sparkles(((-92, 150, 9),), WHITE),
        hat=crown + pip(Suit.DIAMONDS, 0, -56, 17, BRASS) + _circlet(TEAL) + monocle,
        tilt=4,
        glance=3,
        tail="M-40 296 C-84 318 -106 286 -88 262",
    )


def clubs() -> Figure:
    """A king of the woods, whose orb is a ball of wool."""
    points = symmetric("M0 -84 Q6 -58 14 -58 Q22 -58 28 -74 L27 -40")
    trefoil = beads(((-6, 0, 6), (6, 0, 6), (0, -9, 6)), GREEN) + dot(0, -3, 4, GREEN)
    crown = (
        shape(points, GOLD) + at(0, -86, trefoil) + pair(at(28, -75, trefoil, scale=0.8, turn=14))
    )
    wool = line("M92 184 Q112 150 92 122 C74 100 108 92 96 66 Q90 54 76 56", RED, 2.4) + at(
        84, 180, yarn(RED)
    )
    return Figure(
        CatLook("tuxedo", "green"),
        Mood.BRIGHT,
        clothes=_robe(PINE, LIGHT, Suit.CLUBS),
        arms=(Arm("M-46 206 Q-80 216 -84 178", GREEN), Arm("M46 208 Q64 230 83 206", GREEN)),
        props=_collar() + wool,
        hat=crown + _circlet(RED),
        tilt=7,
        glance=5,
    )
