"""Markdown notes: tables as Obsidian's Dice Roller uses them, and lists."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from koci_sen_gui.tables.importing.card_lines import card_and_text, lists_scenes, with_suits
from koci_sen_gui.tables.importing.grids import read_grid
from koci_sen_gui.tables.importing.list_lines import (
    BULLET,
    SENTENCE_ENDS,
    is_numbered,
    lead_of,
    title_of,
)
from koci_sen_gui.tables.importing.lists import read_list
from koci_sen_gui.tables.importing.reading import Line, Reading, Record
from koci_sen_gui.tables.limits import MOST_ROWS, check_length, too_many_rows

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"\|?\s*+:?-+:?\s*+(?:\|\s*+:?-+:?\s*+)*+\|?")
_HEADING = re.compile(r"#{1,6}\s+(.*)")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
# A bar inside [[a link|its alias]] parts no cells.
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]*+\]\]|[^|])*+)\|")
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]|]*+)(?:\|([^\[\]]*+))?\]\]")
_TAG = re.compile(r"</?(a|b|i|u|s|em|strong|span|mark|small|sub|sup|font|del|p|div|center)\b|<!--")


def has_table(lines: list[Line]) -> bool:
    return any(_is_rule(text.strip("> \t")) for _, text in lines)


def read_markdown(lines: list[Line], name: str, reading: Reading) -> None:
    lines = list(_content(lines))
    if sum("|" in text for _, text in lines) > 3 * MOST_ROWS:
        raise too_many_rows(reading.source)
    structured = has_table(lines) or any(_is_listed(block) for _, block in _blocks(lines))
    heading, used = "", False
    blocks = list(_blocks(lines))
    for at, (is_table, block) in enumerate(blocks):
        if found := _HEADING.fullmatch(block[0].text):
            heading, used = plain(found[1].rstrip("# ")), False
            continue
        before = len(reading.tables)
        if is_table:
            below = blocks[at + 1][1] if at + 1 < len(blocks) else []
            block_id = _BLOCK_ID.fullmatch(next((text for _, text in below if text), ""))
            title = block_id[1] if block_id and (used or not heading) else _name(heading)
            records = [
                Record(n, _cells(text))
                for n, text in block
                if not _is_rule(text) or n != block[1].number
            ]
            read_grid(records, title, reading, headed=True, heading="" if used else heading)
        else:
            rows = _rows_among(block, heading, reading, structured=structured)
            read_list(rows, _name(heading) or name, reading, heading="" if used else heading)
        used = used or len(reading.tables) > before


def _name(heading: str) -> str:
    return title_of(heading) or heading


def _is_listed(block: list[Line]) -> bool:
    return is_numbered(block) or lists_scenes(block) or any(BULLET.match(t) for _, t in block)


def _rows_among(
    block: list[Line], heading: str, reading: Reading, *, structured: bool
) -> list[Line]:
    """In a note that has tables or lists, the sentences between them are not rows."""
    block = [Line(n, _with_marker(text)) for n, text in block if not _BLOCK_ID.fullmatch(text)]
    block = with_suits(block, heading)
    listed = _is_listed(block)
    if not (listed or structured):
        return block
    paragraphs = [list(group) for _, group in groupby(block, key=lambda line: bool(line.text))]
    prose = [lines for lines in paragraphs if _is_prose(lines, listed)]
    if not listed and sum(len(p) for p in paragraphs if p[0].text and not _is_prose(p, listed)) < 2:
        prose = [lines for lines in paragraphs if lines[0].text]
        if list(map(len, prose)) == [1] and "|" not in prose[0][0].text:
            return []  # One line by itself is plainly a remark.
    for lines in prose:
        reading.leave_out(Line(lines[0].number, " ".join(text for _, text in lines)))
    left_out = {line.number for lines in prose for line in lines}
    return [line for line in block if line.number not in left_out]


def _is_prose(paragraph: list[Line], listed: bool) -> bool:
    texts = [text for _, text in paragraph]
    if listed:
        marked = any(BULLET.match(text) or lead_of(text) or card_and_text(text) for text in texts)
        return not marked and texts[-1].endswith(SENTENCE_ENDS)
    a_sentence_each = len(texts) > 2 and all(text.endswith(SENTENCE_ENDS) for text in texts)
    return any("|" in text for text in texts) or (
        texts[-1].endswith((*SENTENCE_ENDS, ":")) and not a_sentence_each
    )


def _with_marker(text: str) -> str:
    marker = re.match(r"([-*+]\s+)(\[.\]\s)?", text)
    return f"- {plain(text[marker.end() :])}" if marker else plain(text)


def _content(lines: list[Line]) -> Iterator[Line]:
    """Without front matter, code blocks and the marks of quotes and callouts."""
    closed = any(text.strip() == "---" for _, text in lines[1:])
    fence = ""
    for at, (number, text) in enumerate(lines):
        check_length(text, number)
        text = text.lstrip("> \t").rstrip()
        if fence:
            fence = "" if text.startswith(fence) else fence
        elif re.match(r"```[^`]*$|~~~", text) or (not at and text == "---" and closed):
            fence = text[:3]
        else:
            yield Line(number, text)


def _is_rule(text: str) -> bool:
    return "|" in text and bool(_RULE.fullmatch(text))


def _blocks(lines: list[Line]) -> Iterator[tuple[bool, list[Line]]]:
    """Headings, tables and what lies between them, each with whether it is a table."""
    owners: list[tuple[bool, int]] = []
    table = None
    for at, (_, text) in enumerate(lines):
        if (
            "|" in text
            and at + 1 < len(lines)
            and _is_rule(lines[at + 1].text)
            and not (at and _is_rule(lines[at - 1].text) and table is not None)
        ):
            table = at
        elif "|" not in text and (text or not _table_goes_on(lines, at)):
            table = None
        if table is not None:
            owners.append((True, table))
        else:
            owners.append((False, at if _HEADING.fullmatch(text) else -1))
    for (is_table, _), group in groupby(zip(owners, lines, strict=True), key=lambda pair: pair[0]):
        yield is_table, [line for _, line in group]


def _table_goes_on(lines: list[Line], at: int) -> bool:
    """An empty line among a table's rows does not end it."""
    return next((text for _, text in lines[at : at + 4] if text), "").startswith("|")


def _cells(text: str) -> list[str]:
    text = text.removeprefix("|")
    cells = _CELL.findall(f"{text}|" if not text.endswith("\\") else f"{text} |")
    return [plain(cell.replace("\\|", "|")) for cell in cells]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def plain(text: str) -> str:
    """The words without their markup. Nothing is rolled, followed or fetched."""
    if not re.search(r"[\\*_`\[<&~=%]", text):
        return text.strip()
    text = _WIKI_LINK.sub(lambda link: link[2] or _note_name(link[1]), text)
    text = re.sub(r"==(?=\S)([^=]+)==|%%[^%]*%%", r"\1", text)
    words = []
    for token in _parser().parseInline(text.strip())[0].children or []:
        if token.type == "code_inline":
            words.append(re.sub(r"^dice[\w+-]*:\s*", "", token.content))
        elif token.type == "html_inline" and re.match(r"<br\b", token.content, re.IGNORECASE):
            words.append(" ")
        elif token.type != "html_inline" or not _TAG.match(token.content.lower()):
            words.append(token.content)
    return re.sub(" +", " ", "".join(words)).strip()


def _note_name(target: str) -> str:
    """In `Tables#^beasts`, the block is the table that is meant, and the note only holds it."""
    note, *inside = re.split(r"#?\^|#", target)
    return inside[-1] if "^" in target else note.rpartition("/")[2] or " ".join(inside)
