"""A grid of wrapped, plain text whose cells are edited in place."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QObject,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QComboBox,
    QHeaderView,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.pack_editor.cells import PICTURE, Column, Content, GridModel
from koci_sen_gui.ui.pack_editor.wrapping import Index, Wrapping
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, typed_text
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


class _Editors(Wrapping):
    def __init__(self, grid: "Grid", model: GridModel) -> None:
        super().__init__(grid)
        self._grid, self._model = grid, model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column, words = self._model.columns[index.column()], self._model.cell(index).words
        editor: QWidget
        if column.choices:
            editor = choice = QComboBox(parent)
            choice.addItems(list(column.choices))
            choice.setCurrentIndex(choice.findText(words))
            choice.activated.connect(self._grid.finish_editing)
        elif column.most:
            editor = number = QSpinBox(parent, minimum=1, maximum=column.most, value=int(words))
            number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            number.selectAll()
        else:
            editor = text = QPlainTextEdit(words, parent, tabChangesFocus=True)
            text.setFont(self._grid.context.theme.story_font(17))
            text.selectAll()
        editor.setAccessibleName(column.title)
        editor.setProperty("before", _words_in(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Filled once, when it is made, so that a redraw never disturbs the typing."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if (words := _words_in(editor)) != editor.property("before"):
            editor.setProperty("before", words)
            self._model.content.edit(index.row(), self._model.columns[index.column()].key, words)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        place, room = self._grid.visualRect(index), self._grid.viewport().rect()
        if isinstance(editor, QPlainTextEdit):
            taller = place.height() + self._grid.context.theme.px(40)
            place.setHeight(min(taller, room.height()))
            place.moveBottom(min(place.bottom(), room.bottom()))
        editor.setGeometry(place)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                return False
            self._grid.finish_editing()
            self._grid.entered_cell()
            return True
        return super().eventFilter(editor, event)


def _words_in(editor: QWidget) -> str:
    if isinstance(editor, QPlainTextEdit):
        return typed_text(editor.document())
    if isinstance(editor, QSpinBox):
        editor.interpretText()
        return str(editor.value())
    return editor.currentText() if isinstance(editor, QComboBox) else ""


class Grid(QTableView):
    def __init__(self, context: Context, content: Content, name: str) -> None:
        super().__init__()
        self.context = context
        self.entered_cell: Callable[[], object] = lambda: None
        self._model = GridModel(self, content, context.theme)
        self.setVerticalHeader(_RowHeadings(Qt.Orientation.Vertical, self, sectionsClickable=True))
        self.setModel(self._model)
        self.setItemDelegate(_Editors(self, self._model))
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.text().isalpha() and not event.text().isascii():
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
