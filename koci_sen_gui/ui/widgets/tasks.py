"""Slow work on another thread, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.dialogs import Sheet

Outcome = TypeVar("Outcome")
_UNNOTICED_SECONDS = 0.15


class _Waiting(Sheet):
    def reject(self) -> None:
        """Esc cannot stop the work, so it does not close the dialog either."""


def wait_for(parent: QWidget, context: Context, title: str, work: Callable[[], Outcome]) -> Outcome:
    """Returns or raises what `work` does. It must not touch Qt, and cannot be cancelled."""
    with ThreadPoolExecutor(max_workers=1) as thread:
        future = thread.submit(work)
        if not wait([future], _UNNOTICED_SECONDS).done:
            sheet = _Waiting(parent, context, title)
            sheet.body.addWidget(QProgressBar(maximum=0))
            poll = QTimer(sheet, interval=30)
            poll.timeout.connect(lambda: sheet.accept() if future.done() else None)
            poll.start()
            sheet.run()
        return future.result()
