"""Undo for the player's words. It is kept apart from any editor, and moves cannot disturb it."""

from collections.abc import Hashable
from typing import NamedTuple

from koci_sen_gui.story.edits.base import UndoableEdit
from koci_sen_gui.story.play import Play

PAUSE_SECONDS = 1.5
LONGEST_STEP_SECONDS = 6.0


class Reversal(NamedTuple):
    applied: UndoableEdit
    inverse: UndoableEdit


class _Typing(NamedTuple):
    place: Hashable
    began: float
    last: float


class EditHistory:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._to_undo: list[UndoableEdit] = []
        self._to_redo: list[UndoableEdit] = []
        self._typing: _Typing | None = None

    def apply(self, edit: UndoableEdit, now: float) -> None:
        """Typing without a pause, in one place, is one step."""
        inverse = edit.inverse(self._play.dream)
        edit.apply(self._play)
        if inverse == inverse.inverse(self._play.dream):
            return
        place, typing = (type(edit), edit.typed_in), self._typing
        if (
            typing
            and typing.place == place
            and now - typing.last < PAUSE_SECONDS
            and now - typing.began < LONGEST_STEP_SECONDS
        ):
            self._typing = typing._replace(last=now)
        else:
            self._to_undo.append(inverse)
            self._typing = None if edit.typed_in is None else _Typing(place, now, now)
        self._to_redo.clear()

    def close_step(self) -> None:
        self._typing = None

    def undo(self) -> Reversal | None:
        return self._reverse(self._to_undo, self._to_redo)

    def redo(self) -> Reversal | None:
        return self._reverse(self._to_redo, self._to_undo)

    def _reverse(self, source: list[UndoableEdit], target: list[UndoableEdit]) -> Reversal | None:
        self.close_step()
        if not source:
            return None
        edit = source.pop()
        target.append(edit.inverse(self._play.dream))
        edit.apply(self._play)
        return Reversal(edit, target[-1])
