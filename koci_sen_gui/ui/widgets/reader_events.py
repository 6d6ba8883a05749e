"""The one event that carries an announcement on each system, so that no reader says it twice.

Older Orcas ignore Qt's announcement event, but old and new read a notification that appears.
They drop it in the flood of events that a new screen brings, though, and never a change of focus:
so news that is announced before the focus moves goes with the focus.
"""

import sys
from functools import cache

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QWidget

from koci_sen_gui.ui.widgets.layouts import discard

_KEPT = 8
"""A reader asks for the words only when it gets to them, which may be several moves later."""


class Notification(QWidget):
    """It takes no room and no focus."""


def _interface_for(_kind: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Notification):
        return QAccessibleWidget(widget, QAccessible.Role.Notification)
    return None


@cache
def _introduce_notifications() -> None:
    QAccessible.installFactory(_interface_for)


def send(window: QWidget, words: str) -> None:
    if sys.platform == "linux":
        _notify(window, words)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, words))


def send_with_focus(widget: QWidget, words: str) -> bool:
    """Just as `widget` takes the focus. In a list, a reader would speak only of the item."""
    carries = sys.platform == "linux" and not isinstance(widget, QAbstractItemView)
    if carries:
        _Description(widget, words)
    return carries


class _Description(QObject):
    """It lasts until the focus leaves."""

    def __init__(self, widget: QWidget, words: str) -> None:
        earlier = [child for child in widget.children() if isinstance(child, _Description)]
        super().__init__(widget)
        self._widget = widget
        self._own: str = earlier[0]._own if earlier else widget.accessibleDescription()
        widget.setAccessibleDescription(words if self._own in words else f"{words} {self._own}")
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            # While the reader takes it to have the focus, it would speak the change.
            QTimer.singleShot(0, self, self._end)
        return False

    def _end(self) -> None:
        if not self._widget.hasFocus():
            self._widget.setAccessibleDescription(self._own)
            self.deleteLater()


def _notify(window: QWidget, words: str) -> None:
    _introduce_notifications()
    while outer := window.parentWidget():  # Inside a dialog, its title would be said each time.
        window = outer
    earlier = [child for child in window.children() if isinstance(child, Notification)]
    for old in earlier:
        old.hide()
    for old in earlier[:-_KEPT]:
        discard(old)
    notification = Notification(window)
    notification.setAccessibleName(words)
    notification.setGeometry(0, 0, 0, 0)
    notification.show()
