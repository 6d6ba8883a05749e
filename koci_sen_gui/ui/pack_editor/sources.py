"""What the player pastes or drops."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QPlainTextEdit

from koci_sen_gui.ui.widgets.controls import local_files
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.theme import MIST

Source = Path | str
LONGEST_SHOWN = 100_000


def source_in(data: QMimeData) -> Source | None:
    """A link to the web is never followed: it is only text."""
    files = local_files(data)
    return files[0] if files else data.text() or None


class DropSheet(Sheet):
    def receive(self, source: Source) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if source_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if source := source_in(event.mimeData()):
            event.acceptProposedAction()
            # Later, or the program that it came from would wait for our dialog to close.
            QTimer.singleShot(0, self, lambda: self.receive(source))


class PasteBox(QPlainTextEdit):
    """Hands on a file, or more text than it could lay out quickly, instead of showing it."""

    def __init__(self, receive: Callable[[Source], None]) -> None:
        super().__init__(tabChangesFocus=True)
        self._receive = receive
        self.setStyleSheet(f"QPlainTextEdit {{ placeholder-text-color: {MIST}; }}")

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return bool(source_in(data))

    def insertFromMimeData(self, data: QMimeData) -> None:
        source = source_in(data)
        if isinstance(source, str) and len(source) <= LONGEST_SHOWN:
            self.insertPlainText(source)
        elif source:
            QTimer.singleShot(0, self, lambda: self._receive(source))
