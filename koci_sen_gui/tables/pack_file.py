"""A pack as one TOML file, and back. docs/packs.md describes the format."""

import re
from typing import Any

import msgspec

from koci_sen_gui.i18n import Message, Refusal, later
from koci_sen_gui.rules import DECK
from koci_sen_gui.tables.limits import MOST_ROWS, check_size, too_many_rows
from koci_sen_gui.tables.pack import TALE_FORMAT, Pack, format_of

PACK_SUFFIX = ".toml"

# tomllib needs quadratic time for a key of very many parts.
_ENDLESS_KEY = (
    r"""(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){50}"""
)


class NewerPack(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(
            later(
                "The pack “{name}” comes from a newer release of Koci sen and is left untouched. "
                "Update the app to open it.",
                name=name,
            )
        )


def encode(pack: Pack, name: str) -> bytes:
    """Refuses a pack that `decode` would refuse. `name` is for messages."""
    plain = msgspec.to_builtins(pack) | {"format": format_of(pack)}
    _checked(plain, name)
    data = msgspec.toml.encode(plain)
    check_size(len(data), name)
    return data


def decode(data: bytes, name: str) -> Pack:
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        raise _unsound(name, later("it is not saved as UTF-8")) from None
    import tomllib

    try:
        if re.search(_ENDLESS_KEY, text, re.MULTILINE):
            raise RecursionError
        plain = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if line := re.search(r"at line (\d+)", str(error)):
            raise _unsound(name, later("line {line} is not valid TOML", line=line[1])) from None
        raise _unsound(name, later("it is cut short or is not valid TOML")) from None
    return _checked(plain, name)


def _checked(plain: dict[str, Any], name: str) -> Pack:
    if isinstance(plain.get("format"), int) and plain["format"] > TALE_FORMAT:
        raise NewerPack(name)
    try:
        pack = msgspec.convert({"name": {}} | plain, Pack)
    except msgspec.ValidationError as error:
        raise _unsound(name, _fault(plain, error)) from None
    if len(pack.scenes) + sum(map(len, pack.tables.values())) > MOST_ROWS:
        raise too_many_rows(name)
    for card in pack.scenes.keys() - map(str, DECK):
        raise _unsound(name, later("“{card}” is not a card code such as 10H or QS", card=card))
    for table, rows in pack.tables.items():
        if not table.strip():
            raise _unsound(name, later("a table has no name"))
        for row_id, row in rows.items():
            if not any(row.text.values()) or any(words.isspace() for words in row.text.values()):
                raise _unsound(name, later("{where} has no text", where=f"{table}.{row_id}"))
    return msgspec.structs.replace(
        pack,
        sample=pack.sample if pack.sample in pack.scenes else "",
        tables={table: rows for table, rows in pack.tables.items() if rows},
    )


def _fault(plain: dict[str, Any], error: msgspec.ValidationError) -> Message:
    """msgspec does not say under which key a fault lies, so each section is tried by itself."""
    sections = [(f"scenes.{card}.", {"scenes": {card: s}}) for card, s in _items(plain, "scenes")]
    sections += [
        (f"tables.{table}.{row_id}.", {"tables": {table: {row_id: row}}})
        for table, _ in _items(plain, "tables")
        for row_id, row in _items(plain["tables"], table)
    ]
    sections += [(f"tales.{name}.", {"tales": {name: t}}) for name, t in _items(plain, "tales")]
    where = ""
    for section, content in sections[:MOST_ROWS]:
        try:
            msgspec.convert({"format": TALE_FORMAT, "name": {}} | content, Pack)
        except msgspec.ValidationError as found:
            where, error = section, found
            break
    field = re.search(r"field `(.*?)`|\.(\w+)(?:\[\.\.\.\])*`$", str(error))
    key = "difficulty" if "a difficulty" in str(error) else (field[1] or field[2]) if field else ""
    where = (where if where and key in ("scenes", "tables", "tales") else where + key).rstrip(".")
    return later("it has a wrong or missing value at {where}", where=where)


def _items(plain: dict[str, Any], key: str) -> list[tuple[str, Any]]:
    return list(plain[key].items()) if isinstance(plain.get(key), dict) else []


def _unsound(name: str, why: Message) -> Refusal:
    return Refusal(later("“{name}” cannot be read as a pack: {why}.", name=name, why=why))
