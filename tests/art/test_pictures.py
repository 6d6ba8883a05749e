import io
import string
from itertools import combinations, product
from xml.etree import ElementTree

import pytest
import typst
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from koci_sen_gui import art
from koci_sen_gui.art import CatLook
from koci_sen_gui.art.palette import GOLD, NIGHT, PAPER
from koci_sen_gui.rules import DECK, JOKERS, Card, Suit

PORTABLE_TAGS = {"svg", "g", "path", "defs", "linearGradient", "radialGradient", "stop"}
MARKED = [CatLook(coat, mark=mark) for coat, mark in zip(art.COATS, art.MARKS, strict=True)]


def face(card, **options):
    corner = {1: "A", 11: "J", 12: "Q", 13: "K"}.get(card.rank, str(card.rank))
    return art.card_svg(card, corner, **options)


# Each family: its canvas, the least width at which it is shown, and its pictures.
FAMILIES = {
    "faces": ("250 350", 95, [*map(face, (*DECK, *JOKERS)), art.back_svg()]),
    "small faces": (
        "250 350",
        28,
        [*(face(c, small=True) for c in (*DECK, *JOKERS)), art.back_svg(small=True)],
    ),
    "cats": ("200 200", 56, [art.cat_svg(look, pose) for look in MARKED for pose in art.POSES]),
    "medallions": (
        "100 100",
        40,
        [*map(art.portrait_svg, MARKED), art.dreamer_svg()],
    ),
    "doors": ("240 320", 60, [art.door_svg(door) for door in art.DOORS]),
    "dice": ("100 100", 28, [art.die_svg(value) for value in range(1, 7)]),
    "suits": ("100 100", 28, [art.suit_svg(suit, GOLD) for suit in Suit]),
    "icon": ("256 256", 16, [art.icon_svg()]),
    "ornament": ("120 20", 120, [art.ornament_svg(GOLD)]),
}


def differing(first, second, by=24):
    """How many pixels differ plainly in some channel."""
    red, green, blue = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[by:])


def contrast(first, second):
    def luminance(colour):
        linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def commonest(image):
    return [colour for _, colour in sorted(image.getcolors(1 << 16), reverse=True)]


