"""Telling the kinds of file and of pasted text apart."""

import re
from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from koci_sen_gui.files import unusable
from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables import pack_file
from koci_sen_gui.tables.columns import text_cells
from koci_sen_gui.tables.editing import ROW_TEXTS, SCENE_TEXTS, tidy
from koci_sen_gui.tables.importing.decoding import decoded, unreadable
from koci_sen_gui.tables.importing.delimited import ONE_COLUMN, records_of, separator_of
from koci_sen_gui.tables.importing.grids import read_grid
from koci_sen_gui.tables.importing.lists import read_list
from koci_sen_gui.tables.importing.markdown import has_table, read_markdown
from koci_sen_gui.tables.importing.numbering import add_table
from koci_sen_gui.tables.importing.reading import (
    MOST_LINES,
    Found,
    FoundRow,
    Line,
    Reading,
    SceneEntry,
)
from koci_sen_gui.tables.limits import check_size, read_limited, too_many_rows

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".md", pack_file.PACK_SUFFIX)

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FILES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_OTHER_TEXT = re.compile(r"\s*+(?:<!doctype|<html|<\?xml|<table|\{\\rtf)", re.IGNORECASE)
_JSON = re.compile(r'[\[\s]*+\{\s*+"[^"\n]*"\s*:|\s*+\[[\[\s]*+"[^"\n]*"\s*[,\]]')
_PACK = re.compile(r"^format *= *\d", re.MULTILINE)


def read_file(path: Path) -> Reading:
    """Raises `Refusal` when there is nothing to take."""
    reading, suffix = Reading(path.name), path.suffix.lower()
    try:
        data = read_limited(path)
    except OSError as error:
        raise Refusal(unusable(path.name, error)) from None
    if data.startswith(b"PK\3\4"):
        from koci_sen_gui.tables.importing.workbooks import read_workbook

        read_workbook(data, tidy(path.stem), reading)
    elif data.startswith(_OLD_OFFICE):
        raise Refusal(
            later(
                "“{name}” is in an old Office format or has a password. "
                "Save it as XLSX, ODS or CSV, without a password.",
                name=path.name,
            )
        )
    elif data.startswith(_OTHER_FILES):
        raise unreadable(path.name)
    elif suffix in (".xlsx", ".ods") and data:
        raise Refusal(later("“{name}” is damaged or is not a spreadsheet.", name=path.name))
    else:
        _read(decoded(data, reading), tidy(path.stem), suffix, reading)
    return _finished(reading, tidy(path.stem))


def read_text(text: str, name: str) -> Reading:
    """Pasted text. `name` is for messages and for a table that has none of its own."""
    check_size(len(text.encode(errors="replace")), name)
    reading = Reading(name)
    _read(text, "", "", reading)
    return _finished(reading, name)


def _read(text: str, name: str, suffix: str, reading: Reading) -> None:
    if suffix == pack_file.PACK_SUFFIX or (not suffix and _PACK.search(text, 0, 1000)):
        _read_pack(text, reading)
        return
    if suffix == ".json" or _JSON.match(text):
        raise Refusal(
            later(
                "“{name}” is JSON, which Koci sen does not read. "
                "Save the table as CSV, or write it as a list with one row to a line.",
                name=reading.source,
            )
        )
    if _OTHER_TEXT.match(text):
        raise unreadable(reading.source)
    lines = _lines(text, reading)
    if not lines:
        return
    spreadsheet = suffix in (".csv", ".tsv", ".tab")
    if suffix in (".md", ".markdown") or (not spreadsheet and has_table(lines)):
        read_markdown(lines, name, reading)
    elif (separator := separator_of(lines, expected=spreadsheet)) or spreadsheet:
        read_grid(records_of(lines, separator or ONE_COLUMN, reading), name, reading)
    else:
        read_list(lines, name, reading)


def _lines(text: str, reading: Reading) -> list[Line]:
    text = re.sub("\r*\n|\r", "\n", re.sub("\r{3,}", "\r", text)).replace("\ufeff", "")
    text = re.sub(r"(?m)^[,; \t]++$", "", text)  # A spreadsheet's empty rows.
    lines: list[Line] = []
    number = 1
    # However many empty lines there are, two say all that they can.
    for found in re.finditer(r"([^\n]*)(\n*)", text):
        if found[1]:
            lines.append(Line(number, found[1]))
            lines += [Line(number + extra, "") for extra in range(1, min(len(found[2]), 3))]
        number += len(found[2])
        if len(lines) > MOST_LINES:
            raise too_many_rows(reading.source)
    if lost := next((line for line in lines if "\ufffd" in line.text), None):
        reading.warn(lost.number, later("from here on, letters that cannot be read stand as “�”."))
    return lines


def _read_pack(text: str, reading: Reading) -> None:
    pack = pack_file.decode(text.encode(errors="replace"), reading.source)
    reading.about = replace(pack, scenes={}, tables={})
    scenes = {c: SceneEntry(s, text_cells(s, SCENE_TEXTS)) for c, s in pack.scenes.items()}
    reading.add(Found("scenes", scenes=scenes))
    for table, rows in pack.tables.items():
        entries = [
            FoundRow(0, text_cells(row, ROW_TEXTS) | {"id": row_id}, weight=row.weight)
            for row_id, row in rows.items()
        ]
        add_table(Found(table, entries), None, reading)


def _finished(reading: Reading, name: str) -> Reading:
    if not reading.tables and not reading.about:
        why = reading.warnings[0] if reading.warnings else ""
        raise Refusal(later("“{name}” holds no rows to take. {why}", name=reading.source, why=why))
    seen = Counter[tuple[str, bool]]()
    for table in reading.tables:
        table.name = table.name or name or reading.source
        key = table.name, bool(table.scenes)
        seen[key] += 1
        table.name += f" ({seen[key]})" if seen[key] > 1 else ""
    return reading
