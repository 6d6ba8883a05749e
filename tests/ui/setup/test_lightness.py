"""How much a newcomer has to read, and to click, before the first card is in hand."""

import re

import pytest
from PySide6.QtCore import QPoint

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Options, Phase
from koci_sen_gui.story.dream import Step
from tests.dreams import advance, begun, in_phase
from tests.ui.player import words_in


def in_the_journal(editor):
    """Each paragraph with any part in view, whole."""
    block = editor.cursorForPosition(QPoint(0, 0)).block()
    while block.isValid() and editor.box_of(block).top() < editor.viewport().height():
        if editor.box_of(block).bottom() > 0:
            yield block.text()
        block = block.next()


def on_screen(player):
    """Sentence by sentence, since one that stands twice, or stays, is read once."""
    menus = [action.text() for action in player.window.menuBar().actions()]
    shown = "\n".join([*menus, words_in(player.window), *in_the_journal(player.editor)])
    return {part.strip(" .:") for part in re.split(r"[\n\u2028·]|(?<=[.:?!]) ", shown)}


def count(lines):
    return sum(bool(re.search(r"\w", word)) for line in lines for word in line.split())


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_first_screen_is_three_pictures_and_under_fifty_words(player, language):
    player.context.tr = Translator(language)
    covers = [c for c in player.start().night.dialog.choices.values() if c.isVisible()]
    assert len({cover.svg for cover in covers if cover.height() > 300}) == 3
    assert count(on_screen(player)) < 50


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_surprise_me_puts_a_card_in_hand_in_three_clicks(player, language, seed):
    player.context.tr, player.context.seed = Translator(language), seed
    read = on_screen(player.start())
    player.click(player.context.tr("Surprise me"))
    for _ in range(2):
        read |= on_screen(player)
        player.click(player.night.bar.buttons[0])
    assert player.game.current.phase is Phase.FIRST_CARD
    read |= on_screen(player)
    assert count(read) <= 275


def test_the_first_word_is_one_click_from_launch(player):
    player.start().click("Surprise me")
    player.type("Oto")
    assert (player.text("encounter"), player.dream.options.length) == ("Oto", 5)


@pytest.mark.parametrize(("remembered", "played"), [(9, 9), (12, 12), (13, 10), (15, 10)])
@pytest.mark.parametrize("steps", [0, 1])
def test_surprise_me_turns_on_no_house_rule(player, remembered, played, steps):
    player.context.settings.last_length = remembered
    player.start().press(*["Ctrl+Return"] * steps)
    player.click("Surprise me")
    assert player.game.options == Options(played)


def test_surprise_me_keeps_a_long_night_that_was_shown(player):
    player.context.settings.last_length = 15
    player.start().next(until=lambda _: player.dream.step is Step.JOURNEY)
    assert "A house rule is on: the long night" in words_in(player.night)
    player.click("Back")
    player.click("Surprise me")
    assert player.game.options == Options(15, long_night=True)


def test_the_table_does_not_repeat_the_first_encounter(player):
    player.start().next(until=lambda _: player.dream.step is Step.TABLE)
    doing = player.dream.line("encounter_doing").text["en"]
    assert (words_in(player.night) + player.editor.toPlainText()).count(doing) == 1


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("pack", ["wonder", "bedtime", "eerie"])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_returning_players_first_screen_is_under_fifty_words(player, language, pack, seed):
    player.context.tr, player.context.seed = Translator(language), None
    player.start(advance(begun(seed, language, pack, tale=True)).dream).press("Ctrl+N")
    assert player.dream.remembered.token[language] in words_in(player.night)
    assert count(on_screen(player)) < 50


@pytest.mark.parametrize("tale", [True, False])
def test_the_journal_opens_at_the_meeting_and_the_table_says_what_is_amiss(player, tale):
    player.context.settings.with_tale = tale
    player.start().click("Surprise me")
    assert "The First Encounter" in next(filter(None, in_the_journal(player.editor)))
    place, amiss = (player.dream.line(t).text["en"][1:] for t in ("place_what", "place_amiss"))
    assert (place in words_in(player.night), amiss in words_in(player.night)) == (not tale, True)


def test_what_was_folded_away_comes_with_the_first_verdict(player):
    later = ("Story Deck ·", "Challenge of", "The cast…")
    player.start().click("Surprise me")
    player.next(until=in_phase("first_card", 1))
    assert not any(words in words_in(player.window) for words in later)
    player.next(until=in_phase("situation", 2))
    assert all(words in words_in(player.window) for words in later)


def test_the_strip_calls_the_first_encounter_by_the_short_name(player):
    player.context.seed = 1
    player.start().click("Surprise me")
    assert "The street lamp" in words_in(player.journal.cast).splitlines()
