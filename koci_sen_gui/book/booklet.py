"""Imposition: two pages to a side, in the order that reads right once the stack is folded."""

from io import BytesIO
from typing import cast

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, NameObject, PdfObject

from koci_sen_gui.book.options import POINTS_IN_A_MILLIMETRE


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side: front, back, front, back. Pages come in fours."""
    pairs = [(pages - 1 - side, side) for side in range(pages // 2)]
    return [(b, a) if side % 2 else (a, b) for side, (a, b) in enumerate(pairs)]


def impose(pdf: bytes, sheet_size: tuple[float, float]) -> bytes:
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    writer.pdf_header = reader.pdf_header
    writer.root_object[NameObject("/Lang")] = reader.root_object["/Lang"]
    width, height = (side * POINTS_IN_A_MILLIMETRE for side in sheet_size)
    for pair in sides(len(reader.pages)):
        forms, drawing = DictionaryObject(), ""
        for name, left, number in (("/Left", 0, pair[0]), ("/Right", width / 2, pair[1])):
            forms[NameObject(name)] = _as_form(reader.pages[number], writer)
            drawing += f"q 1 0 0 1 {left:.3f} 0 cm {name} Do Q\n"
        side = writer.add_blank_page(width, height)
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        contents = ContentStream(None, writer)
        contents.set_data(drawing.encode())
        side.replace_contents(contents)
    writer.add_metadata(dict(reader.metadata or {}))
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    out = BytesIO()
    writer.write(out)
    return out.getvalue()


def _as_form(page: PageObject, writer: PdfWriter) -> PdfObject:
    """pypdf's own merging parses every drawing operator, which takes seconds."""
    reference: PdfObject = page.raw_get("/Contents").clone(writer)
    form = cast(DictionaryObject, reference.get_object())
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(page.mediabox)
    form[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
    return reference
