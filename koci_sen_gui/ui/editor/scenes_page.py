"""The 52 scenes, a row to a card."""

from random import Random

from msgspec.structs import replace
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from koci_sen_gui.rules import DECK
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.editing import CALLBACKS, of_kind, with_scenes
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import Scene
from koci_sen_gui.ui.editor.cells import Cell, Content
from koci_sen_gui.ui.editor.columns import card_heading, scene_cell, scene_columns
from koci_sen_gui.ui.editor.desk import Desk
from koci_sen_gui.ui.editor.grid import Grid
from koci_sen_gui.ui.kit.flow import Flow
from koci_sen_gui.ui.kit.layouts import column
from koci_sen_gui.ui.kit.widgets import button, label, restyle


class ScenesPage(QWidget, Content):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, tr = desk, desk.context.tr
        self._own: dict[str, Scene] = {}
        self._dice = Random(desk.context.seed)
        self._line = label("", "quiet")
        self.grid = Grid(desk.context, self, tr("Scenes"))
        desk.settling.connect(self.grid.finish_editing)
        self._clear = button(tr("Clear the scene"), self._clear_chosen, "link")
        tools = Flow(button(tr("Draw a card"), self._draw), self._clear, spacing=4)
        layout = column(label(tr("Scenes"), "heading"), self._line, self.grid, tools, spacing=6)
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        desk, tr = self._desk, self._desk.context.tr
        self._own = desk.pack.scenes
        if desk.pack_id == BOOK_PACK:
            line = tr("The game asks about a card that has no scene here. Start with its kind.")
        elif len(self._own) < len(DECK):
            line = tr(
                "Scenes in italics come from “{name}”. Change one to make it your own.",
                name=desk.title(FIRST_PACK),
            )
        else:
            line = tr("Each card of the Journey has a scene. More columns lie to the right.")
        self._line.setText(line)
        restyle(self._line, "quiet")
        self._clear.setVisible(desk.editable)
        self.grid.show_rows(len(DECK), scene_columns(tr))

    def cell(self, row: int, key: str) -> Cell:
        desk, scene = self._desk, self._scene(row)
        if scene is None:
            return Cell(editable=key == "kind", hint="…" if key == "kind" else "")
        cell = scene_cell(scene, key, desk.language, desk.context.tr)
        own = str(DECK[row]) in self._own
        return cell._replace(editable=cell.editable and desk.editable, faint=not own)

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        return card_heading(DECK[row], self._desk.context, self.devicePixelRatioF())

    def edit(self, row: int, key: str, words: str) -> None:
        desk, tr = self._desk, self._desk.context.tr
        scene, note = self._scene(row), ""
        if scene is None or key == "kind":
            scene = of_kind(scene, {tr.say(name): kind for kind, name in KIND_NAMES.items()}[words])
        elif key == "difficulty":
            scene = replace(scene, difficulty=int(words))
        else:
            scene = replace(scene, **{key: desk.reworded(getattr(scene, key), words, row + 1)})
        if key == "situation" and any(getattr(scene, other) for other in CALLBACKS):
            note = tr(
                "This scene has a second wording in one of the last three columns, "
                "which the game may show instead. Change or clear it too."
            )
        desk.change(with_scenes(desk.pack, {str(DECK[row]): scene}), note=note)

    def _scene(self, row: int) -> Scene | None:
        card = str(DECK[row])
        if card in self._own or self._desk.pack_id == BOOK_PACK:
            return self._own.get(card)
        return builtin_pack(FIRST_PACK).scenes[card]

    def _clear_chosen(self) -> None:
        self._desk.settle()
        cleared = dict.fromkeys(str(DECK[row]) for row in self.grid.chosen_rows())
        self._desk.change(with_scenes(self._desk.pack, cleared))

    def _draw(self) -> None:
        desk, tr = self._desk, self._desk.context.tr
        desk.settle()
        row = self._dice.randrange(len(DECK))
        self.grid.go_to(row)
        scene = self._scene(row)
        words = filter(None, (card_name(DECK[row], tr), desk.words(scene.title) if scene else ""))
        self._line.setText(tr("You draw: {text}", text=" · ".join(words)))
        restyle(self._line, "prompt")
