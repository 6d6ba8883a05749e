"""The dream's picture on the table: which one, its layers as sprites, and its edges."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from koci_sen_gui import art
from koci_sen_gui.art import pen
from koci_sen_gui.rules.game import End
from koci_sen_gui.story import chapters
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.ui.board.sprites import Pose, Posed
from koci_sen_gui.ui.widgets.theme import NIGHT

CAT = "cat"
_BACKDROP_Z, _FIGURES_Z = -30, -28
_PACK_GROUNDS = {"bedtime": "#261c52", "eerie": "#101f24"}
_DAWN_GROUND, _DAY_GROUND = "#33203f", "#20354d"


def chapter_on_stage(dream: Dream) -> str:
    """Between two scenes the last one stays, until the next card is known."""
    game = dream.game
    number = sum(challenge.card is not None for challenge in game.challenges)
    if game.end:
        return chapters.CLOSING
    if not number:
        return Step.ENCOUNTER
    settled = game.challenges[number - 1].won is not None
    return chapters.after_key(number) if settled else chapters.scene_key(number)


def ground_colour(dream: Dream) -> QColor:
    """The table takes the picture's light, and stays dark enough for pale words."""
    if end := dream.game.end:
        return QColor(_DAWN_GROUND if end is End.ENDING else _DAY_GROUND)
    return QColor(_PACK_GROUNDS.get(dream.pack, NIGHT))


def figure_key(key: str) -> tuple[str, str]:
    return "figure", key


def picture_poses(composition: art.Composition, frame: QRectF, ground: QColor) -> Posed:
    scale = frame.width() / art.WIDTH
    place, over = art.backdrop_halves(composition, _edges(frame, ground))
    dim = Pose(over, frame, _BACKDROP_Z, opacity=0.15, over_place=place)
    yield ("backdrop", composition.scene), dim._replace(opacity=1, enters_from=dim)
    for depth, (key, svg, room) in enumerate(art.foreground(composition)):
        left, top = frame.x() + room.x * scale, frame.y() + room.y * scale
        rect = QRectF(round(left), round(top), round(room.width * scale), round(room.width * scale))
        pose = Pose(svg, rect, _FIGURES_Z + depth / 10, steps=1 if key == CAT else 3)
        from_left = rect.center().x() < frame.x() + frame.width() * 0.4
        wings = QRectF(rect)
        wings.moveLeft(frame.left() - rect.width() if from_left else frame.right())
        yield figure_key(key), pose._replace(enters_from=Pose(svg, wings, opacity=0.3))


def _edges(frame: QRectF, ground: QColor) -> str:
    """Wherever the picture ends inside the table, it melts into the table's colour."""
    deep, wide = art.HEIGHT * 0.11, art.WIDTH * 0.06
    width, height = art.WIDTH, art.HEIGHT
    # Each reaches a little past its edge, which may fall between two pixels.
    sides = (
        (True, (0, height, 0, -deep), (-4, height - deep, width + 8, deep + 4)),
        (frame.top() > 0, (0, 0, 0, deep * 2), (-4, -4, width + 8, deep * 2 + 4)),
        (frame.left() > 0, (0, 0, wide, 0), (-4, -4, wide + 4, height + 8)),
        (frame.left() > 0, (width, 0, -wide, 0), (width - wide, -4, wide + 4, height + 8)),
    )
    veils = ((way, pen.rectangle(*box)) for shown, way, box in sides if shown)
    return "".join(pen.melt(path, ground.name(), *way) for way, path in veils)
