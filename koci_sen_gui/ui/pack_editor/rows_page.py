"""One table: its rows, their order and weights, and a trial roll."""

from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QPixmap, QShortcut

from koci_sen_gui.tables import editing
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.names import TABLES, table_title
from koci_sen_gui.tables.pack import Pack, Row
from koci_sen_gui.tables.rolling import roll
from koci_sen_gui.ui.pack_editor.cells import Cell
from koci_sen_gui.ui.pack_editor.columns import further_columns_note, row_cell, row_columns
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument, Part
from koci_sen_gui.ui.pack_editor.page import GridPage
from koci_sen_gui.ui.widgets.controls import Button, button, label, restyle
from koci_sen_gui.ui.widgets.dialogs import ask_for_text
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column


class RowsPage(GridPage):
    def __init__(self, document: PackDocument) -> None:
        tr = document.context.tr
        super().__init__(document, tr("Rows"))
        self._table, self._rows, self._total = "", list[tuple[str, Row]](), 0
        self._dice, self._added = Random(document.context.seed), False
        self._heading, self._line = label("", "heading"), label("", "quiet")
        self.grid.entered_cell = self._go_on
        self._roll = self._button(tr("Try a roll"), self._try_roll, role="")
        self._add = self._button(tr("Add a row"), self._start_row)
        self._borrow = self._button(tr("Start from the usual rows"), self._copy_usual_rows)
        self._on_rows = [
            self._button(tr("Remove"), self._remove, "Del"),
            self._button(tr("Move up"), partial(self._move, -1), "Alt+Up"),
            self._button(tr("Move down"), partial(self._move, 1), "Alt+Down"),
        ]
        self._on_table = [
            self._button(tr("Rename the table…"), self._rename),
            self._button(tr("Delete the table"), self._delete),
        ]
        tools = Flow(
            self._roll, self._add, self._borrow, *self._on_rows, *self._on_table, spacing=4
        )
        layout = column(self._heading, self._line, self.grid, self._keys, tools, spacing=6)
        layout.setStretchFactor(self.grid, 1)
        self.setLayout(layout)
        self.grid.selectionModel().currentChanged.connect(self._forget_adding)
        self.grid.selectionModel().selectionChanged.connect(self._enable)

    def refresh(self) -> None:
        super().refresh()
        document, tr = self._document, self._document.context.tr
        turned, self._table = document.section != self._table, str(document.section)
        self._rows = list(document.pack.tables.get(self._table, {}).items())
        self._total = sum(row.weight for _, row in self._rows)
        self._heading.setText(table_title(self._table, tr))
        self.grid.setAccessibleName(self._heading.text())
        self._show_line(self._explanation(), "quiet")
        self.grid.show_rows(len(self._rows) + document.editable, row_columns(tr, self._table))
        if turned:
            self.grid.go_to(0)
        usual = self._table in TABLES
        for widget in (self._add, *self._on_rows):
            widget.setVisible(document.editable)
        for widget in self._on_table:
            widget.setVisible(document.editable and not usual)
        self._borrow.setVisible(document.editable and usual and not self._rows)
        self._roll.setEnabled(usual or bool(self._rows))
        self._enable()

    def cell(self, row: int, key: str) -> Cell:
        document, tr = self._document, self._document.context.tr
        if row >= len(self._rows):
            return Cell(editable=True, hint=tr("Type a new row…")) if key == "text" else Cell()
        cell = row_cell(self._rows[row][1], key, self._total, document.language, tr)
        return cell._replace(editable=cell.editable and document.editable)

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        return str(row + 1) if row < len(self._rows) else "+", None

    def edit(self, row: int, key: str, words: str) -> None:
        self._added = row >= len(self._rows)
        super().edit(row, key, words)

    def paste(self, text: str) -> str:
        left = super().paste(text)
        self._go_on()
        return left

    def edited(self, row: int, key: str, words: str) -> Pack:
        document = self._document
        row_id, old = self._rows[row] if row < len(self._rows) else (editing.new_row_id(), Row({}))
        value = (
            int(words) if key == "weight" else document.reworded(getattr(old, key), words, row + 1)
        )
        new = replace(old, **{key: value})
        return editing.with_row(document.pack, self._table, row_id, new)

    def _button(
        self, text: str, action: Callable[[], None], keys: str = "", role: str = "link"
    ) -> Button:
        def act() -> None:
            self._document.settle()
            action()

        made = button(text, act, role)
        if keys:
            shortcut = QShortcut(QKeySequence(keys), self.grid)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(made.click)
            made.setToolTip(shortcut.key().toString(QKeySequence.SequenceFormat.NativeText))
        return made

    def _explanation(self) -> str:
        tr = self._document.context.tr
        if self._table not in TABLES:
            own = tr("A table of your own, to roll on in the middle of a scene.")
            return own if self._rows else f"{own} {tr('It is saved with its first row.')}"
        if self._rows:
            weights = tr("A row of weight 2 comes up twice as often as a row of weight 1.")
            return f"{weights} {further_columns_note(tr, self._table)}".strip()
        first = self._document.title(FIRST_PACK)
        return tr("While this table is empty, the game uses the one in “{name}”.", name=first)

    def _show_line(self, words: str, role: str) -> None:
        self._line.setText(words)
        restyle(self._line, role)

    def _chosen(self) -> list[int]:
        return [row for row in self.grid.chosen_rows() if row < len(self._rows)]

    def _enable(self) -> None:
        for widget in self._on_rows:
            widget.setEnabled(self._document.editable and bool(self._chosen()))

    def _go_on(self) -> None:
        """After a new row, Enter leaves the way open for the next."""
        if self._added:
            self.grid.go_to(len(self._rows))
        self._added = False

    def _forget_adding(self) -> None:
        self._added = False

    def _start_row(self) -> None:
        self.grid.setFocus()
        self.grid.go_to(len(self._rows))
        self.grid.edit(self.grid.currentIndex())

    def _remove(self) -> None:
        chosen = self._chosen()
        ids = {self._rows[row][0] for row in chosen}
        self._document.change(editing.without_rows(self._document.pack, self._table, ids))
        self.grid.go_to(min(chosen[0], len(self._rows)))

    def _move(self, step: int) -> None:
        current = self.grid.currentIndex()
        start, end = current.row(), current.row() + step
        if min(start, end) >= 0 and max(start, end) < len(self._rows):
            self._document.change(
                editing.with_row_moved(self._document.pack, self._table, start, end)
            )
            self.grid.go_to(end, current.column())

    def _copy_usual_rows(self) -> None:
        rows = builtin_pack(FIRST_PACK).tables[self._table]
        self._document.change(editing.with_rows(self._document.pack, self._table, rows))

    def _try_roll(self) -> None:
        document = self._document
        rows = dict(self._rows) or builtin_pack(FIRST_PACK).tables[self._table]
        row_id = roll({key: row.weight for key, row in rows.items()}, self._dice)
        if self._rows:
            self.grid.go_to(list(rows).index(row_id))
        words = filter(None, map(document.words, (rows[row_id].text, rows[row_id].detail)))
        self._show_line(document.context.tr("You roll: {text}", text=": ".join(words)), "prompt")

    def _rename(self) -> None:
        document, tr = self._document, self._document.context.tr
        words = ask_for_text(self, document.context, tr("The table’s name"), self._table)
        name = editing.table_named(words or "")
        if not name or name == self._table:
            return
        if name in TABLES or name in document.pack.tables:
            document.show_note(tr("There is a table called “{name}” already.", name=words))
        elif self._rows:
            document.change(editing.with_table_renamed(document.pack, self._table, name), name)
        else:
            document.turn_to(section=name)

    def _delete(self) -> None:
        self._document.change(editing.with_rows(self._document.pack, self._table, {}))
        self._document.turn_to(section=Part.ABOUT)
