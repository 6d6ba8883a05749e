"""Work on another thread that the player may stop, or overtake with a newer wish."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

Outcome = TypeVar("Outcome")


class Cancelled(Exception):
    """The player stopped the work."""


class Progress(QObject):
    """One job's line to the window. It has no parent, since the job may outlive any widget."""

    reached = Signal(int, int)
    ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps = (0, 0)
        self.committed = self._stopped = False
        self._deciding = Lock()

    def reach(self, done: int = 0, of: int = 0) -> None:
        """The working thread calls it between its steps."""
        if self._stopped:
            raise Cancelled
        self._steps = done, of
        self.reached.emit(done, of)

    def commit(self) -> None:
        """What follows cannot be taken back, so it can no longer be stopped."""
        with self._deciding:
            self.reach(*self._steps)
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

    def start(
        self, work: Callable[[Progress], Outcome], ended: Callable[[Future[Outcome]], object]
    ) -> Future[Outcome]:
        """`ended` is called on the window's thread, unless the job is stopped first."""
        self.stop()
        self._progress = progress = Progress()
        progress.reached.connect(self._report, Qt.ConnectionType.QueuedConnection)
        progress.ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        future = self._thread.submit(work, progress)
        self._job = future, ended
        future.add_done_callback(lambda _: progress.ended.emit())
        return future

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
        job, self._job = self._job, None
        if job:
            job[0].cancel()

    def close(self) -> None:
        self.stop()
        self._thread.shutdown(wait=False)

    def _report(self, done: int, of: int) -> None:
        if self._job:
            self.progressed.emit(done, of)

    def _finish(self) -> None:
        """A stopped job ends too, and may do so while a newer one is under way."""
        if self._job and self._job[0].done():
            (future, ended), self._job = self._job, None
            ended(future)
