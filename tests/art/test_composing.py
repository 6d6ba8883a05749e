import io
import re
from itertools import combinations, product

import pytest
import typst
from PIL import Image, ImageChops, ImageFilter, ImageStat

from koci_sen_gui import art
from koci_sen_gui.art import Cat, CatLook, Composition, Figure, Light
from koci_sen_gui.art.outlines import outlined_svg
from koci_sen_gui.rules import Card
from tests.art.test_pictures import contrast, differing

CAT = Cat(CatLook())
PLACE, WHALE = art.drawings_in("wonder/places")[0], "wonder/scenes/4H"
FRIEND = art.drawings_in("wonder/figures/ally")[0]


def crowd(allies, enemies, antagonists):
    counts = {"ally": allies, "enemy": enemies, "antagonist": antagonists}
    return tuple(Figure(f"{r}{i}", FRIEND, r) for r, n in counts.items() for i in range(n))


FULL = Composition(PLACE, WHALE, CAT, crowd(2, 1, 1), Light("wonder", 0.5))


def drawing(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{body}</svg>'


def test_any_crowd_keeps_to_the_frame_and_clear_of_the_cat_and_the_scene():
    for counts in product(range(13), range(9), range(5)):
        _, *figures, cat = art.layers(Composition(cat=CAT, figures=crowd(*counts)))
        assert len({layer.rect for layer in figures}) == sum(counts)
        for key, _, (x, y, width, height) in figures:
            assert min(x, y) >= 0 and x + width <= 1200 and y + height <= 480 and width >= 55
            assert x + width <= cat.rect.x + 5 if key.startswith("ally") else x >= 980


def test_the_layers_add_up_to_the_picture(render):
    pasted = Image.new("RGBA", (1200, 480))
    for _, svg, rect in art.layers(FULL):
        pasted.alpha_composite(render(svg, rect.width), rect[:2])
    assert differing(pasted.convert("RGB"), render(art.picture_svg(FULL), 1200, "black")) < 200


def test_foes_face_left(render):
    by_key = {layer.key: render(layer.svg, 200, "white") for layer in art.layers(FULL)}
    turned = by_key["ally0"].transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert differing(by_key["enemy0"], turned) < 100 < differing(by_key["enemy0"], by_key["ally0"])


def test_layers_and_pictures_share_no_ids():
    ids = [
        found
        for composition in (FULL, FULL._replace(cat=None))
        for found in re.findall(r' id="([^"]+)"', art.picture_svg(composition))
    ]
    assert len(set(ids)) == len(ids) > 2


@pytest.mark.parametrize(
    "svg",
    [
        art.picture_svg(FULL),
        art.picture_svg(Composition(scene=Card.parse("QH"), light=Light("eerie", 1))),
        art.book_cover_svg(FULL),
        outlined_svg(art.picture_svg(FULL), framed=True),
        art.figure_portrait_svg(Figure("", FRIEND)),
    ],
    ids=["scene", "card", "cover", "outlines", "portrait"],
)
def test_qt_and_typst_draw_a_composed_picture_alike(svg, render, qtlog):
    source = b"""#set page(width: auto, height: auto, margin: 0pt)
        #image(bytes(sys.inputs.svg), width: 600pt)"""
    png = typst.compile(
        source, format="png", ppi=72, sys_inputs={"svg": svg}, ignore_system_fonts=True
    )
    book = Image.open(io.BytesIO(png)).convert("RGB")
    patches = ImageChops.difference(render(svg, 600, "white"), book)
    assert differing(patches.filter(ImageFilter.MinFilter(3)), Image.new("RGB", book.size)) < 100
    assert qtlog.records == []


def test_each_pack_has_its_own_light_which_is_darkest_at_midnight_and_brightest_at_dawn(render):
    seen = []
    for pack in ("wonder", "bedtime", "eerie"):
        lights = (Composition(light=Light(pack, hour)) for hour in (0.5, 0, 1))
        images = [render(art.picture_svg(lit), 120, "white") for lit in lights]
        night, dusk, dawn = (ImageStat.Stat(image.convert("L")).mean[0] for image in images)
        assert night + 10 < dusk < dawn - 10
        seen += images
    assert min(differing(*two, by=6) for two in combinations(seen, 2)) > 500


def test_a_pale_title_can_be_read_on_any_cover(render):
    for pack in ("wonder", "bedtime", "eerie"):
        cover = art.book_cover_svg(Composition("art/places/morning", light=Light(pack)))
        top = render(cover, 60, "white").crop((8, 0, 52, 21))
        assert min(contrast(colour, (247, 240, 225)) for _, colour in top.getcolors()) >= 4.5


@pytest.mark.parametrize("coat", art.COATS)
def test_moods_differ_plainly_at_120_pixels(coat, render):
    cats = [render(art.cat_svg(CatLook(coat), mood=mood), 120, "white") for mood in art.MOODS]
    assert min(differing(*two) for two in combinations(cats, 2)) > 600


def test_outlines_are_mostly_paper_and_have_no_colour(render):
    image = render(outlined_svg(art.picture_svg(FULL)), 600, "white")
    assert image.convert("HSV").getchannel("S").getextrema() == (0, 0)
    assert 220 < ImageStat.Stat(image.convert("L")).mean[0] < 250


@pytest.mark.parametrize(
    ("body", "black", "white"),
    [
        ('<circle cx="100" cy="100" r="8" fill="#2b2438"/>', [100], [115]),
        ('<circle cx="100" cy="100" r="50" fill="#2b2438"/>', [150], [100]),
        ('<path d="M100 0V200" stroke="#2b2438" stroke-width="20"/>', [91, 108], [100]),
        ('<path d="M100 0V200" stroke="#000" stroke-width="3"/>', [100], [104]),
        ('<path d="M100 0V200" stroke="#000"/><circle cx="100" cy="100" r="50"/>', [150], [100]),
        ('<circle cx="100" cy="100" r="50" opacity=".4"/>', [], [100, 149, 150]),
        ('<circle cx="100" cy="100" r="50" opacity=".4" data-outline="keep"/>', [150], [100]),
        ('<g data-outline="drop"><circle cx="100" cy="100" r="50"/></g>', [], [149, 150]),
        ('<defs><circle id="a" r="50"/></defs><use href="#a" x="100" y="100"/>', [150], [100]),
    ],
    ids=["pupil", "dark coat", "limb", "line", "hidden", "glow", "kept", "dropped", "use"],
)
def test_what_becomes_of_a_shape_in_outline(body, black, white, render):
    image = render(outlined_svg(drawing(body), weight=4), 200, "white").convert("L")
    assert all(image.getpixel((x, 100)) < 60 for x in black)
    assert all(image.getpixel((x, 100)) > 240 for x in white)
