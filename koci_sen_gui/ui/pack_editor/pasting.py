"""Telling what pasted text is meant as: one cell, bare rows, or something for the import."""

import csv
import re
from io import StringIO

from koci_sen_gui.i18n import LANGUAGES, Refusal, Translator
from koci_sen_gui.tables.editing import tidy
from koci_sen_gui.tables.importing import read_text
from koci_sen_gui.tables.limits import LONGEST_TEXT
from koci_sen_gui.tables.names import KIND_NAMES

_UNNAMED = "?"
_LONG_LINE = 30


def one_cell(text: str) -> str:
    """A line, or one paragraph that a page has wrapped; else nothing."""
    lines = [line.strip() for line in tidy(text).split("\n")]
    wrapped = (
        all(len(line) > _LONG_LINE for line in lines[:-1])
        and lines[0][:1].isupper()
        and any(line[:1].islower() for line in lines[1:])
    )
    return " ".join(lines) if "\t" not in text and (len(lines) == 1 or wrapped) else ""


def names_a_kind(row: list[str]) -> bool:
    """As `A gate hums (Hope 3)` does, or a cell that says `Fear`."""
    names = (Translator(code).say(name) for code in LANGUAGES for name in KIND_NAMES.values())
    kind = rf"(?:{'|'.join(names)})\W*\d*"
    in_a_cell = len(row) > 1 and any(re.fullmatch(f"(?i){kind}", cell) for cell in row)
    return in_a_cell or bool(re.search(rf"(?i)\({kind}\)$", row[-1]))


def bare_rows(text: str, most: int) -> list[list[str]]:
    """Its cells, if it has at most so many rows, and no cards, numbers or heading."""
    if len(text) > most * LONGEST_TEXT:
        return []
    try:
        reading = read_text(text, _UNNAMED)
        if "\t" in text:
            rows = list(csv.reader(StringIO(text, newline=""), delimiter="\t"))
        else:
            rows = [[line] for line in (one_cell(text) or tidy(text)).split("\n")]
    except (Refusal, csv.Error):
        return []
    rows = [[tidy(cell) for cell in row] for row in rows if any(map(str.strip, row))]
    placed = reading.about or any(
        found.scenes
        or (len(rows) > 1 and (found.name != _UNNAMED or any(e.roll for e in found.entries)))
        for found in reading.tables
    )
    return [] if placed or len(rows) > most else rows
