"""A sheet of scenes."""

import re

from koci_sen_gui.i18n import Refusal, later
from koci_sen_gui.rules import Kind
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.tables.card_names import parse_card, squeezed
from koci_sen_gui.tables.columns import COLUMN_NAMES, gathered
from koci_sen_gui.tables.editing import MOST_DIFFICULTY, SCENE_TEXTS, USUAL_DIFFICULTY
from koci_sen_gui.tables.importing.card_lines import opening_card
from koci_sen_gui.tables.importing.headings import column_keys, meaning
from koci_sen_gui.tables.importing.ranges import whole_number
from koci_sen_gui.tables.importing.reading import Found, Reading, Record, SceneEntry, brief
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import Scene

_MARKS = ("card", "rank", "suit", "kind", "difficulty", "spends_keepsake")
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
_ASIDE = re.compile(r"[(\[][^()\[\]]{1,40}[)\]]|\s[-–—|]\s[^-–—|]{1,40}$|[,;]?\s\w{1,10}\s\d\d?$")


def holds_scenes(header: Record, body: list[Record]) -> bool:
    keys = _named_keys(header, body)
    if not _has_cards(keys):
        return False
    rows = (dict(zip(keys, record.cells, strict=True)) for record in body)
    return "kind" in keys or any(parse_card(_card_words(cells)) for cells in rows)


def add_scenes(table: Found, header: Record, body: list[Record], reading: Reading) -> None:
    keys = _keys(header, body, reading)
    for at, key in enumerate(keys):
        if key.partition(".")[0] not in _ALIASES and any(record.cells[at] for record in body):
            why = later("a scene has no place for the column “{text}”.", text=brief(key))
            reading.warn(header.number, why)
    lines: dict[str, int] = {}
    rows = [(number, _cells(keys, row)) for number, row in body]
    unsaid = _warn_of_whole_columns([cells for _, cells in rows], reading)
    for number, cells in rows:
        try:
            card = _card(_card_words(cells), lines)
            kind, difficulty = _challenge(card, cells, number, reading, unsaid)
        except Refusal as fault:
            reading.warn(number, later("{why}. The scene is left out.", why=fault.message))
            continue
        lines[card] = number
        texts = {field: gathered(field, cells) for field in SCENE_TEXTS}
        kept = {key: words for key, words in cells.items() if key not in _MARKS}
        spends = squeezed(cells.get("spends_keepsake", "")) not in ("", "0", "no", "nie", "false")
        scene = Scene(kind, difficulty, spends_keepsake=spends, **texts)
        table.scenes[card] = SceneEntry(scene, kept)
    reading.add(table)


def _has_cards(keys: list[str]) -> bool:
    return "card" in keys or {"rank", "suit"} <= set(keys)


def _named_keys(header: Record, body: list[Record]) -> list[str]:
    """Cards at the start of the rows need no heading."""
    keys = column_keys(header.cells, _ALIASES)
    if not _has_cards(keys) and meaning(header.cells[0]) in ("", "roll") and len(keys) > 1:
        openings = [opening_card(record.cells) for record in body]
        # "2, Club, heavy" may be a row of any table, so a rank and a suit must be in every row.
        if 2 * openings.count(["card"]) > len(body):
            keys[0] = "card"
        elif openings.count(["rank", "suit"]) == len(body) > 0:
            keys[:2] = "rank", "suit"
    return keys


def _keys(header: Record, body: list[Record], reading: Reading) -> list[str]:
    """What the headings leave open, the cells settle."""
    keys, wordy = _named_keys(header, body), []
    for at, key in enumerate(keys):
        cells = [row[at] for _, row in body if row[at]]
        unknown = key.partition(".")[0] not in _ALIASES
        kinds = 2 * sum(bool(_kind_in(cell)) for cell in cells) > len(cells)
        if kinds and "kind" not in keys and (unknown or key == "challenge"):
            keys[at] = "kind"
        elif unknown and any(len(squeezed(cell)) > 2 for cell in cells):
            wordy.append(at)
        elif cells and not header.cells[at] and unknown and "difficulty" not in keys:
            keys[at] = "difficulty"
    if wordy and not any(key.partition(".")[0] == "situation" for key in keys):
        longest = max(wordy, key=lambda at: sum(len(row[at]) for _, row in body))
        fields = (
            SCENE_TEXTS[:5] if wordy[0] != longest and "title" not in keys else SCENE_TEXTS[1:5]
        )
        guessed = (
            dict(zip(wordy, fields, strict=False))
            if not any(header.cells)
            else {longest: "situation"}
        )
        keys = [guessed.get(at, key) for at, key in enumerate(keys)]
        for at, key in guessed.items() if len(wordy) > 1 else ():
            text = brief(next(row[at] for _, row in body if row[at]))
            why = later(
                "the column with “{text}” is taken as “{column}”.",
                text=text,
                column=COLUMN_NAMES[key],
            )
            reading.warn(body[0].number, why)
    return keys


def _cells(keys: list[str], row: list[str]) -> dict[str, str]:
    """The kind may stand among the words, as in `(Hope 3)`, and a difficulty alone means Hope."""
    cells = dict(zip(keys, row, strict=True))
    for key in ("situation", "challenge", "title"):
        for aside in _ASIDE.finditer(words := cells.get(key, "")):
            if not cells.get("kind") and _kind_in(aside[0]):
                cells["kind"] = aside[0]
                cells[key] = (
                    f"{words[: aside.start()].rstrip()} {words[aside.end() :].lstrip(' :')}".strip()
                )
    if not cells.get("kind") and whole_number(cells.get("difficulty", ""), MOST_DIFFICULTY):
        cells["kind"] = Kind.HOPE.value
    return cells


def _warn_of_whole_columns(rows: list[dict[str, str]], reading: Reading) -> set[str]:
    """What no row gives is said once, instead of for each row."""
    kinds = [_kind_in(cells["kind"]) for cells in rows if cells.get("kind")]
    if rows and not kinds:
        why = later(
            "There is no Kind or Difficulty column, and no scene has a note such as “(Hope 3)”. "
            "Each scene gets the usual kind for its card, and Hope gets difficulty {n}.",
            n=USUAL_DIFFICULTY,
        )
        reading.warnings.append(why)
        return {"kind", "difficulty"}
    levels = [found[1] for found in kinds if found and found[0] is Kind.HOPE]
    if levels and not any(levels) and "difficulty" not in rows[0]:
        why = later(
            "There is no Difficulty column, so Hope gets difficulty {n}.", n=USUAL_DIFFICULTY
        )
        reading.warnings.append(why)
        return {"difficulty"}
    return set()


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
    card: str, cells: dict[str, str], line: int, reading: Reading, unsaid: set[str]
) -> tuple[Kind, int | None]:
    ours = builtin_pack(FIRST_PACK).scenes[card]
    if not (words := cells.get("kind")):
        kind, level = ours.kind, ""
        why = later("it names no kind of Challenge and gets {kind}.", kind=KIND_NAMES[kind])
        if "kind" not in unsaid:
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
        if "difficulty" not in unsaid:
            reading.warn(line, why)
        return kind, USUAL_DIFFICULTY
    if not (difficulty := whole_number(level, MOST_DIFFICULTY)):
        raise Refusal(later("“{text}” is not a difficulty from 1 to 10", text=brief(level)))
    return kind, difficulty
