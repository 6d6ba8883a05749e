"""The real app in a process of its own, on a private X display, driven by xdotool."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.story.dream import Dream

ROOT = Path(__file__).resolve().parent.parent
FROM_CHECKOUT = (sys.executable, "-m", "koci_sen_gui")

Found = TypeVar("Found")


def wait_for(condition: Callable[[], Found], seconds: float = 40, pause: float = 0.03) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true in {seconds} s")
        time.sleep(pause)
    return found


@contextmanager
def display(size: str = "1366x768", *options: str) -> Iterator[dict[str, str]]:
    """Yields the environment for programs that are to use it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            number = server.stdout.readline().decode().strip()
            yield os.environ | {
                "DISPLAY": f":{number}",
                "QT_QPA_PLATFORM": "xcb",
                "LC_ALL": "C.UTF-8",
            }
        finally:
            server.terminate()


def xdotool(environment: dict[str, str], *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, check=False, timeout=60
    ).stdout


class App:
    process: subprocess.Popen[bytes]

    def __init__(self, environment: dict[str, str], data_folder: Path) -> None:
        self.environment, self.shelf = environment, Shelf(data_folder)
        self.program: Sequence[str] = FROM_CHECKOUT
        self.folder = ROOT
        self.window = ""

    def command(self, *words: object) -> list[str]:
        return [*self.program, "--data-dir", str(self.shelf.data_folder), *map(str, words)]

    def start(self, *words: object) -> "App":
        self.process = subprocess.Popen(self.command(*words), env=self.environment, cwd=self.folder)
        shown = wait_for(lambda: self.xdo("search", "--onlyvisible", "--pid", self.process.pid))
        self.window = shown.split()[-1]
        self.xdo("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        return self

    def run(self, *words: object) -> bytes:
        return subprocess.check_output(
            self.command(*words), env=self.environment, cwd=self.folder, timeout=120
        )

    def kill(self) -> None:
        if hasattr(self, "process"):
            self.process.kill()
            self.process.wait()

    def xdo(self, *words: object) -> str:
        return xdotool(self.environment, *words)

    @property
    def dream(self) -> Dream | None:
        """The latest, as saved, which is all that another process can see of it."""
        return next((entry.dream for entry in self.shelf.entries() if entry.dream), None)
