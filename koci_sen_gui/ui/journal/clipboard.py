"""Prose to and from the clipboard. A paste keeps emphasis and lists and drops the rest."""

import html
import re
from itertools import groupby

import msgspec
from PySide6.QtCore import QByteArray, QMimeData, QUrl
from PySide6.QtGui import QTextBlock, QTextDocument, QTextFormat, QTextListFormat

from koci_sen_gui.story.prose import Paragraph, Prose, Span, Style, joined, plain, text_of
from koci_sen_gui.story.soundness import PICTURE_NAME
from koci_sen_gui.ui.journal.formats import runs_of, span_of

_OWN_FORMAT = "application/x-koci-sen-prose"
_LINE_ENDS = re.compile("\r\n|[\r\u2029\x0b\x0c\x85]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufdd0\ufdd1\ufeff\ufffc]")
# Word sends a list as paragraphs that begin with a marker and a run of no-break spaces.
_TYPED_MARKER = re.compile(r"\s*(?:([·•§o])|\d+[.)])\s*\xa0{2,}\s*")


class _Sealed(QTextDocument):
    def loadResource(self, type: int, name: QUrl | str) -> object:
        """Pasted markup must not make the app open any file."""
        return None


def to_clipboard(prose: Prose) -> QMimeData:
    data = QMimeData()
    data.setText(text_of(prose))
    data.setHtml(_as_html(prose))
    data.setData(_OWN_FORMAT, QByteArray(msgspec.json.encode(prose)))
    return data


def from_clipboard(data: QMimeData) -> Prose:
    if data.hasFormat(_OWN_FORMAT):
        try:
            prose = msgspec.json.decode(data.data(_OWN_FORMAT).data(), type=Prose)
        except msgspec.DecodeError:
            prose = ()
        if prose and all(not p.picture or PICTURE_NAME.fullmatch(p.picture) for p in prose):
            return prose
    if data.hasHtml() and (prose := _from_html(data.html())):
        return prose
    text = _UNPRINTABLE.sub("", _LINE_ENDS.sub("\n", data.text()))
    return plain(text) if text else ()


def _from_html(markup: str) -> Prose:
    document = _Sealed()
    document.setHtml(markup)
    paragraphs, block = [], document.begin()
    while block.isValid():
        if (paragraph := _paragraph(block)).text.strip() or paragraph.style is Style.BREAK:
            paragraphs.append(paragraph)
        block = block.next()
    return tuple(paragraphs)


def _paragraph(block: QTextBlock) -> Paragraph:
    text, look = block.text(), block.blockFormat()
    style, skip = Style.BODY, 0
    if listed := block.textList():
        numbered = listed.format().style().value <= QTextListFormat.Style.ListDecimal.value
        style = Style.NUMBER if numbered else Style.BULLET
    elif marker := _TYPED_MARKER.match(text):
        style, skip = Style.BULLET if marker[1] else Style.NUMBER, marker.end()
    elif look.hasProperty(QTextFormat.Property.BlockQuoteLevel):
        style = Style.QUOTE
    elif look.hasProperty(QTextFormat.Property.BlockTrailingHorizontalRulerWidth) and not text:
        style = Style.BREAK
    spans = []
    for words, emphasis in runs_of(block, skip):
        span = span_of(_UNPRINTABLE.sub("", words), emphasis)
        spans.append(
            msgspec.structs.replace(span, underline=False) if emphasis.isAnchor() else span
        )
    return Paragraph(joined(spans), style)


def _as_html(prose: Prose) -> str:
    wrappers = {Style.BULLET: "ul", Style.NUMBER: "ol", Style.QUOTE: "blockquote"}
    pieces = ['<meta charset="utf-8">']
    for style, paragraphs in groupby(prose, key=lambda paragraph: paragraph.style):
        tag = "li" if style in (Style.BULLET, Style.NUMBER) else "p"
        body = "".join(f"<{tag}>{''.join(map(_span_html, p.spans))}</{tag}>" for p in paragraphs)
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
