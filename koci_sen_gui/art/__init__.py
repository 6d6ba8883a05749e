"""The deck, the cat and a dream's pictures as SVG text, for the window and the book alike.

Uses the standard library, `rules` and `locations`. docs/pictures.md says what SVG is allowed,
so that QtSvg and typst draw it the same.
"""

from koci_sen_gui.art.cards import card_svg
from koci_sen_gui.art.cat import MOODS, POSES, cat_svg
from koci_sen_gui.art.composing import (
    BED,
    COVER_HEIGHT,
    COVER_WIDTH,
    HEIGHT,
    PLAIN_PLACE,
    WIDTH,
    Cat,
    Composition,
    Drawing,
    Figure,
    Layer,
    Photo,
    backdrop_halves,
    book_cover_svg,
    figure_portrait_svg,
    figure_svg,
    foreground,
    layers,
    picture_svg,
    svg_of,
)
from koci_sen_gui.art.drawings import Rect, drawings_in, figure_shown_in
from koci_sen_gui.art.fixed import (
    DOORS,
    back_svg,
    door_name,
    door_svg,
    dreamer_svg,
    icon_svg,
    outlined_back_svg,
)
from koci_sen_gui.art.light import Light
from koci_sen_gui.art.looks import COATS, EYES, MARKS, CatLook
from koci_sen_gui.art.medallions import portrait_svg
from koci_sen_gui.art.suits import suit_svg
from koci_sen_gui.art.tokens import die_svg, ornament_svg

__all__ = [
    "BED",
    "COATS",
    "COVER_HEIGHT",
    "COVER_WIDTH",
    "DOORS",
    "EYES",
    "HEIGHT",
    "MARKS",
    "MOODS",
    "PLAIN_PLACE",
    "POSES",
    "WIDTH",
    "Cat",
    "CatLook",
    "Composition",
    "Drawing",
    "Figure",
    "Layer",
    "Light",
    "Photo",
    "Rect",
    "back_svg",
    "backdrop_halves",
    "book_cover_svg",
    "card_svg",
    "cat_svg",
    "die_svg",
    "door_name",
    "door_svg",
    "drawings_in",
    "dreamer_svg",
    "figure_portrait_svg",
    "figure_shown_in",
    "figure_svg",
    "foreground",
    "icon_svg",
    "layers",
    "ornament_svg",
    "outlined_back_svg",
    "picture_svg",
    "portrait_svg",
    "suit_svg",
    "svg_of",
]
