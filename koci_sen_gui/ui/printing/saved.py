"""What is offered once a book has been saved."""

from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from koci_sen_gui.i18n import Translator
from koci_sen_gui.ui.widgets.controls import button
from koci_sen_gui.ui.widgets.layouts import row


class Saved(QWidget):
    failed = Signal(Path)
    """No program on this computer would open it."""

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._file = Path()
        self.open_file = button(tr("Open the book"), lambda: self._open(self._file))
        self.open_folder = button(tr("Open its folder"), lambda: self._open(self._file.parent))
        self.setLayout(row(self.open_file, self.open_folder))

    def offer(self, file: Path) -> None:
        self._file = file
        self.show()

    def _open(self, path: Path) -> None:
        if not (path.exists() and QDesktopServices.openUrl(QUrl.fromLocalFile(path))):
            self.failed.emit(path)
