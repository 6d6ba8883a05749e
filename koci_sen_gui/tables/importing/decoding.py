"""Bytes into text, in whichever encoding a Polish or English computer saved them."""

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.importing.reading import Reading
from koci_sen_gui.tables.limits import MOST_BYTES

_USUAL = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250")
_RARE = ("iso8859-2", "cp1252", "cp852", "mac-latin2", "mac-roman")


def decoded(data: bytes, reading: Reading) -> str:
    import chardet

    encoding = chardet.detect(
        data, include_encodings=_USUAL + _RARE, max_bytes=MOST_BYTES, compat_names=False
    )["encoding"]
    if not encoding:
        raise unreadable(reading.source)
    text = data.decode(encoding, errors="replace")
    # Most Polish letters are the same in ISO 8859-2 as in Windows-1250.
    if encoding in _RARE and text != data.decode("cp1250", errors="replace"):
        reading.warnings.append(
            later(
                "The file does not name its encoding and is read as {encoding}. "
                "If some letters are wrong, save it as UTF-8.",
                encoding=encoding,
            )
        )
    return text


def unreadable(name: str) -> Refusal:
    return Refusal(
        later(
            "“{name}” is not a list, a spreadsheet (CSV, TSV, XLSX, ODS), Markdown or a pack. "
            "Open it, copy the table and paste it.",
            name=name,
        )
    )
