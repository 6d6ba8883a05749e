"""Making Qt's enumerations quickly.

PySide builds some 250 of them, with 4,000 members, before the window is up. `enum` checks each
member for what Qt's plain lists of names and numbers never hold, and that takes most of the time.
A test compares every enumeration made here with the one that `enum` makes, attribute by attribute.
"""

# ruff: noqa: ANN401  (The attributes that `enum` keeps on a class have no published types.)

import sys
from enum import KEEP, Enum, EnumType, Flag, IntEnum, IntFlag
from functools import cache, reduce
from operator import or_
from typing import Any

_NEWEST_COMPARED = (3, 14)
_AS_PYSIDE_ASKS = {"module": None, "qualname": None, "type": None, "start": 1, "boundary": KEEP}
_create_as_usual: Any = vars(EnumType).get("_create_")


def hasten_enums() -> None:
    if sys.version_info[:2] <= _NEWEST_COMPARED:
        EnumType._create_ = _create  # type: ignore[attr-defined]


def _create(base: Any, class_name: str, names: Any, **options: object) -> Any:
    if options != _AS_PYSIDE_ASKS or not _is_plain(base, names):
        return _create_as_usual(base, class_name, names, **options)
    blank, containers = _blank(base)
    body = blank | {key: blank[key].copy() for key in containers}
    made: Any = type.__new__(EnumType, class_name, (base,), body)
    by_name, by_value, listed = made._member_map_, made._value2member_map_, made._member_names_
    is_int, is_flag = issubclass(base, int), issubclass(base, Flag)
    for name, value in names:
        if (member := by_value.get(value)) is None:
            member = by_value[value] = int.__new__(made, value) if is_int else object.__new__(made)
            member._value_ = value
            member._name_ = name
            member.__objclass__ = made
            member._sort_order_ = len(listed)
            if not is_flag or value.bit_count() == 1:
                listed.append(name)
        by_name[name] = member
    for name, member in by_name.items():  # Apart, as each change to a class empties its caches.
        type.__setattr__(made, name, member)
    body.get("_hashable_values_", []).extend(by_value)
    if is_flag:
        _measure_bits(made, list(by_value))
    return made


def _is_plain(base: type, names: Any) -> bool:
    """A name with a capital cannot hide an attribute; a negative flag has rules of its own."""
    if base not in (Enum, IntEnum, Flag, IntFlag) or type(names) is not list:
        return False
    if set(map(type, names)) != {tuple}:
        return False
    keys, values = zip(*names, strict=True)
    return bool(
        set(map(type, values)) == {int}
        and min(keys) >= "A"
        and max(keys)[0] <= "Z"
        and (min(values) >= 0 or not issubclass(base, Flag))
    )


@cache
def _blank(base: type) -> tuple[dict[str, Any], list[str]]:
    """What `enum` puts into a class without members, and which of it each class must own."""
    blank = dict(vars(_create_as_usual(base, "Blank", [], boundary=KEEP)))
    return blank, [key for key, value in blank.items() if type(value) in (list, dict)]


def _measure_bits(flags: Any, values: list[int]) -> None:
    singles = [value for value in values if value.bit_count() == 1]
    flags._flag_mask_, flags._singles_mask_ = reduce(or_, values), sum(singles)
    flags._all_bits_ = 2 ** flags._flag_mask_.bit_length() - 1
    if singles != sorted(singles):
        flags._iter_member_ = flags._iter_member_by_def_
