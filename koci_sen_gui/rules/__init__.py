"""The game: cards, judging, moves and odds. Uses the standard library only.

A `Game` holds only what the player can know. Cards, scenes and die rolls enter it as moves,
from a `Deal` or from a player with a real deck, and reasons leave it as values.

docs/formats.md lists what other programs may rely on.
"""

from koci_sen_gui.rules.cards import DECK, JOKERS, Card, Suit
from koci_sen_gui.rules.judging import HouseRules, Kind, Verdict, judge

__all__ = ["DECK", "JOKERS", "Card", "HouseRules", "Kind", "Suit", "Verdict", "judge"]
