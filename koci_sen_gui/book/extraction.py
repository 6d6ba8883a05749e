"""Making text that is copied out of the PDF read as it was typed.

Typst labels the hyphen that ends a line as U+00AD, and a tied space as U+00A0. Readers hand
both on, and a search then misses the sentence.
"""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfWriter

# A glyph is labelled by its first use, so one en space in the title would rename every space.
_SPACES = (0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000)
_IN_A_FONT = {b"> <00AD>": b"> <002D>"} | {b"> <%04X>" % code: b"> <0020>" for code in _SPACES}
_ON_A_PAGE = {
    b"/ActualText<FEFF00AD>": b"/ActualText(-)",
    b"/ActualText<FEFF00A0>": b"/ActualText( )",
}


def make_text_plain(pdf: PdfWriter) -> None:
    for stream, swaps in _streams(pdf):
        old = new = stream.get_data()
        for wrong, right in swaps.items():
            new = new.replace(wrong, right)
        if new != old:
            stream.set_data(new)


def _streams(pdf: PdfWriter) -> Iterator[tuple[Any, dict[bytes, bytes]]]:
    page: Any
    for page in pdf.pages:
        yield page["/Contents"], _ON_A_PAGE
        for font in page["/Resources"].get("/Font", {}).values():
            if "/ToUnicode" in font.get_object():
                yield font["/ToUnicode"], _IN_A_FONT
