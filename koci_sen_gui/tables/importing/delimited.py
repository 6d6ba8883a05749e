"""CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.importing.card_lines import names_a_card, opening_card
from koci_sen_gui.tables.importing.grids import is_header
from koci_sen_gui.tables.importing.headings import meaning
from koci_sen_gui.tables.importing.list_lines import BULLET
from koci_sen_gui.tables.importing.reading import Line, Reading, Record
from koci_sen_gui.tables.importing.rows import is_roll

ONE_COLUMN = "\x1f"
_SEPARATORS = "\t;|,"
_SAMPLE = 200
_SAMPLE_WIDTH = 5000
_TOP = 12


def separator_of(lines: list[Line], *, expected: bool) -> str | None:
    """None for a list. Unless a separator is `expected`, commas in sentences prove nothing."""
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\t]*', lines[0].text, re.IGNORECASE):
        lines[0] = Line(lines[0].number, "")
        return declared[1] if declared[1] != '"' else None
    sample = [Line(n, text[:_SAMPLE_WIDTH]) for n, text in lines if text.strip()][:_SAMPLE]
    scores = {separator: _evidence(sample, separator, expected) for separator in _SEPARATORS}
    best = max(scores, key=lambda separator: scores[separator])
    return best if scores[best] > (0, 0) else None


def _evidence(lines: list[Line], separator: str, expected: bool) -> tuple[int, float]:
    records = [cells for _, cells in _split(lines, separator, Reading("")) if any(cells)]
    rows = [[cell.strip() for cell in cells] for cells in records]
    split = [cells for cells in rows if len(cells) > 1]
    if not split or all(BULLET.fullmatch(f"{cells[0]} ") for cells in split):
        return 0, 0
    width, even = Counter(map(len, split)).most_common(1)[0]
    evenness = even / len(rows)
    spaced = any(re.search(rf"\{separator} \S", text) for _, text in lines)
    prose = spaced and not expected and separator in ",;"
    filled = [[cell for cell in cells if cell] or [""] for cells in split]
    ends = (0,) if prose else (0, -1)
    numbered = max(sum(is_roll(cells[at]) for cells in filled) for at in ends) / len(split)
    if not prose or evenness == 1:
        numbered = max(numbered, sum(bool(opening_card(cells)) for cells in filled) / len(split))
    # A numbered list with tabs has wrapped lines, which no spreadsheet writes.
    lone = [cells for cells in rows[rows.index(split[0]) :] if len(cells) == 1]
    if separator == "\t" and not expected and numbered >= 0.5 and width == 2 and lone:
        return 0, 0
    headers = [cells for cells in rows[:_TOP] if len(cells) > 1 and is_header(cells)]
    known = max((sum(bool(meaning(cell)) for cell in cells) for cells in headers), default=0)
    if known > 1 or (known and ((evenness > 0.6 and not prose) or numbered >= 0.5)):
        return 2 + known, evenness
    sideways = evenness == 1 and all(is_roll(cell) or names_a_card(cell) for cell in split[0])
    if sideways or (numbered >= 0.5 and 2 * len(split) > len(rows)):
        return 2, evenness
    padded = all(not any(cells[1:]) for cells in split)
    if (separator == "\t" and evenness > 0.5) or (evenness == 1 and padded and len(rows) > 1):
        return 1, evenness
    return (1, evenness) if expected and evenness > 0.6 and not spaced else (0, 0)


def records_of(lines: list[Line], separator: str, reading: Reading) -> list[Record]:
    records = list(_split(lines, separator, reading))
    headers = (r for r in records[:_TOP] if is_header([cell.strip() for cell in r.cells]))
    header = max(headers, key=lambda record: len(record.cells), default=Record(0, []))
    width = len(header.cells)
    for number, cells in records:
        if number > header.number and width > 1 and any(map(str.strip, cells[width:])):
            why = later(
                "it has more cells than the header, so the last ones are joined. "
                "Put quotation marks around a text that has “{text}” in it.",
                text=separator,
            )
            reading.warn(number, why)
            cells[width - 1 :] = [separator.join(cells[width - 1 :]).rstrip(separator)]
    return records


def _split(lines: list[Line], separator: str, reading: Reading) -> Iterator[Record]:
    """A stray quotation mark costs only its own line, instead of swallowing the ones after it."""
    start = 0
    while start < len(lines):
        number, text = lines[start]
        cells, taken = text.split(separator), 1
        if '"' in text:
            rest = (f"{lines[at].text}\n" for at in range(start, len(lines)))
            reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
            try:
                quoted = next(reader)
            except csv.Error:
                quoted = []
            swallowed = (
                line.text.split(separator) for line in lines[start + 1 : start + reader.line_num]
            )
            if quoted and not any(len(row) > 1 and is_roll(row[0]) for row in swallowed):
                cells, taken = quoted, reader.line_num
            elif text.count('"') % 2:
                reading.warn(number, later("a quotation mark is never closed and stays as text."))
            else:
                cells = _loosely(text, separator)
        yield Record(number, cells)
        start += taken


def _loosely(text: str, separator: str) -> list[str]:
    """For spaces after a closing quotation mark, and for `"Hello," she says`."""
    mark = re.escape(separator)
    cell = rf'(?:^|{mark})(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))'
    return [quoted.replace('""', '"') or bare for quoted, bare in re.findall(cell, text)]
