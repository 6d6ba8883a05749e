"""Rolling on a table."""

from bisect import bisect
from collections.abc import Collection, Mapping
from itertools import accumulate
from random import Random

UNMET_FAVOUR = 20
"""How many times likelier a row is while the player has not met it."""


def roll(
    weights: Mapping[str, int], dice: Random, avoid: Collection[str] = (), met: Collection[str] = ()
) -> str:
    """One of the ids in `weights`; one in `avoid` only when there is no other."""
    ids = [row for row in weights if row not in avoid] or list(weights)
    bounds = list(accumulate(weights[row] * (1 if row in met else UNMET_FAVOUR) for row in ids))
    return ids[bisect(bounds, dice.random() * bounds[-1])]
