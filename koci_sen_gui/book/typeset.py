"""Handing a book to typst. The player's words travel as JSON, so they are never read as code."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
import typst
from msgspec.structs import asdict, replace

from koci_sen_gui.book import fonts
from koci_sen_gui.book.model import Book, Image
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.text import RUNNING_HEAD, character_names, pieces, tied_spaces
from koci_sen_gui.i18n import Message, Refusal, later
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.phrases import shortened
from koci_sen_gui.story.prose import Span

_MAY_BREAK = "\x01"
"""design.typ lets a line end here. The player's own control characters are gone by now."""
# A line ends by itself at a hyphen between letters, so each half of a compound is a word.
_LONG_WORD = re.compile(r"(?:[^ \t\n-]|(?<![a-zà-ž])-|-(?![A-Za-zÀ-ž])){26,}")
# The PDF repeats a letter's whole text for each of its accents, so a pile of them is cut up.
_PILE_OF_ACCENTS = re.compile("[\u0300-\u036f]{30}")
_DRAWING_PIXELS, _COVER_PIXELS = 340, 1100
_CHARACTERS_TO_A_MILLIMETRE = 6
"""Of a page's height: about what fills the opening page of a chapter."""


class Job(NamedTuple):
    """Everything that typst is given."""

    source: bytes
    folder: Path
    fonts: typst.Fonts
    inputs: dict[str, str]
    warnings: list[Message]

    def pdf(self) -> bytes:
        return self._run("pdf", None)[0]

    def pngs(self, ppi: float) -> list[bytes]:
        return self._run("png", ppi)

    def _run(self, kind: "typst.OutputFormat", ppi: float | None) -> list[bytes]:
        try:
            compiler = typst.Compiler(
                self.source, self.folder, font_paths=self.fonts, sys_inputs=self.inputs
            )
            made = compiler.compile(format=kind, ppi=ppi)
        except RuntimeError as error:
            raise Refusal(later("The book could not be typeset: {why}.", why=error)) from error
        return made if isinstance(made, list) else [made or b""]


@contextmanager
def book_job(book: Book, options: BookOptions, *, cover_only: bool = False) -> Iterator[Job]:
    width, height = options.page_size
    if cover_only:
        book = replace(book, chapters=())
    data = _marked(replace(book, files={}), book.has_polish) | {
        "page": {"width": width, "height": height},
        "ink_saving": options.ink_saving,
        "cover_only": cover_only,
        "metadata": {"title": book.title, "author": book.author},
        "heads": [shortened(c.title, RUNNING_HEAD) for c in book.chapters],
        "head": shortened(book.title, RUNNING_HEAD),
        "fresh": _fresh_pages(book, height * _CHARACTERS_TO_A_MILLIMETRE),
    }
    text = msgspec.json.encode(data).decode()
    choice = fonts.choose(book.title + book.author if cover_only else text)
    warnings = []
    if choice.missing:
        names = character_names(choice.missing)
        warnings.append(
            later(
                "No font on this computer has these, so they print as boxes: {names}.", names=names
            )
        )
    inputs = {"book": text, "fallbacks": msgspec.json.encode(choice.fallbacks).decode()}
    modules = {name: _template(name) for name in ("design.typ", "chapters.typ", "matter.typ")}
    with _folder_of(book.files | modules) as folder:
        yield Job(_template("book.typ"), folder, choice.fonts, inputs, warnings)


def rasterised(book: Book) -> dict[str, bytes]:
    """The book's files with a PNG in place of each SVG, for formats that cannot show one."""
    names = [name for name in book.files if name.endswith(".svg")]
    widths = dict.fromkeys(names, _DRAWING_PIXELS) | {book.cover.file: _COVER_PIXELS}
    inputs = {"widths": msgspec.json.encode(widths).decode()}
    with _folder_of({name: book.files[name] for name in names}) as folder:
        job = Job(_template("drawings.typ"), folder, fonts.library(system=False), inputs, [])
        return book.files | dict(zip(names, job.pngs(ppi=72), strict=True))


def _template(name: str) -> bytes:
    return (RESOURCES / "book" / name).read_bytes()


@contextmanager
def _folder_of(files: dict[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="koci-sen-", ignore_cleanup_errors=True) as name:
        for file, data in files.items():
            Path(name, file).write_bytes(data)
        yield Path(name)


def _fresh_pages(book: Book, pageful: float) -> list[bool]:
    """Long chapters each open a page. Short ones run on, or the book would be mostly white."""
    lengths = [chapter.length for chapter in book.chapters]
    long = bool(lengths) and median(lengths) >= pageful
    return [True, *(long and before >= pageful / 3 for before in lengths[:-1])]


def _marked(node: Any, polish: bool) -> Any:  # noqa: ANN401
    """The model as plain data, with every text told where its lines may and may not end."""
    if isinstance(node, str):
        return _marked_spans((Span(node),), polish)[0].text
    if isinstance(node, tuple):
        if node and isinstance(node[0], Span):
            return _marked_spans(node, polish)
        return [_marked(item, polish) for item in node]
    if isinstance(node, msgspec.Struct) and not isinstance(node, Image):
        fields = {name: _marked(value, polish) for name, value in asdict(node).items()}
        return fields | {"kind": getattr(node, "kind", "")}
    return node


def _marked_spans(spans: tuple[Span, ...], polish: bool) -> list[Span]:
    text = "".join(span.text for span in spans).replace("\t", " ")
    swaps = dict.fromkeys(tied_spaces(text) if polish else (), "\xa0")
    tied = "".join(next(pieces([Span(text)], swaps))[1])
    for word in _LONG_WORD.finditer(tied):
        for place, (before, this) in enumerate(pairwise(word[0]), word.start() + 1):
            if _may_part(before, this, crowded=len(word[0]) > 60 or "\xa0" not in word[0]):
                swaps[place] = _MAY_BREAK + this
    for pile in _PILE_OF_ACCENTS.finditer(tied):
        swaps[pile.start()] = _MAY_BREAK + pile[0][0]
    return [
        replace(span, text="".join(parts).replace("\t", " "))
        for span, parts in pieces(spans, swaps)
    ]


def _may_part(before: str, this: str, *, crowded: bool) -> bool:
    """Never inside an accented letter or an emoji, nor in scripts that break by themselves."""
    joins = "\u200d" in (before, this) or unicodedata.category(this) in ("Mn", "Mc", "Me", "Cf")
    own_rules = unicodedata.east_asian_width(this) == "W" or "\u0e00" <= this <= "\u0eff"
    flag = "\U0001f1e6" <= this <= "\U0001f1ff"
    return crowded and not (joins or own_rules or flag)
