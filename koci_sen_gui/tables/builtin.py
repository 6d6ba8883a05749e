"""The packs that ship with the app."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.tables.pack import Pack

FIRST_PACK = "wonder"
BUILTIN_PACKS = (FIRST_PACK, "bedtime", "eerie")
PACKS_FOLDER = RESOURCES / "packs"


@cache
def builtin_pack(pack_id: str) -> Pack:
    return read_folder(PACKS_FOLDER / pack_id)


def builtin_introduction(pack_id: str) -> Pack:
    """Its name and line alone, which are much quicker to read than its scenes."""
    return msgspec.convert(_read(PACKS_FOLDER / pack_id / "pack.toml"), Pack)


def read_folder(folder: Path) -> Pack:
    """A folder's TOML files add up to one pack."""
    merged: dict[str, Any] = {}
    for path in sorted(folder.glob("*.toml")):
        for key, value in _read(path).items():
            merged[key] = merged.get(key, {}) | value if isinstance(value, dict) else value
    return msgspec.convert(merged, Pack)


def _read(path: Path) -> dict[str, Any]:
    import rtoml  # Eight times as fast as tomllib, and the first screen waits for a whole pack.

    return rtoml.loads(path.read_text("utf-8"))


def completed(pack: Pack) -> Pack:
    """`pack`, with whatever it lacks taken from the first pack."""
    first = builtin_pack(FIRST_PACK)
    filled = {name: rows for name, rows in pack.tables.items() if rows}
    return msgspec.structs.replace(
        pack, scenes=first.scenes | pack.scenes, tables=first.tables | filled
    )
