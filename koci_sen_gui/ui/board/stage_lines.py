"""What stands under the picture in each state of the game.

The story is the journal's to tell. It is shown here too only while the journal hides it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised, sentence
from koci_sen_gui.rules.game import Challenge, Phase
from koci_sen_gui.story import chapters, tale, wording
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.memory import echo_words, situation_words
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board import words

STORY = "story"


class StageLine(NamedTuple):
    text: str
    role: str
    ink: str = ""
    parts: tuple[str, ...] = ()
    """What a screen reader may have heard some of already."""


def stage_lines(dream: Dream, tr: Translator) -> list[StageLine]:
    game, number = dream.game, len(dream.game.challenges)
    if game.end:
        title = dream.titles.get(chapters.CLOSING) or chapters.closing_title(game.end, tr)
        return [
            StageLine(title, "title", "gold"),
            StageLine(words.end_words(game.end, tr), "quiet"),
        ]
    if game.current is None:
        return [line for line in _first_encounter(dream, tr) if line.text]
    if game.current.card:
        return [line for line in _scene(dream, number, game.current, tr) if line.text]
    return [StageLine(tr("Chapter {number}", number=number), "title")]


def _first_encounter(dream: Dream, tr: Translator) -> Iterator[StageLine]:
    title = dream.titles.get(Step.ENCOUNTER) or chapters.step_title(Step.ENCOUNTER, tr)
    yield StageLine(title, "title")
    yield _told(chapters.step_parts(dream, Step.ENCOUNTER, tr))
    yield StageLine(_where(dream, tr), "rule")
    yield StageLine(capitalised(tale.goal_words(dream, tr.language)), "goal", "gold")


def _where(dream: Dream, tr: Translator) -> str:
    """The picture's caption. Beside a tale's errand it says only what cannot be seen."""
    tables = ("place_amiss",) if dream.tale else ("place_what", "place_amiss")
    lines = (in_language(dream.line(table).text, tr.language) for table in tables)
    return " ".join(sentence(line) for line in lines if line)


def _told(parts: Sequence[chapters.Narration | chapters.Prompt]) -> StageLine:
    texts = tuple(part.text for part in parts)
    return StageLine(" ".join(texts), STORY, parts=texts)


def _scene(dream: Dream, number: int, now: Challenge, tr: Translator) -> Iterator[StageLine]:
    yield StageLine(chapters.scene_title(dream, number, now, tr), "title")
    told, ink = dream.telling(number, now), now.kind.value
    if now.phase is Phase.READING:
        return
    if now.verdict:
        yield StageLine(wording.verdict_words(now, tr), "heading", "gold" if now.won else "")
    else:
        if told:
            lead_in = tale.lead_in_words(dream, number, tr.language)
            opening = lead_in or echo_words(dream, told, tr.language)
            yield StageLine(f"{opening} {situation_words(dream, told, tr.language)}".strip(), STORY)
        yield StageLine(in_language(told.scene.challenge if told else {}, tr.language), "goal", ink)
    rule = words.rule_that_bites(dream.game, tr)
    if now.verdict:
        yield StageLine(rule, "rule")
    else:
        kind = "" if dream.game.awaits_first_verdict else f"{words.kind_name(now.kind, tr)}: "
        parts = (f"{kind}{words.how_to_win(dream.game, tr)}.", rule)
        yield StageLine(" ".join(parts).strip(), "rule", parts=parts)
    for twist in chapters.twists(dream, number, now, tr):
        yield StageLine(twist, "prompt")
    if now.won is not None:
        yield _told(chapters.outcome_parts(dream, number, now, tr))
