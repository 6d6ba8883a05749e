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
from koci_sen_gui.ui.pack_editor.cells import Cell, Content
from koci_sen_gui.ui.pack_editor.columns import card_heading, scene_cell, scene_columns
from koci_sen_gui.ui.pack_editor.grid import Grid
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.widgets.controls import button, label, restyle
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column


class ScenesPage(QWidget, Content):
    def __init__(self, document: PackDocument) -> None:
        super().__init__()
        self._document, tr = document, document.context.tr
        self._own: dict[str, Scene] = {}
        self._dice = Random(document.context.seed)
        self._line = label("", "quiet")
        self.grid = Grid(document.context, self, tr("Scenes"))
        document.settling.connect(self.grid.finish_editing)
        self._clear = button(tr("Clear the scene"), self._clear_chosen, "link")
        tools = Flow(button(tr("Draw a card"), self._draw), self._clear, spacing=4)
        layout = column(label(tr("Scenes"), "heading"), self._line, self.grid, tools, spacing=6)
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        document, tr = self._document, self._document.context.tr
        self._own = document.pack.scenes
        if document.pack_id == BOOK_PACK:
            line = tr("The game asks about a card that has no scene here. Start with its kind.")
        elif len(self._own) < len(DECK):
            line = tr(
                "Scenes in italics come from “{name}”. Change one to make it your own.",
                name=document.title(FIRST_PACK),
            )
        else:
            line = tr("Each card of the Journey has a scene. More columns lie to the right.")
        self._line.setText(line)
        restyle(self._line, "quiet")
        self._clear.setVisible(document.editable)
        self.grid.show_rows(len(DECK), scene_columns(tr))

    def cell(self, row: int, key: str) -> Cell:
        document, scene = self._document, self._scene(row)
        if scene is None:
            return Cell(editable=key == "kind", hint="…" if key == "kind" else "")
        cell = scene_cell(scene, key, document.language, document.context.tr)
        own = str(DECK[row]) in self._own
        return cell._replace(editable=cell.editable and document.editable, faint=not own)

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        return card_heading(DECK[row], self._document.context, self.devicePixelRatioF())

    def edit(self, row: int, key: str, words: str) -> None:
        document, tr = self._document, self._document.context.tr
        scene, note = self._scene(row), ""
        if scene is None or key == "kind":
            scene = of_kind(scene, {tr.say(name): kind for kind, name in KIND_NAMES.items()}[words])
        elif key == "difficulty":
            scene = replace(scene, difficulty=int(words))
        else:
            scene = replace(scene, **{key: document.reworded(getattr(scene, key), words, row + 1)})
        if key == "situation" and any(getattr(scene, other) for other in CALLBACKS):
            note = tr(
                "This scene has a second wording in one of the last three columns, "
                "which the game may show instead. Change or clear it too."
            )
        document.change(with_scenes(document.pack, {str(DECK[row]): scene}), note=note)

    def _scene(self, row: int) -> Scene | None:
        card = str(DECK[row])
        if card in self._own or self._document.pack_id == BOOK_PACK:
            return self._own.get(card)
        return builtin_pack(FIRST_PACK).scenes[card]

    def _clear_chosen(self) -> None:
        self._document.settle()
        cleared = dict.fromkeys(str(DECK[row]) for row in self.grid.chosen_rows())
        self._document.change(with_scenes(self._document.pack, cleared))

    def _draw(self) -> None:
        document, tr = self._document, self._document.context.tr
        document.settle()
        row = self._dice.randrange(len(DECK))
        self.grid.go_to(row)
        scene = self._scene(row)
        words = filter(
            None, (card_name(DECK[row], tr), document.words(scene.title) if scene else "")
        )
        self._line.setText(tr("You draw: {text}", text=" · ".join(words)))
        restyle(self._line, "prompt")
