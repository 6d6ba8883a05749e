"""A cat in costume, drawn about x = 0 of a card and standing on y = 320."""

from typing import NamedTuple

from koci_sen_gui.art.cat import tail
from koci_sen_gui.art.head import Mood, head
from koci_sen_gui.art.looks import CatLook, coat_of
from koci_sen_gui.art.pen import at, bead, cord, ellipse, flipped, pair, shape

LOW_TAIL = "M-24 250 C-56 256 -62 290 -84 288 C-100 286 -100 268 -92 260"
_TAIL = "M-30 288 C-76 306 -96 282 -89 258 C-84 242 -86 232 -96 226"


class Arm(NamedTuple):
    sleeve: str
    """A path from the shoulder that ends at the paw."""
    colour: str


class Figure(NamedTuple):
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


def booted_legs(hose: str, leather: str, left: float, right: float) -> str:
    """Two booted legs, each swung outwards from the hip by so many degrees."""
    boot = shape("M-10 40 H10 V54 C30 54 32 70 24 70 H-10Z", leather) + shape(
        "M-14 30 H14 L11 43 H-11Z", leather
    )
    leg = cord("M0 0 V34", hose, 16) + boot
    return flipped(at(16, 252, leg, turn=-left)) + at(16, 252, leg, turn=-right)
