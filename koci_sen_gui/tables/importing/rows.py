"""The rows under one header."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.importing.headings import column_keys, meaning
from koci_sen_gui.tables.importing.numbering import add_table, in_order
from koci_sen_gui.tables.importing.ranges import (
    Span,
    dated_spans,
    die_in,
    follows,
    span_of,
    whole_number,
)
from koci_sen_gui.tables.importing.reading import Found, FoundRow, Reading, Record, brief
from koci_sen_gui.tables.limits import MOST_WEIGHT
from koci_sen_gui.tables.pack import TALE_ROW_TEXTS

_MARKS = ("roll", "from", "to", "weight", "table")
_ALIASES = {field: (field,) for field in (*_MARKS, "id", *TALE_ROW_TEXTS)} | {
    "text": ("text", "result", "name", "title", "description"),
    "detail": ("detail", "description"),
}
_SAMPLE = 200


def is_roll(cell: str) -> bool:
    return bool(span_of(cell) or dated_spans(cell))


def roll_column(records: list[Record]) -> int | None:
    """The first column that holds mostly numbers and ranges, if there is another beside it."""
    rows = [cells for _, cells in records[:_SAMPLE] if sum(map(bool, cells)) > 1]
    columns = enumerate(zip(*rows, strict=True))
    return next((at for at, cells in columns if 2 * sum(map(is_roll, cells)) >= len(rows)), None)


def add_rows(table: Found, header: Record, body: list[Record], reading: Reading) -> None:
    blocks: list[tuple[list[str], list[FoundRow]]] = []
    for start, end in pairwise([*_block_starts(header, body), len(header.cells)]):
        headings = header.cells[start:end]
        if blocks and not any(headings) and len(headings) == len(blocks[-1][0]):
            headings = blocks[-1][0]
        rows = [Record(n, cells[start:end]) for n, cells in body if any(cells[start:end])]
        entries = _entries(Record(header.number, headings), rows, reading)
        # A long table is often folded into parts that stand side by side.
        if blocks and blocks[-1][0] == headings and _goes_on(blocks[-1][1], entries):
            blocks[-1][1].extend(entries)
            blocks[-1][1][:] = in_order(blocks[-1][1]) or blocks[-1][1]
        else:
            blocks.append((headings, entries))
    for headings, entries in blocks:
        captions = [h for h in headings if h and not meaning(h)]
        captions += [
            h
            for h in headings
            if any(h not in other for other, _ in blocks) and meaning(h) != "roll"
        ]
        name = captions[0] if captions and (len(blocks) > 1 or not table.name) else table.name
        dice = (h for h in headings if meaning(h) == "roll" or h is headings[0])
        die = next(filter(None, map(die_in, dice)), None) or die_in(table.title)
        named: dict[str, list[FoundRow]] = defaultdict(list)
        for entry in entries:
            name = entry.cells.pop("table", "") or name
            named[name].append(entry)
        for name, part in named.items():
            add_table(replace(table, name=name, entries=part), die, reading)


def _block_starts(header: Record, body: list[Record]) -> list[int]:
    """The first column of each of the tables that stand side by side."""
    starts = [at for at, heading in enumerate(header.cells) if meaning(heading) == "roll"]
    if len(starts) < 2 and body:
        columns = enumerate(zip(*(record.cells for record in body), strict=True))
        spans = {at: [span_of(cell) for cell in cells if cell] for at, cells in columns}
        numbers = {at: list(filter(None, s)) for at, s in spans.items() if s and all(s)}
        starts = list(numbers) if _count_as_dice(list(numbers.values())) else []
    wide = all(end - start > 1 for start, end in pairwise([*starts, len(header.cells)]))
    return starts if wide and starts[:1] == [0] else [0]


def _count_as_dice(columns: list[list[Span]]) -> bool:
    """Each from 1 by itself, or all together with hardly a slip, as prices and ages never do."""

    def slips(spans: list[Span]) -> int:
        return sum(not follows(one.high, other.low) for one, other in pairwise(sorted(spans)))

    together = [span for spans in columns for span in spans]
    apart = all(spans[0].low == 1 < len(spans) and not slips(spans) for spans in columns)
    return apart or slips(together) <= len(together) // 6


def _goes_on(earlier: list[FoundRow], entries: list[FoundRow]) -> bool:
    return not (earlier and entries) or earlier[0].roll != entries[0].roll


def _keys(header: Record, body: list[Record]) -> list[str]:
    """What the headings leave open, the cells settle."""
    headings = list(header.cells)
    meanings = [meaning(heading) for heading in headings]
    if "roll" not in meanings and not {"from", "to"} & set(meanings):
        others = [at for at, m in enumerate(meanings) if m not in ("weight", "id", "table")]
        if "table" not in meanings and "id" in meanings:
            others.append(meanings.index("id"))
        rolls = roll_column([Record(n, [cells[at] for at in others]) for n, cells in body])
        leads = rolls is not None and (others[rolls] == 0 or _counts_up(body, others[rolls]))
        if rolls is not None and leads and "table" not in meanings:
            headings[others[rolls]] = "roll"
    # Beside a column of the player's own naming, a description is only the detail.
    own = any(h and not meaning(h) for h in headings)
    keys = column_keys(headings, _ALIASES | ({"text": _ALIASES["text"][:-1]} if own else {}))
    if not any(key.partition(".")[0] == "text" for key in keys):
        free = [at for at, key in enumerate(keys) if key not in (*_MARKS, "id")]
        filled = [at for at in free if any(cells[at] for _, cells in body)]
        worded = [at for at in filled if not all(is_roll(cells[at]) for _, cells in body)]
        own_first = sorted(worded or filled, key=lambda at: keys[at].startswith("detail"))
        keys[own_first[0] if own_first else -1] = "text"
    return keys


def _counts_up(body: list[Record], column: int) -> bool:
    """Not every column of numbers is the die: ages and prices do not start at 1 and rise."""
    lows = [span.low for _, cells in body if (span := span_of(cells[column]))]
    dated = any(dated_spans(cells[column]) for _, cells in body[:1])
    return lows == sorted(set(lows)) and (dated or lows[:1] in ([0], [1], [2], [11]))


def _entries(header: Record, body: list[Record], reading: Reading) -> list[FoundRow]:
    faces = [str(face) for face in range(1, 7)]
    if header.cells[1:] == faces and [cells[0] for _, cells in body] == faces:
        header.cells[0] = "d66"
        return [
            FoundRow(number, {"text": text}, cells[0] + face)
            for number, cells in body
            for face, text in zip(faces, cells[1:], strict=True)
        ]
    keys = _keys(header, body)
    if body and not header.number and len(keys) > 1 and "roll" not in keys:
        why = later("no headings are recognised here, so it is taken as a row like the rest.")
        reading.warn(body[0].number, why)
    unheaded = [at for at, heading in enumerate(header.cells) if not heading and header.number]
    entries = []
    for number, row in body:
        for at in unheaded:
            if row[at] and keys[at] not in ("roll", "text"):
                why = later(
                    "“{text}” stands under no heading and becomes a detail.", text=brief(row[at])
                )
                reading.warn(number, why)
        cells = dict(zip(keys, row, strict=True))
        ends = [end for key in ("from", "to") if (end := cells.pop(key, ""))]
        roll = cells.pop("roll", "") or "-".join(re.sub(r"[.,]0+$", "", end) for end in ends)
        entry = FoundRow(number, cells, roll)
        if weight := cells.pop("weight", ""):
            _weigh(entry, weight, reading)
        entries.append(entry)
    return entries


def _weigh(entry: FoundRow, words: str, reading: Reading) -> None:
    if weight := whole_number(words, MOST_WEIGHT):
        entry.weight, entry.weighed = weight, True
    else:
        why = later(
            "“{text}” is not a whole weight from 1 to 1,000,000 and is left out.", text=brief(words)
        )
        reading.warn(entry.line, why)
