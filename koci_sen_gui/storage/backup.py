"""The whole shelf, with the player's own packs, as one ZIP file.

Pictures pass through one at a time, so neither way needs more memory for a larger shelf.
"""

import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import NamedTuple

from koci_sen_gui.files import replacing, safe_name, unreadable, write_atomically
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.arrivals import Arrivals
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.packs import PACKS
from koci_sen_gui.storage.shelf import PICTURES, Shelf
from koci_sen_gui.story.dream import Dream

_UNREADABLE = "unreadable"
_IN_MEMORY_BYTES = 20_000_000

Reach = Callable[[int, int], None]
"""Told how many dreams are done, and of how many."""


class Outcome(NamedTuple):
    dreams: int
    problems: list[Refusal]


class Unsaved(NamedTuple):
    """The open dream, while it cannot be saved."""

    dream: Dream
    replaces_file: bool
    """False if another program has changed the file, which is then backed up too."""


def back_up(
    shelf: Shelf, out: Path, reach: Reach = lambda *_: None, unsaved: Unsaved | None = None
) -> Outcome:
    """Everything passes the checks that restoring will make, and what fails them is named."""
    ids = [
        i for i in shelf.ids() if not (unsaved and unsaved.replaces_file and i == unsaved.dream.id)
    ]
    with replacing(out) as file, zipfile.ZipFile(file, "w") as backup:
        writer = _Writer(shelf, backup)
        whole = writer.add_dream(unsaved.dream) if unsaved else 0
        for done, dream_id in enumerate(ids):
            reach(done, len(ids))
            whole += writer.add_shelved(dream_id)
        for path in sorted((shelf.data_folder / PACKS).glob("*.toml")):
            writer.add_file(path, PACKS, path.stem)
    return Outcome(whole, writer.problems)


class _Writer:
    def __init__(self, shelf: Shelf, backup: zipfile.ZipFile) -> None:
        self._shelf, self._backup = shelf, backup
        self._taken: set[str] = set()
        self.problems: list[Refusal] = []

    def add_shelved(self, dream_id: str) -> bool:
        try:
            return self.add_dream(self._shelf.load(dream_id)[0])
        except Refusal as problem:
            self.problems.append(problem)
        if version := next(self._shelf.versions(dream_id).good(), None):
            version.dream.id = dream_id
            self.add_dream(version.dream)
        if (file := self._shelf.file(dream_id)).is_file():
            self.add_file(file, _UNREADABLE, dream_id)
        return False

    def add_dream(self, dream: Dream) -> bool:
        if len(text := encode(dream)) > archive.MOST_TEXT_BYTES:
            self.problems.append(archive.too_large(dream.id, archive.MOST_TEXT_BYTES))
            return False
        pictures = _sound(dream.pictures, partial(self._picture, dream), self.problems)
        member = self._member("dreams", dream.id, archive.SUFFIX)
        with self._backup.open(member, "w", force_zip64=True) as file:
            archive.write(file, text, pictures)
        return True

    def add_file(self, path: Path, folder: str, stem: str) -> None:
        try:
            data = _read(path, path.name)
        except Refusal as problem:
            self.problems.append(problem)
        else:
            member = self._member(folder, stem, path.suffix)
            self._backup.writestr(member, data, zipfile.ZIP_DEFLATED)

    def _picture(self, dream: Dream, picture: str) -> bytes:
        name = f"{dream.title or dream.id}: {picture}"
        data = _read(self._shelf.folder(dream.id) / PICTURES / picture, name)
        return archive.checked_picture(data, picture, name)

    def _member(self, folder: str, stem: str, suffix: str) -> str:
        names = (f"{folder}/{name}{suffix}" for name in _numbered(safe_name(stem)))
        self._taken.add(member := next(name for name in names if name not in self._taken))
        return member


def restore(shelf: Shelf, source: Path, reach: Reach = lambda *_: None) -> Outcome:
    """Adds what the shelf lacks and replaces nothing. One bad dream does not stop the others."""
    with archive.opened_zip(source, source.name) as backup:
        members = backup.namelist()
        dreams = [member for member in members if member.endswith(archive.SUFFIX)]
        packs = [m for m in members if m.startswith(f"{PACKS}/") and m.endswith(".toml")]
        problems = [_left_in(member) for member in members if member.startswith(f"{_UNREADABLE}/")]
        if not (dreams or packs or problems):
            raise Refusal(later("“{name}” is not a backup of the shelf.", name=source.name))
        # What was stored as it is cannot swell, so it may be of any size.
        limit = archive.MOST_UNPACKED_BYTES + source.stat().st_size
        shelf.dreams.mkdir(parents=True, exist_ok=True)
        arrivals, restored = Arrivals(shelf), 0
        for done, member in enumerate((*dreams, *packs)):
            reach(done, len(dreams) + len(packs))
            name = member.rpartition("/")[2]
            try:
                if done >= len(dreams):
                    data = archive.member_bytes(backup, member, archive.MOST_UNPACKED_BYTES, name)
                    _restore_pack(shelf.data_folder / PACKS, safe_name(Path(name).stem), data)
                    continue
                with SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(shelf.data_folder)) as file:
                    for piece in archive.member_pieces(backup, member, limit, name):
                        file.write(piece)
                    with archive.opened_zip(file, name) as packed:
                        dream, pictures, read = archive.contents(packed, name, limit)
                        arrivals.shelve(dream, _sound(pictures, read, problems))
                restored += 1
            except Refusal as problem:
                problems.append(problem)
    return Outcome(restored, problems)


def _sound(
    pictures: Iterable[str], read: Callable[[str], bytes], problems: list[Refusal]
) -> Iterator[tuple[str, bytes]]:
    """A bad picture costs only itself."""
    for picture in sorted(pictures):
        try:
            yield picture, read(picture)
        except Refusal as problem:
            problems.append(problem)


def _read(path: Path, name: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise unreadable(name, error) from None


def _left_in(member: str) -> Refusal:
    return Refusal(
        later("“{name}” could not be read when the backup was made, and stays in it.", name=member)
    )


def _numbered(stem: str) -> Iterator[str]:
    return (stem if copy == 1 else f"{stem}-{copy}" for copy in count(1))


def _restore_pack(folder: Path, stem: str, data: bytes) -> None:
    folder.mkdir(exist_ok=True)
    for name in _numbered(stem):
        if not (path := folder / f"{name}.toml").exists():
            write_atomically(path, data)
        if path.read_bytes() == data:
            return
