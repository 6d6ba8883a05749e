"""The tables that an import has found, and where each is to go."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QListWidgetItem, QWidget

from koci_sen_gui.rules import Card
from koci_sen_gui.tables.editing import table_named
from koci_sen_gui.tables.importing import Found, Reading
from koci_sen_gui.tables.importing.ranges import Span
from koci_sen_gui.tables.importing.taking import row_of, suggested_table, taken
from koci_sen_gui.tables.names import TABLES, table_title
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.pack_editor import columns
from koci_sen_gui.ui.pack_editor.cells import Cell, Content
from koci_sen_gui.ui.pack_editor.grid import Grid
from koci_sen_gui.ui.pack_editor.pack_document import Part, Section
from koci_sen_gui.ui.pack_editor.wrapping import SideList
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import label, line_edit
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, row


@dataclass
class _Plan:
    found: Found
    usual: str
    """One of the game's tables; empty for a table of the player's own, called `name`."""
    name: str
    replacing: bool = False

    @property
    def table(self) -> str:
        return self.usual or table_named(self.name) or table_named(self.found.name)


class Preview(QWidget, Content):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, tr = context, context.tr
        self._pack = Pack(PACK_FORMAT, {})
        self._plans: list[_Plan] = []
        self._shown = _Plan(Found(""), "", "")
        self._cards, self._total = list[str](), 0
        self.tables = SideList(tr("Tables found"), context.theme)
        self.tables.currentRowChanged.connect(self._show_plan)
        self.destination = choice(tr("Into the table"), self._choose, 24)
        self.name = line_edit("", tr("The table’s name"), self._rename)
        self.name.setMinimumWidth(context.theme.px(190))
        self.replacing = QCheckBox(tr("Replace its rows"))
        self.replacing.clicked.connect(self._set_replacing)
        self._into = label(tr("Into the table"), "caption", wrap=False)
        self._effect = label("", "quiet")
        self.grid = Grid(context, self, tr("Preview"))
        where = Flow(self._into, self.destination, self.name, self.replacing)
        right = column(where, self._effect, self.grid, spacing=6)
        right.setStretchFactor(self.grid, 1)
        layout = row(self.tables, right, spacing=12)
        layout.setStretch(0, 1)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def show_reading(self, reading: Reading, aim: str) -> None:
        """A lone table goes into `aim`, if there is one."""
        tr = self._context.tr
        self.tables.clear()
        self._plans = []
        for found in reading.tables:
            table = aim if aim and len(reading.tables) == 1 else suggested_table(found, reading)
            usual = table in TABLES
            self._plans.append(_Plan(found, table if usual else "", found.name if usual else table))
            title = tr("Scenes") if found.scenes else table_title(found.name, tr)
            item = QListWidgetItem(f"{title} · {len(found.entries) + len(found.scenes)}")
            item.setCheckState(Qt.CheckState.Checked)
            self.tables.addItem(item)
        self.tables.setVisible(len(self._plans) > 1)
        self.tables.setCurrentRow(0)

    def aim_at(self, pack: Pack) -> None:
        self._pack = pack
        self._describe()

    def applied_to(self, pack: Pack) -> tuple[Pack, Section]:
        """The pack with every ticked table in it, and the first part of it to have changed."""
        ticked = [
            plan
            for at, plan in enumerate(self._plans)
            if self.tables.item(at).checkState() == Qt.CheckState.Checked
        ]
        # Replacing comes first and once, so that no table of this import wipes out another.
        replaced = {plan.table for plan in ticked if plan.replacing}
        for plan in ticked:
            pack = taken(pack, plan.found, plan.table, replacing=plan.table in replaced)
            replaced.discard(plan.table)
        if not ticked:
            return pack, Part.ABOUT
        return pack, Part.SCENES if ticked[0].found.scenes else ticked[0].table

    def cell(self, row: int, key: str) -> Cell:
        found, tr = self._shown.found, self._context.tr
        if self._cards:
            cell = columns.scene_cell(found.scenes[self._cards[row]].scene, key, tr.language, tr)
        else:
            cell = columns.row_cell(row_of(found.entries[row]), key, self._total, tr.language, tr)
        return cell._replace(editable=False)

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        if self._cards:
            card = Card.parse(self._cards[row])
            return columns.card_heading(card, self._context, self.devicePixelRatioF())
        entry = self._shown.found.entries[row]
        return str(Span(entry.low, entry.high)), None

    def _show_plan(self, at: int) -> None:
        if at < 0:
            return
        plan, tr = self._plans[at], self._context.tr
        self.grid.show_rows(0, [])
        self._shown, self._cards = plan, list(plan.found.scenes)
        self._total = sum(entry.weight for entry in plan.found.entries)
        shape = columns.scene_columns(tr) if self._cards else columns.row_columns(tr)
        self.grid.show_rows(len(self._cards) + len(plan.found.entries), shape)
        options = {"": tr("A table of your own")} | {t: table_title(t, tr) for t in TABLES}
        offer(self.destination, options, plan.usual)
        self.name.setText(plan.name)
        self.replacing.setChecked(plan.replacing)
        self._describe()

    def _describe(self) -> None:
        plan, tr = self._shown, self._context.tr
        held = 0 if self._cards else len(self._pack.tables.get(plan.table, ()))
        for widget in (self._into, self.destination):
            widget.setVisible(not self._cards)
        self.name.setVisible(not self._cards and not plan.usual)
        self.replacing.setVisible(held > 0)
        if self._cards:
            effect = tr("Cards with a scene: {n} of 52.", n=len(self._cards))
            if again := len(self._pack.scenes.keys() & self._cards):
                effect += " " + tr("Scenes of the pack that they replace: {n}.", n=again)
        else:
            effect = tr.plural("{n} row.", "{n} rows.", len(plan.found.entries))
            if held and plan.replacing:
                effect += " " + tr("Rows that they replace: {n}.", n=held)
            elif held:
                effect += " " + tr("Rows already there: {n}.", n=held)
        self._effect.setText(" · ".join(filter(None, (plan.found.title, effect))))

    def _choose(self, table: str) -> None:
        self._shown.usual = table
        self._describe()

    def _rename(self, name: str) -> None:
        self._shown.name = name
        self._describe()

    def _set_replacing(self, replacing: bool) -> None:
        self._shown.replacing = replacing
        self._describe()
