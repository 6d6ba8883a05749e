"""The dreams in the data folder, and the bin."""

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from koci_sen_gui.files import cause, write_atomically
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.storage.codec import Damaged, decode, encode
from koci_sen_gui.storage.versions import VERSIONS, Versions
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.setup import new_id

DREAM_FILE = "dream.json"
PICTURES = "pictures"
DAMAGED = "damaged-"


class ShelfItem(NamedTuple):
    """A dream on the shelf, or why it cannot be read."""

    id: str
    dream: Dream | None
    problem: Refusal | None = None


class Parcel(NamedTuple):
    dream: Dream
    pictures: dict[str, bytes]


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.dreams = data_folder / "dreams"
        self.bin = data_folder / "bin"

    @property
    def read_only(self) -> bool:
        folders = (self.data_folder, self.dreams)
        return any(folder.exists() and not os.access(folder, os.W_OK) for folder in folders)

    def folder(self, dream_id: str) -> Path:
        return self.dreams / dream_id

    def file(self, dream_id: str) -> Path:
        return self.folder(dream_id) / DREAM_FILE

    def has(self, dream_id: str) -> bool:
        return (
            bool(dream_id)
            and Path(dream_id).name == dream_id
            and _holds_a_dream(self.folder(dream_id))
        )

    def versions(self, dream_id: str) -> Versions:
        return Versions(self.folder(dream_id))

    def ids(self) -> list[str]:
        return sorted(folder.name for folder in self.dreams.glob("*") if _holds_a_dream(folder))

    def entries(self, *, binned: bool = False) -> list[ShelfItem]:
        """Unreadable ones first, then the most recently changed."""
        found = []
        for folder in filter(_holds_a_dream, (self.bin if binned else self.dreams).glob("*")):
            try:
                found.append(ShelfItem(folder.name, _read(folder, thorough=False)[0]))
            except Refusal as problem:
                found.append(ShelfItem(folder.name, None, problem))
        return sorted(found, key=lambda e: (bool(e.dream), -e.dream.modified if e.dream else 0))

    def load(self, dream_id: str, *, thorough: bool = True) -> tuple[Dream, bytes]:
        """The dream, and the bytes by which to notice that another program has changed it."""
        if not self.has(dream_id):
            raise Refusal(later("There is no dream “{name}” on the shelf.", name=dream_id))
        return _read(self.folder(dream_id), thorough=thorough)

    def parcel(self, dream: Dream) -> Parcel:
        """With the pictures that its prose shows and that are still there."""
        paths = (self.folder(dream.id) / PICTURES / name for name in sorted(dream.pictures))
        return Parcel(dream, {path.name: path.read_bytes() for path in paths if path.is_file()})

    def add_picture(self, dream_id: str, name: str, data: bytes) -> None:
        folder = self.folder(dream_id) / PICTURES
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, data)

    def share_picture(self, dream_id: str, name: str) -> None:
        """For text pasted from another dream. A picture's name is its hash, so any copy will do."""
        copies = self.data_folder.glob(f"*/*/{PICTURES}/{name}")
        if not (self.folder(dream_id) / PICTURES / name).exists() and (copy := next(copies, None)):
            self.add_picture(dream_id, name, copy.read_bytes())

    def add(self, dream: Dream, pictures: dict[str, bytes] | Iterable[tuple[str, bytes]]) -> bytes:
        """Shelve a dream, under a new id if its own is taken. Returns what was written."""
        with self._new_folder(dream):
            for name, data in pictures.items() if isinstance(pictures, dict) else pictures:
                self.add_picture(dream.id, name, data)
            write_atomically(self.file(dream.id), written := encode(dream))
        return written

    def add_copy(self, dream: Dream, original_id: str) -> bytes:
        """Like `add`, with the original's versions and every picture that they or undo may show."""
        with self._new_folder(dream) as folder:
            for part in (PICTURES, VERSIONS):
                for file in (self.folder(original_id) / part).glob("[!.]*.*"):
                    (folder / part).mkdir(exist_ok=True)
                    shutil.copy2(file, folder / part)
            write_atomically(self.file(dream.id), written := encode(dream))
        return written

    @contextmanager
    def _new_folder(self, dream: Dream) -> Iterator[Path]:
        """It is gone again if filling it fails."""
        while (folder := self.folder(dream.id)).exists():
            dream.id = new_id()
        folder.mkdir(parents=True)
        try:
            yield folder
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def rename(self, dream_id: str, title: str) -> None:
        dream, _ = self.load(dream_id)
        dream.title = title
        write_atomically(self.file(dream_id), encode(dream))

    def revert(self, dream_id: str, version: Dream) -> Path | None:
        """Bring back a version. What stood there is kept; if damaged, at the path returned."""
        kept, now = None, time.time()
        try:
            self.versions(dream_id).keep_for_good(self.load(dream_id)[1], now)
        except Damaged:
            if self.file(dream_id).exists():
                kept = self.folder(dream_id) / f"{DAMAGED}{int(now * 1000)}.json"
                self.file(dream_id).rename(kept)
        version.id, version.modified = dream_id, now
        write_atomically(self.file(dream_id), encode(version))
        return kept

    def move_to_bin(self, dream_id: str) -> None:
        _move(self.folder(dream_id), self.bin)

    def restore_from_bin(self, dream_id: str) -> None:
        _move(self.bin / dream_id, self.dreams)

    def delete_for_good(self, dream_id: str) -> None:
        shutil.rmtree(self.bin / dream_id)


def _holds_a_dream(folder: Path) -> bool:
    return (folder / DREAM_FILE).exists() or (folder / VERSIONS).is_dir()


def _read(folder: Path, *, thorough: bool = True) -> tuple[Dream, bytes]:
    try:
        data = (folder / DREAM_FILE).read_bytes()
    except OSError as error:
        raise Damaged(folder.name, cause(error)) from None
    dream = decode(data, folder.name, thorough=thorough)
    dream.id = folder.name  # A copied folder is a dream of its own.
    return dream, data


def _move(folder: Path, into: Path) -> None:
    into.mkdir(exist_ok=True)
    folder.rename(into / (new_id() if (into / folder.name).exists() else folder.name))
