"""What the player brings to a tale's climax."""

from koci_sen_gui.story.edits.base import Edit, Touched
from koci_sen_gui.story.play import Play


class ChooseToken(Edit[None], frozen=True):
    key: str
    touches = Touched.LINES | Touched.CAST

    def apply(self, play: Play) -> None:
        play.dream.chosen_token = self.key


class ChooseHelper(Edit[None], frozen=True):
    key: str
    touches = Touched.LINES | Touched.CAST

    def apply(self, play: Play) -> None:
        play.dream.chosen_helper = self.key
