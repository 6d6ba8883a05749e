"""Playing cards."""

from enum import StrEnum


class Suit(StrEnum):
    HEARTS = "H"
    SPADES = "S"
    CLUBS = "C"
    DIAMONDS = "D"


_RANKS = ("X", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card:
    """One of the 54 cards. Get one from `Card.parse`; `str` gives its code back."""

    __slots__ = ("_code", "_rank", "_suit")

    def __init__(self, code: str) -> None:
        self._code = code
        self._rank = _RANKS.index(code[:-1])
        self._suit = Suit(code[-1]) if self._rank else None

    @staticmethod
    def parse(code: str) -> "Card":
        """Read a code such as `10H`, `AS`, `QD`, or `XR` and `XB` for the jokers."""
        try:
            return _BY_CODE[code.strip().upper()]
        except KeyError:
            raise ValueError(
                f"{code!r} is not a card: expected A, 2-10, J, Q or K and then H, S, C or D, "
                "or XR or XB for a joker"
            ) from None

    @property
    def rank(self) -> int:
        """1 for an ace up to 13 for a king; 0 for a joker."""
        return self._rank

    @property
    def suit(self) -> Suit | None:
        return self._suit

    @property
    def is_joker(self) -> bool:
        return self._rank == 0

    @property
    def is_face(self) -> bool:
        return self._rank > 10

    @property
    def is_red(self) -> bool:
        return self._code[-1] in "HDR"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other._code == self._code

    def __hash__(self) -> int:
        return hash(self._code)

    def __str__(self) -> str:
        return self._code

    def __repr__(self) -> str:
        return f"Card.parse({self._code!r})"


DECK = tuple(Card(rank + suit) for suit in Suit for rank in _RANKS[1:])
JOKERS = (Card("XR"), Card("XB"))
_BY_CODE = {str(card): card for card in DECK + JOKERS}
