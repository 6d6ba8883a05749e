"""A cat in costume, drawn about x = 0 of a card and standing on y = 320."""

from dataclasses import dataclass

from koci_sen_gui.art.cat import tail
from koci_sen_gui.art.head import Mood, head
from koci_sen_gui.art.looks import CatLook, coat_of
from koci_sen_gui.art.pen import at, bead, cord, ellipse, pair, shape

_TAIL = "M-30 288 C-76 306 -96 282 -89 258 C-84 242 -86 232 -96 226"


@dataclass(frozen=True)
class Arm:
    sleeve: str
    """A path from the shoulder that ends at the paw."""
    colour: str


@dataclass(frozen=True)
class Figure:
    look: CatLook
    mood: Mood
    clothes: str
    arms: tuple[Arm, Arm]
    props: str
    """Held in the paws: over the sleeves and under the head."""
    hat: str
    """In the coordinates of the head, as is the veil."""
    veil: str = ""
    tilt: float = 0
    glance: float = 0
    tail: str = _TAIL

    def draw(self) -> str:
        coat = coat_of(self.look)
        paws = ""
        for arm in self.arms:
            x, y = map(float, arm.sleeve.split()[-2:])
            paws += bead(x, y, 10, coat.bib or coat.points)
        face = head(self.look, self.mood, glance=self.glance)
        return (
            tail(self.tail, coat)
            + self._on_the_head(self.veil)
            + self.clothes
            + "".join(cord(arm.sleeve, arm.colour, 17) for arm in self.arms)
            + self.props
            + self._on_the_head(face + self.hat)
            + paws
        )

    def _on_the_head(self, part: str) -> str:
        return at(0, 138, part, scale=1.06, turn=self.tilt)


def slippers(colour: str) -> str:
    return pair(shape(ellipse(20, 317, 15, 8), colour))
