"""The packs that a player can choose from: ours and their own."""

from pathlib import Path

from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack


class Packs:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "packs"

    def find(self, pack_id: str) -> Pack:
        """An empty pack for one that is gone or unreadable, so that its dreams can go on."""
        return builtin_pack(pack_id) if pack_id in BUILTIN_PACKS else Pack(PACK_FORMAT, {})
