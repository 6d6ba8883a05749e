"""The fields in which a grid's cells are edited."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QPlainTextEdit,
    QSpinBox,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from koci_sen_gui.ui.pack_editor.cells import GridModel
from koci_sen_gui.ui.pack_editor.pack_document import DRAFT_MS
from koci_sen_gui.ui.pack_editor.wrapping import Index, Wrapping
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, is_typing, typed_text
from koci_sen_gui.ui.widgets.theme import Theme
from koci_sen_gui.ui.widgets.timers import delayed

TAB_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


class Editors(Wrapping):
    chosen = Signal()
    entered = Signal()
    tabbed = Signal(QKeyEvent)

    def __init__(self, grid: QTableView, model: GridModel, theme: Theme) -> None:
        super().__init__(grid)
        self._grid, self._model, self._theme = grid, model, theme
        self._drafting = delayed(self, DRAFT_MS, self._save_draft)
        self._letters = ""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column, words = self._model.columns[index.column()], self._model.cell(index).words
        editor: QWidget
        if column.choices:
            editor = choice = QComboBox(parent)
            choice.addItems(list(column.choices))
            choice.setCurrentIndex(choice.findText(words))
            choice.activated.connect(self.chosen)
            choice.currentIndexChanged.connect(self._typed)
            self._letters = ""
        elif column.most:
            editor = number = QSpinBox(parent)
            number.setRange(1, column.most)
            number.setValue(int(words))
            number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            number.selectAll()
            number.valueChanged.connect(self._typed)
        else:
            editor = text = QPlainTextEdit(words, parent)
            text.setFont(self._theme.story_font(17))
            text.selectAll()
            text.textChanged.connect(self._typed)
        editor.setAccessibleName(column.title)
        editor.setProperty("before", _words_in(editor))
        return editor

    def destroyEditor(self, editor: QWidget, index: Index) -> None:
        self._drafting.stop()
        super().destroyEditor(editor, index)
        self._model.content.drop_draft()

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
            place.setHeight(min(place.height() + self._theme.px(40), room.height()))
            place.moveBottom(min(place.bottom(), room.bottom()))
        editor.setGeometry(place)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in TAB_KEYS:
                self.tabbed.emit(event)
                return True
            if event.key() in ENTER_KEYS:
                if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                    return False
                self.entered.emit()
                return True
            if isinstance(editor, QComboBox) and is_typing(event) and event.text().strip():
                # Qt would take the first letter as the answer, and "Siła" and "Strach" share it.
                self._letters += event.text()
                if (at := editor.findText(self._letters, Qt.MatchFlag.MatchStartsWith)) >= 0:
                    editor.setCurrentIndex(at)
                else:
                    self._letters = ""
                return True
        return super().eventFilter(editor, event)

    def _typed(self) -> None:
        if not self._drafting.isActive():
            self._drafting.start()

    def _save_draft(self) -> None:
        index = self._grid.currentIndex()
        if editor := self._grid.indexWidget(index):
            key = self._model.columns[index.column()].key
            self._model.content.draft(index.row(), key, _words_in(editor))


def _words_in(editor: QWidget) -> str:
    if isinstance(editor, QPlainTextEdit):
        return typed_text(editor.document())
    if isinstance(editor, QSpinBox):
        return str(editor.value())
    return editor.currentText() if isinstance(editor, QComboBox) else ""
