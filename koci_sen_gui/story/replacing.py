"""Finding and replacing in the player's prose."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from koci_sen_gui.phrases import capitalised
from koci_sen_gui.story.prose import Paragraph, Prose, Span, joined

# These are typeset as they are typed, so the same keys must find them.
_AS_TYPESET = {"'": "['‘’]", '"': '["„“”]', "-": "[-–—]", " ": "[ \xa0]", "...": r"(?:\.\.\.|…)"}


class Search:
    """A match lies within one paragraph, whatever its emphasis."""

    def __init__(self, wanted: str, *, whole_words: bool = False, match_case: bool = False) -> None:
        self._wanted = wanted
        marks = re.findall(r"\.\.\.|.", wanted, re.DOTALL)
        pattern = "".join(_AS_TYPESET.get(mark) or re.escape(mark) for mark in marks) or "(?!)"
        self.pattern = re.compile(
            rf"(?<!\w){pattern}(?!\w)" if whole_words else pattern,
            re.NOFLAG if match_case else re.IGNORECASE,
        )

    def in_place_of(self, found: str, instead: str) -> str:
        """A word that was found with a capital keeps it."""
        capital = found[:1].isupper() and self._wanted[:1].islower()
        return capitalised(instead) if capital else instead

    def replace(self, prose: Prose, instead: str) -> tuple[Prose, int]:
        """The new prose, and how many matches there were."""
        results = [self._replace_in(paragraph, instead) for paragraph in prose]
        return tuple(new for new, _ in results), sum(count for _, count in results)

    def replace_everywhere(
        self, places: Mapping[str, Prose], instead: str
    ) -> tuple[dict[str, Prose], int]:
        """Only the places that had a match, and how many matches there were."""
        results = {key: self.replace(prose, instead) for key, prose in places.items()}
        changed = {key: prose for key, (prose, count) in results.items() if count}
        return changed, sum(count for _, count in results.values())

    def _replace_in(self, paragraph: Paragraph, instead: str) -> tuple[Paragraph, int]:
        """The new words take the emphasis of the match's first letter."""
        text = paragraph.text
        matches = self.pattern.finditer(text)
        if not (match := next(matches, None)):
            return paragraph, 0
        spans: list[Span] = []
        count = read = end = 0
        for span in paragraph.spans:
            end += len(span.text)
            pieces = []
            while match and match.start() < end:
                pieces += [text[read : match.start()], self.in_place_of(match[0], instead)]
                count, read, match = count + 1, match.end(), next(matches, None)
            spans.append(replace(span, text="".join(pieces) + text[read:end]))
            read = max(read, end)
        return replace(paragraph, spans=joined(spans)), count
