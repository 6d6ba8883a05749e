"""One line of plain text that wraps instead of scrolling out of sight."""

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor, QTextDocument, QTextOption
from PySide6.QtWidgets import QSizePolicy, QTextEdit

from koci_sen_gui.ui.widgets.controls import ENTER_KEYS


class GrowingField(QTextEdit):
    edited = Signal(str)

    def __init__(self, text: str, name: str) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setProperty("role", "line")
        self.setAccessibleName(name)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setPlainText(text)
        self._typing = False
        self.textChanged.connect(self._changed)

    def text(self) -> str:
        return self.document().toRawText().replace("\u2029", " ")

    def show_text(self, text: str) -> None:
        """Through a cursor, so that Ctrl+Z brings back what stood here. Typing is left alone."""
        if self._typing or text == self.text():
            return
        everything = self.textCursor()
        everything.select(QTextCursor.SelectionType.Document)
        self.blockSignals(True)
        everything.insertText(text)
        self.blockSignals(False)
        self.updateGeometry()

    def _changed(self) -> None:
        self.updateGeometry()
        self._typing = True
        self.edited.emit(self.text())
        self._typing = False

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        measure = QTextDocument(self.text())
        measure.setDefaultFont(self.font())
        measure.setDefaultTextOption(self.document().defaultTextOption())
        measure.setTextWidth(self.viewport().width() if self.isVisible() else -1)
        return QSize(80, round(measure.size().height()) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(" ".join(source.text().splitlines()))
