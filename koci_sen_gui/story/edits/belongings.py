"""Edits to the pocket, and to the characters whom the player adds."""

from collections.abc import Hashable

from msgspec.structs import replace

from koci_sen_gui.story.cast import add_character
from koci_sen_gui.story.dream import Character, Dream
from koci_sen_gui.story.edits.base import Touched, UndoableEdit
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.tale_pocket import KEEPSAKE, add_thing, rename_token
from koci_sen_gui.tables.pack import Text, typed


class _PocketEdit(UndoableEdit, frozen=True):
    touches = Touched.LINES

    def inverse(self, dream: Dream) -> UndoableEdit:
        return SetTokens(tuple(dream.tokens.items()))


class SetTokens(_PocketEdit, frozen=True):
    tokens: tuple[tuple[str, Text], ...]

    def apply(self, play: Play) -> None:
        play.dream.tokens = dict(self.tokens)


class AddThing(_PocketEdit, frozen=True):
    name: str

    def apply(self, play: Play) -> None:
        add_thing(play.dream, self.name)


class RestoreKeepsake(_PocketEdit, frozen=True):
    name: Text
    row: str

    def apply(self, play: Play) -> None:
        line = play.dream.line("dreamer_keepsake")
        line.text, line.row = self.name, self.row

    def inverse(self, dream: Dream) -> UndoableEdit:
        return RenameToken(KEEPSAKE, "").inverse(dream)


class RenameToken(_PocketEdit, frozen=True):
    key: str
    name: str

    def apply(self, play: Play) -> None:
        rename_token(play.dream, self.key, self.name)

    def inverse(self, dream: Dream) -> UndoableEdit:
        line = dream.line("dreamer_keepsake")
        keepsake = self.key == KEEPSAKE
        return RestoreKeepsake(line.text, line.row) if keepsake else super().inverse(dream)

    @property
    def typed_in(self) -> Hashable:
        return self.key


class AddCharacter(UndoableEdit, frozen=True):
    name: str
    touches = Touched.CAST

    def apply(self, play: Play) -> None:
        add_character(play.dream, typed(self.name), {})

    def inverse(self, dream: Dream) -> UndoableEdit:
        return SetOwnCharacter(
            add_character(replace(dream, characters={**dream.characters}), {}, {})
        )


class SetOwnCharacter(UndoableEdit, frozen=True):
    """With only a key it takes them out, leaving nothing for the next one to inherit."""

    key: str
    character: Character | None = None
    note: str = ""
    picture: str = ""
    touches = Touched.CAST

    def apply(self, play: Play) -> None:
        dream = play.dream
        for kept in (dream.characters, dream.notes, dream.looks):
            kept.pop(self.key, None)
        if self.character:
            dream.characters[self.key] = replace(self.character)
        for texts, text in ((dream.notes, self.note), (dream.looks, self.picture)):
            if text:
                texts[self.key] = text

    def inverse(self, dream: Dream) -> UndoableEdit:
        key, character = self.key, dream.characters.get(self.key)
        kept = replace(character) if character else None
        return SetOwnCharacter(key, kept, dream.notes.get(key, ""), dream.looks.get(key, ""))
