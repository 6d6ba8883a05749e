"""What a book costs: beside typst alone, with more words or dreams, and with many photos.

    python -m benchmarks.export [pages] [volume] [photos]

Every figure is the median of interleaved runs, each in a fresh process, because typst remembers
what it has typeset. Time is CPU time, taken after the imports and after reading the
dream's pack, as in the window. Memory needs Linux.
"""

import os
import re
import sys
import time
import tomllib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader

from koci_sen_gui.book import pdf  # noqa: F401  (imported before the clock starts, as typst is)
from koci_sen_gui.book.compose import compose
from koci_sen_gui.book.export import FORMATS, BookOptions, Volume, export
from koci_sen_gui.book.typeset import book_job
from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.story.chapters import scene_key
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import Paragraph, Style, plain
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack

WORDS = 3_960
"""With ten scenes, their narration and their pictures, about 40 pages of A5."""
PHOTOS = 60
MOST_OVERHEAD, MOST_GROWTH, MOST_FILE_MEGABYTES = 1.5, 12, 3
_SAMPLE = Path(__file__).parents[1] / "scripts" / "sample_dream" / "pl.toml"
_OPTIONS = BookOptions("pl", "a5")
_WORDS_IN_A_PARAGRAPH = 60
_Check = tuple[str, float, float]
"""What was measured, its figure and its limit."""


class _Figures(NamedTuple):
    seconds: float
    megabytes: float
    pages: float
    file_megabytes: float


