"""Timers. PySide cannot set `interval` by keyword under a Turkish locale, whose i has no I."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def delayed(parent: QObject, milliseconds: int, act: Callable[[], object]) -> QTimer:
    """It acts once for each `start`, and starting it again puts that off."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(act)
    return timer
