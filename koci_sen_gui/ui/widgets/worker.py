"""Work on another thread that the player may stop, or overtake with a newer wish."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from threading import Lock
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

Outcome = TypeVar("Outcome")


class Cancelled(Exception):
    """The player stopped the work."""


class _Relay(QObject):
    """It lives as long as the application, so that no Qt object ends on a working thread."""

    reached = Signal(object, int, int)
    ended = Signal()


@cache
def _relay() -> _Relay:
    return _Relay(QCoreApplication.instance())


class Progress:
    """Shared with the working thread."""

    def __init__(self) -> None:
        self._relay = _relay()
        self._steps = (0, 0)
        self.committed = self._stopped = False
        self._deciding = Lock()

    def reach(self, done: int = 0, of: int = 0) -> None:
        """The working thread calls it between its steps."""
        if self._stopped:
            raise Cancelled
        self._steps = done, of
        self._relay.reached.emit(self, done, of)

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
        _relay().reached.connect(self._report, Qt.ConnectionType.QueuedConnection)
        _relay().ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def start(
        self, work: Callable[[Progress], Outcome], ended: Callable[[Future[Outcome]], object]
    ) -> Future[Outcome]:
        """`ended` is called on the window's thread, unless the job is stopped first."""
        self.stop()
        self._progress = Progress()
        future = self._thread.submit(work, self._progress)
        self._job = future, ended
        future.add_done_callback(lambda _: _relay().ended.emit())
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

    def _report(self, progress: Progress, done: int, of: int) -> None:
        if self._job and progress is self._progress:
            self.progressed.emit(done, of)

    def _finish(self) -> None:
        """Any job may have ended: another worker's, or a stopped one."""
        if self._job and self._job[0].done():
            (future, ended), self._job = self._job, None
            ended(future)
