"""Slow work that the player has to wait for, behind a dialog that keeps the window alive."""

from collections.abc import Callable
from concurrent.futures import wait

from PySide6.QtWidgets import QProgressBar, QWidget

from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.theme import Appearance
from koci_sen_gui.ui.widgets.worker import Outcome, Progress, Worker

_UNNOTICED_SECONDS = 0.15


class _Waiting(Sheet):
    def __init__(self, parent: QWidget, context: Appearance, title: str) -> None:
        super().__init__(parent, context, title)
        self._bar = QProgressBar()
        self._bar.setMaximum(0)
        self._bar.setAccessibleName(title)
        self.body.addWidget(self._bar)

    def show_progress(self, done: int, of: int) -> None:
        self._bar.setMaximum(of)
        self._bar.setValue(done)

    def reject(self) -> None:
        """Esc cannot stop the work, so it does not close the dialog either."""


def wait_for(
    parent: QWidget, context: Appearance, title: str, work: Callable[[Progress], Outcome]
) -> Outcome:
    """Returns or raises what `work` does. It must not touch a widget, and cannot be cancelled."""
    sheet = _Waiting(parent, context, title)
    worker = Worker(sheet)
    worker.progressed.connect(sheet.show_progress)
    future = worker.start(work, lambda _: sheet.accept())
    if not wait([future], _UNNOTICED_SECONDS).done:
        sheet.exec()
    wait([future])
    worker.close()
    sheet.deleteLater()
    return future.result()
