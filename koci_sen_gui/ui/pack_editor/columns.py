"""The columns and cells that the editor's grids and the import's preview share."""

from PySide6.QtGui import QPixmap

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.columns import COLUMN_NAMES
from koci_sen_gui.tables.editing import MOST_DIFFICULTY, SCENE_TEXTS
from koci_sen_gui.tables.limits import MOST_WEIGHT
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import TOLD_TABLES, Row, Scene, in_language
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.pack_editor.cells import PICTURE, Cell, Column
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS

_CHARACTERS = [role.value for role in Role]
_LANDMARKS = {"turn_landmark": 200, "climax_landmark": 200}
# The widths of the text, of the detail, and of the columns that serve tales.
_WIDTHS: dict[str, dict[str, int]] = {
    **{table: {"text": 200, "told": 265} for table in TOLD_TABLES},
    "place_what": {"text": 200, "told": 200, "travelling": 265, **_LANDMARKS},
    "encounter_who": {"text": 220, "short_name": 200},
    **{table: {"detail": 170, "entrance": 220} for table in _CHARACTERS},
}


def row_columns(tr: Translator, table: str = "") -> list[Column]:
    widths = {"text": 130, "detail": 80} | _WIDTHS.get(table, {})
    text, detail, *further = (
        Column(key, tr.say(COLUMN_NAMES[key]), width, share=1) for key, width in widths.items()
    )
    return [
        text,
        detail,
        Column("weight", tr.say(COLUMN_NAMES["weight"]), 60, most=MOST_WEIGHT),
        Column("chance", tr("Chance"), 72),
        *further,
    ]


def further_columns_note(tr: Translator, table: str) -> str:
    if table in _CHARACTERS:
        return tr("End the last column with {slot}: what they do in the scene.", slot="{deed}")
    if table in _WIDTHS:
        return tr("What follows “Chance” is for tales, and may stay empty.")
    return ""


def row_cell(row: Row, key: str, total: int, language: str, tr: Translator) -> Cell:
    if key == "chance":
        percent = 100 * row.weight / total
        words = f"{percent:.0f}%" if percent >= 9.95 else f"{max(percent, 0.1):.1f}%"
        return Cell("<" * (percent < 0.05) + words.replace(".", tr.within("decimal mark", ".")))
    words = str(row.weight) if key == "weight" else in_language(getattr(row, key), language)
    return Cell(words, editable=True)


def scene_columns(tr: Translator) -> list[Column]:
    kinds = [tr.say(name) for name in KIND_NAMES.values()]
    widths = {"title": 150, "situation": 400, "challenge": 210, "won": 230, "lost": 230}
    return [
        Column("kind", tr.say(COLUMN_NAMES["kind"]), 104, choices=kinds),
        Column("difficulty", tr.say(COLUMN_NAMES["difficulty"]), 50, most=MOST_DIFFICULTY),
        *(Column(key, tr.say(COLUMN_NAMES[key]), widths.get(key, 340)) for key in SCENE_TEXTS),
    ]


def scene_cell(scene: Scene, key: str, language: str, tr: Translator) -> Cell:
    if key == "kind":
        return Cell(tr.say(KIND_NAMES[scene.kind]), True, colour=FIELD_COLOURS[scene.kind])
    if key == "difficulty":
        return Cell(str(scene.difficulty or ""), editable=bool(scene.difficulty))
    return Cell(in_language(getattr(scene, key), language), editable=True)


def card_heading(card: Card, context: Context, ratio: float) -> tuple[str, QPixmap]:
    width = context.theme.px(PICTURE) / CARD_RATIO
    picture = svg_pixmap(card_picture(context, card, width), width, width * CARD_RATIO, ratio)
    return card_name(card, context.tr), picture
