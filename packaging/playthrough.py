"""Try an installed Koci sen as a player would: play a dream on a virtual screen and export it.

python3 packaging/playthrough.py koci-sen

Any command that starts the app will do. Playing needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

import system_packages
from checkout import BUILD, ROOT, run, say
from player import SENTENCE, Player
from screen import expect, virtual_screen

FORMATS = ("pdf", "epub", "docx", "html", "md", "kocisen")
SAMPLE = ROOT / "tests" / "samples" / "dream-1.kocisen"
TOOLS = [*system_packages.VIRTUAL_SCREEN, system_packages.POPPLER]


def export_every_format(export: Callable[[Path], object], folder: Path) -> dict[str, Path]:
    books = {kind: folder / f"Mój sen.{kind}" for kind in FORMATS}
    for kind, book in books.items():
        export(book)
        expect(book.stat().st_size > 1000, f"the {kind} file is nearly empty")
    return books


def export_with(app: list[str], dream: str, folder: Path) -> dict[str, Path]:
    return export_every_format(
        lambda book: run(*app, "export", dream, book, "--data-dir", folder, cwd=folder), folder
    )


def text_in(book: Path) -> str:
    if book.suffix == ".pdf":
        return run("pdftotext", "-enc", "UTF-8", book, "-")
    if not zipfile.is_zipfile(book):
        return book.read_text("utf-8")
    with zipfile.ZipFile(book) as parts:
        return "".join(parts.read(name).decode(errors="ignore") for name in parts.namelist())


def read_books(books: dict[str, Path]) -> None:
    for kind, book in books.items():
        expect(SENTENCE in text_in(book), f"the {kind} file lacks what was typed")
    expect("Alegreya" in run("pdffonts", books["pdf"]), "the PDF lacks our font")
    expect('lang="pl"' in text_in(books["html"]), "the book is not in Polish")


def play_through(app: list[str]) -> None:
    needs = [*system_packages.WINDOW, *TOOLS]
    expect(system_packages.provide(needs), "system packages are missing")
    with tempfile.TemporaryDirectory() as scratch, virtual_screen() as screen:
        folder = Path(scratch)
        player = Player(screen, folder)
        command = [*app, "--lang", "pl", "--seed", "1", "--data-dir", scratch]
        variables = os.environ | screen.variables
        with (log := folder / "log").open("wb") as errors:
            window = subprocess.Popen(command, cwd=folder, env=variables, stderr=errors)
        try:
            player.play_and_quit()
            expect(window.wait(60) == 0, "the app quit with an error")
        except SystemExit:
            screen.save(picture := BUILD / "playthrough.png")
            say(f"The screen is in {picture}.")
            raise
        finally:
            window.kill()
            sys.stderr.write(complaints := log.read_text("utf-8"))
        expect("Traceback" not in complaints, "the app met an error")
        read_books(export_with(app, player.dream["id"], folder))
    say(f"Played a dream with {player.drags} drags and exported it as {', '.join(FORMATS)}.")


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    play_through(sys.argv[1:])
