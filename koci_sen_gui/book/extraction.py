"""Making text that is copied out of the PDF read as it was typed.

Typst labels the hyphen that ends a line as U+00AD, and a tied space as U+00A0. Readers hand
both on, and a search then misses the sentence.
"""

import re
import zlib
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, NameObject, StreamObject

# A glyph is labelled by its first use, so one en space in the title would rename every space.
_SPACES = (0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000)
_IN_A_FONT = {b"> <00AD>": b"> <002D>"} | {b"> <%04X>" % code: b"> <0020>" for code in _SPACES}
_ON_A_PAGE = {
    b"/ActualText<FEFF00AD>": b"/ActualText(-)",
    b"/ActualText<FEFF00A0>": b"/ActualText( )",
}
# A page labels only those glyphs that its font has labelled as something else: a typed hyphen,
# or a tied space together with an accent.
_LABELLED_OTHERWISE = re.compile(rb"> <(?!00A0>|00AD>)(?:\w{4})*(?:002D|00A0|00AD)")


def make_text_plain(pdf: PdfWriter) -> None:
    on_pages: dict[IndirectObject, bool] = {}
    page: Any
    for page in pdf.pages:
        fonts = page["/Resources"].get("/Font", {}).values()
        for font in fonts:
            if font not in on_pages and "/ToUnicode" in font.get_object():
                labels = font["/ToUnicode"]
                on_pages[font] = bool(_LABELLED_OTHERWISE.search(labels.get_data()))
                _swap(labels, _IN_A_FONT)
        if any(map(on_pages.get, fonts)):
            _swap(page["/Contents"], _ON_A_PAGE)


def _swap(stream: StreamObject, swaps: dict[bytes, bytes]) -> None:
    old = new = stream.get_data()
    for wrong, right in swaps.items():
        new = new.replace(wrong, right)
    if new != old:
        # A page with a picture is long, and pypdf would pack it several times as slowly.
        stream[NameObject("/Filter")] = NameObject("/FlateDecode")
        StreamObject.set_data(stream, zlib.compress(new, 1))
