"""Finding the fields in the screen's pixels. tests/end_to_end does so in the real window."""

import pytest
from PIL import Image, ImageDraw

from player import find_fields
from screen import HEIGHT, WIDTH


def table(left, top, width, pitch, count=3):
    picture = Image.new("RGBX", (WIDTH, HEIGHT), "#1a1c3a")
    for x in range(left, left + count * pitch, pitch):
        box = (x, top, x + width, top + width * 1.4)
        ImageDraw.Draw(picture).rounded_rectangle(box, 10, outline="#7f82b8", width=2)
    return [picture.crop((0, y, WIDTH, y + 1)).tobytes() for y in range(HEIGHT)]


@pytest.mark.parametrize(
    ("left", "top", "width", "pitch"), [(420, 458, 116, 146), (90, 40, 70, 84)]
)
def test_the_fields_are_found_wherever_they_lie(left, top, width, pitch):
    found = find_fields(table(left, top, width, pitch))
    for n, field in enumerate(("hope", "strength", "fear")):
        middle = (left + n * pitch + width / 2, top + width * 0.7)
        assert found[field] == pytest.approx(middle, abs=6)


def test_two_outlines_are_not_the_fields():
    assert find_fields(table(420, 458, 116, 146, count=2)) is None
