"""Earlier versions of a dream, thinned with age."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from koci_sen_gui.files import write_atomically
from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.codec import decode
from koci_sen_gui.story.dream import Dream

MINUTE, HOUR, DAY = 60, 3600, 86_400
MOST_VERSIONS = 100
MOST_BYTES = 20_000_000
# Up to an age, one version is kept for each stretch of this length.
_THINNING = ((10 * MINUTE, 0.001), (2 * HOUR, 10 * MINUTE), (DAY, HOUR), (30 * DAY, DAY))
_OLDEST_STRETCH = 30 * DAY
_KEPT = ".kept.json.gz"


class Version(NamedTuple):
    saved: float
    dream: Dream


class Versions:
    def __init__(self, dream_folder: Path) -> None:
        self._folder = dream_folder / "versions"

    def keep(self, data: bytes, saved: float, now: float) -> None:
        self._folder.mkdir(exist_ok=True)
        files = self._files()
        if not files or _unpacked(files[0][1]) != data:
            stamp = int(saved * 1000)
            while (path := self._folder / f"{stamp}.json.gz").exists():
                stamp += 1
            write_atomically(path, gzip.compress(data, 5))
            self._thin(now)

    def keep_for_good(self, data: bytes, now: float) -> None:
        """Age does not thin it out; only the limits on number and size do."""
        self.keep(data, now, now)
        path = next(path for _, path in self._files() if _unpacked(path) == data)
        path.rename(path.with_name(path.name.partition(".")[0] + _KEPT))

    def good(self) -> Iterator[Version]:
        """Those that can be opened, newest first."""
        for saved, path in self._files():
            try:
                yield Version(saved, decode(_unpacked(path), path.name))
            except Refusal:
                continue

    def _files(self) -> list[tuple[float, Path]]:
        named = ((path.name.partition(".")[0], path) for path in self._folder.glob("*.json.gz"))
        return sorted(((int(n) / 1000, path) for n, path in named if n.isdecimal()), reverse=True)

    def _thin(self, now: float) -> None:
        kept: set[tuple[float, float]] = set()
        size = 0
        for saved, path in self._files():
            stretch = next((s for age, s in _THINNING if now - saved <= age), _OLDEST_STRETCH)
            slot, length = (stretch, saved // stretch), path.stat().st_size
            if path.name.endswith(_KEPT):
                slot = (0, saved)
            if kept and (slot in kept or len(kept) >= MOST_VERSIONS or size + length > MOST_BYTES):
                path.unlink()
            else:
                kept.add(slot)
                size += length


def _unpacked(path: Path) -> bytes:
    try:
        return gzip.decompress(path.read_bytes())
    except (OSError, EOFError, zlib.error):
        return b""