def count_dark_blots(image):
    mask = image.convert("L").point(lambda grey: 255 * (grey < 130))
    count = 0
    while (index := mask.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(mask, (index % mask.width, index // mask.width), 0)
        count += 1
    return count


@pytest.mark.parametrize("family", FAMILIES)
def test_pictures_are_plain_svg_that_qt_draws_without_complaint(family, render, qtlog):
    canvas, width, pictures = FAMILIES[family]
    for svg in pictures:
        root = ElementTree.fromstring(svg)
        assert root.get("viewBox") == f"0 0 {canvas}"
        assert {e.tag for e in root.iter()} <= {
            f"{{http://www.w3.org/2000/svg}}{tag}" for tag in PORTABLE_TAGS
        }
        assert render(svg, width).getbbox()
    assert [record.message for record in qtlog.records] == []


@pytest.mark.parametrize("family", FAMILIES)
def test_pictures_differ_at_their_smallest(family, render):
    _, width, pictures = FAMILIES[family]
    images = [render(svg, width, PAPER) for svg in pictures]
    blank = Image.new("RGB", images[0].size, PAPER)
    assert min(differing(*two) for two in combinations([blank, *images], 2)) >= 8


@pytest.mark.parametrize("family", FAMILIES)
def test_the_book_draws_what_the_window_draws(family, render):
    svg = FAMILIES[family][2][-1]
    source = b"""#set page(width: auto, height: auto, margin: 0pt)
        #image(bytes(sys.inputs.svg), width: 600pt)"""
    png = typst.compile(
        source, format="png", ppi=72, sys_inputs={"svg": svg}, ignore_system_fonts=True
    )
    window = render(svg, 600, "white")
    book = Image.open(io.BytesIO(png)).convert("RGB")
    # The two round curves differently, by about a pixel; erosion leaves only real differences.
    patches = ImageChops.difference(window, book).filter(ImageFilter.MinFilter(3))
    assert differing(patches, Image.new("RGB", book.size)) < book.width * book.height / 500


@pytest.mark.parametrize("card", [card for card in DECK if 2 <= card.rank <= 10], ids=str)
def test_a_number_card_shows_that_many_separate_pips(card, render):
    between_the_corners = render(face(card), 250, PAPER).crop((62, 12, 188, 338))
    assert count_dark_blots(between_the_corners.filter(ImageFilter.MinFilter(3))) == card.rank


@pytest.mark.parametrize("value", range(1, 7))
def test_the_die_shows_its_value(value, render):
    assert count_dark_blots(render(art.die_svg(value), 100, PAPER).crop((14, 12, 86, 84))) == value


@pytest.mark.parametrize(
    ("name", "four_colour", "small"),
    list(product(("3H", "3S", "3C", "3D"), (False, True), (False, True))),
)
def test_every_ink_stands_out_from_its_ground(name, four_colour, small, render):
    image = render(face(Card.parse(name), four_colour=four_colour, small=small), 250, PAPER)
    ground, ink = commonest(image.crop((66, 20, 184, 330)))[:2]
    assert contrast(ink, ground) >= 4.5
    assert contrast(ink, ImageColor.getrgb(PAPER)) >= 4.5


def test_four_colours_make_diamonds_blue_and_clubs_green(render):
    def ink(name, four_colour):
        return render(face(Card.parse(name), four_colour=four_colour), 250, PAPER).getpixel(
            (125, 175)
        )

    assert ink("3D", False) == ink("3H", False) == ink("3H", True)
    assert ink("3C", False) == ink("3S", False) == ink("3S", True)
    assert max(ink("3D", True)) == ink("3D", True)[2]
    assert max(ink("3C", True)) == ink("3C", True)[1]


def test_any_capital_or_figure_fits_the_corner(render):
    corners = [*string.ascii_uppercase, *string.digits, "10"]
    images = [render(art.card_svg(Card.parse("2S"), text), 250, PAPER) for text in corners]
    assert len({image.tobytes() for image in images}) == len(corners)
    assert len({image.crop((58, 0, 192, 350)).tobytes() for image in images}) == 1


@pytest.mark.parametrize("pose", art.POSES)
def test_every_mark_shows_on_every_coat(pose, render):
    for coat in art.COATS:
        plain = render(art.cat_svg(CatLook(coat), pose), 130, PAPER)
        for mark in art.MARKS:
            marked = render(art.cat_svg(CatLook(coat, mark=mark), pose), 130, PAPER)
            assert differing(plain, marked) >= 30, (coat, mark)


@pytest.mark.parametrize("pose", art.POSES)
@pytest.mark.parametrize(("field", "ids"), [("coat", art.COATS), ("eyes", art.EYES)])
def test_coats_and_eyes_differ(field, ids, pose, render):
    images = [render(art.cat_svg(CatLook(**{field: id_}), pose), 130, PAPER) for id_ in ids]
    assert min(differing(*two) for two in combinations(images, 2)) >= 20


@pytest.mark.parametrize("background", [NIGHT, PAPER])
@pytest.mark.parametrize("coat", art.COATS)
def test_every_coat_has_an_edge_on_night_and_on_paper(coat, background, render):
    image = render(art.cat_svg(CatLook(coat)), 400, background)
    into_the_haunch = [image.getpixel((x, 340)) for x in range(60, 92)]
    assert max(contrast(pixel, ImageColor.getrgb(background)) for pixel in into_the_haunch) >= 3


@pytest.mark.parametrize("pose", art.POSES)
def test_the_cat_stands_on_the_bottom_edge_and_is_not_cut_off(pose, render):
    for mark in art.MARKS:
        svg = art.cat_svg(CatLook("black", mark=mark), pose)
        with_margin = svg.replace('viewBox="0 0 200 200"', 'viewBox="-20 -20 240 240"')
        left, top, right, bottom = (edge - 20 for edge in render(with_margin, 240).getbbox())
        assert min(left, top) >= 0 and right <= 200 and 198 <= bottom <= 201, mark


def test_unknown_ids_draw_the_defaults():
    assert art.cat_svg(CatLook("plaid", "<red>", "wings")) == art.cat_svg(CatLook())
    assert art.door_svg("") == art.door_svg("blue-door")


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: art.die_svg(7), "1 to 6, not 7"),
        (lambda: art.cat_svg(CatLook(), "flying"), "pose: 'flying'"),
        (lambda: art.card_svg(Card.parse("QS"), "?"), "A-Z and 0-9"),
    ],
)
def test_a_picture_that_does_not_exist_is_refused(draw, cause):
    with pytest.raises(ValueError, match=cause):
        draw()
