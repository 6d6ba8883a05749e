"""Edits to which picture is shown."""

from koci_sen_gui.story import picks
from koci_sen_gui.story.edits.base import Edit, Touched
from koci_sen_gui.story.play import Play


class PickPicture(Edit[None], frozen=True):
    """For the cover, the Place, a scene or a character. An empty name takes the choice back."""

    slot: picks.Slot
    name: str
    touches = Touched.LINES | Touched.CAST

    def apply(self, play: Play) -> None:
        picks.pick(play.dream, self.slot, self.name)
