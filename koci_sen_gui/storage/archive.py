"""A dream as one `.kocisen` file. What comes in is never trusted."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from koci_sen_gui.files import unreadable
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.storage.codec import Damaged, decode, encode
from koci_sen_gui.storage.shelf import DREAM_FILE, PICTURES, Parcel, Shelf

SUFFIX = ".kocisen"
MOST_UNPACKED_BYTES = 500_000_000
MOST_TEXT_BYTES = 50_000_000
_PLAIN_ID = re.compile(r"[0-9][0-9a-z-]{0,63}")


def pack(parcel: Parcel) -> bytes:
    out = BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(DREAM_FILE, encode(parcel.dream), zipfile.ZIP_DEFLATED)
        for name, data in parcel.pictures.items():
            archive.writestr(f"{PICTURES}/{name}", data)
    return out.getvalue()


@contextmanager
def opened_zip(source: Path | IO[bytes], name: str) -> Iterator[zipfile.ZipFile]:
    """No name in the file is used as a path, but one that climbs out is refused anyway."""
    try:
        with zipfile.ZipFile(source) as archive:
            for member in archive.infolist():
                path = member.filename.replace("\\", "/")
                if path.startswith("/") or ":" in path or ".." in path.split("/"):
                    raise Damaged(name, later("it holds a path that leads out of its folder"))
                # Other methods are unpacked without a bound, whatever size they declare.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Damaged(name, later("the file is cut short or is not a dream")) from None
    except OSError as error:
        raise unreadable(name, error) from None


def member_bytes(archive: zipfile.ZipFile, member: str, limit: int, name: str) -> bytes:
    size = archive.getinfo(member).file_size
    if size > limit:
        raise _too_large(name, limit)
    with archive.open(member) as file:
        return file.read(size + 1)


def unpack(source: Path | IO[bytes], name: str) -> Parcel:
    with opened_zip(source, name) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise _too_large(name, MOST_UNPACKED_BYTES)
        members = set(archive.namelist())
        if DREAM_FILE not in members:
            raise Damaged(name, later("the file is cut short or is not a dream"))
        dream = decode(member_bytes(archive, DREAM_FILE, MOST_TEXT_BYTES, name), name)
        if not _PLAIN_ID.fullmatch(dream.id):  # It is about to name a folder.
            dream.id = f"0-{zlib.crc32(dream.id.encode()):08x}"
        pictures = {
            picture: member_bytes(archive, member, MOST_UNPACKED_BYTES, name)
            for picture in dream.pictures
            if (member := f"{PICTURES}/{picture}") in members
        }
    for picture, data in pictures.items():
        from koci_sen_gui.storage.pictures import opened

        opened(data, f"{name}: {picture}", ("PNG",) if picture.endswith("png") else ("JPEG",))
    return Parcel(dream, pictures)


def shelve(shelf: Shelf, parcel: Parcel) -> str:
    """Returns the id on the shelf. A dream already there is neither replaced nor doubled."""
    dream = parcel.dream
    candidates = shelf.entries() if shelf.has(dream.id) else []
    for twin in (entry.dream for entry in candidates if entry.dream):
        if replace(twin, id=dream.id, modified=dream.modified, caret=dream.caret) == dream:
            for name in parcel.pictures.keys() - shelf.parcel(twin).pictures.keys():
                shelf.add_picture(twin.id, name, parcel.pictures[name])
            return twin.id
    arriving = replace(dream)
    shelf.add(arriving, parcel.pictures)
    return arriving.id


def _too_large(name: str, limit: int) -> Refusal:
    return Refusal(
        later(
            "“{name}” is too large: unpacked, it is over the limit of {limit} MB.",
            name=name,
            limit=limit // 1_000_000,
        )
    )
