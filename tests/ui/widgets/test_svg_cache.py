import pytest
from PySide6.QtGui import QImage

from koci_sen_gui import art
from koci_sen_gui.ui.widgets import svg_cache

DOOR = art.door_svg("lift")


@pytest.fixture
def next_launch(qapp, tmp_path, monkeypatch):
    """Forgets what is in memory, and returns a list of the pictures drawn from then on."""
    draw = svg_cache._drawn

    def launch():
        drawn = []
        monkeypatch.setattr(svg_cache, "_latest", {})
        monkeypatch.setattr(svg_cache, "_backdrop", {})
        monkeypatch.setattr(svg_cache, "_place", {})
        monkeypatch.setattr(svg_cache, "_from_disk", {})
        monkeypatch.setattr(svg_cache, "_drawn", lambda *how: drawn.append(how[0]) or draw(*how))
        svg_cache.read_cache(tmp_path)
        return drawn

    launch()
    return launch


def image_of(svg, width=61, ratio=1.5):
    return (
        svg_cache.svg_pixmap(svg, width, 80, ratio)
        .toImage()
        .convertedTo(QImage.Format.Format_ARGB32)
    )


def test_the_next_launch_has_the_same_picture_without_drawing_it(next_launch, tmp_path):
    first = image_of(DOOR)
    svg_cache.write_cache(tmp_path)
    drawn = next_launch()
    pixmap = svg_cache.svg_pixmap(DOOR, 61, 80, 1.5)
    svg_cache.release_cache()
    assert (image_of(DOOR) == first, pixmap.devicePixelRatio(), drawn) == (True, 1.5, [])


def test_only_the_latest_backdrop_is_kept_for_the_next_launch(next_launch, tmp_path):
    place, earlier = art.back_svg(), art.door_svg("book")
    for svg in (earlier, DOOR):
        svg_cache.backdrop_pixmap(place, svg, 600, 240, 1)
    svg_cache.write_cache(tmp_path)
    drawn = next_launch()
    for svg in (DOOR, earlier):
        svg_cache.backdrop_pixmap(place, svg, 600, 240, 1)
    assert [request[0] for request in drawn] == [place, earlier]


def test_other_art_or_another_size_is_drawn_anew(next_launch, tmp_path):
    first = image_of(DOOR)
    svg_cache.write_cache(tmp_path)
    drawn = next_launch()
    others = [image_of(art.door_svg("book")), image_of(DOOR, width=62), image_of(DOOR, ratio=2)]
    assert (first in others, len(drawn)) == (False, 3)


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda data: data[:-9], lambda _: b"\x81\xa1\xff\xc4\x00", bytes.upper]
)
def test_a_damaged_cache_costs_only_the_drawing(next_launch, tmp_path, spoil):
    first, file = image_of(DOOR), tmp_path / svg_cache.CACHE_FILE
    svg_cache.write_cache(tmp_path)
    file.write_bytes(spoil(file.read_bytes()))
    drawn = next_launch()
    assert (image_of(DOOR) == first, len(drawn)) == (True, 1)


@pytest.mark.parametrize("widths", [range(1, 300), range(5000, 5020)], ids=["many", "large"])
def test_the_cache_stays_small_and_keeps_what_is_in_use(next_launch, tmp_path, widths):
    for width in widths:
        image_of(art.die_svg(1), width, 1)
        image_of(DOOR)
    svg_cache.write_cache(tmp_path)
    drawn = next_launch()
    image_of(DOOR)
    image_of(art.die_svg(1), widths[0], 1)
    assert [asked[0] for asked in drawn] == [art.die_svg(1)]
    assert (tmp_path / svg_cache.CACHE_FILE).stat().st_size < 12_000_000
