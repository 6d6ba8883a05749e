"""What an import finds, and what it has to say about it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from koci_sen_gui.i18n import Message, later
from koci_sen_gui.phrases import shortened
from koci_sen_gui.tables.columns import gathered
from koci_sen_gui.tables.limits import MOST_ROWS, too_many_rows
from koci_sen_gui.tables.pack import Pack, Scene, in_language

MOST_LINES = 10 * MOST_ROWS
"""Filled lines, of which a row may take several. Past this, nothing is even parsed."""


class Line(NamedTuple):
    number: int
    text: str


class Record(NamedTuple):
    """A row of a grid."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


@dataclass
class FoundRow:
    """A table's row. `cells` has `text`, perhaps `text.pl`, `detail`, `id`, and further columns."""

    line: int
    cells: dict[str, str]
    roll: str = ""
    """The numbers as they were written."""
    low: int = 0
    high: int = 0
    weight: int = 1
    weighed: bool = False
    """A weight that the source states outranks the one that the range gives."""

    @property
    def text(self) -> str:
        return _plain("text", self.cells)


class SceneEntry(NamedTuple):
    scene: Scene
    cells: dict[str, str]


@dataclass
class Found:
    """A table with `entries`, or a sheet of `scenes` by card code."""

    name: str
    entries: list[FoundRow] = field(default_factory=list)
    scenes: dict[str, SceneEntry] = field(default_factory=dict)
    title: str = ""
    """What stood above the header."""

    def as_json(self) -> dict[str, object]:
        rows: list[dict[str, object]] = [
            {"from": entry.low, "to": entry.high, "text": entry.text} | _filled(entry.cells)
            for entry in self.entries
        ]
        rows += [
            {"card": card}
            | {key: _plain(key, cells) for key in ("title", "situation", "challenge")}
            | {"kind": scene.kind.value, "difficulty": scene.difficulty}
            | _filled(cells)
            for card, (scene, cells) in self.scenes.items()
        ]
        return {"name": self.name, "rows": rows}


@dataclass
class Reading:
    source: str
    tables: list[Found] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)
    about: Pack | None = None
    """The name and description, when the source is a whole pack."""
    sheet: str = ""
    """The sheet being read, when there are several."""
    _rows: int = 0

    def as_json(self) -> list[dict[str, object]]:
        return [table.as_json() for table in self.tables]

    def add(self, table: Found) -> None:
        size = len(table.entries) + len(table.scenes)
        self._rows += size
        if self._rows > MOST_ROWS:
            raise too_many_rows(self.source)
        if size:
            self.tables.append(table)

    def warn(self, row: int, problem: Message) -> None:
        if self.sheet:
            note = later(
                "Sheet “{sheet}”, row {row}: {why}", sheet=self.sheet, row=row, why=problem
            )
        else:
            note = later("Row {row}: {why}", row=row, why=problem)
        self.warnings.append(note)

    def leave_out(self, line: Line) -> None:
        why = later("“{text}” belongs to no row and is left out.", text=brief(line.text))
        self.warn(line.number, why)


def brief(text: str) -> str:
    """Enough of it to be found by."""
    return shortened(text, 60)


def _plain(key: str, cells: dict[str, str]) -> str:
    return in_language(gathered(key, cells), "")


def _filled(cells: dict[str, str]) -> dict[str, object]:
    return {key: words for key, words in cells.items() if words}
