"""Edits to what a dream's file says about itself."""

from koci_sen_gui.story.edits.base import Edit, Touched
from koci_sen_gui.story.play import Play


class Sign(Edit[None], frozen=True):
    author: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> None:
        play.dream.author = self.author


class Dedicate(Edit[None], frozen=True):
    dedication: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> None:
        play.dream.dedication = self.dedication


class SetLanguage(Edit[None], frozen=True):
    """A dream that is over keeps the language that it was played in."""

    language: str
    touches = Touched.UNSEEN

    def apply(self, play: Play) -> None:
        if not play.dream.game.end:
            play.dream.language = self.language


class MoveCaret(Edit[None], frozen=True):
    key: str
    offset: int
    touches = Touched.NOTHING

    def apply(self, play: Play) -> None:
        play.dream.caret = (self.key, self.offset)


class StampTime(Edit[None], frozen=True):
    modified: float
    touches = Touched.NOTHING

    def apply(self, play: Play) -> None:
        play.dream.modified = self.modified


class ContinueAsCopy(Edit[None], frozen=True):
    copy_id: str
    touches = Touched.NOTHING

    def apply(self, play: Play) -> None:
        play.dream.id = self.copy_id
