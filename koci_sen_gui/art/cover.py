"""The cover of a dream: the player's cat at its Door, on a 400 by 400 canvas."""

from functools import lru_cache

from koci_sen_gui.art.cat import cat
from koci_sen_gui.art.doors import lit_door
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.motifs import CRESCENT, sparkles
from koci_sen_gui.art.palette import BRASS, GOLD, LIGHT, LILAC, NIGHT
from koci_sen_gui.art.pen import (
    around,
    at,
    dot,
    dots,
    ellipse,
    fade,
    flat,
    glow,
    line,
    oval,
    picture,
    ring,
)

# The hills end on the rim of the sky, a circle of radius 186.
_FAR_HILLS = "M18.5 240 Q60 206 110 238 T230 240 T383 232"
_NEAR_HILL = "M38 291 Q200 250 362 291"
ALONG_THE_RIM = "A186 186 0 0 1"
SKY_DISC = ellipse(200, 200, 186, 186)
GROUND = f"{_NEAR_HILL}{ALONG_THE_RIM} 38 291Z"
_BRIGHT_STARS = (
    (140, 52, 8),
    (50, 176, 7),
    (122, 150, 5),
    (356, 170, 7),
    (306, 72, 5),
    (196, 32, 4),
)
_FAINT_STARS = (
    (112, 58, 1.6),
    (42, 138, 1.4),
    (84, 178, 1.8),
    (144, 104, 1.6),
    (168, 66, 1.2),
    (250, 36, 1.8),
    (338, 112, 1.6),
    (368, 204, 1.4),
    (30, 206, 1.3),
    (280, 48, 1.2),
)


@lru_cache(maxsize=16)
def cover_svg(look: CatLook, door: str, *, ink_saving: bool = False) -> str:
    """`ink_saving` draws the night in thin lines, for white paper."""
    starlight = GOLD if ink_saving else LIGHT
    return framed(
        line(_FAR_HILLS + _NEAR_HILL, LILAC, 1.6) if ink_saving else _night(),
        at(90, 108, flat(CRESCENT, starlight), scale=0.52),
        sparkles(_BRIGHT_STARS, starlight),
        dots(_FAINT_STARS, starlight),
        at(122, 50, lit_door(door), scale=0.9),
        seated_cat(look, shadow=0.15 if ink_saving else 0.4),
        meadow(LILAC if ink_saving else "#7f78cf", starlight),
    )


def framed(*parts: str) -> str:
    rim = (
        ring(0, 0, 186, GOLD, 4)
        + ring(0, 0, 197, BRASS, 1.2)
        + around(72, dot(0, -192, 1.5, BRASS))
    )
    return picture(400, 400, *parts, at(200, 200, rim))


def seated_cat(look: CatLook, shadow: float = 0.4) -> str:
    return oval(132, 342, 52, 7, NIGHT, shadow) + at(62, 194, cat(look, "sitting"), scale=0.75)


def _night() -> str:
    return (
        fade(SKY_DISC, "#1a1d4a", "#9a6cc4")
        + glow(90, 108, 46, 46, "#6f68c0")
        + cloud(74, 142)
        + cloud(342, 152)
        + flat(f"{_FAR_HILLS}{ALONG_THE_RIM} 18.5 240Z", "#4a4296")
        + _house(46, 256)
        + _house(72, 244)
        + _house(354, 250)
        + flat(GROUND, "#33326f")
    )


def cloud(x: float, y: float) -> str:
    billows = "M-30 0 A10 10 0 0 1 -16 -11 A14 14 0 0 1 10 -13 A11 11 0 0 1 28 0Z"
    return at(x, y, flat(billows, "#7c70c4"))


def _house(x: float, y: float) -> str:
    """One of the houses where people lie dreaming."""
    walls = flat("M-9 6 V-12 H-12 L0 -26 L4 -21 V-26 H8 V-17 L12 -12 H9 V6Z", "#33326f")
    return at(x, y, walls, flat("M-3 -10 h6 v8 h-6Z", GOLD))


def meadow(grass: str, blossom: str) -> str:
    tuft = line("M0 0 Q-1 -7 -7 -10 M0 0 Q0 -10 2 -16 M0 0 Q3 -6 9 -8", grass, 1.8) + dot(
        2, -17, 2.6, blossom
    )
    return "".join(at(x, y, tuft) for x, y in ((66, 310), (168, 372), (222, 366), (272, 356)))
