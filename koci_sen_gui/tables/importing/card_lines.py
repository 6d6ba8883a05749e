"""The card that begins a line or a row, as in `A♥ A kettle sings`."""

import re

from koci_sen_gui.tables.card_names import parse_card
from koci_sen_gui.tables.importing.list_lines import BULLET
from koci_sen_gui.tables.importing.ranges import DASHES
from koci_sen_gui.tables.importing.reading import Line

_MARK = rf"\s*(?:[.:;,|)\]\t]+|[{DASHES}]+\s|—)"
_WORD = re.compile(r"(?:[^\W_]+[♠-♧❤]?|[♠-♧❤][^\W_]*)\ufe0f?")
_ENDS = re.compile(rf"(?P<mark>{_MARK})\s*|\s+|$|(?<=[♠-♧❤\ufe0f])")
# "As night falls", "A heart of stone" and "2 Spade and bucket" only sound like cards.
_EVERYDAY = re.compile(r"[Aa][a-z]|\w+ (?i:heart|club|spade|diamond|serce|wino|dzwonek)")
# Without a heading to say so, `d6` is a die and `C2` a room on a map.
_LABEL = re.compile(r"[A-Za-z]\d+")
_RANK_ALONE = re.compile(rf"(?:{BULLET.pattern})?(\w+)(?:{_MARK}|\s)\s*(.+)")
_LONGEST_NAME = 4
_SAMPLE = 200


def names_a_card(text: str) -> bool:
    return not _LABEL.fullmatch(text) and parse_card(text) is not None


def opening_card(cells: list[str]) -> list[str]:
    """The columns that name a row's card: one, or a rank and a suit, or none."""
    if names_a_card(cells[0]):
        return ["card"]
    return (
        ["rank", "suit"]
        if len(cells) > 2 and all(cells[:2]) and names_a_card(" ".join(cells[:2]))
        else []
    )


def card_and_text(line: str) -> tuple[str, str] | None:
    line = line[bullet.end() :] if (bullet := BULLET.match(line)) else line
    line = re.sub(r"^(?:\d+[.)]\s+)?[\[(]?", "", line)
    for word in list(_WORD.finditer(line[:40]))[:_LONGEST_NAME]:
        name, end = line[: word.end()], _ENDS.match(line, word.end())
        if re.search(r"[.:,)]", name):
            break
        if end and names_a_card(name) and (end["mark"] or not _EVERYDAY.fullmatch(name)):
            return name, line[end.end() :]
    return None


def lists_scenes(lines: list[Line]) -> bool:
    """More lines begin with a card and go on with words than begin in any other way."""
    scenes, others, bare = 0, 0, False
    for text in [text for _, text in lines if text][:_SAMPLE]:
        found = card_and_text(text)
        scenes += bool(found[1]) if found else bare
        others += not (found or bare or (scenes and text[0].islower()))
        bare = bool(found and not found[1])
    return scenes > others


def with_suits(lines: list[Line], heading: str) -> list[Line]:
    """Under a heading such as "Hearts", `Q: Owls vote` gets its whole card."""
    whole, ranks = [], set[str]()
    for number, text in lines:
        found = None if card_and_text(text) else _RANK_ALONE.fullmatch(text)
        if found and parse_card(f"A {heading}") and parse_card(f"{found[1]} {heading}"):
            ranks.add(found[1].upper())
            text = f"{found[1]} {heading}: {found[2]}"
        elif len(text) < 20 and parse_card(f"A {text}"):
            heading, text = text.strip("#: "), ""
        whole.append(Line(number, text))
    # Numbers alone are a die's, and "A" alone is the article.
    deck = ranks != {"A"} and not all(map(str.isdigit, ranks))
    return whole if deck and lists_scenes(whole) else lines
