"""A pack's tales, a row to each text of the chosen one."""

from collections.abc import Iterator
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.columns import COLUMN_NAMES
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import OPEN_TALE, Pack, Tale, Text
from koci_sen_gui.ui.pack_editor.cells import Cell, Column
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.pack_editor.page import GridPage
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column

_Path = tuple[str | int, ...]
_Part = TypeVar("_Part")
_NAMES = (
    COLUMN_NAMES
    | {kind.value: name for kind, name in KIND_NAMES.items()}
    | {
        "goal": later("The goal"),
        "request": later("The request"),
        "call": later("The call"),
        "early": later("Early clue"),
        "late": later("Late clue"),
        "question": later("Question"),
        "cost": later("What is lost"),
        "no_cost": later("If nothing is lost"),
        "sign": later("The sign"),
        "trail": later("The trail"),
        "turn": later("The turn"),
        "setback": later("The setback"),
        "eve": later("The eve"),
        "errand": later("Errand"),
        "after_win": later("If the scene before was won"),
        "after_loss": later("If the scene before was lost"),
        "climax": later("The climax"),
        "after_lost_turn": later("After a lost turn"),
        "aftermath": later("After the setback"),
        "after_eve": later("The climax, after the eve"),
        "ending": later("The ending"),
        "won_won": later("Turn won, climax won"),
        "won_lost": later("Turn won, climax lost"),
        "lost_won": later("Turn lost, climax won"),
        "lost_lost": later("Turn lost, climax lost"),
        "waking": later("The waking"),
        "before_turn": later("Before the turn"),
        "after_turn": later("After the turn"),
    }
)
_AS_TOLD = (
    *("title", "goal", "request", "call", "sign", "early", "trail", "turn", "late", "setback"),
    *("aftermath", "eve", "climax", "after_eve", "ending", "waking"),
)


class TalesPage(GridPage):
    def __init__(self, document: PackDocument) -> None:
        tr = document.context.tr
        super().__init__(document, tr("Tales"))
        self._tale_id, self._texts = "", list[tuple[_Path, Text]]()
        self.tales = choice(tr("Tale"), self._turn, 24)
        self.parts = choice(tr("Go to a part"), self._go_to_part, 16)
        self._line = label("", "quiet")
        self._borrow = button(tr("Start from the usual tale"), self._copy_usual_tale, "link")
        self._delete = button(tr("Delete the tale"), self._delete_tale, "link")
        top = Flow(label(tr("Tales"), "heading", wrap=False), self.tales, self.parts)
        tools = Flow(self._borrow, self._delete, spacing=4)
        layout = column(top, self._line, self.grid, self._keys, tools, spacing=6)
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)
        self.grid.selectionModel().currentChanged.connect(self._show_part)

    def refresh(self) -> None:
        super().refresh()
        document, tr = self._document, self._document.context.tr
        tales, self._texts = document.pack.tales, []
        if self._tale_id not in tales:
            self._tale_id = next(iter(tales), "")
        if tales:
            titles = {key: document.words(tale.title) or key for key, tale in tales.items()}
            offer(self.tales, titles, self._tale_id)
            # The scenes of a tale share their fields, and each has a use for only some.
            usual = {path for path, text in _texts_of(_usual_tale()) if text}
            texts = sorted(_texts_of(tales[self._tale_id]), key=lambda one: _place_of(one[0]))
            self._texts = [(path, text) for path, text in texts if text or path in usual]
        self._line.setText(
            tr("A tale joins the scenes into one story. The game fills in the words in braces.")
            if tales
            else tr("This pack has no tales, so its dreams are made of loose scenes.")
        )
        for widget in (self.tales, self.parts):
            widget.setVisible(bool(tales))
        self._borrow.setVisible(document.editable and OPEN_TALE not in tales)
        self._delete.setVisible(document.editable and bool(tales))
        columns = [Column("part", tr("Part"), 210), Column("text", tr("Text"), 200, share=1)]
        self.grid.show_rows(len(self._texts), columns)
        if self._texts and self.grid.currentIndex().column() < 1:
            self.grid.go_to(max(0, self.grid.currentIndex().row()), 1)
        self._show_part()

    def cell(self, row: int, key: str) -> Cell:
        document = self._document
        if row >= len(self._texts):
            return Cell()
        path, text = self._texts[row]
        if key == "text":
            return Cell(document.words(text), editable=document.editable)
        return Cell(self._name(path), faint=True)

    def _name(self, path: _Path) -> str:
        tr = self._document.context.tr
        steps = (
            f" {step + 1}"
            if isinstance(step, int)
            else f" · {tr.say(_NAMES[step]) if step in _NAMES else step}"
            for step in path
        )
        return "".join(steps).removeprefix(" · ")

    def _part_names(self) -> list[str]:
        """For each row, the scene or the clue that it belongs to."""
        return [self._name(path).partition(" · ")[0] for path, _ in self._texts]

    def _show_part(self) -> None:
        names, row = self._part_names(), self.grid.currentIndex().row()
        if 0 <= row < len(names):
            offer(self.parts, {name: name for name in names}, names[row])

    def _go_to_part(self, name: str) -> None:
        self._document.settle()
        self.grid.go_to(self._part_names().index(name), 1)
        self.grid.scrollTo(self.grid.currentIndex(), self.grid.ScrollHint.PositionAtTop)

    def edited(self, row: int, key: str, words: str) -> Pack:
        pack, (path, text) = self._document.pack, self._texts[row]
        text = self._document.reworded(text, words, row + 1)
        tale = _with_text(pack.tales[self._tale_id], path, text)
        return replace(pack, tales=pack.tales | {self._tale_id: tale})

    def _turn(self, tale_id: str) -> None:
        self._document.settle()
        self._tale_id = tale_id
        self.refresh()

    def _copy_usual_tale(self) -> None:
        self._turn(OPEN_TALE)
        pack, self._tale_id = self._document.pack, OPEN_TALE
        self._document.change(replace(pack, tales=pack.tales | {OPEN_TALE: _usual_tale()}))
        self.grid.setFocus()

    def _delete_tale(self) -> None:
        self._document.settle()
        pack = self._document.pack
        tales = {key: tale for key, tale in pack.tales.items() if key != self._tale_id}
        self._document.change(replace(pack, tales=tales))


def _usual_tale() -> Tale:
    tales = builtin_pack(FIRST_PACK).tales
    return tales.get(OPEN_TALE) or next(iter(tales.values()))


def _place_of(path: _Path) -> int:
    """The trail comes after the first clue."""
    later_clue = path[0] == "early" and path[1] != 0
    return 2 * _AS_TOLD.index("trail" if later_clue else str(path[0])) + later_clue


def _texts_of(part: object, path: _Path = ()) -> Iterator[tuple[_Path, Text]]:
    if isinstance(part, dict):
        yield path, part
    elif isinstance(part, Struct):
        for field in part.__struct_fields__:
            yield from _texts_of(getattr(part, field), (*path, field))
    elif isinstance(part, tuple):
        for at, inner in enumerate(part):
            yield from _texts_of(inner, (*path, at))


def _with_text(part: _Part, path: _Path, text: Text) -> _Part:
    changed: object = text
    if isinstance(part, tuple):
        at = int(path[0])
        changed = (*part[:at], _with_text(part[at], path[1:], text), *part[at + 1 :])
    elif isinstance(part, Struct):
        field = str(path[0])
        changed = replace(part, **{field: _with_text(getattr(part, field), path[1:], text)})
    return cast("_Part", changed)
