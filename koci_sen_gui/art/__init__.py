"""The deck, the cat and the Doors as SVG text, for the window and the book alike.

Uses the standard library, `rules` and `locations`. The pictures hold only shapes and gradients
(no text, filters, masks, clip paths or CSS), so that QtSvg and typst draw them the same.
"""

from koci_sen_gui.art.back import back_svg, outlined_back_svg
from koci_sen_gui.art.cards import card_svg
from koci_sen_gui.art.cat import POSES, cat_svg
from koci_sen_gui.art.cover import cover_svg
from koci_sen_gui.art.doors import DOORS, door_svg
from koci_sen_gui.art.looks import COATS, EYES, MARKS, CatLook
from koci_sen_gui.art.medallions import ROLES, emblem_svg, portrait_svg
from koci_sen_gui.art.suits import suit_svg
from koci_sen_gui.art.tokens import die_svg, icon_svg, ornament_svg
from koci_sen_gui.art.vignettes import bedroom_svg, far_side_svg, meeting_svg

__all__ = [
    "COATS",
    "DOORS",
    "EYES",
    "MARKS",
    "POSES",
    "ROLES",
    "CatLook",
    "back_svg",
    "bedroom_svg",
    "card_svg",
    "cat_svg",
    "cover_svg",
    "die_svg",
    "door_svg",
    "emblem_svg",
    "far_side_svg",
    "icon_svg",
    "meeting_svg",
    "ornament_svg",
    "outlined_back_svg",
    "portrait_svg",
    "suit_svg",
]
