"""How much there may be to read between two of the player's turns."""

QUIET_TURN = 40
"""A remark that is no part of the tale is made only in a turn that stays this short."""


def word_count(*texts: str) -> int:
    return sum(any(map(str.isalnum, word)) for text in texts for word in text.split())


def leaves_room(*texts: str) -> bool:
    return word_count(*texts) <= QUIET_TURN
