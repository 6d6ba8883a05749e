"""Prose to and from the clipboard. A paste keeps emphasis and lists and drops the rest."""

import html
import re
from itertools import groupby

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QByteArray, QMimeData

from koci_sen_gui.story.prose import Prose, Span, Style, joined, marked_text_of, plain
from koci_sen_gui.story.soundness import PICTURE_NAME
from koci_sen_gui.ui.journal.markup import Pasted, read_markup

_OWN_FORMAT = "application/x-koci-sen-prose"
_LINE_ENDS = re.compile("\r\n|[\r\u2029\x0b\x0c\x85]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufdd0\ufdd1\ufeff\ufffc]")


def to_clipboard(prose: Prose) -> QMimeData:
    data = QMimeData()
    data.setText(marked_text_of(prose))
    data.setHtml(_as_html(prose))
    data.setData(_OWN_FORMAT, QByteArray(msgspec.json.encode(prose)))
    return data


def from_clipboard(data: QMimeData) -> Pasted:
    if data.hasFormat(_OWN_FORMAT):
        try:
            prose = msgspec.json.decode(data.data(_OWN_FORMAT).data(), type=Prose)
        except msgspec.DecodeError:
            prose = ()
        if prose and all(not p.picture or PICTURE_NAME.fullmatch(p.picture) for p in prose):
            return Pasted(prose)
    pasted = _from_html(data.html())
    return pasted._replace(prose=pasted.prose or plain_from_clipboard(data))


def plain_from_clipboard(data: QMimeData) -> Prose:
    text = _printable(data.text()) or marked_text_of(_from_html(data.html()).prose)
    return plain(text) if text else ()


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", _LINE_ENDS.sub("\n", text))


def _from_html(markup: str) -> Pasted:
    """Cleaned twice, since an entity can stand for any character."""
    pasted = read_markup(_printable(markup))
    cleaned = tuple(
        replace(p, spans=joined(replace(span, text=_printable(span.text)) for span in p.spans))
        for p in pasted.prose
    )
    return pasted._replace(prose=cleaned)


def _as_html(prose: Prose) -> str:
    wrappers = {Style.BULLET: "ul", Style.NUMBER: "ol", Style.QUOTE: "blockquote"}
    pieces = ['<meta charset="utf-8">']
    for style, paragraphs in groupby(prose, key=lambda paragraph: paragraph.style):
        tag = "li" if style in (Style.BULLET, Style.NUMBER) else "p"
        body = "".join(
            f"<{tag}>{''.join(map(_span_html, p.spans)) or '<br>'}</{tag}>" for p in paragraphs
        )
        wrapper = wrappers.get(style)
        pieces.append(
            "<hr>"
            if style is Style.BREAK
            else f"<{wrapper}>{body}</{wrapper}>"
            if wrapper
            else body
        )
    return "".join(pieces)


def _span_html(span: Span) -> str:
    text = html.escape(span.text).replace("\n", "<br>")
    for tag, used in zip(
        "bius", (span.bold, span.italic, span.underline, span.strike), strict=True
    ):
        text = f"<{tag}>{text}</{tag}>" if used else text
    return text
