"""Prose and the game's text as Qt's blocks, and blocks as prose again."""

from collections.abc import Callable, Iterator
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)

from koci_sen_gui.story.chapters import Narration, Note, Prompt, Result
from koci_sen_gui.story.edits.words import DREAM_TITLE
from koci_sen_gui.story.prose import FULL_SIZE, Paragraph, Prose, Span, Style, joined
from koci_sen_gui.ui.journal.outline import Heading
from koci_sen_gui.ui.widgets.theme import Theme

STYLE = int(QTextFormat.Property.UserProperty) + 1
PICTURE = STYLE + 1
SIZE = STYLE + 2
PROSE_SIZE = 19
HEADING_INDENT = 50
RESULT_INDENT = 108
LIST_INDENT = 28

_LINE_BREAK = "\u2028"
# Qt would start a new block or frame at any of these.
_WITHIN_A_BLOCK = str.maketrans(dict.fromkeys("\n\r\u2029\ufdd0\ufdd1", _LINE_BREAK))


def style_of(block: QTextBlock) -> Style:
    return Style(block.blockFormat().stringProperty(STYLE) or Style.BODY)


def size_of(block: QTextBlock) -> int:
    return block.blockFormat().intProperty(SIZE) or FULL_SIZE


def span_of(text: str, look: QTextCharFormat) -> Span:
    bold = look.fontWeight() >= QFont.Weight.DemiBold
    text = text.replace(_LINE_BREAK, "\n")
    return Span(text, bold, look.fontItalic(), look.fontUnderline(), look.fontStrikeOut())


def runs_of(
    block: QTextBlock, start: int = 0, end: int | None = None
) -> Iterator[tuple[str, QTextCharFormat]]:
    """`start` and `end` are positions within the block."""
    units = block.text().encode("utf-16-le", "surrogatepass")
    for run in block.textFormats():
        first, last = max(start, run.start), run.start + run.length
        piece = units[2 * first : 2 * (last if end is None else min(end, last))]
        yield piece.decode("utf-16-le", "replace"), run.format


def paragraph_of(block: QTextBlock, start: int = 0, end: int | None = None) -> Paragraph:
    spans = joined(span_of(text, look) for text, look in runs_of(block, start, end))
    style = style_of(block)
    if style is Style.BREAK and block.text():
        style = Style.BODY
    return Paragraph(spans, style, block.blockFormat().stringProperty(PICTURE), size_of(block))


@cache
def _look(font: QFont, colour: str) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setFont(font)
    look.setForeground(QColor(colour))
    return look


class Formats:
    def __init__(self, theme: Theme, picture_height: Callable[[str], int]) -> None:
        self._theme, self._picture_height = theme, picture_height

    def block(self, style: Style, picture: str = "", size: int = FULL_SIZE) -> QTextBlockFormat:
        px = self._theme.px
        made = self._spaced(0, 4 if style in (Style.BULLET, Style.NUMBER) else 9)
        made.setProperty(STYLE, style.value)
        if style in (Style.QUOTE, Style.BULLET, Style.NUMBER):
            made.setLeftMargin(px(LIST_INDENT))
        elif style is not Style.BODY:
            made.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        if style is Style.PICTURE:
            made.setProperty(PICTURE, picture)
            made.setProperty(SIZE, size)
            made.setTopMargin(self._picture_height(picture) * size // FULL_SIZE + px(18))
        return made

    def write_prose(self, cursor: QTextCursor, prose: Prose) -> None:
        """Starts in the cursor's block, which takes the first paragraph's style."""
        for index, paragraph in enumerate(prose or (Paragraph(),)):
            block = self.block(paragraph.style, paragraph.picture, paragraph.size)
            if index:
                cursor.insertBlock(block, QTextCharFormat())
            else:
                cursor.setBlockFormat(block)
                cursor.setBlockCharFormat(QTextCharFormat())
            self.write_spans(cursor, paragraph.spans)

    def write_spans(self, cursor: QTextCursor, spans: tuple[Span, ...]) -> None:
        for span in spans:
            look = QTextCharFormat()
            look.setFontWeight(QFont.Weight.Bold if span.bold else QFont.Weight.Normal)
            look.setFontItalic(span.italic)
            look.setFontUnderline(span.underline)
            look.setFontStrikeOut(span.strike)
            cursor.insertText(span.text.translate(_WITHIN_A_BLOCK), look)

    def write_protected(
        self, cursor: QTextCursor, item: Heading | Narration | Prompt | Note | Result
    ) -> None:
        """Always one block."""
        theme, paper = self._theme, self._theme.paper
        runs: list[tuple[str, QFont, str]]
        match item:
            case Heading(key, title) if key == DREAM_TITLE:
                block = self._spaced(0, 14)
                block.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                runs = [(title, theme.story_font(30, bold=True), paper.ink)]
            case Heading(_, title, kicker, picture):
                block = self._spaced(26, 10)
                block.setLeftMargin(theme.px(HEADING_INDENT) if picture else 0)
                small = theme.control_font(13, bold=True)
                small.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
                runs = [(f"{kicker.upper()}\n", small, paper.accent)] if kicker else []
                runs.append((title, theme.story_font(24, bold=True), paper.ink))
            case Narration(text):
                block = self._spaced(6, 4)
                runs = [(text, theme.story_font(17), paper.faint)]
            case Prompt(text):
                block = self._spaced(6, 8)
                runs = [(text, theme.story_font(17, italic=True), paper.faint)]
            case Note(text):
                block = self._spaced(0, 8)
                runs = [(text, theme.control_font(15), paper.accent)]
            case Result(text):
                block = self._spaced(26, 24)
                block.setLeftMargin(RESULT_INDENT)
                block.setRightMargin(10)
                runs = [(text, theme.control_font(15), paper.ink)]
        cursor.setBlockFormat(block)
        for text, font, colour in runs:
            cursor.insertText(text.translate(_WITHIN_A_BLOCK), _look(font, colour))

    def _spaced(self, above: int, below: int) -> QTextBlockFormat:
        made = QTextBlockFormat()
        made.setTopMargin(self._theme.px(above))
        made.setBottomMargin(self._theme.px(below))
        return made
