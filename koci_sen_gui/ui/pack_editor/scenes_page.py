"""The 52 scenes, a row to a card."""

from random import Random

from msgspec.structs import replace
from PySide6.QtGui import QPixmap

from koci_sen_gui.rules import DECK
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.editing import CALLBACKS, SCENE_TEXTS, of_kind, with_scenes
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.overwriting import written_over
from koci_sen_gui.tables.pack import Pack, Scene
from koci_sen_gui.ui.pack_editor.cells import Cell
from koci_sen_gui.ui.pack_editor.columns import card_heading, scene_cell, scene_columns
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.pack_editor.page import GridPage
from koci_sen_gui.ui.pack_editor.pasting import bare_rows, names_a_kind
from koci_sen_gui.ui.widgets.controls import button, label, restyle
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column


class ScenesPage(GridPage):
    def __init__(self, document: PackDocument) -> None:
        tr = document.context.tr
        super().__init__(document, tr("Scenes"))
        self._own: dict[str, Scene] = {}
        self._dice = Random(document.context.seed)
        self._line = label("", "quiet")
        self._clear = button(tr("Clear the scene"), self._clear_chosen, "link")
        tools = Flow(button(tr("Draw a card"), self._draw), self._clear, spacing=4)
        layout = column(
            label(tr("Scenes"), "heading"), self._line, self.grid, self._keys, tools, spacing=6
        )
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        super().refresh()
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
            return Cell(editable=key != "difficulty", hint="…" if key == "kind" else "")
        cell = scene_cell(scene, key, document.language, document.context.tr)
        own = str(DECK[row]) in self._own
        return cell._replace(editable=cell.editable and document.editable, faint=not own)

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        return card_heading(DECK[row], self._document.context, self.devicePixelRatioF())

    def edited(self, row: int, key: str, words: str) -> Pack:
        scene = self._rewritten(row, self._scene(row), key, words)
        return with_scenes(self._document.pack, {str(DECK[row]): scene})

    def edit(self, row: int, key: str, words: str) -> None:
        tr, old, pack = self._document.context.tr, self._scene(row), self.edited(row, key, words)
        new, note = pack.scenes.get(str(DECK[row])), ""
        if old and new and any(getattr(old, f) != getattr(new, f) for f in {*SCENE_TEXTS} - {key}):
            note = tr("The scene is yours now, so its old texts are gone. Ctrl+Z brings them back.")
        elif key == "situation" and any(getattr(new, other, None) for other in CALLBACKS):
            note = tr(
                "The game may tell this scene in other words, from the columns for an antagonist, "
                "an ally or the keepsake. Check them too."
            )
        self._document.change(pack)
        if note:
            self._line.setText(note)
            restyle(self._line, "prompt")

    def paste(self, text: str) -> str:
        """Rows that name no card start at the current one."""
        here, document = self.grid.currentIndex(), self._document
        first, at = max(0, here.row()), max(0, here.column())
        rows = bare_rows(text, len(DECK) - first)
        if not rows:
            return text
        whole = any(map(names_a_kind, rows))
        if not whole and not super().paste(text):
            return ""
        keys = [one.key for one in scene_columns(document.context.tr)][at:]
        fits = not whole and keys[0] in SCENE_TEXTS and max(map(len, rows)) <= len(keys)
        if not (fits and document.editable and self.grid.hasFocus()):
            gap = "\t" if "\t" in text else ": "
            return "\n".join(
                gap.join([str(card), *(" ".join(cell.split()) for cell in cells)])
                for card, cells in zip(DECK[first:], rows, strict=False)
            )
        scenes = {}
        for row, cells in enumerate(rows, first):
            scene = self._scene(row)
            for key, words in zip(keys, cells, strict=False):
                scene = self._rewritten(row, scene, key, words)
            scenes[str(DECK[row])] = scene
        document.change(with_scenes(document.pack, scenes))
        return ""

    def _rewritten(self, row: int, old: Scene | None, key: str, words: str) -> Scene | None:
        document, tr, card = self._document, self._document.context.tr, str(DECK[row])
        if not (old or words.strip()):
            return None
        if key == "kind":
            return of_kind(old, {tr.say(name): kind for kind, name in KIND_NAMES.items()}[words])
        old = old or of_kind(None, builtin_pack(FIRST_PACK).scenes[card].kind)
        if key == "difficulty":
            return replace(old, difficulty=int(words))
        new = replace(old, **{key: document.reworded(getattr(old, key), words, row + 1)})
        # In a copied pack a scene may simply be renamed; one that is only borrowed is replaced.
        replaces = key == "situation" or (key == "title" and card not in self._own)
        return written_over(card, old, new, key) if replaces else new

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
