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
    focus: tuple[float, float] = (0, 1)
    """Where what must not be cropped begins and ends, as shares of its width."""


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


class Gap(_Block, frozen=True):
    """An empty line, as between stanzas."""


class Figure(_Block, frozen=True):
    image: Image
    spans: Spans
    pixels: int
    """Its width, so that a small picture is not blown up."""
    share: float
    """Of the size that it would have by itself."""


class Narration(_Block, frozen=True):
    """The game's words in the story. A question among them is in italics."""

    spans: Spans


class Note(_Block, frozen=True):
    text: str


class Outcome(_Block, frozen=True):
    text: str
    pieces: tuple[tuple[Image, str], ...]
    """The cards on the three fields, and the die, each with its label."""


Block = Body | Quote | Listing | Break | Gap | Figure | Narration | Note | Outcome


class Chapter(Struct, frozen=True):
    key: str
    kicker: str
    title: str
    image: Image
    blocks: tuple[Block, ...]
    spot: Image
    """A small picture for whatever room is left on its last page."""

    @property
    def length(self) -> int:
        """In characters, with a picture or the cards of a Challenge counted as a few lines."""
        return sum(map(_length, self.blocks))


def _length(block: Block) -> int:
    if isinstance(block, Body | Narration):
        return sum(len(span.text) for span in block.spans)
    if isinstance(block, Quote | Listing):
        return sum(len(span.text) for spans in block.paragraphs for span in spans)
    return 400 if isinstance(block, Figure | Outcome) else 40


class Stop(Struct, frozen=True):
    """A card of the Journey, or a dream of a volume. One without a chapter has an empty `key`."""

    image: Image
    title: str
    key: str


class ContentsLine(Struct, frozen=True):
    """A line of the contents."""

    title: str
    key: str


class Contents(Struct, frozen=True):
    title: str
    before: tuple[ContentsLine, ...]
    stops: tuple[Stop, ...]
    after: tuple[ContentsLine, ...]


class Person(Struct, frozen=True):
    image: Image
    name: str
    role: str
    lines: tuple[str, ...]


class Farewell(Struct, frozen=True):
    image: Image
    title: str
    text: str


class Cast(Struct, frozen=True):
    key: str
    title: str
    people: tuple[Person, ...]


class Cover(Struct, frozen=True):
    title: str
    subtitle: str
    author: str
    dedication: str
    image: Image
    night: str
    """The colour of its sky."""


class Story(Struct, frozen=True):
    """One dream. Its `cover` opens it in a volume."""

    key: str
    cover: Cover
    prose_language: str
    chapters: tuple[Chapter, ...]
    cast: Cast | None


class Back(Struct, frozen=True):
    image: Image
    lines: tuple[str, ...]


class Book(Struct, frozen=True, kw_only=True):
    id: str
    modified: float
    language: str
    prose_language: str
    cover: Cover
    emblem: Image
    """For the title page."""
    vignette: Image
    ornament: Image
    endpaper: Image
    contents: Contents
    stories: tuple[Story, ...]
    farewell: Farewell
    back: Back
    invitation: str
    """To draw, in a colouring book."""
    colophon: tuple[str, ...]
    typeface: str
    """The colophon's last line, for the formats that carry the font."""
    files: dict[str, bytes]

    @property
    def is_volume(self) -> bool:
        return len(self.stories) > 1

    @property
    def has_polish(self) -> bool:
        return "pl" in (self.language, *(story.prose_language for story in self.stories))


class Edition(NamedTuple):
    """A book in one format, ready to be saved."""

    data: bytes
    warnings: list[Message]
    beside: dict[str, bytes] = {}  # noqa: RUF012
    """Further files, by their path from the book's folder."""
