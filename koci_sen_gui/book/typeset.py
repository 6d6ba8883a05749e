"""Handing a book to typst. The player's words travel as JSON, so they are never read as code."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
import typst
from msgspec.structs import asdict, replace

from koci_sen_gui.book import fonts
from koci_sen_gui.book.lighter import lighter
from koci_sen_gui.book.model import Book, Image
from koci_sen_gui.book.options import BLEED, BookOptions
from koci_sen_gui.book.photos import is_photo, with_stand_ins
from koci_sen_gui.book.text import character_names, pieces, tied_spaces
from koci_sen_gui.i18n import Message, Refusal, later
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.story.prose import Span

_MAY_BREAK = "\x01"
"""design.typ lets a line end here. The player's own control characters are gone by now."""
# A line ends by itself at a hyphen between letters, so each half of a compound is a word.
_LONG_WORD = re.compile(r"(?:[^ \t\n-]|(?<![a-zà-ž])-|-(?![A-Za-zÀ-ž])){13,}")
_SHORTEST_LONG_WORD = 13
_LONG_RUN = re.compile(r" [^ ]{13,}")
_LETTERS_IN_A_LINE = 28
"""In the largest type. A capital counts as one and a half, and a W as more than two."""
# The PDF repeats a letter's whole text for each of its accents, so a pile of them is cut up.
_PILE_OF_ACCENTS = re.compile("[\u0300-\u036f]{30}")
_TYPE_SCALES = ((460, 1.3), (900, 1.15))
"""The most characters of a chapter, and how much larger than a novel's its type may be."""


class Job(NamedTuple):
    """Everything that typst is given."""

    source: bytes
    folder: Path
    fonts: typst.Fonts
    inputs: dict[str, str]
    warnings: list[Message]

    def pdf(self) -> bytes:
        """Text that PDF/UA does not allow must not cost the player the book."""
        try:
            return self._run("pdf", pdf_standards="ua-1")[0]
        except Refusal as refusal:
            made, why = self._run("pdf")[0], refusal.__cause__
            self.warnings.append(later("The PDF is not marked as accessible: {why}.", why=why))
            return made

    def pngs(self, ppi: float) -> list[bytes]:
        return self._run("png", ppi=ppi)

    def _run(self, kind: "typst.OutputFormat", **how: Any) -> list[bytes]:  # noqa: ANN401
        try:
            compiler = typst.Compiler(
                self.source, self.folder, font_paths=self.fonts, sys_inputs=self.inputs
            )
            made = compiler.compile(format=kind, **how)
        except RuntimeError as error:
            raise Refusal(later("The book could not be typeset: {why}.", why=error)) from error
        return made if isinstance(made, list) else [made or b""]


class Part(StrEnum):
    WHOLE = "whole"
    INSIDE = "inside"
    JACKET = "jacket"
    """The back cover, the spine and the front cover on one sheet."""
    FRONT = "front"


@contextmanager
def book_job(book: Book, options: BookOptions, part: Part = Part.WHOLE) -> Iterator[Job]:
    """The player's photos are set as stand-ins, for `photos.swap_in` to replace."""
    width, height = options.page_size
    stories = () if part in (Part.JACKET, Part.FRONT) else book.stories
    words = replace(book, files={}, stories=stories)
    data = _marked(words, book.has_polish) | {
        "part": part,
        "page": {"width": width, "height": height},
        "bleed": BLEED if options.print_shop else 0,
        "spine": options.spine,
        "pages_in": 4 if options.booklet or options.print_shop else 2,
        "design": options.design,
        "outlined": options.outlined,
        "type_scale": _type_scale(book),
        "metadata": {"title": book.cover.title, "author": book.cover.author},
    }
    text = msgspec.json.encode(data).decode()
    choice = fonts.choose(text)
    warnings = []
    if choice.missing:
        # PDF/UA forbids a font's own box for a missing character.
        text = text.translate(dict.fromkeys(map(ord, choice.missing), "□"))
        names = character_names(choice.missing)
        warnings.append(
            later(
                "No font on this computer has these, so they print as boxes: {names}.", names=names
            )
        )
    inputs = {"book": text, "fallbacks": msgspec.json.encode(choice.fallbacks).decode()}
    modules = {path.name: path.read_bytes() for path in (RESOURCES / "book").glob("*.typ")}
    pictures = {
        file: data if is_photo(file) else lighter(data)
        for file, data in with_stand_ins(book.files).items()
    }
    with _folder_of(pictures | modules) as folder:
        yield Job(_template("book.typ"), folder, choice.fonts, inputs, warnings)


def rasterised(svg: bytes, pixels: int) -> bytes:
    """A PNG of that width, for formats that cannot show a drawing."""
    with _folder_of({"drawing.svg": svg}) as folder:
        inputs = {"pixels": str(pixels)}
        job = Job(_template("drawing.typ"), folder, fonts.library(system=False), inputs, [])
        return job.pngs(ppi=72)[0]


def _template(name: str) -> bytes:
    return (RESOURCES / "book" / name).read_bytes()


@contextmanager
def _folder_of(files: dict[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="koci-sen-", ignore_cleanup_errors=True) as name:
        for file, data in files.items():
            Path(name, file).write_bytes(data)
        yield Path(name)


def _type_scale(book: Book) -> float:
    """The largest type in which three chapters in four fit under their pictures."""
    lengths = [chapter.length for story in book.stories for chapter in story.chapters]
    usual = sorted(lengths)[3 * len(lengths) // 4] if lengths else 0
    return next((scale for most, scale in _TYPE_SCALES if usual <= most), 1)


def _marked(node: Any, polish: bool) -> Any:  # noqa: ANN401
    """The model as plain data, with every text told where its lines may and may not end."""
    if isinstance(node, str):
        # Most are one short word, with nothing to mark.
        if len(node) < _SHORTEST_LONG_WORD and " " not in node and "\t" not in node:
            return node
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
    for word in filter(_is_too_wide, _long_words(tied)):
        for place, (before, this) in enumerate(pairwise(word[0]), word.start() + 1):
            if _may_part(before, this, crowded=len(word[0]) > 60 or "\xa0" not in word[0]):
                swaps[place] = _MAY_BREAK + this
    for pile in _PILE_OF_ACCENTS.finditer(tied):
        swaps[pile.start()] = _MAY_BREAK + pile[0][0]
    return [
        replace(span, text="".join(parts).replace("\t", " "))
        for span, parts in pieces(spans, swaps)
    ]


def _long_words(text: str) -> Iterator[re.Match[str]]:
    """The exact pattern is slow, so it is tried only where spaces are far apart."""
    for run in _LONG_RUN.finditer(f" {text}"):
        yield from _LONG_WORD.finditer(text, run.start(), run.end() - 1)


def _is_too_wide(word: re.Match[str]) -> bool:
    widths = (2.2 if c in "WM@%" else 1.5 if c.isupper() or c in "wm" else 1 for c in word[0])
    return sum(widths) >= _LETTERS_IN_A_LINE


def _may_part(before: str, this: str, *, crowded: bool) -> bool:
    """Never inside an accented letter or an emoji, nor in scripts that break by themselves."""
    joins = "\u200d" in (before, this) or unicodedata.category(this) in ("Mn", "Mc", "Me", "Cf")
    own_rules = unicodedata.east_asian_width(this) == "W" or "\u0e00" <= this <= "\u0eff"
    flag = "\U0001f1e6" <= this <= "\U0001f1ff"
    return crowded and not (joins or own_rules or flag)
