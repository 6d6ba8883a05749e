"""Bytes into text, in whichever encoding a Polish or English computer saved them."""

import codecs
import re
from collections import Counter
from contextlib import suppress

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.tables.importing.reading import Reading

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_POLISH, _WESTERN = "ąćęłńóśźż", "àáâãäåæçèéêëíîïñóôöøúûüß"
_LEGACY = {
    "cp1250": _POLISH,
    "iso-8859-2": _POLISH,
    "cp1252": _WESTERN,
    "cp852": _POLISH,
    "mac-latin2": _POLISH,
    "mac-roman": _WESTERN,
}
_PUNCTUATION = "–—„”“‘’…•·«»°×€£\xa0"
_SAMPLE = 200_000
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")


def decoded(data: bytes, reading: Reading) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and data.count(0) * 4 > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    text = data.decode(encoding or "utf-8", errors="replace")
    # Text in a legacy encoding is almost never valid UTF-8, even in part.
    broken = text.count("\ufffd")
    if not encoding and broken * 2 > len(text) - len(text.encode("ascii", "ignore")):
        text = _legacy(data, reading)
    text = _TERMINAL_COLOUR.sub("", text.rstrip("\0\x1a"))
    if len(_CONTROL.findall(text, 0, _SAMPLE)) > 2 + min(len(text), _SAMPLE) // 50:
        raise unreadable(reading.source)
    return _undoubled(text, reading)


def unreadable(name: str) -> Refusal:
    return Refusal(
        later(
            "“{name}” is not a list, a spreadsheet (CSV, TSV, XLSX, ODS), Markdown or a pack. "
            "Open it, copy the table and paste it.",
            name=name,
        )
    )


def _legacy(data: bytes, reading: Reading) -> str:
    samples = {name: data[:_SAMPLE].decode(name, errors="replace") for name in _LEGACY}
    best = max(_LEGACY, key=lambda name: _likeness(samples[name], _LEGACY[name]))
    usual = _POLISH + _POLISH.upper() + _PUNCTUATION
    if any(not c.isascii() and c not in usual for c in set(samples[best])) or best != "cp1250":
        reading.warnings.append(
            later(
                "The file does not name its encoding and is read as {encoding}. "
                "If some letters are wrong, save it as UTF-8.",
                encoding=best,
            )
        )
    return data.decode(best, errors="replace")


def _likeness(text: str, letters: str) -> int:
    usual = letters + letters.upper() + _PUNCTUATION
    score = sum(n if c in usual else -n for c, n in Counter(text).items() if not c.isascii())
    # Neither a capital nor a quotation mark stands inside a word.
    inside = rf"[a-z](?:[{letters.upper()}]|[„”“‘•«»°×€£](?=[a-z]))"
    return score - 2 * len(re.findall(inside, text))


def _undoubled(text: str, reading: Reading) -> str:
    """UTF-8 that was opened in a legacy encoding and saved again, such as `Å¼` for `ż`."""
    if re.search("[ÃĂÄÅĹâ][^\0-\x7f]", text):
        for encoding in ("cp1250", "cp1252", "latin-1"):
            with suppress(UnicodeError):
                mended = text.encode(encoding).decode()
                reading.warnings.append(later("Letters garbled by an earlier save are mended."))
                return mended
    return text
