"""When the open dream is saved, and what became of it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from koci_sen_gui.storage.saver import ChangedElsewhere, Saver

SAVE_AFTER_MS = 350
"""From the first unsaved change, however long the typing goes on."""
RETRY_AFTER_MS = 1500


class Autosave(QObject):
    state_changed = Signal()
    saved = Signal()
    overtaken = Signal()
    """Another program has changed the file. The answer is `move_to` or `fail`."""
    _written = Signal()

    def __init__(
        self, parent: QObject, file: Path, on_disk: bytes | None, snapshot: Callable[[], bytes]
    ) -> None:
        super().__init__(parent)
        self.failure: OSError | None = None
        self._saver, self._snapshot = Saver(file, on_disk), snapshot
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._save)
        self._written.connect(self._review, Qt.ConnectionType.QueuedConnection)

    def schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start(SAVE_AFTER_MS)
            self.state_changed.emit()

    @property
    def pending(self) -> bool:
        return self._timer.isActive() or self._saver.busy

    def check_file(self) -> None:
        """Saving is the answer to a file changed or removed, even with nothing new to save."""
        if not (self.pending or self.signalsBlocked()) and self._saver.file_differs():
            self.schedule()

    @property
    def changed_elsewhere(self) -> bool:
        """The file is another program's, and no copy could be made yet."""
        return isinstance(self._saver.failure(), ChangedElsewhere)

    def save_now(self) -> bool:
        """Waits for the disk. False when the dream could not be saved."""
        self._saver.failure()
        self.check_file()
        if self._timer.isActive():
            self._save()
        self._saver.failure()
        self._review()
        return self.failure is None

    def move_to(self, file: Path, on_disk: bytes) -> None:
        self._saver.close()
        self._saver, self.failure = Saver(file, on_disk), None

    def fail(self, error: OSError) -> None:
        self.failure = error
        if not self._timer.isActive():
            self._timer.start(RETRY_AFTER_MS)

    def close(self) -> None:
        self._timer.stop()
        self.blockSignals(True)
        self._saver.close()

    def _save(self) -> None:
        data = self._snapshot()
        self._timer.stop()  # Taking the snapshot collects typing, which asks for a save again.
        self._saver.save(data, self._written.emit)

    def _review(self) -> None:
        if self._saver.busy or self.signalsBlocked():
            return
        match self._saver.failure():
            case None:
                self.failure = None
                self.saved.emit()
            case ChangedElsewhere():
                self.overtaken.emit()
            case OSError() as error:
                self.fail(error)
            case unexpected:
                raise unexpected
        self.state_changed.emit()
