"""Giving back what a closed dream leaves in memory, so that a long evening does not add up."""

import ctypes
import gc
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.ui.widgets.svg_cache import forget_pictures


def tidy_after(closed: QWidget) -> None:
    """For a workspace that is about to be deleted."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    # Qt keeps the style rules of every deleted viewport until the style sheet is set again.
    app.setStyleSheet(app.styleSheet())
    forget_pictures()
    closed.destroyed.connect(lambda: QTimer.singleShot(0, _return_memory))


def _return_memory() -> None:
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc would hold on to the gaps that large pictures leave.
