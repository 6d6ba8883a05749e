"""The queens: in gowns, pearls and veils."""

from koci_sen_gui.art.figure import Arm, Figure
from koci_sen_gui.art.head import Mood
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import CRESCENT, HEART, flower, sparkles, star
from koci_sen_gui.art.palette import (
    DUSK,
    GOLD,
    GREEN,
    INK,
    LIGHT,
    LILAC,
    MINT,
    RED,
    ROSE,
    SKY,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
)
from koci_sen_gui.art.pen import (
    at,
    bead,
    beads,
    cord,
    dot,
    dots,
    line,
    pair,
    polar,
    puff,
    shape,
    symmetric,
)
from koci_sen_gui.art.suits import pip
from koci_sen_gui.rules import Suit

_LASHES = pair(line("M32 -6 L39 -11 M34 -1 L41 -4", INK, 2.2))


def _gown(silk: str, petticoat: str, suit: Suit) -> str:
    hem = tuple((x, 314 - x * x / 500, 7.5) for x in range(-52, 53, 13))
    pearls = tuple((x, 196 - x * x / 46, 4.6) for x in (-24, 24, -16, 16, -8, 8, 0))
    return (
        puff(hem, WHITE)
        + shape(symmetric("M14 228 C50 236 62 272 60 306 Q30 314 0 314"), petticoat)
        + pair(
            shape("M0 232 L14 226 C52 232 66 270 60 298 C34 296 8 270 0 232Z", silk),
            pip(suit, 37, 263, 20, petticoat, -20),
        )
        + pip(suit, 0, 296, 22, silk)
        + shape(symmetric("M28 176 Q28 208 16 230 L0 242"), silk)
        + line("M-15 228 L0 238 L15 228", GOLD, 4)
        + beads(pearls, WHITE)
    )


def _puffed_sleeves(silk: str) -> str:
    return pair(bead(36, 197, 14, silk))


def _veil(colour: str) -> str:
    return shape(symmetric("M30 -40 C64 -16 58 30 70 74 Q56 90 36 84"), colour)


def _tiara(jewel: str) -> str:
    band = symmetric("M0 -60 L8 -46 L19 -54 L19 -33 Q10 -30 0 -30")
    return shape(band, GOLD) + pair(bead(19, -56, 3.6, WHITE)) + dot(0, -39, 3.6, jewel)


def hearts() -> Figure:
    """A queen with a rose."""
    rose = (
        cord("M80 222 Q88 170 84 118", GREEN, 3)
        + shape("M85 166 Q84 146 102 142 Q104 162 85 166Z", GREEN)
        + puff(((74, 104, 10), (94, 104, 10), (84, 94, 11), (84, 112, 11)), RED)
        + line("M84 103 c5 -2 5 6 -1 6 c-10 0 -8 -14 2 -13 c12 1 11 17 2 20", WINE, 2.2)
    )
    return Figure(
        CatLook("white", "blue"),
        Mood.BRIGHT,
        clothes=_gown(RED, "#ffd9dc", Suit.HEARTS),
        arms=(Arm("M-38 202 Q-46 232 -12 220", ROSE), Arm("M38 202 Q58 226 82 200", ROSE)),
        props=_puffed_sleeves(RED) + rose,
        hat=_tiara(RED) + at(0, -70, shape(HEART, RED), scale=0.26) + _LASHES,
        veil=_veil("#fde3e4"),
        tilt=7,
        glance=3,
    )


def spades() -> Figure:
    """The queen of the night."""
    wand = (
        cord("M76 216 L86 110", LIGHT, 3)
        + at(86, 96, shape(star(21), GOLD), turn=6)
        + sparkles(((96, 56, 8), (72, 48, 5)), WHITE)
    )
    moon = at(0, -78, shape(CRESCENT, LIGHT), scale=0.44, turn=-48)
    return Figure(
        CatLook("starry", "amber"),
        Mood.SLY,
        clothes=_gown(DUSK, LIGHT, Suit.SPADES),
        arms=(Arm("M-38 202 Q-62 226 -86 208", VIOLET), Arm("M38 202 Q60 220 79 190", VIOLET)),
        props=_puffed_sleeves(DUSK) + wand + sparkles(((-88, 182, 12), (-96, 156, 6)), WHITE),
        hat=moon + _tiara(VIOLET) + _LASHES,
        veil=_veil(LILAC) + pair(sparkles(((56, 44, 6),), WHITE)),
        tilt=-6,
        glance=-3,
        tail="M-40 296 C-74 314 -100 304 -96 280 C-92 262 -74 268 -78 280",
    )


def diamonds() -> Figure:
    """A queen with a fan."""
    leaf = shape("M0 0 L-9 -42 Q0 -54 9 -42Z", TEAL) + dot(0, -40, 3.4, GOLD)
    fan = at(68, 212, *(at(0, 0, leaf, turn=angle) for angle in (-42, 40, -21, 20, 0)))
    halo = symmetric("M0 -104 C14 -84 62 -76 56 -14")
    pearls = ((x * 0.62, y - 34, 3) for x, y in (polar(48, angle) for angle in range(-48, 49, 16)))
    return Figure(
        CatLook("siamese", "blue"),
        Mood.WINK,
        clothes=_gown(TEAL, LIGHT, Suit.DIAMONDS),
        arms=(Arm("M-38 202 Q-74 216 -36 238", MINT), Arm("M38 202 Q46 230 66 212", MINT)),
        props=_puffed_sleeves(TEAL) + fan,
        hat=_tiara(RED) + shape(symmetric("M0 -76 L7 -66 L0 -56"), RED),
        veil=_veil(WHITE) + shape(halo, TEAL) + dots(pearls, LIGHT),
        tilt=-6,
    )


def clubs() -> Figure:
    """A garden queen at her tea."""
    cup = (
        line("M76 160 C66 146 88 138 78 122 M92 160 C84 150 100 142 94 130", WHITE, 3.4)
        + cord("M98 174 C110 172 108 186 96 187", WHITE, 2.4)
        + shape("M66 168 H100 C100 200 66 200 66 168Z", WHITE)
        + pip(Suit.CLUBS, 83, 179, 14, GREEN)
        + cord("M66 194 Q83 200 100 194", WHITE, 3)
    )
    wreath = pair(flower(36, -26, SKY, 0.85), flower(20, -32, ROSE)) + flower(0, -33, WHITE)
    return Figure(
        CatLook("calico"),
        Mood.HAPPY,
        clothes=_gown(GREEN, "#ffe3d6", Suit.CLUBS),
        arms=(Arm("M-38 202 Q-52 226 -56 250", LIGHT), Arm("M38 202 Q58 230 82 208", LIGHT)),
        props=_puffed_sleeves(GREEN) + cup,
        hat=at(0, -10, _tiara(GREEN)) + bead(0, -73, 4.4, WHITE) + wreath,
        veil=_veil(WHITE),
        tilt=8,
    )
