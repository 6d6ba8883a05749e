"""Cards as people type them, in Polish or English."""

import unicodedata

from koci_sen_gui.rules import Card

_RANKS = {
    "A": "a ace as",
    "2": "2 two deuce dwa dwojka",
    "3": "3 three trzy trojka",
    "4": "4 four cztery czworka",
    "5": "5 five piec piatka",
    "6": "6 six szesc szostka",
    "7": "7 seven siedem siodemka",
    "8": "8 eight osiem osemka",
    "9": "9 nine dziewiec dziewiatka",
    "10": "10 t ten dziesiec dziesiatka dycha",
    "J": "j jack knave w walet jopek",
    "Q": "q queen d dama krolowa",
    "K": "k king krol",
}
# A lone "k" is no suit: it could be "kier" or "karo".
_SUITS = {
    "H": "h ♥ ♡ ❤ heart hearts kier kiery kierow kierowy kierowa serce serca czerwien",
    "S": "s p ♠ ♤ spade spades pik piki pikow pikowy pikowa wino",
    "C": "c t ♣ ♧ club clubs trefl trefle trefli treflowy treflowa zoladz",
    "D": "d ♦ ♢ diamond diamonds karo karowy karowa dzwonek",
}
_COLOURS = {"XR": "r red czerwony", "XB": "b black czarny"}
_RANK_OF, _SUIT_OF, _JOKER_OF = (
    {word: code for code, words in names.items() for word in words.split()}
    for names in (_RANKS, _SUITS, _COLOURS)
)
_JOKER_WORDS = ("x", "joker", "dzoker")
_LONGEST = 60


def squeezed(text: str) -> str:
    """Letters, digits and suit signs only, in lower case and without diacritics."""
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("ł", "l")
    return "".join(c for c in plain if c.isalnum() or c in _SUIT_OF)


def parse_card(text: str) -> Card | None:
    """`10h`, `q♠`, `dama pik`, `queen of spades`; None for anything else, or anything ambiguous."""
    if len(text) > _LONGEST:
        return None
    word = squeezed(text).removeprefix("the")
    codes = set()
    for cut in range(1, len(word)):
        left, right = word[:cut], word[cut:]
        if left in _RANK_OF and (suit := _SUIT_OF.get(right.removeprefix("of"))):
            codes.add(_RANK_OF[left] + suit)
        # The suit may come first, except in two letters, where "DK" may mean "dama kier".
        if left in _SUIT_OF and right in _RANK_OF and not (len(word) == 2 and word.isalpha()):
            codes.add(_RANK_OF[right] + _SUIT_OF[left])
        for joker, colour in ((left, right), (right, left)):
            if joker in _JOKER_WORDS and colour in _JOKER_OF:
                codes.add(_JOKER_OF[colour])
    return Card.parse(codes.pop()) if len(codes) == 1 else None
