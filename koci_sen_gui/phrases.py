"""Small changes to a phrase, for whichever package shows one."""

import re
from collections.abc import Mapping
from functools import lru_cache

_SENTENCE_START = r"(^|[.!?…][’»«]?”?\s+|\{cost\}\s+|[„“])$"
_SENTENCE_END = r"(?<=[.!?…])\s+|(?<=[.!?…][”’\"])\s+|(?<=[.!?…][’»«]”)\s+|(?<=\{cost\})\s+"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capitalised(words) + ("" if words.endswith(tuple(".!?…”’")) else ".")


def filled(template: str, names: Mapping[str, str]) -> str:
    """Each `{slot}` that `names` has becomes its name, with a capital where a sentence starts."""
    told, *rest = re.split(r"\{(\w+)\}", template)
    for slot, following in zip(rest[::2], rest[1::2], strict=True):
        name = names.get(slot, f"{{{slot}}}")
        told += (capitalised(name) if re.search(_SENTENCE_START, told) else name) + following
    return told


@lru_cache(maxsize=256)  # The journal tells every chapter again after each move.
def told_and_asked(words: str) -> tuple[str, str]:
    """The narration, and the questions that end it. A character's own question is narration."""
    words = words.strip()
    cut = len(words)
    for start in reversed([0, *(gap.end() for gap in re.finditer(_SENTENCE_END, words))]):
        quoted = len(re.findall("[„“]", words[:start])) > words[:start].count("”")
        if start and (quoted or words[start] in "–—" or words[start].islower()):
            continue
        if not words[start:cut].rstrip().endswith("?"):
            break
        cut = start
    return words[:cut].rstrip(), words[cut:]


def shortened(text: str, length: int) -> str:
    """For a place that only points to the whole text, such as a running head or a warning."""
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"
