"""A pack as an XLSX workbook that imports back unchanged."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from xlsxwriter import Workbook

from koci_sen_gui.i18n import Translator
from koci_sen_gui.tables.columns import ABOUT_MARK, COLUMN_NAMES, text_cells
from koci_sen_gui.tables.editing import PACK_TEXTS, ROW_TEXTS, SCENE_TEXTS
from koci_sen_gui.tables.limits import check_length
from koci_sen_gui.tables.names import KIND_NAMES, table_title
from koci_sen_gui.tables.pack import TALE_ROW_TEXTS, Pack, format_of
from koci_sen_gui.tables.tale_cells import TALES_MARK, tale_rows

_WIDTHS = {
    "card": 9,
    "kind": 12,
    "difficulty": 12,
    "weight": 10,
    "id": 18,
    "table": 32,
    "title": 28,
}
_PROSE_WIDTH = 56
_TEXT_FORMAT = 49


def to_spreadsheet(pack: Pack, tr: Translator) -> bytes:
    scenes = [
        {"card": card, "kind": tr.say(KIND_NAMES[scene.kind]), "difficulty": scene.difficulty}
        | {"spends_keepsake": "x" * scene.spends_keepsake}
        | text_cells(scene, SCENE_TEXTS)
        for card, scene in pack.scenes.items()
    ]
    rows = [
        {"table": table_title(table, tr), "weight": row.weight, "id": row_id}
        | text_cells(row, ROW_TEXTS)
        for table, table_rows in pack.tables.items()
        for row_id, row in table_rows.items()
    ]
    about = {"format": format_of(pack), **text_cells(pack, PACK_TEXTS), "sample": pack.sample}
    about |= {"author": pack.author} if pack.author else {}
    scene_fields = ("card", "kind", "difficulty", *SCENE_TEXTS, "spends_keepsake")
    for_tales = TALE_ROW_TEXTS if format_of(pack) > 1 else ()
    row_fields = ("table", "text", "detail", *for_tales, "weight", "id")
    out = BytesIO()
    with Workbook(out, {"in_memory": True}) as book:
        _records(book, tr("Scenes"), scene_fields, scenes, tr)
        _records(book, tr("Tables"), row_fields, rows, tr)
        _sheet(book, tr("Pack"), [(ABOUT_MARK, ""), *about.items()], [14, _PROSE_WIDTH])
        if pack.tales:
            lines = [(ABOUT_MARK,), (TALES_MARK,), *tale_rows(pack.tales)]
            _sheet(book, tr("Tales"), lines, [18, 28, 2 * _PROSE_WIDTH])
    return out.getvalue()


def _records(
    book: Workbook,
    name: str,
    fields: Sequence[str],
    records: Sequence[Mapping[str, object]],
    tr: Translator,
) -> None:
    used = sorted({key for record in records for key in record})
    keys = [k for f in fields for k in [k for k in used if k.partition(".")[0] == f] or [f]]
    parts = [key.partition(".") for key in keys]
    header = [tr.say(COLUMN_NAMES[f]) + (f" ({code})" if code else "") for f, _, code in parts]
    lines = [[record.get(key) for key in keys] for record in records]
    _sheet(book, name, [header, *lines], [_WIDTHS.get(f, _PROSE_WIDTH) for f, _, _ in parts])


def _sheet(
    book: Workbook, name: str, lines: Sequence[Sequence[object]], widths: Sequence[int]
) -> None:
    # Whole columns are formatted as text, so what is typed into them later stays text too.
    look = {"num_format": _TEXT_FORMAT, "text_wrap": True, "valign": "top"}
    text = book.add_format(look)
    heading = book.add_format(look | {"bold": True, "bg_color": "#2a2d5c", "color": "#f7f0e1"})
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(1, 1)
    for column, width in enumerate(widths):
        sheet.set_column(column, column, width, text)
    for row, line in enumerate(lines):
        for column, cell in enumerate(line):
            words = str(cell or "")
            check_length(words, row + 1)
            if isinstance(cell, int):
                sheet.write_number(row, column, cell, text)
            elif words.startswith("<r>") and words.endswith("</r>"):
                # XlsxWriter would take this for its own markup and write it unescaped.
                sheet.write_rich_string(row, column, "<", "r", words[2:], text)
            elif words:
                sheet.write_string(row, column, words, text if row else heading)
