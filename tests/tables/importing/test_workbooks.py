import zipfile
from datetime import date
from io import BytesIO

import pytest
from xlsxwriter import Workbook

from koci_sen_gui.i18n import Refusal


def xlsx(corner=(0, 0), **sheets):
    out = BytesIO()
    with Workbook(out, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(corner[0] + at, corner[1], row)
            if name == "Secret":
                sheet.hide()
    return out.getvalue()


def zipped(members):
    out = BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return out.getvalue()


def ods(rows):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="Pogoda">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def ods_row(*texts, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
        f"<text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def test_each_sheet_is_a_table_and_warnings_name_the_sheet_and_its_row(read):
    weather = [["k6", "Wynik"], [date(2025, 2, 1), "Mgła"], [3, 7], ["4-6", "Śnieg"]]
    data = xlsx((2, 1), Pogoda=weather, Imiona=[["Ada"], ["Ben"]], Empty=[], Secret=[["x"]])
    found = read(data, "a.xlsx")
    assert {name: [tuple(r.values()) for r in rows] for name, rows in found.tables.items()} == {
        "Pogoda": [(1, 2, "Mgła"), (3, 3, "7"), (4, 6, "Śnieg")],
        "Imiona": [(1, 1, "Ada"), (2, 2, "Ben")],
    }
    assert found.warnings[0] == "The sheet “Secret” is hidden and is left out."
    assert found.warnings[1].startswith("Sheet “Pogoda”, row 4: a spreadsheet has turned the range")


def test_ods_with_its_usual_million_empty_rows(read):
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    found = read(ods(ods_row("k2", "Wynik") + ods_row("1-2", "Mgła") + padding), "a.ods")
    assert found.tables == {"Pogoda": [{"from": 1, "to": 2, "text": "Mgła"}]}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"xl/workbook.xml": b" " * (50 * 2**20 + 1)}), "more than 50 MB"),
        (lambda: xlsx(A={0: ["a"], 1_000_000: [None] * 16_000 + ["far"]}), "row 1000001"),
        (lambda: xlsx(A=[["row"]] * 10_001), "10,000 rows"),
        (lambda: ods(ods_row("a", rows=1_000_000, columns=1000)), "10,000 rows"),
        (lambda: ods(ods_row('<text:s text:c="2000000000"/>')), "more than 50 MB"),
        (lambda: xlsx(A=[["a"]])[:-40], "damaged"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "copy the table and paste it"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "old Office format"),
    ],
)
def test_what_cannot_be_opened_is_refused_by_cause(read, make, cause):
    with pytest.raises(Refusal, match=cause):
        read(make(), "a.xlsx")


def test_a_damaged_workbook_gives_rows_or_a_refusal(read):
    with zipfile.ZipFile(BytesIO(xlsx(A=[["d2", "Text"], [1, "a"], [2, "b"]]))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    outcomes = set()
    for name, data in members.items():
        for damaged in (b"", data[: len(data) // 2], data.replace(b"<v>0", b"<v>99")):
            try:
                outcomes.add(bool(read(zipped(members | {name: damaged}), "a.xlsx").rows))
            except Refusal:
                outcomes.add("refused")
    assert outcomes == {True, "refused"}
