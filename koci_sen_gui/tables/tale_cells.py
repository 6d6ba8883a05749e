"""A pack's tales as rows of a sheet, and back: the tale, the path of a field, and its words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from koci_sen_gui.tables.pack import Tale

TALES_MARK = "tales"
"""Under `ABOUT_MARK`, it marks the sheet that holds the tales."""
_LISTS = ("early", "late")


def tale_rows(tales: Mapping[str, Tale]) -> Iterator[tuple[str, str, str]]:
    """Such as `("open", "early.2.won.pl", "…")`."""
    for tale_id, tale in tales.items():
        rows = [(tale_id, *leaf) for leaf in leaves(msgspec.to_builtins(tale))]
        yield from rows or [(tale_id, "", "")]


def leaves(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from leaves(inner, f"{path}.{key}".lstrip("."))
    else:
        yield path, "true" if value is True else str(value)


def with_tale_row(plain: dict[str, Any], tale_id: str, path: str, words: str) -> None:
    """Add a row to `plain`. Raises `ValueError` if a tale has no such field."""
    node = plain.setdefault(tale_id, {})
    if words:
        *parents, last = path.split(".")
        value = words.lower() if last == "needful" else words
        alone: Any = {last: value}
        for parent in reversed(parents):
            alone = {parent: alone}
        _tale(alone)
        for parent in parents:
            node = node.setdefault(parent, {})
        node[last] = value


def tales_of(plain: Iterable[tuple[str, dict[str, Any]]]) -> dict[str, Tale]:
    return {tale_id: _tale(fields) for tale_id, fields in plain}


def _tale(fields: dict[str, Any]) -> Tale:
    listed = {
        key: [fields[key][number] for number in sorted(fields[key], key=int)]
        for key in _LISTS
        if isinstance(fields.get(key), dict)
    }
    return msgspec.convert(fields | listed, Tale, strict=False)
