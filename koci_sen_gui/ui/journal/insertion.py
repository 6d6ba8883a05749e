"""Putting prose in at the caret, without cutting a word or a caption in two."""

import re

from PySide6.QtGui import QTextCursor

from koci_sen_gui.story.prose import Paragraph, Prose, Style
from koci_sen_gui.ui.journal.formats import style_of
from koci_sen_gui.ui.journal.page import Page
from koci_sen_gui.ui.widgets.controls import utf16_length

_BETWEEN_WORDS = " \t\u2028"


def insert(page: Page, cursor: QTextCursor, prose: Prose) -> None:
    """Plain text joins the paragraph at the caret; anything else gets paragraphs of its own."""
    style = style_of(cursor.block())
    if prose[0].style is Style.BODY:
        page.formats.write_spans(cursor, prose[0].spans)
        prose, in_place = prose[1:], False
    else:
        _leave_the_word(page, cursor)
        in_place = cursor.atBlockStart() and style is not Style.PICTURE
    if prose and not cursor.atBlockEnd():
        rest = Paragraph(style=Style.BODY if style is Style.PICTURE else style)
        if prose[-1] == Paragraph():
            prose = (*prose[:-1], rest)
        elif prose[-1].style is not Style.BODY:
            prose = (*prose, rest)
    if prose:
        if not in_place:
            cursor.insertBlock()
        page.formats.write_prose(cursor, prose)


def _leave_the_word(page: Page, cursor: QTextCursor) -> None:
    """On to where a paragraph can be cut in two: past the word, or past a whole caption."""
    block = cursor.block()
    end = block.position() + block.length() - 1
    if style_of(block) is Style.PICTURE:
        cursor.setPosition(end)
    elif not cursor.atBlockStart():
        onwards = page.cursor(end, cursor.position()).selectedText()
        if page.document.characterAt(cursor.position() - 1) not in _BETWEEN_WORDS:
            word = re.split(f"[{_BETWEEN_WORDS}]", onwards, maxsplit=1)[0]
            cursor.setPosition(cursor.position() + utf16_length(word))
            onwards = onwards.removeprefix(word)
        for _ in range(len(onwards) - len(onwards.lstrip(_BETWEEN_WORDS))):
            cursor.deleteChar()
