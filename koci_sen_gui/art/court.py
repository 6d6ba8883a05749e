"""The stage in the middle of a card, and who stands on it."""

from koci_sen_gui.art.drawings import drawing_svg, inside
from koci_sen_gui.art.motifs import CRESCENT, cat_silhouette, sparkles
from koci_sen_gui.art.palette import BRASS, GOLD, NIGHT, PAPER, WHITE
from koci_sen_gui.art.pen import at, dot, flat, line, oval
from koci_sen_gui.art.suits import WASHES
from koci_sen_gui.rules import Card, Suit

# The stage leaves two corners of the card free for the rank.
_STAGE = (
    "M74 12 H228 Q238 12 238 22 V226 Q238 238 226 238 H204 Q188 238 188 254 V326 Q188 338 176 338"
    " H22 Q12 338 12 328 V124 Q12 112 24 112 H46 Q62 112 62 96 V24 Q62 12 74 12Z"
)
_FLOOR = "M12 304 Q100 284 188 298 V326 Q188 338 176 338 H22 Q12 338 12 328Z"

_BACKDROPS = {
    Suit.HEARTS: "#f6b4b8",
    Suit.SPADES: "#a9bdee",
    Suit.CLUBS: "#a8d8b4",
    Suit.DIAMONDS: "#f6cf84",
}


def courtier(card: Card, suit: Suit) -> str:
    return _on_stage(str(card), _BACKDROPS[suit])


def joker(red: bool) -> str:
    if red:
        return _on_stage("XR", "#fbc0a0")
    return _on_stage("XB", "#8f82d0")


def empty_stage(suit: Suit) -> str:
    """A pale ground for pips, with a small cat in the wings who watches the moon."""
    return (
        flat(_STAGE, WASHES[suit])
        + line(_STAGE, GOLD, 2)
        + at(35, 313, cat_silhouette(GOLD, PAPER), scale=0.46)
        + at(215, 36, flat(CRESCENT, GOLD), scale=0.24)
        + sparkles(((220, 72, 6), (208, 92, 4), (32, 264, 4)))
    )


def _on_stage(code: str, backdrop: str) -> str:
    return (
        flat(_STAGE, backdrop)
        + dot(141, 118, 76, WHITE, 0.4)
        + flat(_FLOOR, NIGHT, 0.14)
        + oval(122, 322, 58, 8, NIGHT, 0.16)
        + line(_STAGE, BRASS, 2)
        + inside(drawing_svg(f"art/court/{code}"))
    )
