"""The jacks, in boots and feathered caps."""

from koci_sen_gui.art.figure import LOW_TAIL, Arm, Figure, booted_legs
from koci_sen_gui.art.head import Mood
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import feather, fish
from koci_sen_gui.art.palette import (
    BARK,
    BLUE,
    DUSK,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    ORANGE,
    PINE,
    RED,
    ROSE,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from koci_sen_gui.art.pen import (
    at,
    box,
    cord,
    dot,
    ellipse,
    flat,
    line,
    pair,
    shape,
    symmetric,
)
from koci_sen_gui.art.suits import pip
from koci_sen_gui.rules import Suit

_HIGH_TAIL = "M-24 252 C-70 276 -94 250 -88 220 C-84 202 -86 192 -96 186"


def _tunic(cloth: str, suit: Suit, badge: str) -> str:
    return (
        shape(symmetric("M28 176 Q36 204 31 238 L40 262 Q20 270 0 270"), cloth)
        + box(-32, 235, 64, 10, BARK)
        + box(-7, 233, 14, 14, GOLD, 3)
        + pip(suit, 0, 215, 26, badge)
        + pair(shape("M0 184 L30 172 L32 186 L12 198Z", WHITE))
    )


def hearts() -> Figure:
    """A minstrel."""
    lute = (
        box(10, -5, 78, 10, BARK)
        + box(84, -8, 17, 16, WOOD, 4)
        + shape("M34 0 C20 -16 4 -27 -10 -26 C-42 -22 -42 22 -10 26 C4 27 20 16 34 0Z", ORANGE)
        + dot(4, 0, 8, BARK)
        + line("M-20 -2 H86 M-20 2 H86", LIGHT, 1)
        + line("M-21 -8 V8", BARK, 4)
    )
    note = flat(ellipse(0, 0, 7, 5.4), WINE) + line("M6 0 V-24 Q8 -16 16 -14", WINE, 2.8)
    beret = (
        at(10, -50, feather(WHITE), turn=28)
        + shape("M-30 -30 C-58 -44 -24 -68 8 -62 C40 -58 38 -38 24 -34Z", RED)
        + cord("M-28 -30 Q-2 -39 24 -33", GOLD, 4)
    )
    return Figure(
        CatLook("cream"),
        Mood.HAPPY,
        clothes=booted_legs(WHITE, WINE, 8, 3) + _tunic(RED, Suit.HEARTS, WHITE),
        arms=(Arm("M-30 196 Q-62 222 -22 232", ROSE), Arm("M30 196 Q52 226 66 202", ROSE)),
        props=at(0, 232, lute, turn=-27) + at(84, 138, note) + at(88, 92, note, turn=12, scale=0.8),
        hat=beret,
        tilt=-9,
        tail=_HIGH_TAIL,
    )


def spades() -> Figure:
    """A swordsman."""
    cape = shape("M-24 180 C-60 190 -84 214 -98 250 Q-70 246 -60 266 Q-20 256 30 262 L24 180Z", RED)
    rapier = (
        shape("M-3 -12 L0 -146 L3 -12Z", STEEL)
        + shape("M-15 -6 Q0 -30 15 -6Z", GOLD)
        + cord("M0 0 V15", GOLD, 4)
    )
    hat = (
        at(12, -50, feather(WHITE), turn=-52, scale=1.15)
        + shape("M-24 -38 C-24 -76 22 -78 26 -40Z", DUSK)
        + line("M-21 -46 Q2 -52 23 -48", GOLD, 5)
        + shape("M-54 -26 C-30 -46 20 -42 50 -52 C50 -26 -10 -28 -54 -26Z", BLUE)
    )
    return Figure(
        CatLook("tortoiseshell", "green"),
        Mood.SLY,
        clothes=cape + booted_legs(WHITE, BARK, 20, 5) + _tunic(BLUE, Suit.SPADES, WHITE),
        arms=(Arm("M-30 196 Q-72 214 -38 238", WHITE), Arm("M30 196 Q56 216 76 194", WHITE)),
        props=at(76, 194, rapier, turn=6),
        hat=hat,
        tilt=-4,
        glance=5,
        tail=LOW_TAIL,
    )


def diamonds() -> Figure:
    """A lamplighter."""
    lantern = (
        dot(0, 40, 26, WHITE, 0.5)
        + line("M0 0 V16")
        + shape("M-15 26 H15 L11 56 H-11Z", LIGHT)
        + shape("M-5 14 H5 L18 26 H-18Z", WINE)
        + box(-14, 55, 28, 6, WINE)
        + flat(symmetric("M0 31 Q12 48 0 51"), ORANGE)
    )
    cap = (
        at(14, -48, feather(TEAL), turn=14)
        + shape("M-25 -32 L-22 -60 Q0 -68 22 -60 L25 -32 Q0 -38 -25 -32Z", RED)
        + line("M-22 -40 Q0 -46 22 -40", GOLD, 4)
    )
    return Figure(
        CatLook("spotted", "green"),
        Mood.BRIGHT,
        clothes=booted_legs(LIGHT, WINE, 32, 0) + _tunic(TEAL, Suit.DIAMONDS, LIGHT),
        arms=(Arm("M-30 196 Q-52 204 -58 228", LIGHT), Arm("M30 196 Q76 198 84 154", LIGHT)),
        props=at(84, 160, lantern),
        hat=cap,
        tilt=6,
        glance=6,
        tail=_HIGH_TAIL,
    )


def clubs() -> Figure:
    """An angler."""
    rod = (
        cord("M44 236 Q84 150 72 40", WOOD, 3.4)
        + line("M72 40 Q96 54 95 132", INK, 1.4)
        + at(95, 152, fish(ORANGE), turn=-90, scale=0.78)
    )
    cap = (
        at(-10, -46, feather(RED), turn=-24)
        + shape("M-30 -32 Q-22 -66 -4 -76 Q22 -60 36 -34Z", GREEN)
        + shape("M-36 -28 L-32 -50 Q0 -38 48 -32 Q10 -26 -36 -28Z", PINE)
    )
    return Figure(
        CatLook("black", "amber"),
        Mood.WINK,
        clothes=booted_legs(ORANGE, BARK, 12, 3) + _tunic(PINE, Suit.CLUBS, LIGHT),
        arms=(Arm("M-30 196 Q-70 206 -78 176", GREEN), Arm("M30 196 Q36 218 54 212", GREEN)),
        props=rod,
        hat=cap,
        tilt=-7,
        glance=3,
        tail=LOW_TAIL,
    )
