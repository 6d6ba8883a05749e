"""Edits to the prose, the titles, the threads and the cast. One history undoes them all."""

from collections.abc import Hashable

from msgspec.structs import replace

from koci_sen_gui.story.cast import name_line, rename, trait_line
from koci_sen_gui.story.dream import Character, Dream
from koci_sen_gui.story.edits.base import Touched, UndoableEdit
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import Prose
from koci_sen_gui.story.threads import reword_thread, settle_thread
from koci_sen_gui.tables.pack import Text

DREAM_TITLE = "title"
"""The key of the whole dream's title, beside those of its chapters."""


class WriteProse(UndoableEdit, frozen=True):
    prose: dict[str, Prose]
    touches = Touched.PROSE

    def apply(self, play: Play) -> None:
        play.dream.prose.update(self.prose)

    def inverse(self, dream: Dream) -> "WriteProse":
        return WriteProse({key: dream.prose.get(key, ()) for key in self.prose})

    @property
    def typed_in(self) -> Hashable:
        return tuple(self.prose)


class Retitle(UndoableEdit, frozen=True):
    """No title brings back the game's own."""

    key: str
    title: str
    touches = Touched.TITLES

    def apply(self, play: Play) -> None:
        if self.key == DREAM_TITLE:
            play.dream.title = self.title
        else:
            _set_or_drop(play.dream.titles, self.key, self.title)

    def inverse(self, dream: Dream) -> "Retitle":
        whole = self.key == DREAM_TITLE
        return Retitle(self.key, dream.title if whole else dream.titles.get(self.key, ""))

    @property
    def typed_in(self) -> Hashable:
        return self.key


class _ThreadEdit(UndoableEdit, frozen=True):
    touches = Touched.THREADS

    def inverse(self, dream: Dream) -> "SetThreads":
        return SetThreads(tuple(dream.threads), tuple(dream.settled_threads))


class SetThreads(_ThreadEdit, frozen=True):
    threads: tuple[str, ...]
    settled: tuple[str, ...] = ()

    def apply(self, play: Play) -> None:
        play.dream.threads, play.dream.settled_threads = list(self.threads), list(self.settled)


class PinThread(_ThreadEdit, frozen=True):
    thread: str

    def apply(self, play: Play) -> None:
        settle_thread(play.dream, self.thread, settled=False)
        if self.thread not in play.dream.threads:
            play.dream.threads.append(self.thread)


class RewordThread(_ThreadEdit, frozen=True):
    """No words take it away."""

    thread: str
    words: str

    def apply(self, play: Play) -> None:
        reword_thread(play.dream, self.thread, self.words)

    @property
    def typed_in(self) -> Hashable:
        return True if self.words else None


class SettleThread(_ThreadEdit, frozen=True):
    thread: str
    settled: bool = True

    def apply(self, play: Play) -> None:
        settle_thread(play.dream, self.thread, settled=self.settled)


class _CastEdit(UndoableEdit, frozen=True):
    key: str
    touches = Touched.CAST

    def inverse(self, dream: Dream) -> UndoableEdit:
        return SetCharacter(self.key, replace(dream.characters[self.key]))


class SetCharacter(_CastEdit, frozen=True):
    character: Character

    def apply(self, play: Play) -> None:
        play.dream.characters[self.key] = replace(self.character)


class RestoreName(UndoableEdit, frozen=True):
    """For someone from set-up, whose name is a line and may have been rolled."""

    key: str
    name: Text
    row: str
    touches = Touched.CAST

    def apply(self, play: Play) -> None:
        if line := name_line(play.dream, self.key):
            line.text, line.row = self.name, self.row

    def inverse(self, dream: Dream) -> UndoableEdit:
        return Rename(self.key, "").inverse(dream)


class Rename(_CastEdit, frozen=True):
    name: str

    def apply(self, play: Play) -> None:
        rename(play.dream, self.key, self.name)

    def inverse(self, dream: Dream) -> UndoableEdit:
        line = name_line(dream, self.key)
        return RestoreName(self.key, line.text, line.row) if line else super().inverse(dream)

    @property
    def typed_in(self) -> Hashable:
        return self.key


class Describe(_CastEdit, frozen=True):
    trait: Text
    row: str = ""
    """Where a trait from set-up was rolled."""

    def apply(self, play: Play) -> None:
        if line := trait_line(play.dream, self.key):
            line.text, line.row = self.trait, self.row
        else:
            play.dream.characters[self.key].detail = self.trait

    def inverse(self, dream: Dream) -> UndoableEdit:
        line = trait_line(dream, self.key)
        return Describe(self.key, line.text, line.row) if line else super().inverse(dream)

    @property
    def typed_in(self) -> Hashable:
        return self.key


class RollCharacter(_CastEdit, frozen=True):
    role: str

    def apply(self, play: Play) -> None:
        play.dream.characters[self.key] = play.roller.character(self.role)


class BringBack(_CastEdit, frozen=True):
    """In place of the newcomer `key`; no member means someone new after all."""

    member: str

    def apply(self, play: Play) -> None:
        play.bring_back(self.key, self.member)

    def inverse(self, dream: Dream) -> "BringBack":
        return BringBack(self.key, dream.characters[self.key].same_as)


class WriteNote(_CastEdit, frozen=True):
    note: str

    def apply(self, play: Play) -> None:
        _set_or_drop(play.dream.notes, self.key, self.note)

    def inverse(self, dream: Dream) -> "WriteNote":
        return WriteNote(self.key, dream.notes.get(self.key, ""))

    @property
    def typed_in(self) -> Hashable:
        return self.key


def _set_or_drop(texts: dict[str, str], key: str, text: str) -> None:
    if text:
        texts[key] = text
    else:
        texts.pop(key, None)
