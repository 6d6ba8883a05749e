"""Putting widgets side by side, in order, and taking them away again."""

from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import Shiboken

Box = TypeVar("Box", bound=QBoxLayout)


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
    """For the first time that it is asked for.

    To tell the class of a viewport that it has not yet met as a child, PySide sets up every
    widget class in Qt, which takes a thirtieth of the launch.
    """
    area.findChildren(QWidget)
    return area.viewport()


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


def has_focus_within(widget: QWidget) -> bool:
    focus: QWidget | None = widget.window().focusWidget()
    return focus is not None and widget.isAncestorOf(focus)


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
