"""The packs that a player can choose from: ours and their own."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from koci_sen_gui.files import safe_name, write_atomically
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.limits import read_limited
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack, in_language
from koci_sen_gui.tables.pack_file import PACK_SUFFIX, NewerPack, decode, encode

PACKS = "packs"


class Packs:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / PACKS
        self._cache: dict[str, tuple[tuple[int, ...], Pack]] = {}
        self.on_problem: Callable[[OSError | Refusal], object] = lambda _: None
        """Told, once for each fault, of a pack that is there but has to be passed over."""
        self._told: set[tuple[str, str]] = set()

    def find(self, pack_id: str) -> Pack:
        """An empty pack for one that is gone or unreadable, so that its dreams can go on."""
        if pack_id in BUILTIN_PACKS:
            return builtin_pack(pack_id)
        return self._usable(pack_id) or Pack(PACK_FORMAT, {})

    def own(self) -> list[str]:
        """The ids of the player's packs that can be read."""
        return [pack_id for pack_id in self._ids() if self._usable(pack_id)]

    def check(self, pack_id: str) -> None:
        """Tell of its fault now, rather than at the next roll."""
        if pack_id not in BUILTIN_PACKS:
            self._usable(pack_id)

    def problems(self) -> list[OSError | Refusal]:
        """Why the others cannot."""
        return [problem for pack_id in self._ids() if (problem := self._problem(pack_id))]

    def save(self, pack_id: str, pack: Pack) -> None:
        """A damaged file is set aside first, and one from a newer release is refused."""
        path = self._file(pack_id)
        data = encode(pack, in_language(pack.name, "en") or path.name)
        problem = self._problem(pack_id) if path.exists() else None
        if isinstance(problem, NewerPack | OSError):
            raise problem
        if problem:
            self.remove(pack_id)
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        self._cache[pack_id] = _stamp(path), pack

    def remove(self, pack_id: str) -> None:
        """Its file moves to `packs/removed`, from where it can be imported again."""
        path, kept = self._file(pack_id), self._folder / "removed"
        kept.mkdir(exist_ok=True)
        names = (kept / f"{pack_id}-{number}{PACK_SUFFIX}" for number in count(1))
        path.rename(next(name for name in names if not name.exists()))

    def _usable(self, pack_id: str) -> Pack | None:
        try:
            return self._load(pack_id)
        except (OSError, Refusal) as problem:
            if pack_id in self._ids() and (fault := (pack_id, str(problem))) not in self._told:
                self._told.add(fault)
                self.on_problem(problem)
            return None

    def _ids(self) -> list[str]:
        try:
            paths = sorted(self._folder.iterdir())
        except OSError:
            return []
        return [path.stem for path in paths if path.suffix == PACK_SUFFIX and _is_own(path.stem)]

    def _file(self, pack_id: str) -> Path:
        if not _is_own(pack_id):
            raise Refusal(later("A pack of your own cannot be filed as “{name}”.", name=pack_id))
        return self._folder / f"{pack_id}{PACK_SUFFIX}"

    def _load(self, pack_id: str) -> Pack:
        path = self._file(pack_id)
        stamp = _stamp(path)
        if pack_id not in self._cache or self._cache[pack_id][0] != stamp:
            self._cache[pack_id] = stamp, decode(read_limited(path), path.name)
        return self._cache[pack_id][1]

    def _problem(self, pack_id: str) -> OSError | Refusal | None:
        try:
            self._load(pack_id)
        except (OSError, Refusal) as problem:
            return problem
        return None


def new_pack_id() -> str:
    """One that no dream can have used for another pack."""
    return os.urandom(6).hex()


def _is_own(pack_id: str) -> bool:
    """An id comes from a dream, which may be anyone's, so it must not be able to name a path."""
    return pack_id == BOOK_PACK or (pack_id not in BUILTIN_PACKS and safe_name(pack_id) == pack_id)


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino
