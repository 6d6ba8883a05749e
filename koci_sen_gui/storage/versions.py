"""Earlier versions of a dream, thinned with age."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from koci_sen_gui.files import write_atomically
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.codec import decode
from koci_sen_gui.storage.losses import MUCH, words_lost
from koci_sen_gui.story.dream import Dream

VERSIONS = "versions"
MINUTE, HOUR, DAY = 60, 3600, 86_400
MOST_VERSIONS = 100
MOST_BYTES = 20_000_000
# Up to an age, one version is kept for each stretch of this length.
_THINNING = ((10 * MINUTE, 0), (2 * HOUR, 10 * MINUTE), (DAY, HOUR), (30 * DAY, DAY))
_OLDEST_STRETCH = 30 * DAY
_KEPT = ".kept.json.gz"


class Version(NamedTuple):
    saved: float
    dream: Dream


class _File(NamedTuple):
    number: int
    path: Path
    size: int
    modified: float

    @property
    def saved(self) -> float:
        """The number gives the order. It runs ahead of the time once a clock has been set back."""
        return min(self.number / 1000, self.modified)

    def slot(self, now: float) -> tuple[float, float]:
        age = abs(now - self.saved)
        stretch = next((length for most, length in _THINNING if age <= most), _OLDEST_STRETCH)
        if not stretch or self.path.name.endswith(_KEPT):
            return 0, self.number
        return stretch, self.saved // stretch


class Versions:
    def __init__(self, dream_folder: Path) -> None:
        self._folder = dream_folder / VERSIONS
        # Thinning comes every minute, and finds nearly the same files each time.
        self._opens = lru_cache(2 * MOST_VERSIONS)(lambda file: _opened(file) is not None)
        self._lost = lru_cache(2 * MOST_VERSIONS)(
            lambda file, later: words_lost(_unpacked(file), _unpacked(later))
        )

    def keep(self, data: bytes, saved: float, now: float) -> None:
        self._folder.mkdir(exist_ok=True)
        files = self._files()
        if not files or _unpacked(files[0]) != data:
            number = max(int(saved * 1000), files[0].number + 1 if files else 0)
            write_atomically(path := self._folder / f"{number}.json.gz", gzip.compress(data, 5))
            with suppress(OSError):
                os.utime(path, (saved, saved))
            self._thin(now)

    def keep_for_good(self, data: bytes, now: float) -> None:
        """Age does not thin it out; only the limits on number and size do."""
        self.keep(data, now, now)
        newest = self._files()[0]
        newest.path.rename(self._folder / f"{newest.number}{_KEPT}")

    def good(self) -> Iterator[Version]:
        """Those that can be opened, newest first."""
        return (Version(file.saved, dream) for file in self._files() if (dream := _opened(file)))

    def _files(self) -> list[_File]:
        found = []
        for path in self._folder.glob("*.json.gz"):
            if (number := path.name.partition(".")[0]).isdecimal():
                with suppress(OSError):
                    status = path.stat()
                    found.append(_File(int(number), path, status.st_size, status.st_mtime))
        return sorted(found, reverse=True)

    def _thin(self, now: float) -> None:
        """A file that does not open is neither counted nor touched."""
        kept: list[_File] = []
        slots = set()
        for file in filter(self._opens, self._files()):
            if file.slot(now) in slots and self._lost(file, kept[-1]) < MUCH:
                file.path.unlink()
            else:
                kept.append(file)
                slots.add(file.slot(now))
        while len(kept) > MOST_VERSIONS or (kept[1:] and sum(f.size for f in kept) > MOST_BYTES):
            _, least = min((self._worth(file, later), file) for later, file in pairwise(kept))
            kept.remove(least)
            least.path.unlink()

    def _worth(self, file: _File, later: _File) -> int:
        if (lost := self._lost(file, later)) >= MUCH:
            return lost
        return 1 if file.path.name.endswith(_KEPT) else 0


def _opened(file: _File) -> Dream | None:
    try:
        return decode(_unpacked(file), file.path.name)
    except Refusal:
        return None


def _unpacked(file: _File) -> bytes:
    try:
        return gzip.decompress(file.path.read_bytes())
    except (OSError, EOFError, zlib.error):
        return b""
