"""Tables laid out to save room, set upright: a row's number first, in a cell of its own."""

from collections.abc import Iterator
from itertools import pairwise

from koci_sen_gui.tables.importing.card_lines import names_a_card
from koci_sen_gui.tables.importing.list_lines import lead_of
from koci_sen_gui.tables.importing.ranges import follows, span_of
from koci_sen_gui.tables.importing.reading import Record
from koci_sen_gui.tables.importing.rows import is_roll, roll_column


def upright(records: list[Record]) -> list[Record]:
    """The same list, if nothing had to change."""
    top = next((at for at, record in enumerate(records) if record.filled > 1), len(records))
    if top + 1 < len(records) and _runs_across(records[top], records[top + 1]):
        return records[:top] + list(_turned(records[top:]))
    return records if roll_column(records) is not None else _numbers_apart(records)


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
                yield Record(band[1].number, [*cells, *[""] * (width - len(band))])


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
