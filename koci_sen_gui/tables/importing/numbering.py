"""Giving each row its range and weight, and naming what is wrong with the numbers."""

import re
from collections import Counter
from itertools import pairwise, product

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.importing.ranges import (
    OR_LESS,
    OR_MORE,
    Die,
    Span,
    dated_spans,
    follows,
    span_of,
)
from koci_sen_gui.tables.importing.reading import Found, FoundRow, Reading, brief
from koci_sen_gui.tables.limits import MOST_ROWS, too_many_rows

_MOST_THROWS = 50_000


def add_table(table: Found, die: Die | None, reading: Reading) -> None:
    """Numbers the table's rows, drops those without text, and adds it to `reading`."""
    if sum(bool(entry.text) for entry in table.entries) > MOST_ROWS:
        raise too_many_rows(reading.source)
    if any(entry.roll for entry in table.entries):
        _number(table.entries, die, reading)
    for entry in table.entries:
        if not entry.text:
            rest = brief(" ".join(filter(None, (entry.roll, *entry.cells.values()))) or "…")
            reading.warn(entry.line, later("“{text}” has no text and is left out.", text=rest))
    table.entries = [entry for entry in table.entries if entry.text]
    last = max((entry.high for entry in table.entries), default=0)
    for entry in table.entries:
        if not entry.roll:
            entry.low, entry.high = last + 1, last + entry.weight
            last = entry.high
    reading.add(table)


def in_order(entries: list[FoundRow]) -> list[FoundRow]:
    """Sorted by number; empty unless the numbers run without a gap or an overlap."""
    spans = sorted((span, at) for at, entry in enumerate(entries) if (span := span_of(entry.roll)))
    sound = all(follows(one.high, other.low) for (one, _), (other, _) in pairwise(spans))
    return [entries[at] for _, at in spans] if sound and len(spans) == len(entries) else []


def _number(entries: list[FoundRow], die: Die | None, reading: Reading) -> None:
    spans = _spans(entries, die, reading)
    placed = []
    for entry, span in zip(entries, spans, strict=True):
        if span:
            entry.low, entry.high = span
            entry.roll = entry.roll or str(span)
            placed.append(entry)
        elif entry.text:
            _name_unplaced(entry, reading)
            entry.roll = ""
    if not placed:
        return
    odds = _odds(die, placed)
    for entry in placed:
        chances = sum(n for value, n in odds.items() if entry.low <= value <= entry.high)
        if not entry.weighed:
            entry.weight = chances or entry.high - entry.low + 1
    if odds:
        whole = Span(min(odds), max(odds))
    else:
        lowest = min(entry.low for entry in placed)
        whole = Span(die.number, die.number * die.sides) if die else Span(1, 0)
        whole = Span(0, whole.high - 1) if lowest == 0 else whole
    _name_gaps(sorted(placed, key=lambda entry: entry.low), whole, odds, reading)


def _spans(entries: list[FoundRow], die: Die | None, reading: Reading) -> list[Span | None]:
    dates = [dated_spans(entry.roll) for entry in entries]
    spans = [None if dated else span_of(e.roll) for e, dated in zip(entries, dates, strict=True)]
    for at, entry in enumerate(entries):
        before, span = spans[at - 1] if at else None, spans[at]
        if span == (0, 0) and before and before.high in (9, 99):
            spans[at] = Span(before.high + 1, before.high + 1)
        elif span and span.low > span.high:
            spans[at] = Span(span.high, span.low)
            why = later(
                "“{text}” runs backwards and is read as {span}.",
                text=entry.roll,
                span=str(spans[at]),
            )
            reading.warn(entry.line, why)
        elif span and die and re.search(OR_LESS, entry.roll, re.IGNORECASE):
            spans[at] = Span(min(span.high, die.number), span.high)
        elif span and die and re.search(OR_MORE, entry.roll, re.IGNORECASE):
            spans[at] = Span(span.low, max(span.low, die.number * die.sides))
        elif dates[at]:
            last = at + 1 == len(entries)
            after = [] if last else dates[at + 1] or [s for s in [spans[at + 1]] if s]
            fitting = {
                one
                for one in dates[at]
                if (follows(before.high, one.low) if before else not at and _opens(one, die))
                and (last or any(follows(one.high, other.low) for other in after))
            }
            if len(fitting) == 1:
                spans[at] = fitting.pop()
                why = later(
                    "a spreadsheet has turned the range into the date “{text}”; "
                    "going by the neighbouring rows, it is {span}.",
                    text=entry.roll,
                    span=str(spans[at]),
                )
                reading.warn(entry.line, why)
        elif not entry.roll and before and at + 1 < len(entries):
            following = spans[at + 1]
            if (
                following
                and following.low > before.high
                and not follows(before.high, following.low)
            ):
                spans[at] = Span(before.high + 1, following.low - 1)
                why = later(
                    "it has no number; going by the neighbouring rows, it is {span}.",
                    span=str(spans[at]),
                )
                reading.warn(entry.line, why)
    return spans


