"""Making the player's text safe for every format, and saying so when a character cannot stay."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from koci_sen_gui.story.prose import Span

_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# XML forbids most of these, and no font draws any of them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ONE_LETTER_WORD = re.compile(r" (?<=[aiouwzAIOUWZ] )(?<![\w’'-]..) *(?=\S)")
_POLISH_WORD = re.compile(r"\b(?:nie|na|jest|jak|ale|[wz])\b|[ąćęłńśźż]")
_ENGLISH_WORD = re.compile(r"\b(?:the|and|of|you|is|was|it|in|with|that)\b")
_NAMED_AT_MOST = 12
RUNNING_HEAD = 40
"""The most characters that one holds."""


class Cleaner:
    """Call it on every text. `replaced` then holds the characters that became U+FFFD."""

    def __init__(self) -> None:
        self.replaced: set[str] = set()

    def __call__(self, text: str) -> str:
        text = _LINE_BREAK.sub("\n", text)
        self.replaced.update(_UNPRINTABLE.findall(text))
        return _UNPRINTABLE.sub("\ufffd", text)

    def line(self, text: str) -> str:
        return self(text).replace("\n", " ").strip()

    def title(self, text: str) -> str:
        """Empty if nothing of it would show."""
        line = self.line(text)
        return line if any(unicodedata.category(c)[0] not in "CZ" for c in line) else ""


def character_names(characters: Iterable[str]) -> str:
    found = sorted(characters)
    names = [f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in found[:_NAMED_AT_MOST]]
    rest = len(found) - len(names)
    return ", ".join(names) + (f" (+{rest})" if rest else "")


def tied_spaces(text: str) -> Iterator[int]:
    """Where a Polish line may not end: in the spaces after a one-letter word."""
    for found in _ONE_LETTER_WORD.finditer(text):
        yield from range(*found.span())


def pieces(spans: Iterable[Span], swaps: dict[int, str]) -> Iterator[tuple[Span, list[str]]]:
    """Each span, and its text as kept runs that alternate with what `swaps` puts in.

    `swaps` counts from the start of the paragraph, since a word may run across spans.
    """
    waiting, start = sorted(swaps, reverse=True), 0
    for span in spans:
        parts, taken = [], 0
        while waiting and waiting[-1] < start + len(span.text):
            place = waiting.pop()
            parts += [span.text[taken : place - start], swaps[place]]
            taken = place - start + 1
        yield span, [*parts, span.text[taken:]]
        start += len(span.text)


def language_of(text: str, usual: str) -> str:
    """Prose is hyphenated as what it is, whichever language the book's own words are in."""
    sample = text[:20_000].lower()
    polish, english = len(_POLISH_WORD.findall(sample)), len(_ENGLISH_WORD.findall(sample))
    if polish > 3 * english + 3:
        return "pl"
    return "en" if english > 3 * polish + 3 else usual
