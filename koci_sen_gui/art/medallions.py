"""Round pictures for the cast, on a 100 by 100 canvas."""

from functools import lru_cache

from koci_sen_gui.art.head import head
from koci_sen_gui.art.looks import CatLook, coat_of
from koci_sen_gui.art.marks import neck_mark
from koci_sen_gui.art.palette import BRASS, GOLD, VIOLET
from koci_sen_gui.art.pen import (
    at,
    dot,
    picture,
    ring,
    shape,
)


@lru_cache(maxsize=16)
def portrait_svg(look: CatLook) -> str:
    coat = coat_of(look)
    shoulders = shape(
        "M-17 16 Q-24 26 -24 39 A46 46 0 0 0 24 39 Q24 26 17 16Z", coat.bib or coat.fur
    )
    face = at(0, 0, neck_mark(look.mark), head(look), scale=0.63)
    return medallion("#d9d2f5" if coat.dark else VIOLET, shoulders + face)


def medallion(field: str, device: str, in_front: str = "") -> str:
    rim = ring(0, 0, 47, BRASS, 5) + ring(0, 0, 46.4, GOLD, 3.4)
    return picture(100, 100, at(50, 50, dot(0, 0, 47, field), device, rim, in_front))
