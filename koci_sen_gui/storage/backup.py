"""The whole shelf, with the player's own packs, as one ZIP file."""

import zipfile
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from koci_sen_gui.files import safe_name, write_atomically
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.packs import PACKS
from koci_sen_gui.storage.shelf import Shelf

_UNREADABLE = "unreadable"


class Outcome(NamedTuple):
    dreams: int
    problems: list[Refusal]


def back_up(shelf: Shelf, out: Path) -> Outcome:
    entries, buffer = shelf.entries(), BytesIO()
    with zipfile.ZipFile(buffer, "w") as backup:
        for entry in entries:
            versions = (version.dream for version in shelf.versions(entry.id).good())
            if dream := entry.dream or next(versions, None):
                dream.id = entry.id
                backup.writestr(
                    f"dreams/{entry.id}{archive.SUFFIX}", archive.pack(shelf.parcel(dream))
                )
            if entry.problem and shelf.file(entry.id).is_file():
                backup.writestr(f"{_UNREADABLE}/{entry.id}.json", shelf.file(entry.id).read_bytes())
        for path in (shelf.data_folder / PACKS).glob("*.toml"):
            backup.writestr(f"{PACKS}/{path.name}", path.read_bytes(), zipfile.ZIP_DEFLATED)
    write_atomically(out, buffer.getvalue())
    problems = [entry.problem for entry in entries if entry.problem]
    return Outcome(len(entries) - len(problems), problems)


def restore(shelf: Shelf, source: Path) -> Outcome:
    """Adds what the shelf lacks and replaces nothing. One bad dream does not stop the others."""
    with archive.opened_zip(source, source.name) as backup:
        members = backup.namelist()
    dreams = [member for member in members if member.endswith(archive.SUFFIX)]
    packs = [m for m in members if m.startswith(f"{PACKS}/") and m.endswith(".toml")]
    if not dreams and not packs:
        raise Refusal(later("“{name}” is not a backup of the shelf.", name=source.name))
    restored = 0
    problems = [
        Refusal(
            later(
                "“{name}” could not be read when the backup was made, and stays in it.", name=member
            )
        )
        for member in members
        if member.startswith(f"{_UNREADABLE}/")
    ]
    for member in (*dreams, *packs):
        name = member.rpartition("/")[2]
        try:
            with archive.opened_zip(source, source.name) as backup:
                data = archive.member_bytes(backup, member, archive.MOST_UNPACKED_BYTES, name)
            if member in packs:
                _restore_pack(shelf.data_folder / PACKS, safe_name(Path(name).stem), data)
            else:
                archive.shelve(shelf, archive.unpack(BytesIO(data), name))
                restored += 1
        except Refusal as problem:
            problems.append(problem)
    return Outcome(restored, problems)


def _restore_pack(folder: Path, stem: str, data: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        path = folder / (f"{stem}.toml" if copy == 1 else f"{stem}-{copy}.toml")
        if not path.exists():
            write_atomically(path, data)
        if path.read_bytes() == data:
            return
