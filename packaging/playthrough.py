"""Try an installed Koci sen as a player would: play a dream on a virtual screen and export it.

python3 packaging/playthrough.py koci-sen

Any command that starts the app will do. Playing needs Linux.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import system_packages
from checkout import run, say

SENTENCE = "Zażółć gęślą jaźń"
FORMATS = ("pdf", "epub", "docx", "html", "md", "kocisen")
# The book, the shelf, the rules: their code is loaded only when they open.
DIALOG_KEYS = ("ctrl+shift+p", "ctrl+o", "F1")
_MOST_PRESSES = 120


def expect(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The playthrough failed: {complaint}")


def export_every_format(app: list[str], dream: str, folder: Path) -> dict[str, Path]:
    books = {kind: folder / f"Mój sen.{kind}" for kind in FORMATS}
    for kind, book in books.items():
        run(*app, "export", dream, book, "--data-dir", folder, cwd=folder)
        expect(book.stat().st_size > 1000, f"the {kind} file is nearly empty")
    return books


def text_in(book: Path) -> str:
    if book.suffix == ".pdf":
        return run("pdftotext", "-enc", "UTF-8", book, "-")
    if not zipfile.is_zipfile(book):
        return book.read_text("utf-8")
    with zipfile.ZipFile(book) as parts:
        return "".join(parts.read(name).decode(errors="ignore") for name in parts.namelist())


@contextmanager
def _virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x800x24", "-nolisten", "tcp"]
    quiet = subprocess.DEVNULL  # It complains of each display number that is taken.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as screen:
        assert screen.stdout
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(
            DISPLAY=f":{screen.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb", LC_ALL="C.UTF-8"
        )
        try:
            yield
        finally:
            screen.terminate()


def _windows() -> list[str]:
    command = ["xdotool", "search", "--onlyvisible", "--class", "koci"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.split()


def _await_windows(count: int, complaint: str) -> None:
    deadline = time.monotonic() + 60
    while len(_windows()) != count:
        expect(time.monotonic() < deadline, complaint)
        time.sleep(0.2)


def _press(key: str) -> None:
    # With no window manager, nothing else hands the focus to the newest window.
    newest = max(_windows(), key=int, default="0")
    subprocess.run(["xdotool", "windowfocus", newest], capture_output=True, check=False)
    run("xdotool", "sleep", "0.1", "key", key, "sleep", "0.15")


def _play(app: list[str], folder: Path) -> str:
    """Returns the dream's id."""
    _await_windows(1, "no window opened")
    for _ in range(_MOST_PRESSES // 10):
        for _ in range(10):
            _press("ctrl+Return")
        shelf = json.loads(run(*app, "list", "--json", "--data-dir", folder, cwd=folder))
        if shelf and shelf[0]["state"] != "playing":
            break
    else:
        expect(False, "the dream never ended")
    _press("ctrl+j")
    run("xdotool", "type", "--delay", "150", SENTENCE)
    for key in DIALOG_KEYS:
        _press(key)
        _await_windows(2, f"{key} opened nothing")
        time.sleep(3 if key == DIALOG_KEYS[0] else 0)  # The book's preview is being drawn.
        _press("Escape")
        _await_windows(1, f"what {key} opened did not close")
    _press("ctrl+q")
    return str(shelf[0]["id"])


def play_through(app: list[str]) -> None:
    tools = [*system_packages.WINDOW, *system_packages.VIRTUAL_SCREEN, system_packages.POPPLER]
    expect(system_packages.provide(tools), "system packages are missing")
    with tempfile.TemporaryDirectory() as scratch, _virtual_screen():
        folder = Path(scratch)
        command = [*app, "--lang", "pl", "--seed", "1", "--data-dir", scratch]
        with (log := folder / "log").open("wb") as errors:
            window = subprocess.Popen(command, cwd=folder, stderr=errors)
        try:
            dream = _play(app, folder)
            expect(window.wait(60) == 0, "the app quit with an error")
        finally:
            window.kill()
            sys.stderr.write(complaints := log.read_text("utf-8"))
        expect("Traceback" not in complaints, "the app met an error")
        books = export_every_format(app, dream, folder)
        for kind, book in books.items():
            expect(SENTENCE in text_in(book), f"the {kind} file lacks what was typed")
        expect("Alegreya" in run("pdffonts", books["pdf"]), "the PDF lacks our font")
        expect("Postacie" in text_in(books["md"]), "the book is not in Polish")
    say(f"Played a dream and exported it as {', '.join(FORMATS)}.")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    play_through(sys.argv[1:])
