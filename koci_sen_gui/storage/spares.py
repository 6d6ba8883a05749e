"""The open dream's pictures, held in memory so that they outlive their folder."""

from collections.abc import Iterable
from contextlib import suppress

from koci_sen_gui.storage.shelf import PICTURES, Shelf

MOST_SPARE_BYTES = 30_000_000


class SparePictures:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._held: dict[str, bytes] = {}
        self._seen: set[str] = set()

    def put_back(self, dream_id: str, shown: Iterable[str]) -> int:
        """Holds new pictures and rewrites vanished ones. Returns how many have just been lost."""
        folder, lost = self._shelf.folder(dream_id) / PICTURES, 0
        for name in sorted({*shown, *self._held}):
            with suppress(OSError):  # It is tried again after the next save.
                if (file := folder / name).exists():
                    if name not in self._seen and file.stat().st_size <= self._room:
                        self._held[name] = file.read_bytes()
                    self._seen.add(name)
                elif name in self._held:
                    self._shelf.add_picture(dream_id, name, self._held[name])
                elif name in self._seen:
                    self._seen.remove(name)
                    lost += 1
        return lost

    @property
    def _room(self) -> int:
        return MOST_SPARE_BYTES - sum(map(len, self._held.values()))
