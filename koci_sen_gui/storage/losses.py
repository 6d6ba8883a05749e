"""How much of the player's writing one state of a dream holds that another lacks."""

from collections import Counter

import msgspec

from koci_sen_gui.story.prose import Prose

MUCH = 20
"""In words: more than mending a sentence takes away."""


class _Written(msgspec.Struct):
    """The parts of a dream's file that the player writes. Prose is decoded only if it differs."""

    prose: dict[str, msgspec.Raw] = {}
    notes: dict[str, str] = {}
    titles: dict[str, str] = {}
    threads: list[str] = []
    dedication: str = ""


def words_lost(earlier: bytes, later: bytes, picture_worth: int = MUCH) -> int:
    """Both are files that open. Words that have only moved are not lost."""
    old, new = (msgspec.json.decode(data, type=_Written) for data in (earlier, later))
    had, has = _passages(old, new, picture_worth), _passages(new, old, picture_worth)
    return (_words(had - has) - _words(has - had)).total()


def _passages(written: _Written, other: _Written, picture_worth: int) -> Counter[str]:
    found = Counter(
        (*written.notes.values(), *written.titles.values(), *written.threads, written.dedication)
    )
    for place, prose in written.prose.items():
        if prose != other.prose.get(place):
            for paragraph in msgspec.json.decode(prose, type=Prose):
                found[paragraph.text] += 1
                if paragraph.picture:
                    found[paragraph.picture] += picture_worth
    return found


def _words(passages: Counter[str]) -> Counter[str]:
    return Counter(" ".join(passages.elements()).split())
