"""Finding the headers and the tables in a grid of cells."""

from collections.abc import Iterator
from itertools import zip_longest

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.card_names import parse_card
from koci_sen_gui.tables.editing import tidy
from koci_sen_gui.tables.importing.card_lines import lists_scenes, opening_card
from koci_sen_gui.tables.importing.headings import meaning
from koci_sen_gui.tables.importing.layouts import upright
from koci_sen_gui.tables.importing.list_lines import doubt_first_row, is_heading, is_numbered
from koci_sen_gui.tables.importing.lists import read_list
from koci_sen_gui.tables.importing.ranges import span_of
from koci_sen_gui.tables.importing.reading import Found, Line, Reading, Record, brief
from koci_sen_gui.tables.importing.rows import add_rows, is_roll, roll_column
from koci_sen_gui.tables.importing.scenes import add_scenes, holds_scenes
from koci_sen_gui.tables.limits import MOST_ROWS, check_length, too_many_rows

MOST_COLUMNS = 100
_LONGEST_PREAMBLE = 12


def read_grid(
    records: list[Record], name: str, reading: Reading, *, headed: bool = False, heading: str = ""
) -> None:
    """With `headed`, the first record is the header, even if empty. `heading` may name a die."""
    records = _trimmed(records, headed, reading)
    if not records or not records[0].cells:
        return
    if len(records[0].cells) == 1 and not headed:
        lines = [Line(number, cells[0]) for number, cells in records]
        if is_numbered(lines) or lists_scenes(lines):
            read_list(lines, name, reading)
            return
        if len(lines) > 1 and name and lines[0].text.casefold() == name.casefold():
            headed = not meaning(lines[1].text)
        elif len(lines) > 1 and _first_header(records) is None:
            headed = _has_own_heading(lines, reading)
    elif (turned := upright(records)) is not records:
        records, headed = [record for record in turned if record.filled], False
    # Markdown demands a header, so people put the first row there.
    headed = headed and not (records[0].filled > 1 and _is_keyed(records[0]))
    parts = [([], records[0], records[1:])] if headed else list(_parts(records))
    for preamble, header, body in parts:
        notes = [Line(number, " ".join(filter(None, cells))) for number, cells in preamble]
        sentence = len(parts) > 1 and notes and notes[0].text.endswith(".")
        title = notes.pop(0).text if notes and not sentence else ""
        for note in notes:
            reading.leave_out(note)
        table = Found(title if len(parts) > 1 or not name else name, title=title or heading)
        if holds_scenes(header, body):
            add_scenes(table, header, body, reading)
        else:
            add_rows(table, header, body, reading)


def is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    known = [meaning(cell) for cell in filled]
    numbers = [cell for cell in filled if span_of(cell)]
    # In a grid of 6 by 6, the second die's faces stand in the header.
    faces = known[:1] == ["roll"] and len(numbers) == len(filled) - 1 > 1
    cards = [cell for cell in filled if parse_card(cell) and not meaning(cell)]
    return any(known) and (faces or not numbers) and not cards


def _is_keyed(record: Record) -> bool:
    return bool(span_of(record.cells[0]) or opening_card(record.cells))


def _has_own_heading(lines: list[Line], reading: Reading) -> bool:
    """Such as "Weather (d6)" over a single column. "Sword (d8)" looks the same, so it is named."""
    first, *rest = (is_heading(text, opens=True) for _, text in lines)
    if first and not any(rest):
        why = later("“{text}” is taken as the heading.", text=brief(lines[0].text))
        reading.warn(lines[0].number, why)
        return True
    doubt_first_row(lines, reading)
    return False


def _trimmed(records: list[Record], headed: bool, reading: Reading) -> list[Record]:
    """Without empty rows and empty columns, and all of one width."""
    kept = [
        r for at, r in enumerate(records) if any(map(str.strip, r.cells)) or (headed and not at)
    ]
    if len(kept) > 2 * MOST_ROWS:
        raise too_many_rows(reading.source)
    used = sorted({at for _, cells in kept for at, cell in enumerate(cells) if cell.strip()})
    if len(used) > MOST_COLUMNS:
        raise Refusal(
            later("“{name}” has more than 100 columns, which is the limit.", name=reading.source)
        )
    for number, cells in kept:
        check_length(max(cells, key=len), number)
    return [Record(n, [tidy(row[at]) if at < len(row) else "" for at in used]) for n, row in kept]


def _parts(records: list[Record]) -> Iterator[tuple[list[Record], Record, list[Record]]]:
    """Each table of a sheet: what stands above its header, the header, and its rows."""
    first = _first_header(records)
    if first is None:
        rolls = _key_column(records)
        start = 0
        while rolls is not None and records[start].filled == 1:
            if is_roll(records[start].cells[rolls]) or opening_card(records[start].cells):
                break
            start += 1
        yield records[:start], Record(0, [""] * len(records[0].cells)), records[start:]
        return
    preamble, header, body = records[:first], records[first], list[Record]()
    for record, following in zip_longest(records[first + 1 :], records[first + 2 :]):
        if not _heads_another(record, header):
            body.append(record)
        elif record.cells != header.cells or (following and _starts_again(following, body)):
            titled = body and body[-1].filled == 1 and not is_roll(max(body[-1].cells))
            title = [body.pop()] if titled else []
            yield preamble, header, body
            preamble, header, body = title, record, []
    yield preamble, header, body


def _key_column(records: list[Record]) -> int | None:
    """Where the rows have their numbers or their cards."""
    rows = [record for record in records[:200] if record.filled > 1]
    return (
        0
        if 2 * sum(bool(opening_card(r.cells)) for r in rows) >= len(rows) > 0
        else roll_column(records)
    )


def _first_header(records: list[Record]) -> int | None:
    top = records[:_LONGEST_PREAMBLE]
    if len(top[0].cells) == 1:
        # One row that happens to read "Name" must not turn those above it into a title.
        return next((at for at, r in enumerate(top[:2]) if _heads_a_list(r.cells[0], at)), None)
    rolls = _key_column(records)
    known = {}
    for at, record in enumerate(top):
        if (
            rolls is not None
            and record.filled > 1
            and (is_roll(record.cells[rolls]) or opening_card(record.cells))
        ):
            break
        if is_header(record.cells):
            known[at] = (record.filled > 1, sum(bool(meaning(cell)) for cell in record.cells))
        elif rolls is not None and record.filled > 1:
            known[at] = (True, 0)
        elif known and max(known.values()) >= (True, 2):
            break
    best = max(known, key=lambda at: (known[at], at if rolls is not None else -at), default=None)
    if best and rolls is None and known[best][1] < 2 and top[best - 1].filled > 1:
        return None
    return best


def _heads_a_list(cell: str, at: int) -> bool:
    return meaning(cell).partition(".")[0] in ("text", "result") or (not at and bool(meaning(cell)))


def _heads_another(record: Record, header: Record) -> bool:
    if record.filled < 2:
        return False
    if record.cells == header.cells:
        return True
    rolls = [at for at, cell in enumerate(header.cells) if meaning(cell) == "roll"]
    return any(meaning(record.cells[at]) == "roll" for at in rolls) and is_header(record.cells)


def _starts_again(record: Record, body: list[Record]) -> bool:
    """A header that is only repeated, as on a new page, has no second 1 under it."""
    rolls = roll_column(body)
    if rolls is None:
        return False
    span = span_of(record.cells[rolls])
    firsts = (span_of(row.cells[rolls]) for row in body[:2])
    return bool(span and any(first and span.low <= first.low for first in firsts))
