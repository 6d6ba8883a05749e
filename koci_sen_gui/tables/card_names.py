"""Cards as people type them, in Polish or English."""

import re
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
_MOST_WORDS = 4
_MOST_CARDS = 54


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


def parse_cards(text: str) -> tuple[list[Card], str]:
    """`3h 5s 9c`, `dama pik, 10 kier`: the cards, and from where on the line is not understood."""
    cards: list[Card] = []
    words = _words(text)
    while words:
        # The longest name first, or „as karo” would begin with the ace of spades.
        names = ((size, " ".join(words[:size])) for size in range(_MOST_WORDS, 0, -1))
        found = next(((size, card) for size, name in names if (card := parse_card(name))), None)
        if not found or len(cards) == _MOST_CARDS:
            return cards, " ".join(words)[:_LONGEST]
        cards.append(found[1])
        del words[: found[0]]
    return cards, "" if cards else text.strip()[:_LONGEST]


def is_prose(text: str) -> bool:
    """A few words, most of which could not even begin to name a card."""
    words = _words(text)
    known = (*_RANK_OF, *_SUIT_OF, *_JOKER_OF, *_JOKER_WORDS, "of")
    strange = [
        word
        for word in map(squeezed, words)
        if not any(map(str.isdigit, word))
        and not parse_card(word)
        and not any(name.startswith(word) for name in known)
    ]
    return len(words) >= 3 and len(strange) > len(words) / 2


def is_card_codes(text: str) -> bool:
    """`3h 5s 9c`, which no story has for a line. "Ah", "as" and "at" are words as well."""
    words = text.replace(",", " ").split()
    is_a_word = len(words) == 1 and words[0].isalpha() and words[0][0] in "aA"
    codes = all(len(w) <= 3 and squeezed(w) == w.casefold() and parse_card(w) for w in words)
    return bool(words) and codes and not is_a_word


def _words(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;/+]+|(?<=\D)(?=\d)", text) if squeezed(word)]
