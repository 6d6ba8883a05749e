"""Measuring a workbook before it is opened.

The reader holds each sheet as a full rectangle, so a small file with one far cell, or one cell
repeated a million times, would otherwise take all the memory there is.
"""

import re
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZipFile

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.limits import MOST_ROWS, MOST_UNPACKED_BYTES, too_many_rows

_MOST_AREA = 5_000_000
_MOST_CHARACTERS = 1_000_000_000


def check_extent(archive: ZipFile, name: str) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise _too_large(name)
    measure = _Measure(name)
    for member in archive.infolist():
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = measure.start
        parser.CharacterDataHandler = lambda text: measure.count(len(text))
        measure.new_sheet()
        data = archive.read(member)
        if member.filename.endswith(".xml") and data:
            parser.Parse(data, True)
        else:
            with suppress(expat.ExpatError):
                parser.Parse(data, True)


def _too_large(name: str) -> Refusal:
    return Refusal(later("“{name}” unpacks to more than 50 MB, which is the limit.", name=name))


class _Measure:
    def __init__(self, name: str) -> None:
        self._name = name
        self._filled_rows = self._cells = self._length = self._longest = 0
        self.new_sheet()

    def new_sheet(self) -> None:
        self._row = self._column = self._widest = self._counted_row = 0
        self._height = self._width = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("row", "table-row"):
            self._height = int(attributes.get("table:number-rows-repeated", 1))
            self._row, self._column = int(attributes.get("r", self._row + self._height)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._width = int(attributes.get("table:number-columns-repeated", 1))
            self._column += self._width
            self._length = 0
            if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                letters = enumerate(reversed(place[1][:9]))
                self._column = sum((ord(letter) - 64) * 26**at for at, letter in letters)
                self._row = int(place[2])
            if any(key.startswith("office:") for key in attributes):
                self._fill()
        elif tag in ("v", "is") and self._row:
            self._fill()
        elif tag == "si":
            self._length = 0
        elif tag == "s":
            self.count(int(attributes.get("text:c", 1)))
        elif tag == "table":
            self.new_sheet()

    def count(self, characters: int) -> None:
        self._length += characters
        self._longest = max(self._longest, self._length)
        if self._longest * max(1, self._cells) > _MOST_CHARACTERS:
            raise _too_large(self._name)

    def _fill(self) -> None:
        if self._counted_row != self._row:
            self._counted_row = self._row
            self._filled_rows += self._height
        self._cells += self._height * self._width
        self._widest = max(self._widest, self._column)
        # Headers and titles are not rows; the exact count is made when they are told apart.
        if self._filled_rows > 2 * MOST_ROWS:
            raise too_many_rows(self._name)
        if self._row * self._widest > _MOST_AREA:
            raise Refusal(
                later(
                    "“{name}” reaches as far as row {row} and column {column}, which is too large "
                    "a sheet. Delete the stray cells, or copy the table and paste it.",
                    name=self._name,
                    row=self._row,
                    column=self._widest,
                )
            )
