"""Markdown notes: tables as Obsidian's Dice Roller uses them, and lists."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from koci_sen_gui.tables.importing.grids import read_grid
from koci_sen_gui.tables.importing.list_lines import BULLET, SENTENCE_ENDS, is_numbered, lead_of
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
    tables = has_table(lines)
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
            title = block_id[1] if block_id and (used or not heading) else heading
            records = [
                Record(n, _cells(text))
                for n, text in block
                if not _is_rule(text) or n != block[1].number
            ]
            read_grid(records, title, reading, headed=True)
        else:
            _read_prose(block, heading or name, reading, lists_only=tables)
        used = used or len(reading.tables) > before


def _read_prose(block: list[Line], name: str, reading: Reading, *, lists_only: bool) -> None:
    """Beside tables, a note's sentences are not rows."""
    block = [Line(n, _with_marker(text)) for n, text in block if not _BLOCK_ID.fullmatch(text)]
    listed = is_numbered(block) or any(BULLET.match(text) for _, text in block)
    if listed:
        read_list(list(_without_sentences(block, reading)), name, reading)
    elif not lists_only:
        read_list(block, name, reading)
    else:
        for line in block:
            if "|" in line.text:
                reading.leave_out(line)


def _without_sentences(block: list[Line], reading: Reading) -> Iterator[Line]:
    for _, group in groupby(block, key=lambda line: bool(line.text)):
        paragraph = list(group)
        listed = any(BULLET.match(text) or lead_of(text) for _, text in paragraph)
        if listed or not paragraph[-1].text.endswith(SENTENCE_ENDS):
            yield from paragraph
        else:
            reading.leave_out(Line(paragraph[0].number, " ".join(text for _, text in paragraph)))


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
    note, *inside = re.split(r"#?\^|#", target)
    return note.rpartition("/")[2] or " ".join(inside)
