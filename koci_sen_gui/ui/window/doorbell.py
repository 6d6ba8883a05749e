"""Watching the inbox, for a second start and for the data folder going away."""

from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer

from koci_sen_gui.storage.lock import Inbox
from koci_sen_gui.ui.window.main_window import MainWindow

_RENEW_AFTER_MS = 1000
"""Whatever is deleting the folder may finish first."""


class Doorbell(QObject):
    def __init__(self, window: MainWindow, inbox: Inbox) -> None:
        super().__init__(window)
        self._window, self._inbox = window, inbox
        # Moving the data folder to the system's bin changes only the folder that it was in.
        self._watcher = QFileSystemWatcher([str(inbox.folder), str(inbox.folder.parents[1])], self)
        self._watcher.directoryChanged.connect(self._answer)
        self._answer()

    def _answer(self) -> None:
        for wanted in self._inbox.take():
            self._window.bring_to_front(wanted)
        if not self._inbox.folder.is_dir():
            QTimer.singleShot(_RENEW_AFTER_MS, self, self._renew)

    def _renew(self) -> None:
        context = self._window.context
        with suppress(OSError):  # Saving says why, and this is tried again.
            lost = self._inbox.renew()
            self._watcher.removePath(str(self._inbox.folder))  # It follows a moved folder.
            self._watcher.addPath(str(self._inbox.folder))
            self._window.document.autosave.save_now()
            context.save_settings()
            if lost:
                self._window.show_warning(
                    context.tr(
                        "The data folder was gone, and has been made again: {path}. It has only "
                        "the open dream; restore a backup for the rest.",
                        path=context.shelf.data_folder,
                    )
                )
        self._answer()
