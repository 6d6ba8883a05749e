"""XLSX and ODS."""

import re
import zipfile
from datetime import date
from io import BytesIO
from typing import Any

from msgspec.structs import replace
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.columns import ABOUT_MARK, gathered
from koci_sen_gui.tables.editing import PACK_TEXTS, tidy
from koci_sen_gui.tables.importing.decoding import unreadable
from koci_sen_gui.tables.importing.extent import check_extent
from koci_sen_gui.tables.importing.grids import read_grid
from koci_sen_gui.tables.importing.reading import Reading, Record, brief
from koci_sen_gui.tables.limits import check_length
from koci_sen_gui.tables.pack import TALE_FORMAT, Pack, Tale
from koci_sen_gui.tables.pack_file import NewerPack
from koci_sen_gui.tables.tale_cells import TALES_MARK, tales_of, with_tale_row

_UNNAMED = re.compile(r"(sheet|arkusz) ?\d*", re.IGNORECASE)


def read_workbook(data: bytes, name: str, reading: Reading) -> None:
    sheets = {title: records for title, records in _sheets(data, reading).items() if records}
    tales: dict[str, Tale] = {}
    for title, records in sheets.items():
        reading.sheet = title if len(sheets) > 1 else ""
        marks = [record.cells[0] for record in records[:2]]
        if marks == [ABOUT_MARK, "format"]:
            reading.about = _about(records, reading)
        elif marks == [ABOUT_MARK, TALES_MARK]:
            tales |= _tales(records[2:], reading)
        else:
            read_grid(records, name if _UNNAMED.fullmatch(title) else tidy(title), reading)
    if tales:
        about = reading.about or Pack(TALE_FORMAT, {})
        reading.about = replace(about, format=TALE_FORMAT, tales=tales)


def _tales(records: list[Record], reading: Reading) -> dict[str, Tale]:
    plain: dict[str, Any] = {}
    for number, row in records:
        tale_id, path, words = map(tidy, [*row, "", ""][:3])
        check_length(words, number)
        try:
            with_tale_row(plain, tale_id, path, words)
        except (ValueError, RecursionError):
            why = later("a tale has no place for “{text}”, which is left out.", text=brief(path))
            reading.warn(number, why)
    return tales_of(plain.items())


def _sheets(data: bytes, reading: Reading) -> dict[str, list[Record]]:
    sheets = {}
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                raise unreadable(reading.source)
            check_extent(archive, reading.source)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                note = later("The sheet “{name}” is hidden and is left out.", name=about.name)
                reading.warnings.append(note)
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                rows = enumerate(sheet.to_python(), (sheet.start or (0, 0))[0] + 1)
                sheets[about.name] = [
                    Record(n, [_text(c) for c in row])
                    for n, row in rows
                    if row.count("") < len(row)
                ]
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # ZIP, zlib, XML and calamine each have errors of their own, and panics.
        raise Refusal(
            later("“{name}” is damaged or is not a spreadsheet.", name=reading.source)
        ) from None
    return sheets


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, date):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).upper() if isinstance(cell, bool) else str(cell)


def _about(records: list[Record], reading: Reading) -> Pack:
    cells = {row[0].strip(): tidy("".join(row[1:2])) for _, row in records}
    if cells["format"] not in map(str, range(1, TALE_FORMAT + 1)):
        raise NewerPack(reading.source)
    name, line, themes = (gathered(field, cells) for field in PACK_TEXTS)
    sample, author = cells.get("sample", ""), cells.get("author", "")
    return Pack(int(cells["format"]), name, line, themes, sample, author=author)
