"""One picture from its layers, for the window and the book alike. See docs/pictures.md."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from koci_sen_gui.art.cards import wordless_card_svg
from koci_sen_gui.art.cat import cat
from koci_sen_gui.art.crowd import GROUND, allies_room, foes_room, standing
from koci_sen_gui.art.drawings import Rect, drawing_svg, placed, size_of
from koci_sen_gui.art.light import Light, lit, night_colour
from koci_sen_gui.art.looks import CatLook
from koci_sen_gui.art.medallions import medallion
from koci_sen_gui.art.motifs import sparkles
from koci_sen_gui.art.palette import GOLD, LIGHT, NIGHT, PAPER
from koci_sen_gui.art.pen import at, fade, flat, glow, marked, oval, picture, rectangle
from koci_sen_gui.rules import Card

WIDTH, HEIGHT = 1200, 480
COVER_WIDTH, COVER_HEIGHT = 600, 850
PLAIN_PLACE = "art/places/plain"
BED = "art/scenes/bed"

_WHOLE = Rect(0, 0, WIDTH, HEIGHT)
_SCENE = Rect(400, 100, 600, 360)
_CAT = standing(235, GROUND, 160)
_CAT_ON_THE_BED = standing(730, 290, 170)
_ON_THE_BEDSIDE_TABLE = Rect(1008, 144, 160, 160)
_HOST = standing(540, GROUND, 290)
_FIELDS = {"ally": "#d5ecd9", "enemy": "#f8d9d6", "antagonist": "#c9c0ea"}


class Photo(NamedTuple):
    """One of the player's own pictures."""

    uri: str
    """A `data:` URI."""
    width: int
    height: int


Drawing = str | Photo | Card
"""A shipped drawing by its name, a picture of the player's, or a card's face."""


class Cat(NamedTuple):
    look: CatLook
    pose: str = "sitting"
    mood: str = "calm"


class Figure(NamedTuple):
    key: str
    """Names its layer."""
    drawing: Drawing
    role: str = "ally"
    """`ally`, `enemy`, `antagonist`, or `encounter` for one who takes the scene's place."""


class Composition(NamedTuple):
    place: Drawing = PLAIN_PLACE
    scene: Drawing | None = None
    cat: Cat | None = None
    figures: tuple[Figure, ...] = ()
    """In order of arrival."""
    light: Light | None = None
    keepsake: str = ""
    """A drawing for the bedroom's bedside table."""


class Layer(NamedTuple):
    key: str
    """`backdrop`, `keepsake`, `cat` or a figure's key."""
    svg: str
    """A whole document, facing the way it should, in the proportions of `rect`."""
    rect: Rect


def picture_svg(composition: Composition) -> str:
    """The whole picture, 1200 by 480."""
    found = layers(composition)
    name = f"p{crc32(''.join(layer.svg for layer in found).encode()):x}"
    parts = (placed(layer.svg, layer.rect, prefix=f"{name}-{n}") for n, layer in enumerate(found))
    return picture(WIDTH, HEIGHT, *parts)


def layers(composition: Composition) -> tuple[Layer, ...]:
    """From back to front. A Place may reach past its frame, so clip the backdrop to its `rect`."""
    backdrop = _backdrop(composition.place, composition.scene, composition.light)
    return Layer("backdrop", backdrop, _WHOLE), *foreground(composition)


def foreground(composition: Composition) -> tuple[Layer, ...]:
    """The layers in front of the backdrop."""
    _, scene, the_cat, figures, _, keepsake = composition
    found = []
    if keepsake:
        found.append(Layer("keepsake", _keepsake_svg(keepsake), _ON_THE_BEDSIDE_TABLE))
    rooms = _rooms(figures)
    for figure in sorted(figures, key=lambda one: rooms[one].y + rooms[one].height):
        svg = figure_svg(figure.drawing, facing_left=figure.role != "ally")
        found.append(Layer(figure.key, svg, rooms[figure]))
    if the_cat:
        on_the_bed = scene == BED and the_cat.pose == "asleep"
        found.append(Layer("cat", _cat_svg(the_cat), _CAT_ON_THE_BED if on_the_bed else _CAT))
    return tuple(found)


def _rooms(figures: tuple[Figure, ...]) -> dict[Figure, Rect]:
    allies, enemies, antagonists = (
        [figure for figure in figures if figure.role == role]
        for role in ("ally", "enemy", "antagonist")
    )
    near, far = foes_room(len(enemies), len(antagonists))
    rooms = zip(allies + enemies + antagonists, allies_room(len(allies)) + near + far, strict=True)
    return dict.fromkeys(figures, _HOST) | dict(rooms)


@lru_cache(maxsize=4)
def _backdrop(place: Drawing, scene: Drawing | None, light: Light | None) -> str:
    return picture(WIDTH, HEIGHT, _far(place), _over_the_place(scene, light))


