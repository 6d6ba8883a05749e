"""Work on another thread that the player may stop, or overtake with a newer wish."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

Outcome = TypeVar("Outcome")


class Cancelled(Exception):
    """The player stopped the work."""


class Progress:
    """Shared with the working thread, which calls `reach` between its steps."""

    def __init__(self) -> None:
        self.steps = (0, 0)
        self.committed = self._stopped = False
        self._deciding = Lock()

    def reach(self, done: int = 0, of: int = 0) -> None:
        if self._stopped:
            raise Cancelled
        self.steps = done, of

    def commit(self) -> None:
        """What follows cannot be taken back, so it can no longer be stopped."""
        with self._deciding:
            self.reach(*self.steps)
            self.committed = True

    def stop(self) -> bool:
        """False if it is too late."""
        with self._deciding:
            self._stopped = not self.committed
            return self._stopped


class Worker(QObject):
    """One job at a time. Typst cannot be interrupted, so a stopped job's result is dropped."""

    progressed = Signal(int, int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._progress = Progress()
        self._job: tuple[Future[Any], Callable[[Future[Any]], object]] | None = None
        self._poll = QTimer(self, interval=25)
        self._poll.timeout.connect(self._look)

    def start(
        self, work: Callable[[Progress], Outcome], ended: Callable[[Future[Outcome]], object]
    ) -> None:
        """`ended` is called on the window's thread, unless the job is stopped first."""
        self.stop()
        self._progress = Progress()
        self._job = self._thread.submit(work, self._progress), ended
        self._poll.start()

    @property
    def committed(self) -> bool:
        return self._progress.committed

    def cancel(self) -> bool:
        """Stops the job, unless it is too late for that."""
        if stopped := self._progress.stop():
            self.stop()
        return stopped

    def stop(self) -> None:
        self._progress.stop()
        self._poll.stop()
        if self._job:
            self._job[0].cancel()
        self._job = None

    def close(self) -> None:
        self.stop()
        self._thread.shutdown(wait=False)

    def _look(self) -> None:
        if self._job and self._job[0].done():
            future, ended = self._job
            self.stop()
            ended(future)
        else:
            self.progressed.emit(*self._progress.steps)
