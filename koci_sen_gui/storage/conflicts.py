"""Copies that a sync program leaves beside `dream.json`.

Each program names them in its own way and in the system's language, so they are known by content.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.arrivals import fingerprint
from koci_sen_gui.storage.codec import decode
from koci_sen_gui.storage.shelf import DAMAGED, DREAM_FILE, PICTURES, Shelf
from koci_sen_gui.storage.versions import VERSIONS
from koci_sen_gui.story.dream import Dream

_TAKEN = "conflicts"
_OURS = (DREAM_FILE, PICTURES, VERSIONS, _TAKEN)
_UNFINISHED = (".tmp", ".part", ".partial")


def shelve_conflicted_copies(shelf: Shelf, dream_id: str = "") -> list[Dream]:
    """Those of one dream, or of all. Returns the dreams that are new on the shelf."""
    shelved = []
    for folder in [shelf.folder(dream_id)] if dream_id else sorted(shelf.dreams.glob("*")):
        for file in _strays(folder):
            from koci_sen_gui.storage.archive import MOST_TEXT_BYTES  # Few launches find a stray.

            # It may be half written, or the disk full: it stays, and is looked at again.
            with suppress(OSError, Refusal):
                if file.stat().st_size > MOST_TEXT_BYTES:
                    continue
                dream = decode(file.read_bytes(), file.name)
                mark = fingerprint(dream)
                # By its content, so that two computers make one dream of it.
                dream.id = f"{folder.name[:10]}-{mark[:12]}"
                taken = folder / _TAKEN / f"{mark[:12]}.json"
                if not (taken.exists() or shelf.has(dream.id) or _is_current(shelf, folder, mark)):
                    shelf.add_copy(dream, folder.name)
                    shelved.append(dream)
                taken.parent.mkdir(exist_ok=True)
                file.replace(taken)
    return shelved


def _strays(folder: Path) -> Iterator[Path]:
    with suppress(OSError):
        for file in sorted(folder.iterdir()):
            name = file.name
            if name in _OURS or name.startswith((".", DAMAGED)) or name.endswith(_UNFINISHED):
                continue
            if file.is_file() and file.resolve() != (folder / DREAM_FILE).resolve():
                yield file


def _is_current(shelf: Shelf, folder: Path, mark: str) -> bool:
    with suppress(Refusal):
        return fingerprint(shelf.load(folder.name)[0]) == mark
    return False
