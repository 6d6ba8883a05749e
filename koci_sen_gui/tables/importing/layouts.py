"""Tables laid out to save room, set upright: a row's number first, in a cell of its own."""

from collections.abc import Iterator
from itertools import pairwise

from koci_sen_gui.tables.importing.card_lines import names_a_card
from koci_sen_gui.tables.importing.list_lines import lead_of
from koci_sen_gui.tables.importing.ranges import follows, span_of
from koci_sen_gui.tables.importing.reading import Record
from koci_sen_gui.tables.importing.rows import is_roll, roll_column
from koci_sen_gui.tables.limits import MOST_ROWS


def upright(records: list[Record]) -> list[Record]:
    """The same list, if nothing had to change."""
    top = next((at for at, record in enumerate(records) if record.filled > 1), len(records))
    if top + 1 < len(records) and _runs_across(records[top], records[top + 1]):
        return _under(records[:top], list(_turned(records[top:])))
    if by_card := _by_suit(records[top:]) or _stacked(records[top:]):
        return _under(records[:top], by_card)
    # More cells than this could not all be rows.
    plain = len(records) * len(records[0].cells) > 4 * MOST_ROWS or roll_column(records) is not None
    return records if plain else _numbers_apart(records)


def _under(titles: list[Record], rows: list[Record]) -> list[Record]:
    padding = [""] * (len(rows[0].cells) - 1)
    return [Record(number, [max(cells), *padding]) for number, cells in titles] + rows


def _by_suit(records: list[Record]) -> list[Record]:
    """Ranks down the side and suits along the top, or the other way round."""
    cells = [
        Record(number, [f"{row[0]} {heading}", text])
        for number, row in records[1:14]
        for heading, text in zip(records[0].cells[1:], row[1:], strict=True)
        if text
    ]
    return cells if len(records) <= 14 and all(names_a_card(r.cells[0]) for r in cells) else []


def _stacked(records: list[Record]) -> list[Record]:
    """Scenes that stand in several parts side by side, each with its column of cards."""
    columns = list(zip(*(record.cells for record in records[:60]), strict=True))
    starts = [
        at
        for at, cells in enumerate(columns)
        if 2 * sum(map(names_a_card, cells)) >= max(1, sum(map(bool, cells)))
    ]
    width = len(columns) // max(1, len(starts))
    if len(starts) < 2 or width < 2 or starts != list(range(0, len(columns), width)):
        return []
    return [Record(n, cells[at : at + width]) for at in starts for n, cells in records]


def _runs_across(keys: Record, below: Record) -> bool:
    """Numbers or cards along a row, perhaps after a label, and words under them."""
    cells = [cell for cell in keys.cells[1:] if cell]
    lows = [span.low for cell in keys.cells if (span := span_of(cell))]
    rising = len(lows) >= max(2, len(cells)) and lows == sorted(lows) and lows[0] <= 100
    cards = len(cells) > 1 and all(map(names_a_card, cells))
    worded = not is_roll(below.cells[0]) and 2 * sum(map(is_roll, below.cells)) < below.filled
    return (rising or cards) and worded


def _turned(records: list[Record]) -> Iterator[Record]:
    """A long table goes on in further bands, each under a row of numbers."""
    starts = [at for at, pair in enumerate(pairwise(records)) if _starts_band(*pair, records[0])]
    bands = [records[start:end] for start, end in pairwise([*starts, len(records)])]
    width = max(map(len, bands))
    for band in bands:
        for cells in zip(*(record.cells for record in band), strict=True):
            if any(cells):
                yield Record(band[-1].number, [*cells, *[""] * (width - len(band))])


def _starts_band(keys: Record, below: Record, first: Record) -> bool:
    """The last band may have a single number."""
    labelled = not (is_roll(first.cells[0]) or names_a_card(first.cells[0]))
    cells = [cell for cell in keys.cells[labelled:] if cell]
    return keys is first or bool(
        cells and all(is_roll(cell) or names_a_card(cell) for cell in cells) and below.filled
    )


def _numbers_apart(records: list[Record]) -> list[Record]:
    """A column of cells such as `1. Return` becomes two."""
    columns = [list(cells) for cells in zip(*(record.cells for record in records), strict=True)]
    parted = [part for cells in columns for part in _parted(cells)]
    if len(parted) == len(columns):
        return records
    return [Record(r.number, list(cells)) for r, *cells in zip(records, *parted, strict=True)]


def _parted(cells: list[str]) -> list[list[str]]:
    leads = [lead_of(cell) for cell in cells]
    top = next((at for at, lead in enumerate(leads) if lead), len(leads))
    found = [lead for lead in leads if lead and lead.text]
    counting = all(follows(one.span.high, other.span.low) for one, other in pairwise(found))
    numbered = counting or all(lead.mark for lead in found)
    if not numbered or len(found) < max(2, top) or len(found) < sum(map(bool, cells[top:])):
        return [cells]
    return [
        [lead.roll if lead else "" for lead in leads],
        [lead.text if lead else cell for lead, cell in zip(leads, cells, strict=True)],
    ]
