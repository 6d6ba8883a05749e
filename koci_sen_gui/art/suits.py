"""The four suits: their signs and their inks."""

from koci_sen_gui.art.motifs import HEART
from koci_sen_gui.art.palette import INK
from koci_sen_gui.art.pen import at, flat, picture, symmetric
from koci_sen_gui.rules import Suit

RED_INK = "#bd2240"

_SIGNS = {
    Suit.HEARTS: HEART,
    Suit.DIAMONDS: symmetric("M0 -49 Q17 -21 39 0 Q17 21 0 49"),
    Suit.SPADES: symmetric("M0 -49 C12 -28 43 -14 43 10 C43 34 15 38 4 21 Q6 39 17 47"),
    Suit.CLUBS: symmetric(
        "M0 -47 C22 -47 29 -22 13 -8 C30 -20 47 -7 47 10 C47 35 15 39 4 17 Q5 38 17 47"
    ),
}
WASHES = {
    Suit.HEARTS: "#fde2df",
    Suit.SPADES: "#e0e7fb",
    Suit.CLUBS: "#e0f2dc",
    Suit.DIAMONDS: "#fdeabf",
}
"""Grounds pale enough for any ink."""
_FOUR_COLOUR_INKS = {Suit.DIAMONDS: "#1f5cbd", Suit.CLUBS: "#1a7042"}


def suit_ink(suit: Suit, four_colour: bool) -> str:
    if four_colour and suit in _FOUR_COLOUR_INKS:
        return _FOUR_COLOUR_INKS[suit]
    return RED_INK if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def pip(suit: Suit, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    return at(x, y, flat(_SIGNS[suit], colour), scale=size / 100, turn=turn)


def suit_svg(suit: Suit, colour: str) -> str:
    return picture(100, 100, pip(suit, 50, 50, 100, colour))
