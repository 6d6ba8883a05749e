"""Writing files so that a crash never leaves half of one, and saying why one cannot be used."""

import errno
import os
import stat
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from koci_sen_gui.i18n import Message, Refusal, later

_LONGEST_NAME_BYTES = 120
_HELD_OPEN_ON_WINDOWS = (5, 32)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Afterwards `path` holds either what it held before or all that was written.

    It keeps its permissions, and a symbolic link still leads to it.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() or target.is_dir()):
        target = path  # A device at the far end of a link is not ours to replace.
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # A new file, or a disk that knows no permissions.
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, target)
    except OSError as error:
        error.filename = str(path)  # The draft's name would mean nothing to the player.
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(target.parent)


def _replace(draft: Path, path: Path) -> None:
    # On Windows a virus scanner or a sync program may hold the target for a moment.
    for pause in (0.02, 0.1, 0.3) if os.name == "nt" else ():
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    # Windows and some network file systems cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def safe_name(title: str) -> str:
    """A file name, without an extension, that every system accepts."""
    from pathvalidate import sanitize_filename

    # Invisible characters can disguise a name, and a leading dot or dash hides it or makes a flag.
    visible = "".join(" " if unicodedata.category(c).startswith("C") else c for c in title)
    name = sanitize_filename(visible, " ", max_len=_LONGEST_NAME_BYTES, fs_encoding="utf-8")
    name = sanitize_filename(" ".join(name.split()).strip(" .-~"))
    return name or "Koci sen"


def cause(error: OSError) -> Message | str:
    """Why a file could not be read or written, in the player's language where we know it."""
    if getattr(error, "winerror", None) in _HELD_OPEN_ON_WINDOWS:
        return later("another program has it open, or permission is denied")
    known = {
        errno.ENOSPC: later("the disk is full"),
        errno.EACCES: later("permission is denied"),
        errno.EPERM: later("permission is denied"),
        errno.EROFS: later("the disk is read-only"),
        errno.ENOENT: later("there is no such file or folder"),
        errno.ENOTDIR: later("a file stands where a folder should be"),
        errno.EEXIST: later("a file stands where a folder should be"),
        errno.EISDIR: later("it is a folder"),
        errno.ENAMETOOLONG: later("the name is too long"),
    }
    return known.get(error.errno or 0) or error.strerror or str(error)


def unusable(name: object, error: OSError) -> Message:
    return later("“{name}” cannot be used: {why}.", name=name, why=cause(error))


def unreadable(name: str, error: OSError) -> Refusal:
    return Refusal(later("“{name}” cannot be read: {why}.", name=name, why=cause(error)))
