"""What a grid shows, and the model that hands it to Qt."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    Qt,
)
from PySide6.QtGui import QColor, QPixmap

from koci_sen_gui.ui.pack_editor.wrapping import Index
from koci_sen_gui.ui.widgets.theme import MIST, MOONLIGHT, Theme

PICTURE = 56
"""The height of a picture in a row's heading."""
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class Column(NamedTuple):
    key: str
    title: str
    width: int
    share: int = 0
    """Its part of the width that is left over."""
    most: int = 0
    """For a number, the highest."""
    choices: Sequence[str] = ()


class Cell(NamedTuple):
    words: str = ""
    editable: bool = False
    faint: bool = False
    colour: str = ""
    hint: str = ""
    """Shown in place of no words."""


class Content:
    """What a grid shows; a page overrides these."""

    def cell(self, row: int, key: str) -> Cell:
        raise NotImplementedError

    def row_heading(self, row: int) -> tuple[str, QPixmap | None]:
        return str(row + 1), None

    def edit(self, row: int, key: str, words: str) -> None:
        """Only called for a cell that says it is editable."""

    def draft(self, row: int, key: str, words: str) -> None:
        """The cell is still being typed in."""

    def drop_draft(self) -> None:
        """The typing is over, and whatever is to stay has gone through `edit`."""


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QObject, content: Content, theme: Theme) -> None:
        super().__init__(parent)
        self.content, self.rows, self.columns = content, 0, list[Column]()
        self._fonts = {faint: theme.story_font(17, italic=faint) for faint in (False, True)}

    def cell(self, index: Index) -> Cell:
        return self.content.cell(index.row(), self.columns[index.column()].key)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        editable = index.isValid() and self.cell(index).editable
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.FontRole, _Role.ForegroundRole):
            return None
        cell = self.cell(index)
        faint = cell.faint or not cell.words
        if role == _Role.FontRole:
            return self._fonts[faint]
        if role == _Role.ForegroundRole:
            return QColor(cell.colour or (MIST if faint else MOONLIGHT))
        return cell.words or cell.hint

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation == Qt.Orientation.Horizontal:
            named = role == _Role.DisplayRole and section < len(self.columns)
            return self.columns[section].title if named else None
        roles = (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.DecorationRole)
        if role not in roles or section >= self.rows:
            return None
        words, picture = self.content.row_heading(section)
        if role == _Role.DecorationRole:
            return picture
        return "" if picture and role == _Role.DisplayRole else words

    def reshape(self, rows: int, columns: list[Column]) -> None:
        """With the same columns, a view keeps its current cell and its scroll position."""
        if columns != self.columns:
            self.beginResetModel()
            self.rows, self.columns = rows, columns
            self.endResetModel()
        elif rows > self.rows:
            self.beginInsertRows(_ROOT, self.rows, rows - 1)
            self.rows = rows
            self.endInsertRows()
        elif rows < self.rows:
            self.beginRemoveRows(_ROOT, rows, self.rows - 1)
            self.rows = rows
            self.endRemoveRows()
        if rows:
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, rows - 1)
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(columns) - 1))
