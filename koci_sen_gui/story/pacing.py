"""How much there may be to read between two of the player's turns."""

LONG_TURN = 60
"""Words of story. What can be left out is left out of a turn that would be longer."""


def word_count(*texts: str) -> int:
    return sum(any(map(str.isalnum, word)) for text in texts for word in text.split())


def fits(*texts: str) -> bool:
    return word_count(*texts) <= LONG_TURN
