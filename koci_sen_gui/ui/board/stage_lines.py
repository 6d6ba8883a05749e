"""What the stage says in each state of the game."""

from collections.abc import Iterator
from typing import NamedTuple

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Challenge, End, Phase
from koci_sen_gui.story import chapters, wording
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.memory import echo_words, situation_words
from koci_sen_gui.story.play import closing_table
from koci_sen_gui.story.tale import lead_in_words
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board import words


class StageLine(NamedTuple):
    text: str
    role: str
    ink: str = ""


def stage_lines(dream: Dream, tr: Translator) -> list[StageLine]:
    game = dream.game
    if game.end:
        return list(_closing(dream, game.end, tr))
    if game.current is None:
        return list(_first_encounter(dream, tr))
    if game.current.card:
        return [line for line in _scene(dream, len(game.challenges), game.current, tr) if line.text]
    return [StageLine(tr("Chapter {number}", number=len(game.challenges)), "title")]


def _first_encounter(dream: Dream, tr: Translator) -> Iterator[StageLine]:
    yield StageLine(chapters.step_title(Step.ENCOUNTER, tr), "title")
    yield _told(chapters.step_parts(dream, Step.ENCOUNTER, tr))


def _told(parts: list[chapters.Narration | chapters.Prompt]) -> StageLine:
    return StageLine(" ".join(part.text for part in parts), "story")


def _closing(dream: Dream, end: End, tr: Translator) -> Iterator[StageLine]:
    yield StageLine(dream.titles.get(chapters.CLOSING) or chapters.closing_title(end, tr), "title")
    yield StageLine(words.end_words(end, tr), "prompt")
    if dream.tale and not dream.closings.get(closing_table(end), Line()).text:
        yield _told(chapters.closing_parts(dream, end, tr))
    if dream.threads:
        yield StageLine(chapters.thread_words(dream, tr), "quiet")


def _scene(dream: Dream, number: int, now: Challenge, tr: Translator) -> Iterator[StageLine]:
    yield StageLine(chapters.scene_title(dream, number, now, tr), "title")
    told = dream.telling(number, now)
    if now.phase is Phase.READING:
        return
    if now.won is not None:
        yield StageLine(wording.verdict_words(now, tr), "heading", "gold" if now.won else "")
        yield _told(chapters.outcome_parts(dream, number, now, tr))
    else:
        if told and not now.verdict:
            yield StageLine(situation_words(dream, told, tr.language), "story")
            lead_in = lead_in_words(dream, number, tr.language)
            yield StageLine(lead_in or echo_words(dream, told, tr.language), "prompt")
        kind, ink = wording.challenge_name(now, tr).partition(",")[0], now.kind.value
        yield StageLine(f"{kind.upper()} · {words.how_to_win(dream.game, tr)}", "caption", ink)
        yield StageLine(in_language(told.scene.challenge if told else {}, tr.language), "", ink)
        yield StageLine(wording.verdict_words(now, tr), "heading")
    for twist in chapters.twists(dream, number, now, tr):
        yield StageLine(twist, "prompt")
