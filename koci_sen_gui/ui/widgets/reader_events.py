"""The one event that carries an announcement on each system, so that no reader says it twice.

Older Orcas ignore Qt's announcement event, but old and new read a notification that appears.
"""

import sys
from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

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


def _notify(window: QWidget, words: str) -> None:
    _introduce_notifications()
    earlier = [child for child in window.children() if isinstance(child, Notification)]
    for old in earlier:
        old.hide()
    for old in earlier[:-_KEPT]:
        discard(old)
    notification = Notification(window)
    notification.setAccessibleName(words)
    notification.setGeometry(0, 0, 0, 0)
    notification.show()
