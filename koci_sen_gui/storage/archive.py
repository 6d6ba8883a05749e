"""A dream as one `.kocisen` file. What comes in is never trusted."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from koci_sen_gui.files import unreadable
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.storage.arrivals import RENAMED, Arrivals
from koci_sen_gui.storage.codec import Damaged, decode, encode
from koci_sen_gui.storage.shelf import DREAM_FILE, PICTURES, Parcel, Shelf
from koci_sen_gui.story.dream import Dream

SUFFIX = ".kocisen"
MOST_UNPACKED_BYTES = 500_000_000
MOST_TEXT_BYTES = 50_000_000
_PIECE_BYTES = 1_000_000
_PLAIN_ID = re.compile(r"[0-9][0-9a-z-]{0,63}")


class Contents(NamedTuple):
    dream: Dream
    pictures: list[str]
    read_picture: Callable[[str], bytes]


def pack(parcel: Parcel) -> bytes:
    """Refuses to make a file that would be too large to open."""
    text, out = encode(parcel.dream), BytesIO()
    if len(text) + sum(map(len, parcel.pictures.values())) > MOST_UNPACKED_BYTES:
        raise Refusal(
            later(
                "With its pictures this dream is over the limit of {limit} MB for one file. "
                "“Back up the shelf” takes a dream of any size.",
                limit=MOST_UNPACKED_BYTES // 1_000_000,
            )
        )
    write(out, text, parcel.pictures.items())
    return out.getvalue()


def write(out: IO[bytes], text: bytes, pictures: Iterable[tuple[str, bytes]]) -> None:
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(DREAM_FILE, text, zipfile.ZIP_DEFLATED)
        for name, data in pictures:
            archive.writestr(f"{PICTURES}/{name}", data)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Damaged(name, later("the file is cut short or is not a dream")) from None
    except OSError as error:
        raise unreadable(name, error) from None


@contextmanager
def opened_zip(source: Path | IO[bytes], name: str) -> Iterator[zipfile.ZipFile]:
    """No name in the file is used as a path, but one that climbs out is refused anyway."""
    with _reading(name):
        archive = zipfile.ZipFile(source)
    with archive:
        for member in archive.infolist():
            path = member.filename.replace("\\", "/")
            if path.startswith("/") or ":" in path or ".." in path.split("/"):
                raise Damaged(name, later("it holds a path that leads out of its folder"))
            # Other methods are unpacked without a bound, whatever size they declare.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Damaged(name, later("the file is cut short or is not a dream"))
        yield archive


def member_pieces(archive: zipfile.ZipFile, member: str, limit: int, name: str) -> Iterator[bytes]:
    if archive.getinfo(member).file_size > limit:
        raise too_large(name, limit)
    with _reading(name), archive.open(member) as file:
        while piece := file.read(_PIECE_BYTES):
            yield piece


def member_bytes(archive: zipfile.ZipFile, member: str, limit: int, name: str) -> bytes:
    return b"".join(member_pieces(archive, member, limit, name))


def contents(archive: zipfile.ZipFile, name: str, limit: int) -> Contents:
    if sum(member.file_size for member in archive.infolist()) > limit:
        raise too_large(name, limit)
    members = set(archive.namelist())
    if DREAM_FILE not in members:
        raise Damaged(name, later("the file is cut short or is not a dream"))
    dream = decode(member_bytes(archive, DREAM_FILE, MOST_TEXT_BYTES, name), name)
    if not _PLAIN_ID.fullmatch(dream.id):  # It is about to name a folder.
        dream.id = f"{RENAMED}{zlib.crc32(dream.id.encode()):08x}"

    def read_picture(picture: str) -> bytes:
        data = member_bytes(archive, f"{PICTURES}/{picture}", MOST_UNPACKED_BYTES, name)
        return checked_picture(data, picture, f"{name}: {picture}")

    return Contents(
        dream, [p for p in dream.pictures if f"{PICTURES}/{p}" in members], read_picture
    )


def checked_picture(data: bytes, picture: str, name: str) -> bytes:
    from koci_sen_gui.storage.pictures import opened

    opened(data, name, ("PNG",) if picture.endswith("png") else ("JPEG",))
    return data


def unpack(source: Path | IO[bytes], name: str) -> Parcel:
    with opened_zip(source, name) as archive:
        dream, pictures, read = contents(archive, name, MOST_UNPACKED_BYTES)
        return Parcel(dream, {picture: read(picture) for picture in pictures})


def shelve(shelf: Shelf, parcel: Parcel) -> str:
    return Arrivals(shelf).shelve(parcel.dream, parcel.pictures.items())


def too_large(name: str, limit: int) -> Refusal:
    return Refusal(
        later(
            "“{name}” is too large: unpacked, it is over the limit of {limit} MB.",
            name=name,
            limit=limit // 1_000_000,
        )
    )
