"""A book, in its final words, before any format has a say."""

from typing import NamedTuple

from msgspec import Struct

from koci_sen_gui.i18n import Message
from koci_sen_gui.story.prose import Span

Spans = tuple[Span, ...]


class Image(Struct, frozen=True):
    file: str
    """A key of `Book.files`."""
    alt: str
    ratio: float
    """Width over height."""


class _Block(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Body(_Block, frozen=True):
    spans: Spans


class Quote(_Block, frozen=True):
    paragraphs: tuple[Spans, ...]


class Listing(_Block, frozen=True):
    paragraphs: tuple[Spans, ...]
    numbered: bool


class Break(_Block, frozen=True):
    pass


class Figure(_Block, frozen=True):
    image: Image
    spans: Spans
    pixels: int
    """Its width, so that a small picture is not blown up."""


class Subheading(_Block, frozen=True):
    text: str


class Facts(_Block, frozen=True):
    pairs: tuple[tuple[str, str], ...]


class Prompt(_Block, frozen=True):
    text: str


class Note(_Block, frozen=True):
    text: str


class Outcome(_Block, frozen=True):
    text: str
    pieces: tuple[tuple[Image, str], ...]
    """The cards on the three fields, and the die, each with its label."""


Block = Body | Quote | Listing | Break | Figure | Subheading | Facts | Prompt | Note | Outcome


class Chapter(Struct, frozen=True):
    key: str
    kicker: str
    title: str
    image: Image
    blocks: tuple[Block, ...]
    length: int
    """Of the player's prose, in characters."""


class Stop(Struct, frozen=True):
    """A card of the Journey. One that has no chapter has an empty `key`."""

    image: Image
    title: str
    key: str


class Entry(Struct, frozen=True):
    """A line of the contents."""

    title: str
    key: str


class Contents(Struct, frozen=True):
    title: str
    before: tuple[Entry, ...]
    stops: tuple[Stop, ...]
    after: tuple[Entry, ...]


class Person(Struct, frozen=True):
    image: Image
    name: str
    role: str
    lines: tuple[str, ...]


class Farewell(Struct, frozen=True):
    image: Image
    title: str
    text: str


class Book(Struct, frozen=True, kw_only=True):
    id: str
    modified: float
    language: str
    prose_language: str
    title: str
    subtitle: str
    author: str
    dedication: str
    cover: Image
    vignette: Image
    ornament: Image
    contents: Contents
    chapters: tuple[Chapter, ...]
    cast_title: str
    cast: tuple[Person, ...]
    farewell: Farewell
    colophon: tuple[str, ...]
    typeface: str
    """The colophon's last line, for the formats that carry the font."""
    files: dict[str, bytes]

    @property
    def has_polish(self) -> bool:
        return "pl" in (self.language, self.prose_language)


CAST_KEY = "cast"


class Edition(NamedTuple):
    """A book in one format, ready to be saved."""

    data: bytes
    warnings: list[Message]
    beside: dict[str, bytes] = {}  # noqa: RUF012
    """Further files, by their path from the book's folder."""
