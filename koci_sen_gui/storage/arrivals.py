"""Dreams that come from files and backups. One already there is neither replaced nor doubled."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.shelf import PICTURES, Shelf
from koci_sen_gui.story.dream import Dream

RENAMED = "0-"
"""Begins an id made for a dream whose own cannot name a folder."""


def fingerprint(dream: Dream) -> str:
    """The same for two dreams that differ only in where and when they were saved."""
    from hashlib import sha256  # It loads OpenSSL, which takes 4 MB and is seldom needed.

    return sha256(encode(replace(dream, id="", modified=0.0, caret=("", 0)))).hexdigest()


class Arrivals:
    """Reads the whole shelf at most once, however many dreams arrive."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._added: dict[str, str] = {}

    def shelve(self, dream: Dream, pictures: Iterable[tuple[str, bytes]]) -> str:
        """Returns the id on the shelf."""
        mark = fingerprint(dream)
        if twin := self._twin(dream.id, mark):
            for name, data in pictures:
                if not (self._shelf.folder(twin) / PICTURES / name).exists():
                    self._shelf.add_picture(twin, name, data)
            return twin
        arriving = replace(dream)
        self._shelf.add(arriving, pictures)
        self._added[mark] = arriving.id
        return arriving.id

    def _twin(self, dream_id: str, mark: str) -> str | None:
        if not (self._shelf.has(dream_id) or dream_id.startswith(RENAMED)):
            return None
        if self._mark_of(dream_id) == mark:
            return dream_id
        return self._added.get(mark) or self._shelved.get(mark)

    @cached_property
    def _shelved(self) -> dict[str | None, str]:
        return {self._mark_of(dream_id): dream_id for dream_id in self._shelf.ids()}

    def _mark_of(self, dream_id: str) -> str | None:
        with suppress(Refusal):
            return fingerprint(self._shelf.load(dream_id, thorough=False)[0])
        return None
