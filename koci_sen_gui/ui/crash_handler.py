"""An unexpected error: save first, then say so in words that can be copied."""

import sys
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QTimer, qVersion
from PySide6.QtWidgets import QApplication

from koci_sen_gui import __version__
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.window.main_window import MainWindow


class CrashHandler:
    """For `sys.excepthook`."""

    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._shown: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        report = "".join(traceback.format_exception(kind, error, trace))
        if report in self._shown:  # An error in painting would otherwise come back without end.
            return
        self._shown.add(report)
        saved = False
        with suppress(Exception):
            saved = self._window.document.autosave.save_now()
        sys.__excepthook__(kind, error, trace)
        versions = f"Koci sen {__version__}, Qt {qVersion()}, {sys.platform}, Python {sys.version}"
        QTimer.singleShot(0, lambda: self._show_report(f"{versions}\n\n{report}", saved))

    def _show_report(self, report: str, saved: bool) -> None:
        from PySide6.QtWidgets import QPlainTextEdit

        tr = self._window.context.tr
        sheet = Sheet(self._window, self._window.context, tr("Something went wrong"), (640, 460))
        state = tr("Your dream is saved.") if saved else tr("Your last words may not be saved.")
        details = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        details.setAccessibleName(tr("Details"))
        sheet.body.addWidget(
            label(f"{state} {tr('These details will help to mend the fault.')}", "story")
        )
        sheet.body.addWidget(details)
        sheet.add_button(tr("Copy the details"), lambda: QApplication.clipboard().setText(report))
        sheet.add_button(tr("Close"), sheet.accept, primary=True)
        sheet.run()