def backdrop_halves(composition: Composition, rim: str) -> tuple[str, str]:
    """The Place, which outlasts a scene, and all that lies over it, with `rim` on top."""
    over = _over_the_place(composition.scene, composition.light)
    return picture(WIDTH, HEIGHT, _far(composition.place)), picture(WIDTH, HEIGHT, over, rim)


def _far(place: Drawing) -> str:
    return marked("far", placed(svg_of(place), _WHOLE))


def _over_the_place(scene: Drawing | None, light: Light | None) -> str:
    veils = lit(light, WIDTH, HEIGHT) if light else ""
    return veils + (placed(_scene_svg(scene), _SCENE) if scene else "")


def svg_of(drawing: Drawing) -> str:
    """The drawing alone, on its own canvas."""
    if isinstance(drawing, str):
        return drawing_svg(drawing)
    if isinstance(drawing, Photo):
        size = f'width="{drawing.width}" height="{drawing.height}"'
        return picture(drawing.width, drawing.height, f'<image {size} href="{drawing.uri}"/>')
    return wordless_card_svg(drawing)


def _mounted(drawing: Drawing) -> str:
    """A photo stands among drawings on a mount of paper."""
    if not isinstance(drawing, Photo):
        return svg_of(drawing)
    edge = max(drawing.width, drawing.height) // 30
    width, height = drawing.width + 2 * edge, drawing.height + 2 * edge
    photo = placed(svg_of(drawing), Rect(edge, edge, drawing.width, drawing.height))
    return picture(width, height, flat(rectangle(0, 0, width, height, edge), PAPER), photo)


def _scene_svg(scene: Drawing) -> str:
    svg = _mounted(scene)
    if isinstance(scene, Card):
        card = at(300, 180, placed(svg, Rect(-110, -154, 220, 308)), turn=5)
        motes = sparkles(((140, 90, 16), (462, 60, 12), (480, 210, 18), (120, 240, 10)), LIGHT)
        return picture(
            600, 360, glow(300, 180, 220, 180, GOLD), _shadow(290, 340, 130), card, motes
        )
    if isinstance(scene, Photo):
        return picture(600, 360, placed(svg, Rect(20, 0, 560, 340)))
    return svg


def _keepsake_svg(name: str) -> str:
    whole = placed(drawing_svg(name), Rect(0, 0, 200, 200))
    return picture(200, 200, glow(100, 105, 100, 95, LIGHT), whole)


def _shadow(x: float, y: float, across: float) -> str:
    return oval(x, y, across, across / 10, NIGHT, 0.28)


@lru_cache(maxsize=32)
def figure_svg(drawing: Drawing, *, facing_left: bool = False) -> str:
    """One figure with its shadow, 200 by 200. A photo is never mirrored."""
    svg = _mounted(drawing)
    room = Rect(0, 0, 200, 200)
    if isinstance(drawing, Photo):
        room = Rect(15, 25, 170, 170)
    elif size_of(svg) == (250, 350):  # A courtier's feet are well above the edge of the card.
        room = Rect(0, -7, 200, 218)
    mirrored = facing_left and not isinstance(drawing, Photo)
    return picture(200, 200, _shadow(100, 193, 62), placed(svg, room, mirrored=mirrored))


@lru_cache(maxsize=8)
def _cat_svg(the_cat: Cat) -> str:
    return picture(200, 200, _shadow(98, 193, 70), cat(*the_cat))


def figure_portrait_svg(figure: Figure) -> str:
    """A round portrait, 100 by 100, to stand beside the cat's."""
    whole = placed(figure_svg(figure.drawing), Rect(-38, -42, 76, 76))
    return medallion(_FIELDS.get(figure.role, "#fbeac0"), "", whole)


def book_cover_svg(composition: Composition) -> str:
    """An upright cover, 600 by 850, whose top quarter is dark and calm for a pale title.

    It shows the Place's left end, where its landmarks are, with the scene if there is one.
    """
    place, scene, the_cat, _, light, _ = composition
    night = night_colour(light)
    if isinstance(place, Photo):
        ground = placed(svg_of(place), Rect(0, 0, COVER_WIDTH, COVER_HEIGHT))
        shades = (rectangle(0, 0, COVER_WIDTH, depth) for depth in (360, 480))
        sky = "".join(fade(shade, night, night, (0.95, 0)) for shade in shades)
    else:
        ground = at(0, 202, _far(place), _over_the_place(None, light), scale=1.35)
        sky = flat(rectangle(0, 0, COVER_WIDTH, 212), night)
        sky += fade(rectangle(0, 211, COVER_WIDTH, 150), night, night, (1, 0))
    stars = ((44, 60, 10), (560, 44, 8), (572, 190, 12), (28, 216, 7), (470, 262, 8))
    parts = [ground, marked("drop", sky), sparkles(stars, LIGHT)]
    if scene:
        parts.append(placed(_scene_svg(scene), Rect(70, 440, 520, 312)))
    if the_cat:
        room = standing(24, 815, 210) if scene else standing(250, 795, 320)
        parts.append(placed(_cat_svg(the_cat), room))
    return picture(COVER_WIDTH, COVER_HEIGHT, *parts)
