"""Drawings that are rewritten for the PDF look as they did."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from koci_sen_gui import art
from koci_sen_gui.art.pen import flat, glow, picture, rectangle
from koci_sen_gui.book.lighter import lighter
from koci_sen_gui.book.typeset import rasterised

GLOWS = picture(
    300,
    200,
    flat(rectangle(0, 0, 300, 200), "#161650"),
    glow(40, 60, 90, 50.5, "#ff8f9c"),
    '<g opacity="0.5">' + glow(210, 120, 60, 75, "#ffd98f") + "</g>",
)


def on_white(svg):
    drawn = Image.open(BytesIO(rasterised(svg, 300))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawn.size, "white"), drawn)


@pytest.mark.parametrize("svg", [GLOWS, art.svg_of(art.PLAIN_PLACE)], ids=["drawn", "shipped"])
def test_glows_go_behind_a_mask_and_look_the_same(svg):
    old = svg.encode()
    new = lighter(old)
    assert new.count(b"<mask") == old.count(b"<radialGradient") > 0
    differences = ImageChops.difference(on_white(old), on_white(new)).getextrema()
    assert max(most for _, most in differences) <= 4
