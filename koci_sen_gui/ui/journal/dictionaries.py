"""Hunspell's dictionaries: the player's own, or those that ship with the app. Imports no Qt."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from koci_sen_gui.i18n import system_locales
from koci_sen_gui.locations import RESOURCES

_ACCENTS = "\u0300-\u036f"  # In decomposed text, each follows its letter.
_LETTER = rf"(?:[^\W\d_][{_ACCENTS}]*)"
_WORD = re.compile(rf"(?<![\w{_ACCENTS}]){_LETTER}{{2,40}}(?:['’]{_LETTER}+)?(?![\w{_ACCENTS}])")


class Dictionary:
    def __init__(self, words: Path) -> None:
        from hunspell import Hunspell

        # By default it would encode the path in Windows' code page, which may have no “ł”.
        self._hunspell = Hunspell(words.stem, str(words.parent), sys.getfilesystemencoding())

    def misspelt(self, text: str, known: set[str]) -> Iterator[re.Match[str]]:
        """`known` comes from `known_words`."""
        for found in _WORD.finditer(text):
            word = _plain(found[0])
            if word.casefold() not in known and not self._has(word):
                yield found

    def suggest(self, word: str) -> list[str]:
        try:
            return list(self._hunspell.suggest(_plain(word)))
        except UnicodeEncodeError:
            return []

    def _has(self, word: str) -> bool:
        try:
            return bool(self._hunspell.spell(word))
        except UnicodeEncodeError:  # No word of this dictionary has such a letter.
            return False


def known_words(phrases: Iterable[str]) -> set[str]:
    return {_plain(word).casefold() for word in _WORD.findall(" ".join(phrases))}


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).replace("’", "'")


def own_folder(data_folder: Path) -> Path:
    return data_folder / "spelling" / "hunspell"


def dictionary_for(language: str, data_folder: Path) -> Dictionary | None:
    """Among the varieties of a language, the system's comes first."""
    local = [name.partition(".")[0].replace("-", "_") for name in system_locales()]
    for folder in (own_folder(data_folder), RESOURCES / "dictionaries"):
        files = [f for f in folder.glob("*.dic") if re.split("[_-]", f.stem)[0] == language]
        for words in sorted(files, key=lambda file: (file.stem not in local, file.stem)):
            try:
                return _load(words)
            except OSError:  # It cannot be read, or has no .aff file.
                continue
            except ImportError:  # chunspell is not built for Macs with an Intel processor.
                return None
    return None


@cache
def _load(words: Path) -> Dictionary:
    return Dictionary(words)
