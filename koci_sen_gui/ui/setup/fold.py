"""Choices that stay out of sight until they are asked for."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from koci_sen_gui.ui.widgets.controls import button
from koci_sen_gui.ui.widgets.layouts import frame
from koci_sen_gui.ui.widgets.pictures import icon


class Fold:
    """Its `switch` shows and hides its `content`; each is laid out where it suits."""

    def __init__(self, name: str, inside: QLayout, *, opened: bool) -> None:
        self.content: QWidget = frame(inside)
        self.switch = button(name, self._reveal, "link")
        self.switch.setCheckable(True)
        self.switch.setChecked(opened)
        self.switch.setIcon(icon("up" if opened else "down"))
        if not opened:
            self.content.hide()

    def open(self) -> None:
        """For something inside that the player must not miss."""
        self.switch.setChecked(True)
        self._reveal()

    def _reveal(self) -> None:
        opened = self.switch.isChecked()
        self.switch.setIcon(icon("up" if opened else "down"))
        self.content.setVisible(opened)
        if opened:
            QTimer.singleShot(50, self.content, self._scroll_into_view)  # Once it is laid out.

    def _scroll_into_view(self) -> None:
        around = self.content.parentWidget()
        while around and not isinstance(around, QScrollArea):
            around = around.parentWidget()
        if isinstance(around, QScrollArea):
            around.ensureWidgetVisible(self.content, 0, 0)
            around.ensureWidgetVisible(self.switch, 0, 0)
