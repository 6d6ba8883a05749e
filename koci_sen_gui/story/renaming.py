"""Carrying someone's new name into the player's prose."""

import re
from collections.abc import Iterable

from koci_sen_gui.story.replacing import Search


class NameSearch(Search):
    """Whole words, with a capital if the name has one: a cat called Hope leaves hope alone."""

    def __init__(self, name: str, others: Iterable[str]) -> None:
        """It passes over the name where it is a part of one of the `others`."""
        super().__init__(name, whole_words=True)
        within = "".join(
            rf"(?!(?<={re.escape(other[: part.start()])}){re.escape(other[part.start() :])}(?!\w))"
            for other in others
            if len(other) > len(name) and (part := self.pattern.search(other))
        )
        initial = rf"(?=(?-i:{re.escape(name[0])}))" if name[:1].isupper() else ""
        self.pattern = re.compile(within + initial + self.pattern.pattern, self.pattern.flags)
