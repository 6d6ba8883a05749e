"""One window to a data folder. The system frees the lock when its process dies, however it dies."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from koci_sen_gui.files import write_atomically

_LOCK = "app.lock"


def take_lock(data_folder: Path) -> BinaryIO | None:
    """Held for as long as the file returned stays open. None when another process holds it."""
    file = (data_folder / _LOCK).open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        file.close()
        return None
    except OSError:
        pass  # A file system without locks: a change from elsewhere is still noticed on saving.
    return file


class Inbox:
    """How a second start asks the first window to come up, and perhaps to open a file."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "inbox"
        self.folder.mkdir(exist_ok=True)

    def renew(self) -> bool:
        """Make it again after it was deleted. True if the lock had gone with it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if lost := not (self.folder.parent / _LOCK).exists():
            self._lock = take_lock(self.folder.parent)
        return lost

    def knock(self, file: Path | None) -> None:
        request = os.fsencode(file.absolute()) if file else b""
        write_atomically(self.folder / f"{os.urandom(6).hex()}.knock", request)

    def take(self) -> list[Path | None]:
        requests = []
        for path in self.folder.glob("*.knock"):
            with suppress(OSError):  # On Windows a virus scanner may hold it: it waits its turn.
                request = path.read_bytes()
                path.unlink()
                requests.append(Path(os.fsdecode(request)) if request else None)
        return requests
