"""XLSX and ODS."""

import re
import zipfile
from datetime import date
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.columns import ABOUT_MARK, gathered
from koci_sen_gui.tables.editing import PACK_TEXTS, tidy
from koci_sen_gui.tables.importing.decoding import unreadable
from koci_sen_gui.tables.importing.extent import check_extent
from koci_sen_gui.tables.importing.grids import read_grid
from koci_sen_gui.tables.importing.reading import Reading, Record
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack
from koci_sen_gui.tables.pack_file import NewerPack

_UNNAMED = re.compile(r"(sheet|arkusz) ?\d*", re.IGNORECASE)


def read_workbook(data: bytes, name: str, reading: Reading) -> None:
    sheets = {title: records for title, records in _sheets(data, reading).items() if records}
    for title, records in sheets.items():
        reading.sheet = title if len(sheets) > 1 else ""
        if [record.cells[0] for record in records[:2]] == [ABOUT_MARK, "format"]:
            reading.about = _about(records, reading)
        else:
            read_grid(records, name if _UNNAMED.fullmatch(title) else tidy(title), reading)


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
                sheet = book.get_sheet_by_name(about.name)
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
    if cells["format"] != str(PACK_FORMAT):
        raise NewerPack(reading.source)
    name, line, themes = (gathered(field, cells) for field in PACK_TEXTS)
    return Pack(PACK_FORMAT, name, line, themes, cells.get("sample", ""))
