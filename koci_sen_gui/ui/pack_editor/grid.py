"""A grid of wrapped, plain text whose cells are edited in place."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QSizePolicy, QTableView

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.pack_editor.cells import PICTURE, Column, Content, GridModel
from koci_sen_gui.ui.pack_editor.editors import TAB_KEYS, Editors
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS
from koci_sen_gui.ui.widgets.theme import DUSK, GOLD, INK, MOONLIGHT, TWILIGHT
from koci_sen_gui.ui.widgets.timers import delayed

_NEAR = 20
_STYLE = f"""
QTableView {{ outline: 0; border-radius: 0; }}
QTableView::item {{ padding: 3px 6px; }}
QTableView::item:selected {{ background: {TWILIGHT}; color: {MOONLIGHT}; }}
QTableView::item:focus {{ background: {GOLD}; color: {INK}; }}
"""


class _RowHeadings(QHeaderView):
    """Qt would shrink a heading's picture to the size of a small icon."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        picture = self.model().headerData(
            section, self.orientation(), Qt.ItemDataRole.DecorationRole
        )
        if picture:
            place = QRect(QPoint(), picture.deviceIndependentSize().toSize())
            place.moveCenter(rect.center())
            painter.fillRect(rect, QColor(DUSK))
            painter.drawPixmap(place.topLeft(), picture)
        else:
            super().paintSection(painter, rect, section)


class Grid(QTableView):
    escaped = Signal()

    def __init__(self, context: Context, content: Content, name: str) -> None:
        super().__init__()
        self.context = context
        self.entered_cell: Callable[[], object] = lambda: None
        self.tabs_through_cells = False
        self._run_start: int | None = None
        """The column from which the player began to tab along this row."""
        self._model = GridModel(self, content, context.theme)
        self.setVerticalHeader(_RowHeadings(Qt.Orientation.Vertical, self, sectionsClickable=True))
        self.setModel(self._model)
        editors = Editors(self, self._model, context.theme)
        editors.chosen.connect(self.finish_editing)
        editors.entered.connect(self._enter)
        editors.tabbed.connect(self._tab)
        self.setItemDelegate(editors)
        self.selectionModel().currentChanged.connect(self._end_run)
        self.setAccessibleName(name)
        self.setStyleSheet(f"{_STYLE} QHeaderView {{ icon-size: {context.theme.px(PICTURE)}px; }}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setCornerButtonEnabled(False)
        self.setMinimumHeight(context.theme.px(150))
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(context.theme.px(34))
        self.verticalHeader().setResizeContentsPrecision(-1)
        self._fitting = delayed(self, 0, self._fit_rows)
        self.verticalScrollBar().valueChanged.connect(lambda: self._fitting.start())
        self.horizontalHeader().sectionResized.connect(lambda: self._fitting.start())

    def show_rows(self, rows: int, columns: list[Column]) -> None:
        other_columns = columns != self._model.columns
        self._model.reshape(rows, columns)
        if other_columns:
            self._fit_columns()
        self._fitting.start()

    def go_to(self, row: int, column: int = 0) -> None:
        self.clearSelection()
        for near in range(max(0, row - _NEAR), min(row + 1, self._model.rows)):
            self.resizeRowToContents(near)
        self.updateGeometries()
        self.setCurrentIndex(self._model.index(row, max(0, column)))
        self.scrollTo(self.currentIndex())

    def chosen_rows(self) -> list[int]:
        return sorted({index.row() for index in self.selectedIndexes()})

    def finish_editing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def put(self, words: str) -> bool:
        """Into the current cell, if it can hold them."""
        index = self.currentIndex()
        if not index.isValid() or not self._model.cell(index).editable:
            return False
        column = self._model.columns[index.column()]
        if column.choices:
            words = next((one for one in column.choices if one.lower() == words.lower()), "")
        elif column.most and not (words.isdecimal() and 1 <= float(words) <= column.most):
            words = ""
        if words:
            self._model.content.edit(index.row(), column.key, words)
        return bool(words)

    def event(self, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in TAB_KEYS:
            self._tab(event)
            return True
        return super().event(event)

    def _tab(self, event: QKeyEvent) -> None:
        self.finish_editing()
        held, index = event.modifiers(), self.currentIndex()
        back = event.key() == Qt.Key.Key_Backtab or bool(held & Qt.KeyboardModifier.ShiftModifier)
        # On macOS, Qt calls the Control key Meta.
        out = held & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier)
        if out or not self.tabs_through_cells or not index.isValid():
            self.focusNextPrevChild(not back)
            return
        width = len(self._model.columns)
        here = index.row() * width + index.column()
        start = index.column() if self._run_start is None else self._run_start
        for at in range(here - 1, -1, -1) if back else range(here + 1, self._model.rows * width):
            row, column = divmod(at, width)
            if self._model.cell(self._model.index(row, column)).editable:
                self.go_to(row, column)
                self._run_start = min(start, column) if row == index.row() else None
                return

    def _enter(self) -> None:
        """As in a spreadsheet, a row filled in with Tab ends at the start of the next."""
        start, below = self._run_start, self.currentIndex().row() + 1
        self.finish_editing()
        if start is not None and below < self._model.rows:
            self.go_to(below, start)
        self.entered_cell()

    def _end_run(self) -> None:
        self._run_start = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() == Qt.Key.Key_Escape and self.tabs_through_cells:
            self.escaped.emit()
        elif event.text().isalpha() and not event.text().isascii():
            # Windows reports AltGr as Ctrl+Alt, and Qt would not start a cell with "ż".
            plain = Qt.KeyboardModifier.NoModifier
            super().keyPressEvent(QKeyEvent(event.type(), event.key(), plain, event.text()))
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif index.isValid() and self._model.cell(index).editable:
            self.edit(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()
        self._fitting.start()

    def _fit_columns(self) -> None:
        columns, header = self._model.columns, self.horizontalHeader()
        widths = [
            max(self.context.theme.px(column.width), header.sectionSizeHint(at))
            for at, column in enumerate(columns)
        ]
        spare = max(0, self.viewport().width() - sum(widths))
        shares = max(1, sum(column.share for column in columns))
        for at, column in enumerate(columns):
            self.setColumnWidth(at, widths[at] + spare * column.share // shares)

    def _fit_rows(self) -> None:
        """Only those in view, since a table may have ten thousand."""
        row = max(0, self.rowAt(0))
        while row < self._model.rows and self.rowViewportPosition(row) < self.viewport().height():
            self.resizeRowToContents(row)
            row += 1
