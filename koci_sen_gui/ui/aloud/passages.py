"""What is read, and in which language."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story import wording
from koci_sen_gui.story.chapters import (
    Narration,
    Note,
    Part,
    Prompt,
    Result,
    Writing,
    chapters,
    prose_at,
    writing_key,
)
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import is_blank
from koci_sen_gui.ui.widgets.announcing import as_sentence

_POLISH_LETTER = re.compile("[ąćęłńóśźż]")
_POLISH_SHARE = 0.1
"""Of the words that are not names. In Polish, about one in three has such a letter."""


class Passage(NamedTuple):
    text: str
    language: str


def scene(dream: Dream, tr: Translator) -> list[Passage]:
    """What the game has told since the player last wrote: the scene, or what came of it."""
    key = writing_key(dream)
    for chapter in chapters(dream, tr):
        told = [chapter.title]
        for part in chapter.parts:
            if not isinstance(part, Writing):
                told.append(_words(part))
            elif part.key == key:
                return _passages(told, tr)
            else:
                told = []
    return _passages([tr("A cat is waiting by your bed.")], tr)


def whole_dream(dream: Dream, tr: Translator) -> list[Passage]:
    """As a story: without the cards, and without the questions that were left unanswered."""
    told = [wording.dream_title(dream, tr)]
    for chapter in chapters(dream, tr):
        told += [chapter.title, *_story(dream, chapter.parts)]
    return _passages(told, tr)


def _story(dream: Dream, parts: tuple[Part, ...]) -> Iterator[str]:
    for index, part in enumerate(parts):
        match part:
            case Writing(key):
                yield from (paragraph.text for paragraph in prose_at(dream, key))
            case Prompt(text):
                answer = next(later for later in parts[index:] if isinstance(later, Writing))
                yield "" if is_blank(prose_at(dream, answer.key)) else text
            case Note(goal=goal):
                yield goal
            case Result():
                pass
            case _:
                yield part.text


def _words(part: Narration | Prompt | Note | Result) -> str:
    return part.goal or part.text if isinstance(part, Note) else part.text


def _passages(paragraphs: Iterable[str], tr: Translator) -> list[Passage]:
    """Words that were written in Polish stay Polish when the window is switched to English."""
    sentences = filter(None, map(as_sentence, paragraphs))
    runs = groupby(sentences, lambda text: "pl" if _is_polish(text) else tr.language)
    return [Passage("\n".join(run), language) for language, run in runs]


def _is_polish(text: str) -> bool:
    words = [word for word in re.findall(r"\w+", text) if word.islower()] or text.split()
    return sum(bool(_POLISH_LETTER.search(word)) for word in words) > _POLISH_SHARE * len(words)
