"""Edits to which picture is shown."""

from koci_sen_gui.story import picks
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.edits.base import Touched, UndoableEdit
from koci_sen_gui.story.play import Play


class PickPicture(UndoableEdit, frozen=True):
    """For the cover, the Place, a scene or a character. An empty name takes the choice back."""

    slot: picks.Slot
    name: str
    touches = Touched.LINES | Touched.CAST

    def apply(self, play: Play) -> None:
        picks.pick(play.dream, self.slot, self.name)

    def inverse(self, dream: Dream) -> "PickPicture":
        return PickPicture(self.slot, picks.picked(dream, self.slot))
