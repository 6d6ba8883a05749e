"""Making text that is copied out of the PDF read as it was typed.

Typst labels the hyphen that ends a line as U+00AD, and a tied space as U+00A0. Readers hand
both on, and a search then misses the sentence. The labels are changed in an appended update,
because rewriting a tagged PDF takes longer than typesetting it.
"""

import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfReader

# A glyph is labelled by its first use, so one en space in the title would rename every space.
_SPACES = (0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000)
_IN_A_FONT = {b"> <00AD>": b"> <002D>"} | {b"> <%04X>" % code: b"> <0020>" for code in _SPACES}
_ON_A_PAGE = {
    b"/ActualText<FEFF00AD>": b"/ActualText(-)",
    b"/ActualText<FEFF00A0>": b"/ActualText( )",
}


def with_plain_text(pdf: bytes) -> bytes:
    reader, out = PdfReader(BytesIO(pdf)), BytesIO()
    out.write(pdf + b"\n")
    entries = []
    for number, (stream, swaps) in sorted(dict(_streams(reader)).items()):
        old = new = stream.get_object().get_data()
        for wrong, right in swaps.items():
            new = new.replace(wrong, right)
        if new != old:
            packed = zlib.compress(new)
            entries.append(b"%d 1\n%010d 00000 n \n" % (number, out.tell()))
            out.write(b"%d 0 obj\n<</Length %d/Filter/FlateDecode>>\n" % (number, len(packed)))
            out.write(b"stream\n%b\nendstream\nendobj\n" % packed)
    if not entries:
        return pdf
    trailer, _, ending = pdf[pdf.rindex(b"trailer") :].rpartition(b">>")
    start, previous = out.tell(), int(ending.split()[1])
    out.write(b"xref\n0 1\n0000000000 65535 f \n" + b"".join(entries))
    out.write(b"%b/Prev %d>>\nstartxref\n%d\n%%%%EOF\n" % (trailer, previous, start))
    return out.getvalue()


def _streams(reader: PdfReader) -> Iterator[tuple[int, tuple[Any, dict[bytes, bytes]]]]:
    page: Any
    for page in reader.pages:
        contents = page.raw_get("/Contents")
        yield contents.idnum, (contents, _ON_A_PAGE)
        for font in page["/Resources"].get("/Font", {}).values():
            if "/ToUnicode" in font.get_object():
                labels = font.get_object().raw_get("/ToUnicode")
                yield labels.idnum, (labels, _IN_A_FONT)
