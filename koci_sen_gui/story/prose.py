"""The player's rich text, independent of any editor or export."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

_WORD = re.compile(r"\w\S*")
BULLET = "•"
FULL_SIZE = 100
PICTURE_SIZES = (25, 50, 75, FULL_SIZE)


class Style(StrEnum):
    BODY = "body"
    QUOTE = "quote"
    BULLET = "bullet"
    NUMBER = "number"
    BREAK = "break"
    """A scene break. It has no text."""
    PICTURE = "picture"
    """Its text is the caption."""


class Span(Struct, frozen=True, omit_defaults=True):
    text: str
    """A newline in it is a line break within the paragraph."""
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False


class Paragraph(Struct, frozen=True, omit_defaults=True):
    spans: tuple[Span, ...] = ()
    style: Style = Style.BODY
    picture: str = ""
    """The name of a file among the dream's pictures."""
    size: Annotated[int, Meta(ge=PICTURE_SIZES[0], le=PICTURE_SIZES[-1])] = FULL_SIZE
    """How large the picture is shown, in per cent of its full width and height."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def is_empty_line(self) -> bool:
        return self.style not in (Style.BREAK, Style.PICTURE) and not self.text.strip()

    def between(self, start: int, end: int) -> tuple[Span, ...]:
        """The spans of that part of its text."""
        spans = []
        for span in self.spans:
            spans.append(replace(span, text=span.text[max(0, start) : max(0, end)]))
            start, end = start - len(span.text), end - len(span.text)
        return joined(spans)


Prose = tuple[Paragraph, ...]


def plain(text: str, style: Style = Style.BODY) -> Prose:
    return tuple(Paragraph(joined([Span(line)]), style) for line in text.split("\n"))


def joined(spans: Iterable[Span]) -> tuple[Span, ...]:
    """No empty spans, and no neighbours with the same emphasis."""
    runs = groupby((span for span in spans if span.text), key=lambda span: astuple(span)[1:])
    return tuple(
        replace(run[0], text="".join(span.text for span in run))
        for run in (list(group) for _, group in runs)
    )


def is_blank(prose: Prose) -> bool:
    return not any(paragraph.picture or paragraph.text.strip() for paragraph in prose)


def text_of(prose: Prose) -> str:
    return "\n".join(paragraph.text for paragraph in prose)


def marked_text_of(prose: Prose) -> str:
    """With the lists' markers and the scene breaks written out."""
    marks, lines, number = {Style.BULLET: f"{BULLET} ", Style.BREAK: "* * *"}, [], 0
    for paragraph in prose:
        number = number + 1 if paragraph.style is Style.NUMBER else 0
        lines.append((f"{number}. " if number else marks.get(paragraph.style, "")) + paragraph.text)
    return "\n".join(lines)


def count_words(prose: Prose) -> int:
    return sum(map(_words_in, prose))


@lru_cache(512)
def _words_in(paragraph: Paragraph) -> int:
    """A chapter is counted after every save, and most of its paragraphs are as they were."""
    return len(_WORD.findall(paragraph.text))
