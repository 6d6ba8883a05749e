"""Labels, buttons and fields. None of them ever reads its text as markup."""

import re
import sys
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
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
from shiboken6 import Shiboken

# A label wraps only between words, so an outsize word is given places to break.
_UNBROKEN = re.compile(r"\w{20}(?=\w{12})")
_AS_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
Box = TypeVar("Box", bound=QBoxLayout)


class _Balanced(QLabel):
    """Centred lines of even length, so that no word is left alone on the last."""

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        area, measure = self.contentsRect(), self.fontMetrics().boundingRect
        height, inset, step = measure(area, flags, self.text()).height(), 0, area.width() // 8
        while step > 1 and height > self.fontMetrics().lineSpacing() * 1.5:
            narrower = area.adjusted(inset + step, 0, -inset - step, 0)
            taken = measure(narrower, flags, self.text())
            if taken.height() <= height and taken.width() <= narrower.width():
                inset += step
            else:
                step //= 2
        with QPainter(self) as painter:
            painter.drawText(area.adjusted(inset, 0, -inset, 0), flags, self.text())


def label(text: str, role: str = "", *, centred: bool = False, wrap: bool = True) -> QLabel:
    """Roles in style.qss: title, heading, story, prompt, quiet, caption, warning."""
    made = _Balanced() if centred and wrap else QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(_UNBROKEN.sub("\\g<0>\u200b", text) if wrap else text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    if role in ("", "caption"):
        made.setContentsMargins(0, 2, 0, 0)  # Accents on capitals rise above this font's line.
    if wrap:
        made.setMinimumWidth(1)  # Or one very long word would widen the whole window.
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def next_action_hint() -> QLabel:
    return label("⌘↩" if sys.platform == "darwin" else "Ctrl+Enter", "quiet", wrap=False)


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
    return "".join(f"<p>{text.translate(_AS_TEXT)}</p>" for text in paragraphs if text)


def local_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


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


def scrolling(content: QWidget, parent: QWidget | None = None) -> QScrollArea:
    """Large text or a small window makes `content` scroll instead of being cut off."""
    area = QScrollArea(parent)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    viewport_of(area).setAutoFillBackground(False)
    return area


def viewport_of(area: QAbstractScrollArea) -> QWidget:
    """For the first time of asking: `viewport()` then has PySide load every class of widget."""
    return area.findChild(QWidget, "qt_scrollarea_viewport", _DIRECT) or area.viewport()


def clear(layout: QLayout) -> None:
    """For a layout that holds only widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        Shiboken.delete(item)  # Nobody else would.


def discard(widget: QWidget) -> None:
    """Safe to call from one of the widget's own signals."""
    widget.hide()
    widget.deleteLater()


def restyle(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def say(source: QWidget, words: str) -> None:
    """Have a screen reader speak `words`."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, words))


def tab_through(*roots: QWidget) -> None:
    """Make Tab visit what is inside `roots` in this order, whenever each was built."""
    inside = (widget for root in roots for widget in (root, *root.findChildren(QWidget)))
    stops = [
        widget
        for widget in inside
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
        and widget.window() is roots[0].window()
    ]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
