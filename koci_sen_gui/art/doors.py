"""The Doors on a 240 by 320 canvas, with the light that leaks from them."""

from functools import lru_cache

from koci_sen_gui.art import house_doors, strange_doors
from koci_sen_gui.art.motifs import sparkles
from koci_sen_gui.art.palette import GOLD
from koci_sen_gui.art.pen import at, glow, picture

_DOORS = {
    "garden-gate": house_doors.garden_gate,
    "wardrobe": house_doors.wardrobe,
    "blue-door": house_doors.blue_door,
    "trapdoor": house_doors.trapdoor,
    "mirror": strange_doors.mirror,
    "curtain": strange_doors.curtain,
    "lift": house_doors.lift,
    "chalk": strange_doors.chalk,
    "cat-flap": house_doors.cat_flap,
    "tree-hollow": strange_doors.tree_hollow,
    "book": strange_doors.book,
    "stained-glass": strange_doors.stained_glass,
}
DOORS = tuple(_DOORS)
_DEFAULT = "blue-door"


@lru_cache(maxsize=16)
def door_svg(door: str) -> str:
    return picture(240, 320, lit_door(door))


def lit_door(door: str) -> str:
    """The Door as a part of a larger picture."""
    draw = _DOORS.get(door, _DOORS[_DEFAULT])
    motes = sparkles(((14, 120, 7), (226, 84, 8), (228, 190, 5), (24, 52, 5)))
    return glow(120, 170, 120, 150, GOLD) + motes + at(120, 0, draw())