def _dream(seed: int, words: int) -> Dream:
    """No two paragraphs are alike, or typst would typeset only one of them."""
    from scripts.read_dreams import simulated

    dream, dice = simulated(BUILTIN_PACKS[seed % len(BUILTIN_PACKS)], "pl", seed), Random(seed)
    written = tomllib.loads(_SAMPLE.read_text("utf-8"))["prose"]
    vocabulary = " ".join(written.values()).split()
    for number in range(words // _WORDS_IN_A_PARAGRAPH):
        key = scene_key(number % dream.options.length + 1)
        paragraph = " ".join(dice.choices(vocabulary, k=_WORDS_IN_A_PARAGRAPH))
        dream.prose[key] = (*dream.prose.get(key, ()), *plain(paragraph))
    return dream


def _photo() -> bytes:
    """Of the largest size that a dream keeps, and about 850 kB."""
    grain = Image.merge("RGB", [Image.effect_noise((380, 285), 20) for _ in "RGB"])
    grain.resize((2400, 1800)).save(out := BytesIO(), "JPEG", quality=90)
    return out.getvalue()


def _measure(what: str, folder: Path) -> _Figures:
    shelf, out = Shelf(folder), folder / f"book.{what if what in FORMATS else 'pdf'}"
    dreams = [entry.dream for entry in shelf.entries() if entry.dream]
    pictures = {} if what == "preview" else shelf.parcel(dreams[0]).pictures
    for dream in dreams:
        builtin_pack(dream.pack)
    start = time.process_time()
    if what == "typst":
        with book_job(compose(dreams[0], pictures, _OPTIONS)[0], _OPTIONS) as job:
            start = time.process_time()
            out.write_bytes(job.pdf())
    elif what == "preview":
        _leaf_through(shelf, dreams[0])
    else:
        options = replace(_OPTIONS, booklet=what == "booklet")
        export(Volume(dreams) if len(dreams) > 1 else dreams[0], pictures, out, options)
    seconds = time.process_time() - start
    # `ru_maxrss` would include the peak of the process that started this one.
    peak = int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024e-6
    if what == "preview":
        return _Figures(seconds, peak, 0, 0)
    pages = len(PdfReader(out).pages) if out.suffix == ".pdf" else 0
    return _Figures(seconds, peak, pages, out.stat().st_size / 1e6)


def _leaf_through(shelf: Shelf, dream: Dream) -> None:
    """The real dialog: every page of its preview, for each kind of book in turn."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication, QWidget

    from koci_sen_gui.ui.document.context import Context
    from koci_sen_gui.ui.document.dream_document import DreamDocument
    from koci_sen_gui.ui.printing.dialog import BookDialog
    from koci_sen_gui.ui.printing.sources import OpenDream

    app, window = QApplication([]), QWidget()
    window.resize(1366, 768)
    document = DreamDocument(Context(shelf, Settings(), "pl"), dream, None)
    dialog = BookDialog(window, OpenDream(document), "pdf")
    dialog.show()
    for tile in dialog.choices.designs.tiles.values():
        tile.click()
        for working in (False, True):
            while dialog.progress.isVisible() == working:
                app.processEvents()
                time.sleep(0.02)
        assert dialog.preview.pages
        dialog.preview.turn(-len(dialog.preview.pages))
        for _ in range(len(dialog.preview.pages) // 2):
            dialog.preview.turn(1)
            dialog.preview.spread.repaint()
    dialog.done(0)


def _medians(runs: int, cases: dict[str, tuple[str, Path]]) -> list[_Figures]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        rounds = [
            [fresh.submit(_measure, *c).result() for c in cases.values()] for _ in range(runs)
        ]
    found = [_Figures(*map(median, zip(*case, strict=True))) for case in zip(*rounds, strict=True)]
    for name, (seconds, peak, pages, size) in zip(cases, found, strict=True):
        print(f"{name:22}{pages:5.0f} pages {size:6.1f} MB {seconds:6.2f} s {peak:5.0f} MB at most")
    return found


def _shelved(folder: Path, *dreams: Dream, pictures: dict[str, bytes] | None = None) -> Path:
    for dream in dreams:
        Shelf(folder).add(dream, pictures or {})
    return folder


def _pages(folder: Path) -> Iterator[_Check]:
    short, long = (_shelved(folder / str(n), _dream(0, n * WORDS)) for n in (1, 10))
    cases = {"typst alone": ("typst", short), "export": ("pdf", short), "ten times": ("pdf", long)}
    alone, once, tenfold = _medians(15, cases)
    yield "export against typst alone", once.seconds / alone.seconds, MOST_OVERHEAD
    yield "its file, MB", once.file_megabytes, MOST_FILE_MEGABYTES
    yield "ten times the words, time", tenfold.seconds / once.seconds, MOST_GROWTH
    yield "ten times the words, memory", tenfold.megabytes / once.megabytes, MOST_GROWTH


def _volume(folder: Path) -> Iterator[_Check]:
    dreams = [_dream(seed, 10 * _WORDS_IN_A_PARAGRAPH) for seed in range(50)]
    cases = {f"{n} dreams": ("pdf", _shelved(folder / str(n), *dreams[:n])) for n in (5, 50)}
    few, many = _medians(3, cases)
    yield "ten times the dreams, time", many.seconds / few.seconds, MOST_GROWTH
    yield "ten times the dreams, memory", many.megabytes / few.megabytes, MOST_GROWTH


def _photos(folder: Path) -> Iterator[_Check]:
    dream, photos = _dream(0, 600), {f"{n:024x}.jpg": _photo() for n in range(PHOTOS)}
    for number, name in enumerate(photos):
        key = scene_key(number % dream.options.length + 1)
        dream.prose[key] += (Paragraph(style=Style.PICTURE, picture=name),)
    megabytes = sum(map(len, photos.values())) / 1e6
    print(f"{PHOTOS} photos, {megabytes:.0f} MB")
    _shelved(folder, dream, pictures=photos)
    cases = {what: (what, folder) for what in (*FORMATS, "booklet", "preview")}
    for what, figures in zip(cases, _medians(1, cases), strict=True):
        yield f"photos in {what}, MB", figures.megabytes, 250 + 3 * megabytes


def main(asked: list[str]) -> int:
    parts, failed = {"pages": _pages, "volume": _volume, "photos": _photos}, False
    for part in asked or parts:
        with TemporaryDirectory() as folder:
            for label, figure, limit in parts[part](Path(folder)):
                print(f"{label:30}{figure:7.2f} (limit {limit:g})")
                failed |= figure > limit
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
