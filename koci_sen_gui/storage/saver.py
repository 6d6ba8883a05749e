"""Saving the open dream, away from the thread that handles typing."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from koci_sen_gui.files import write_atomically
from koci_sen_gui.storage.losses import MUCH, words_lost
from koci_sen_gui.storage.versions import MINUTE, Versions

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor


class ChangedElsewhere(Exception):
    """The file is not as we left it, so it was not overwritten."""


class Saver:
    """Writes one dream's file, in order, keeping a version each minute and before a loss."""

    def __init__(self, file: Path, on_disk: bytes | None) -> None:
        self._file, self._on_disk = file, on_disk
        self._versions = Versions(file.parent)
        self._last_version = 0.0
        self._latest: Future[None] | None = None

    @cached_property
    def _thread(self) -> "ThreadPoolExecutor":
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(max_workers=1)

    def save(self, data: bytes, done: Callable[[], None]) -> None:
        """`done` is called from the writing thread; `failure` then tells how it went."""
        if self._latest:
            self._latest.cancel()  # On a slow disk only the newest text needs to wait its turn.
        self._latest = self._thread.submit(self._write, data)
        self._latest.add_done_callback(lambda _: done())

    @property
    def busy(self) -> bool:
        return bool(self._latest and not self._latest.done())

    def failure(self) -> BaseException | None:
        """Waits for the latest write: an `OSError`, `ChangedElsewhere`, or None if it is saved."""
        return self._latest.exception() if self._latest else None

    def file_differs(self) -> bool:
        """Whether the file was changed or removed since it was last read or written."""
        try:
            return self._file.read_bytes() != self._on_disk
        except OSError as error:
            return self._on_disk is not None and isinstance(error, FileNotFoundError)

    def close(self) -> None:
        if self._latest:
            self._thread.shutdown()
            if self._on_disk:
                self._keep_version(self._on_disk, time.time())

    def _write(self, data: bytes) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            if (found := self._file.read_bytes()) != self._on_disk:
                raise ChangedElsewhere
            if not self._last_version or words_lost(found, data) >= MUCH:
                self._keep_version(found, self._file.stat().st_mtime)
            if not self._last_version:
                for draft in self._file.parent.glob(".*.tmp"):  # Left by a crash.
                    draft.unlink()
        write_atomically(self._file, data)
        self._on_disk = data
        if abs(time.time() - self._last_version) >= MINUTE:  # A clock can be set back.
            self._last_version = time.time()
            self._keep_version(data, self._last_version)

    def _keep_version(self, data: bytes, saved: float) -> None:
        with suppress(OSError):  # The dream itself matters more than its history.
            self._versions.keep(data, saved, time.time())