def _opens(span: Span, die: Die | None) -> bool:
    return span.low in (1, 11, die.number if die else 1)


def _name_unplaced(entry: FoundRow, reading: Reading) -> None:
    text = brief(entry.roll)
    if dated_spans(entry.roll):
        why = later(
            "“{text}” is a date, and the neighbouring rows do not settle which range it was",
            text=text,
        )
    elif entry.roll:
        why = later("“{text}” is not a number or a range", text=text)
    else:
        why = later("“{text}” has no number", text=brief(entry.text))
    reading.warn(entry.line, later("{why}. It gets the next free number and weight 1.", why=why))


def _odds(die: Die | None, placed: list[FoundRow]) -> dict[int, int]:
    """The ways to throw each number, for dice that do not simply count from 1."""
    ends = {end for entry in placed for end in (entry.low, entry.high)}
    for digits in (2, 3):
        faces = {int("".join(throw)): 1 for throw in product("123456", repeat=digits)}
        named = die == (1, max(faces)) and min(ends) >= min(faces)
        # "2d6" often heads a table of 11 to 66 as well.
        fits = die in (None, (digits, 6), (1, 6)) and ends <= faces.keys() and max(ends) > 20
        if named or fits:
            return faces if named else {face: 1 for face in faces if face <= max(ends)}
    if die and die.number > 1 and die.sides**die.number <= _MOST_THROWS:
        return Counter(map(sum, product(range(1, die.sides + 1), repeat=die.number)))
    return {}


def _name_gaps(placed: list[FoundRow], whole: Span, odds: dict[int, int], reading: Reading) -> None:
    """The rows are quoted, since the import's preview does not show their numbers in the file."""

    def gap(entry: FoundRow, low: int, high: int) -> None:
        missing = [value for value in odds if low <= value <= high] if odds else [low, high]
        if low <= high and missing:
            why = later(
                "there is a gap next to “{text}”: no row has {span}.",
                text=brief(entry.text or entry.roll),
                span=str(Span(min(missing), max(missing))),
            )
            reading.warn(entry.line, why)

    reach, reacher = whole.low - 1, None
    for entry in placed:
        gap(entry, reach + 1, entry.low - 1)
        if reacher and entry.low <= reacher.high:
            why = later(
                "“{text}” overlaps “{earlier}” in row {other}: both have {span}.",
                text=brief(entry.text or entry.roll),
                earlier=brief(reacher.text or reacher.roll),
                other=reacher.line,
                span=str(Span(entry.low, min(reacher.high, entry.high))),
            )
            reading.warn(entry.line, why)
        beyond = whole.high > 0 and not whole.low <= entry.low <= entry.high <= whole.high
        if beyond or (odds and not {entry.low, entry.high} <= odds.keys()):
            reading.warn(entry.line, later("the dice cannot show “{text}”.", text=entry.roll))
        if not reacher or entry.high > reacher.high:
            reach, reacher = max(reach, entry.high), entry
    gap(placed[-1], reach + 1, whole.high)
