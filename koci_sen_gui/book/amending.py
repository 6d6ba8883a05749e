"""Changing a few objects of a PDF in an appended update, which leaves its tags as they are.

pypdf's own incremental writer reads and hashes every object, and takes as long as typesetting.
"""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import DictionaryObject, NameObject, NumberObject


def amended(pdf: bytes, reader: PdfReader, changed: Iterable[Any]) -> bytes:
    """`changed` are objects of `reader`, which has read `pdf`."""
    out, places = BytesIO(), {}
    out.write(pdf + b"\n")
    for one in changed:
        number = one.indirect_reference.idnum
        places[number] = out.tell()
        out.write(b"%d 0 obj\n" % number)
        one.write_to_stream(out)
        out.write(b"\nendobj\n")
    table = out.tell()
    out.write(b"xref\n0 1\n0000000000 65535 f \n")
    out.writelines(b"%d 1\n%010d 00000 n \n" % entry for entry in sorted(places.items()))
    out.write(b"trailer\n")
    trailer = DictionaryObject(reader.trailer)
    trailer[NameObject("/Prev")] = NumberObject(int(pdf[pdf.rindex(b"startxref") :].split()[1]))
    trailer.write_to_stream(out)
    out.write(b"\nstartxref\n%d\n%%%%EOF\n" % table)
    return out.getvalue()
