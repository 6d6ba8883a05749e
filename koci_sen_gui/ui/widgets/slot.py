"""A place for a widget that comes and goes, so that what stands around it can stay."""

from collections.abc import Callable, Hashable

from PySide6.QtWidgets import QWidget

from koci_sen_gui.ui.widgets.layouts import column, discard


class Slot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.held: QWidget | None = None
        self._key: Hashable = None
        self._column = column()
        self.setLayout(self._column)
        self.hide()

    def hold(self, key: Hashable, build: Callable[[], QWidget]) -> bool:
        """What it holds is kept, with whatever was typed there, until the key changes.

        True when it has built something new.
        """
        if self.held and key == self._key:
            return False
        self.clear()
        self._key, self.held = key, build()
        self._column.addWidget(self.held)
        self.held.show()
        self.show()
        return True

    def clear(self) -> None:
        if self.held:
            self._column.removeWidget(self.held)
            discard(self.held)
        self.held = None
        self.hide()
