"""Labels, buttons and fields. None of them ever reads its text as markup."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str, role: str = "", *, centred: bool = False, wrap: bool = True) -> QLabel:
    """Roles in style.qss: title, heading, story, prompt, quiet, caption, warning."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    if wrap:
        made.setMinimumWidth(1)  # Or one very long word would widen the whole window.
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


class Button(QPushButton):
    """Enter presses it while it has the focus, inside a dialog or not."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, pressed: Callable[[], object], role: str = "", *, name: str = "") -> Button:
    """Roles in style.qss: primary, link, tool, tile. `name` tells what a short `text` cannot."""
    made = Button(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: pressed())
    if name:
        made.setAccessibleName(name)
        made.setToolTip(tooltip(name))
    return made


def line_edit(text: str, name: str, edited: Callable[[str], object] | None = None) -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(name)
    made.setCursorPosition(0)
    if edited:
        made.textEdited.connect(edited)
    return made


def literal(text: str) -> str:
    """For a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(*paragraphs: str) -> str:
    """A tooltip guesses whether it is given markup, so it is always given markup."""
    return "".join(f"<p>{html.escape(text)}</p>" for text in paragraphs if text)


def pop_up(menu: QMenu, below: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(below.mapToGlobal(QPoint(0, below.height())))


def row(*items: QWidget | QLayout | None, spacing: int = 8) -> QHBoxLayout:
    """None is a stretch."""
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: QWidget | QLayout | None, spacing: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing)


def _filled(box: Box, items: tuple[QWidget | QLayout | None, ...], spacing: int) -> Box:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for item in items:
        if item is None:
            box.addStretch()
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def frame(layout: QLayout, role: str = "", margin: int = 0) -> QFrame:
    """Roles in style.qss: panel, note."""
    made = QFrame()
    made.setProperty("role", role)
    layout.setContentsMargins(margin, margin, margin, margin)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    """Large text or a small window makes `content` scroll instead of being cut off."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def discard(widget: QWidget) -> None:
    """Safe to call from one of the widget's own signals."""
    widget.hide()
    widget.deleteLater()


def restyle(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
