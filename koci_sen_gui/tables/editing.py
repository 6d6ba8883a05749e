"""Changes to a pack. Each returns a new pack that the game can roll on."""

import os
import re
import unicodedata
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.rules import DECK, Kind
from koci_sen_gui.rules.moves import DIFFICULTIES
from koci_sen_gui.tables.names import TABLES, table_title
from koci_sen_gui.tables.pack import (
    ANY_LANGUAGE,
    TALE_ROW_TEXTS,
    TALE_SCENE_TEXTS,
    Pack,
    Row,
    Scene,
    Text,
)

CALLBACKS = ("with_antagonist", "with_ally", "with_keepsake")
SCENE_TEXTS = ("title", "situation", "challenge", "won", "lost", *CALLBACKS, *TALE_SCENE_TEXTS)
ROW_TEXTS = ("text", "detail", *TALE_ROW_TEXTS)
PACK_TEXTS = ("name", "line", "themes")
USUAL_DIFFICULTY = 4
MOST_DIFFICULTY = DIFFICULTIES[-1]

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufeff\ufffe\uffff]")


def tidy(words: str) -> str:
    """Without the invisible things that come along with pasted text."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", _LINE_BREAK.sub("\n", words))).strip()


def rewritten(text: Text, words: str, language: str, *, translating: bool = False) -> Text:
    """`text`, reading `words` in `language`. Unless `translating`, one wording stays one."""
    single = not translating and language not in text and (not text or ANY_LANGUAGE in text)
    changed = text | {ANY_LANGUAGE if single else language: tidy(words)}
    return {code: wording for code, wording in changed.items() if wording}


def table_named(name: str) -> str:
    """The game's table with this title in any language, or else a table of the player's own."""
    name = " ".join(tidy(name).split())
    titled = (t for code in LANGUAGES for t in TABLES if table_title(t, Translator(code)) == name)
    return next(titled, name)


def new_row_id() -> str:
    return os.urandom(5).hex()


def with_rows(pack: Pack, table: str, rows: Mapping[str, Row]) -> Pack:
    """A row without text is no row, and a table without rows is no table."""
    tables = pack.tables | {table: {row_id: row for row_id, row in rows.items() if row.text}}
    return replace(pack, tables={name: kept for name, kept in tables.items() if kept})


def with_row(pack: Pack, table: str, row_id: str, row: Row) -> Pack:
    return with_rows(pack, table, pack.tables.get(table, {}) | {row_id: row})


def without_rows(pack: Pack, table: str, row_ids: Collection[str]) -> Pack:
    rows = pack.tables.get(table, {})
    return with_rows(pack, table, {key: row for key, row in rows.items() if key not in row_ids})


def with_row_moved(pack: Pack, table: str, start: int, end: int) -> Pack:
    rows = list(pack.tables[table].items())
    rows.insert(end, rows.pop(start))
    return with_rows(pack, table, dict(rows))


def with_table_renamed(pack: Pack, table: str, name: str) -> Pack:
    return replace(pack, tables={name if t == table else t: r for t, r in pack.tables.items()})


def with_scenes(pack: Pack, changes: Mapping[str, Scene | None]) -> Pack:
    """None removes a card's scene."""
    merged = {**pack.scenes, **changes}
    scenes = {card: scene for card in map(str, DECK) if (scene := merged.get(card))}
    return replace(pack, scenes=scenes, sample=pack.sample if pack.sample in scenes else "")


def of_kind(scene: Scene | None, kind: Kind) -> Scene:
    """Only a scene of Hope has a difficulty."""
    difficulty = (scene and scene.difficulty) or USUAL_DIFFICULTY if kind is Kind.HOPE else None
    return replace(scene, kind=kind, difficulty=difficulty) if scene else Scene(kind, difficulty)
