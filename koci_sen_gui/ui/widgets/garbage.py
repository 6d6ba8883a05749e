"""Collecting garbage on the window's thread alone.

Python collects on whichever thread happens to allocate, and a Qt object freed on a thread other
than its own can crash the program.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000


def collect_on_this_thread(parent: QObject) -> None:
    gc.disable()
    timer = QTimer(parent)
    timer.timeout.connect(_collect_what_is_due)
    timer.start(_EVERY_MS)


def _collect_what_is_due() -> None:
    due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))
