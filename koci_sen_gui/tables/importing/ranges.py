"""Dice and the numbers that lead a row."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from koci_sen_gui.tables.card_names import squeezed

DASHES = "-‐‑‒–—―−﹘﹣－~"
_TO = rf"(?:[{DASHES}]{{1,3}}|\.\.\.?|…|to|do)"
_OR = r"(?:, ?| (?:or|and|lub|albo|i) )"
OR_MORE = r"\+| (?:or more|or higher|lub więcej|i więcej)"
OR_LESS = r" (?:or less|or lower|lub mniej|i mniej)"
RANGE = (
    rf"\d{{1,6}}(?:\s{{0,3}}{_TO}\s{{0,3}}\d{{1,6}}|{OR_MORE}|{OR_LESS}|(?:{_OR}\d{{1,6}}){{1,9}})?"
)
DIE = re.compile(r"(?<!\w)(\d{0,2})[dk](\d{1,4}(?!\w)|%)", re.IGNORECASE)

_DECORATED = re.compile(rf"""[='"(\[#\s]{{0,3}}({RANGE})(?:\.0+)?[.:)\]"\s]{{0,3}}""", re.I)
_MONTHS = [
    names.split()
    for names in (
        *("jan sty", "feb lut", "mar", "apr kwi", "may maj", "jun cze"),
        *("jul lip", "aug sie", "sep wrz", "oct paz", "nov lis", "dec gru"),
    )
]
_SERIAL_DAYS = range(36526, 73051)  # 2000 to 2099, as a spreadsheet counts them.


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Die(NamedTuple):
    number: int
    sides: int


def die_in(text: str) -> Die | None:
    if not (found := DIE.search(text)):
        return None
    die = Die(int(found[1] or 1), 100 if found[2] == "%" else int(found[2]))
    return die if die.number and die.sides else None


def span_of(text: str) -> Span | None:
    """`3`, `1–2`, `91-00`, `13, 14`, `4 or 5`. A range that is written backwards stays so."""
    if not (found := _DECORATED.fullmatch(text)):
        return None
    digits = re.findall(r"\d+", found[1])
    low, high = int(digits[0]), int(digits[-1])
    if high == 0 and (low or len(digits[-1]) > 1):
        high = 10 ** max(len(digits[-1]), len(str(low)))
        low = low if len(digits) > 1 else high
    if re.search(OR_LESS, found[1], re.IGNORECASE):
        return Span(min(low, 1), high)
    listed = re.search(_OR, found[1], re.IGNORECASE)
    if listed and [int(number) for number in digits] != list(range(low, low + len(digits))):
        # A spreadsheet may write a whole number as 3,00.
        return Span(low, low) if len(digits) == 2 and not int(digits[1]) else None
    return Span(low, high)


def whole_number(text: str, most: int) -> int | None:
    """From 1 to `most`, however a spreadsheet writes it: `4`, `4,00`, `4E+00`, `4%`, `1 000`."""
    bare = re.sub(r"""[\s'="%]""", "", text[:30]).replace(",", ".")
    # 1,000 and 1.000 are a thousand in one country and one in another.
    if not re.fullmatch(r"\+?\d+(\.\d{0,2}|\.\d{4,})?([eE]\+?\d)?|\d(\.\d+)?[eE]\+0\d", bare):
        return None
    number = float(bare)
    return int(number) if number.is_integer() and 1 <= number <= most else None


def follows(high: int, low: int) -> bool:
    """On a d66, 21 follows 16."""
    return low == high + 1 or (high in (16, 26, 36, 46, 56) and low == high + 5)


def dated_spans(text: str) -> list[Span]:
    """The ranges that a spreadsheet could have turned into this date; none if it is no date."""
    if len(text) > 30:
        return []
    if text.isdecimal() and int(text) in _SERIAL_DAYS:
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"[ T]0?0:00(:00)?$", "", text))
    numbers = [int(part) for part in parts if part.isdecimal()]
    words = [squeezed(part)[:3] for part in parts if not part.isdecimal()]
    months = [n for n, names in enumerate(_MONTHS, 1) for word in words if word in names]
    if len(words) > 1 or len(months) < len(words):
        return []
    if len(parts) == 2 and months:
        pairs = [(months[0], numbers[0] % 100)]
    elif len(parts) == 3 and numbers:
        year = numbers.pop(0 if numbers[0] > 999 else -1) % 100
        one, other = (*months, *numbers)
        # 11-40 becomes the first of November 1940.
        pairs = [(one, other), *([(one * other, year)] if 1 in (one, other) else [])]
    elif len(parts) == 2 and re.fullmatch(r"\d\d?[./]\d\d?", text):
        pairs = [(numbers[0], numbers[1])]
    else:
        return []
    return [Span(min(pair), max(pair)) for pair in pairs if 0 < min(pair) <= 12]
