"""The die and the ornament between scenes."""

from koci_sen_gui.art.motifs import CAT_HEAD, sparkles
from koci_sen_gui.art.palette import INK, PAPER
from koci_sen_gui.art.pen import (
    at,
    box,
    dots,
    flat,
    line,
    pair,
    picture,
    rectangle,
    symmetric,
)
from koci_sen_gui.art.suits import RED_INK

_OPPOSITE_PIPS = ((22, -22), (22, 22), (22, 0))


def die_svg(value: int) -> str:
    if not 1 <= value <= 6:
        raise ValueError(f"a die shows 1 to 6, not {value}")
    spots = [(side * x, side * y, 8.5) for x, y in _OPPOSITE_PIPS[: value // 2] for side in (1, -1)]
    if value % 2:
        spots.append((0, 0, 8.5))
    pips = at(0, 2, flat(CAT_HEAD, RED_INK), scale=0.5) if value == 1 else dots(spots, INK)
    cube = box(3, 3, 94, 94, "#cdbf9f", 20) + flat(rectangle(4.3, 4.3, 91.4, 86, 19), PAPER)
    return picture(100, 100, cube, at(50, 47.5, pips))


def ornament_svg(colour: str) -> str:
    whisker = line("M14 1 Q24 -3 33 0", colour, 1) + line("M14 4 Q22 3 28 6", colour, 1)
    taper = flat(symmetric("M0 -0.7 L6 0 L0 0.7"), colour)
    side = whisker + sparkles(((41, 0, 4),), colour) + at(53, 0, taper)
    return picture(120, 20, at(60, 10, pair(side), at(0, 0.7, flat(CAT_HEAD, colour), scale=0.26)))
