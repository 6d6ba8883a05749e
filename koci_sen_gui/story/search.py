"""Finding words whatever their case and diacritics."""

import unicodedata

from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import text_of

# Unicode does not take these apart into a letter and a mark.
_WHOLE_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "\u00a0": " ", "’": "'"}


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = unicodedata.normalize("NFD", chr(code).lower())[0]
        self[code] = _WHOLE_LETTERS.get(letter, letter)
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """One character for each of `text`, so a position in one is a position in the other."""
    return text.translate(_FOLDING)


def all_text(dream: Dream) -> str:
    """All that was written or rolled in a dream, the player's prose first."""
    rolled = [line.text for lines in dream.lines.values() for line in lines]
    rolled += [line.text for line in dream.closings.values()]
    rolled += [t for c in dream.characters.values() if not c.same_as for t in (c.name, c.detail)]
    rolled += [t for told in dream.tellings.values() for t in (told.scene.title, told.situation)]
    rolled += dream.tokens.values()
    pieces = [
        *map(text_of, dream.prose.values()),
        *(dream.title, dream.author, dream.dedication),
        *(*dream.titles.values(), *dream.notes.values(), *dream.threads, *dream.settled_threads),
        *(words for text in rolled for words in text.values()),
    ]
    return unicodedata.normalize("NFC", "\n".join(pieces))
