"""Choosing how the cat or the Door is drawn, whatever its words say."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QWidget

from koci_sen_gui import art
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.set_up import ChooseLook
from koci_sen_gui.story.looks import look
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.widgets.controls import Button, button, label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap

_CAT_TABLES = {"cat_coat": art.COATS, "cat_eyes": art.EYES, "cat_mark": ("", *art.MARKS)}
_TILE = 68


def choose_look(parent: QWidget, document: DreamDocument, step: Step) -> None:
    dream, tr = document.dream, document.context.tr
    sheet = Sheet(parent, document.context, tr("Choose the look"), (680, 0))
    tiles: dict[tuple[str, str], Button] = {}

    def picture(table: str, option: str) -> str:
        if table == "door_what":
            return art.door_svg(option)
        cat = cat_of(dream)._replace(**{table.removeprefix("cat_"): option})
        return art.portrait_svg(cat) if table == "cat_eyes" else art.cat_svg(cat)

    def draw() -> None:
        for (table, option), tile in tiles.items():
            tile.setIcon(
                QIcon(svg_pixmap(picture(table, option), _TILE, _TILE, sheet.devicePixelRatioF()))
            )

    def choose(table: str, option: str) -> None:
        document.apply(ChooseLook(table, option))
        draw()

    for table, options in (_CAT_TABLES if step is Step.CAT else {"door_what": art.DOORS}).items():
        rows, group = builtin_pack(FIRST_PACK).tables[table], QButtonGroup(sheet)
        for option in options:
            name = in_language(rows[option].text, tr.language) if option else tr("none")
            tile = tiles[table, option] = button(
                "", partial(choose, table, option), "tile", name=name
            )
            tile.setIconSize(QSize(_TILE, _TILE))
            tile.setCheckable(True)
            tile.setChecked(option == look(dream, table))
            group.addButton(tile)
        sheet.body.addWidget(label(tr.say(TABLES[table].label).upper(), "caption"))
        sheet.body.addLayout(Flow(*group.buttons(), spacing=4))
    draw()
    sheet.add_button(tr("Done"), sheet.accept, primary=True)
    sheet.run()
