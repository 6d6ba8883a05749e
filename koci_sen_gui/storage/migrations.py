"""Bringing what an earlier release stored up to today's formats: one function for each step.

A pack needs no step, since its format 2 only adds optional keys and is read with the same types.
"""

from collections.abc import Callable, Mapping
from typing import Any

Stored = dict[str, Any]
Steps = Mapping[int, Callable[[Stored], Stored]]
"""By the format that each step starts from."""


def _dream_1_to_2(dream: Stored) -> Stored:
    """Each new key's default is how format 1 was played."""
    return dream | {"format": 2}


def _settings_1_to_2(settings: Stored) -> Stored:
    return settings | {"format": 2}


DREAM_STEPS: Steps = {1: _dream_1_to_2}
SETTINGS_STEPS: Steps = {1: _settings_1_to_2}


def migrated(stored: Stored, steps: Steps) -> Stored:
    while isinstance(number := stored.get("format"), int) and number in steps:
        stored = steps[number](stored)
    return stored
