"""The faces of the cards, on a 250 by 350 canvas."""

from functools import lru_cache

from koci_sen_gui.art.court import courtier, empty_stage, joker
from koci_sen_gui.art.lettering import lettering
from koci_sen_gui.art.motifs import CRESCENT, cat_silhouette, sparkles, star
from koci_sen_gui.art.palette import BRASS, GOLD, INK, PAPER
from koci_sen_gui.art.pen import (
    Point,
    around,
    at,
    dot,
    flat,
    line,
    pair,
    picture,
    rectangle,
    ring,
    symmetric,
)
from koci_sen_gui.art.suits import RED_INK, WASHES, pip, suit_ink
from koci_sen_gui.rules import Card, Suit

_LEFT, _MIDDLE, _RIGHT = 91, 125, 159


def _sides(*rows: float) -> tuple[Point, ...]:
    return tuple((x, y) for y in rows for x in (_LEFT, _RIGHT))


def _middle(*rows: float) -> tuple[Point, ...]:
    return tuple((_MIDDLE, y) for y in rows)


_PIPS = {
    2: _middle(90, 260),
    3: _middle(76, 175, 274),
    4: _sides(72, 278),
    5: _sides(72, 278) + _middle(175),
    6: _sides(66, 175, 284),
    7: _sides(66, 175, 284) + _middle(120),
    8: _sides(66, 175, 284) + _middle(120, 230),
    9: _sides(50, 130, 220, 300) + _middle(175),
    10: _sides(50, 140, 210, 300) + _middle(95, 255),
}
# How far down the sign, and the cat within it, must move to look centred.
_ACE_OFFSETS = {
    Suit.HEARTS: (8, 2),
    Suit.SPADES: (-6, -8),
    Suit.CLUBS: (-6, -16),
    Suit.DIAMONDS: (0, -3),
}
_SMALL_HATS = {
    11: pair(flat("M8 0 Q20 -26 48 -38 Q56 -18 52 0Z", BRASS)),
    12: flat(symmetric("M0 -36 Q10 -10 26 -12 Q40 -14 48 -24 L40 0"), BRASS)
    + pair(dot(48, -26, 8, BRASS))
    + dot(0, -34, 9, BRASS),
    13: flat(symmetric("M0 -42 L22 -18 L58 -40 L50 2"), BRASS),
}


def card_stock(small: bool) -> str:
    """The blank card. A small one needs a heavier edge to show on the journal's paper."""
    width = 7 if small else 2
    edge = rectangle(width / 2, width / 2, 250 - width, 350 - width, 18)
    return flat(edge, PAPER) + line(edge, "#b0a184", width)


@lru_cache(maxsize=48)
def card_svg(
    card: Card, corner: str | None, *, four_colour: bool = False, small: bool = False
) -> str:
    """`corner` is the rank as the language writes it; `small` is for 60 pixels wide or less."""
    if card.suit is None:
        face = _joker_face(card.is_red, small)
    else:
        ink = suit_ink(card.suit, four_colour)
        if small and corner:
            face = _small_face(card.rank, card.suit, corner, ink)
        else:
            face = _full_face(card, card.suit, corner, ink)
    return picture(250, 350, card_stock(small), face)


def wordless_card_svg(card: Card) -> str:
    """For a picture that serves every language: a rank that is a letter is left out."""
    return card_svg(card, str(card.rank) if card.rank in _PIPS else None)


def _in_both_corners(index: str) -> str:
    return index + at(250, 350, index, turn=180)


def _full_face(card: Card, suit: Suit, corner: str | None, ink: str) -> str:
    rank = card.rank
    if corner is None:
        index = pip(suit, 34, 58, 40, ink)
    else:
        index = at(32, 55, lettering(corner, ink, 39, 44)) + pip(suit, 32, 88, 31, ink)
    if rank == 1:
        middle = _ace(suit, ink)
    elif rank in _PIPS:
        size = 72 if rank <= 3 else 50 if rank <= 8 else 48
        middle = empty_stage(suit) + "".join(
            pip(suit, x, y, size, ink, 180 * (y > 175)) for x, y in _PIPS[rank]
        )
    else:
        middle = courtier(card, suit)
    return middle + _in_both_corners(index)


def _ace(suit: Suit, ink: str) -> str:
    halo = (
        dot(0, 0, 94, WASHES[suit]) + ring(0, 0, 94, GOLD, 4) + around(36, dot(0, -103, 2.2, BRASS))
    )
    scroll = line("M10 -114 C24 -130 46 -128 48 -116 C48 -107 37 -107 37 -114", GOLD, 3.4)
    finial = pair(scroll) + sparkles(((0, -136, 20),))
    sign_y, cat_y = _ACE_OFFSETS[suit]
    cat = at(-1, cat_y, cat_silhouette(PAPER, ink), scale=0.66)
    return at(125, 175, halo, around(2, finial), pip(suit, 0, sign_y, 160, ink), cat)


def _small_face(rank: int, suit: Suit, corner: str, ink: str) -> str:
    if rank in _SMALL_HATS:
        letter = at(125, 172, lettering(corner, ink, 104, 190))
        tint = flat(rectangle(7, 7, 236, 336, 14), WASHES[suit])
        return tint + at(125, 58, _SMALL_HATS[rank]) + letter + pip(suit, 125, 274, 120, ink)
    return at(125, 158, lettering(corner, ink, 124, 200)) + pip(suit, 125, 256, 140, ink)


def _joker_face(red: bool, small: bool) -> str:
    """The red joker belongs to the sun and the black one to the moon."""
    ink = RED_INK if red else INK
    sun = dot(0, 0, 27, ink) + around(10, flat("M-8 -32 L0 -52 L8 -32Z", ink))
    sign = sun if red else flat(CRESCENT, ink)
    if small:
        return at(125, 104, flat(star(80), ink)) + at(125, 254, sign, scale=1.3)
    return joker(red) + _in_both_corners(
        at(32, 38, flat(star(22), ink)) + at(32, 84, sign, scale=0.34)
    )
