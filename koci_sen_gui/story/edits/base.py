"""What an edit is."""

from collections.abc import Hashable
from enum import Flag, auto
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.play import Play

Answer = TypeVar("Answer")


class Touched(Flag):
    """What an edit changes, so that each view can tell whether it is concerned."""

    NOTHING = 0
    """Bookkeeping, which goes along with the next save."""
    PROSE = auto()
    TITLES = auto()
    THREADS = auto()
    CAST = auto()
    LINES = auto()
    """What is rolled, picked or written at set-up and at the end, and the options."""
    STEP = auto()
    GAME = auto()
    UNSEEN = auto()
    """It is saved, but neither the table nor the journal shows it."""
    TOLD = TITLES | CAST | LINES | STEP | GAME
    """Whatever the game's own text is made from."""


class Edit(Struct, Generic[Answer], frozen=True):
    touches: ClassVar[Touched]

    def apply(self, play: Play) -> Answer:
        raise NotImplementedError


class UndoableEdit(Edit[None], frozen=True):
    def inverse(self, dream: Dream) -> "UndoableEdit":
        """The edit that takes this one back, asked for before it is applied."""
        raise NotImplementedError

    @property
    def typed_in(self) -> Hashable:
        """Typing that goes on in one place is one step of undo. None is a step by itself."""
        return None
