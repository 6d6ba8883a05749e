"""A line across the top of the window, for news that should not interrupt the writing."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.layouts import clear, row


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.words = ""
        self._row = row()
        self._row.setContentsMargins(16, 5, 10, 5)
        self.setLayout(self._row)
        self.hide()

    def show_words(self, words: str, action: str, act: Callable[[], object]) -> None:
        if words != self.words or self.isHidden():
            self.words = words
            clear(self._row)
            self._row.addWidget(label(words), 1)
            self._row.addWidget(button(action, act))
            self.show()
            announce(words)

    def withdraw(self, words: str) -> None:
        if words == self.words:
            self.hide()
