"""The pictures on the face cards and the jokers: a cat in costume on a small stage."""

from koci_sen_gui.art.head import head
from koci_sen_gui.art.looks import COATS, CatLook
from koci_sen_gui.art.pen import at
from koci_sen_gui.rules import Suit


def courtier(rank: int, suit: Suit) -> str:
    return at(125, 175, head(CatLook(COATS[list(Suit).index(suit) * 3 + rank - 11])), scale=1.4)


def joker(red: bool) -> str:
    return at(125, 175, head(CatLook("ginger" if red else "starry", mark="star")), scale=1.4)
