"""A sheet of scenes."""

import re

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.rules import Kind
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.card_names import parse_card, squeezed
from koci_sen_gui.tables.columns import gathered
from koci_sen_gui.tables.editing import MOST_DIFFICULTY, SCENE_TEXTS, USUAL_DIFFICULTY
from koci_sen_gui.tables.importing.headings import column_keys
from koci_sen_gui.tables.importing.ranges import whole_number
from koci_sen_gui.tables.importing.reading import Found, Reading, Record, SceneEntry, brief
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import Scene

_MARKS = ("card", "rank", "suit", "kind", "difficulty")
_ALIASES = {field: (field,) for field in (*_MARKS, *SCENE_TEXTS)} | {
    "situation": ("situation", "description", "text", "scene", "result"),
    "title": ("title", "name", "scene"),
}
# A lone "Scene" column is the situation, so that field chooses first.
_ALIASES = {"situation": _ALIASES["situation"]} | _ALIASES
_KINDS = {
    Kind.HOPE: "hope|nadzie(?:ja|i)|♥",
    Kind.STRENGTH: "strength|sil[ay]|♠",
    Kind.FEAR: "fear|strachu?|leku?|♣",
}
_KIND = "(?:challengeof|wyzwanie)?(?:{})(?:challenge)?(?:difficulty|trudnosc)?([0-9]{{0,3}})"


def holds_scenes(header: Record, body: list[Record]) -> bool:
    keys = column_keys(header.cells, _ALIASES)
    if "card" not in keys and not {"rank", "suit"} <= set(keys):
        return False
    rows = (dict(zip(keys, record.cells, strict=True)) for record in body)
    return "kind" in keys or any(parse_card(_card_words(cells)) for cells in rows)


def add_scenes(table: Found, header: Record, body: list[Record], reading: Reading) -> None:
    keys = column_keys(header.cells, _ALIASES)
    if "kind" not in keys and "challenge" in keys:
        at = keys.index("challenge")
        if 2 * sum(bool(_kind_in(record.cells[at])) for record in body) > len(body):
            keys[at] = "kind"
    for at, key in enumerate(keys):
        if key.partition(".")[0] not in _ALIASES and any(record.cells[at] for record in body):
            why = later("a scene has no place for the column “{text}”.", text=brief(key))
            reading.warn(header.number, why)
    lines: dict[str, int] = {}
    for number, row in body:
        cells = dict(zip(keys, row, strict=True))
        try:
            card = _card(_card_words(cells), lines)
            kind, difficulty = _challenge(card, cells, number, reading)
        except Refusal as fault:
            reading.warn(number, later("{why}. The scene is left out.", why=fault.message))
            continue
        lines[card] = number
        texts = {field: gathered(field, cells) for field in SCENE_TEXTS}
        kept = {key: words for key, words in cells.items() if key not in _MARKS}
        table.scenes[card] = SceneEntry(Scene(kind, difficulty, **texts), kept)
    reading.add(table)


def _card_words(cells: dict[str, str]) -> str:
    """Beside a suit, "as" is an ace, and "QS" is still a whole card."""
    rank = cells.get("card") or cells.get("rank", "")
    both = f"{rank} {cells.get('suit', '')}".strip()
    return rank if parse_card(rank) and not parse_card(both) else both


def _card(words: str, lines: dict[str, int]) -> str:
    card = parse_card(words)
    if not words:
        raise Refusal(later("it names no card"))
    if card is None or card.is_joker:
        raise Refusal(later("“{text}” does not name one of the 52 cards", text=brief(words)))
    if str(card) in lines:
        raise Refusal(later("“{text}” has a scene in row {row}", text=words, row=lines[str(card)]))
    return str(card)


def _kind_in(words: str) -> tuple[Kind, str] | None:
    """With the difficulty, if it stands in the same cell, as in `Hope 4`."""
    for kind, names in _KINDS.items():
        if found := re.fullmatch(_KIND.format(names), squeezed(words[:80])):
            return kind, found[1]
    return None


def _challenge(
    card: str, cells: dict[str, str], line: int, reading: Reading
) -> tuple[Kind, int | None]:
    ours = builtin_pack(FIRST_PACK).scenes[card]
    if not (words := cells.get("kind")):
        kind, level = ours.kind, ""
        why = later("it names no kind of Challenge and gets {kind}.", kind=KIND_NAMES[kind])
        reading.warn(line, why)
    elif found := _kind_in(words):
        kind, level = found
    else:
        raise Refusal(later("“{text}” is not Hope, Strength or Fear", text=brief(words)))
    level = cells["difficulty"] if squeezed(cells.get("difficulty", "")) else level
    level = "" if squeezed(level) in ("na", "nd", "none", "null", "brak", "x") else level
    if kind is not Kind.HOPE:
        if level not in ("", "0"):
            why = later("only Hope has a difficulty, so “{text}” is left out.", text=brief(level))
            reading.warn(line, why)
        return kind, None
    if not level:
        why = later("this scene of Hope has no difficulty and gets {n}.", n=USUAL_DIFFICULTY)
        reading.warn(line, why)
        return kind, USUAL_DIFFICULTY
    if not (difficulty := whole_number(level, MOST_DIFFICULTY)):
        raise Refusal(later("“{text}” is not a difficulty from 1 to 10", text=brief(level)))
    return kind, difficulty
