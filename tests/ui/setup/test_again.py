import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.tale_pocket import pocket
from koci_sen_gui.ui.setup.welcome_back import WelcomeBack
from tests.dreams import advance, at, begun
from tests.ui.player import settle, words_in
from tests.ui.screens import clipped


@pytest.fixture
def earlier(player):
    player.context.seed = None
    dream = advance(begun(4, tale=True)).dream
    dream.looks["cat_coat"] = "starry"
    return dream


def companions(dream):
    return [dream.line(table).text["en"] for table in ("dreamer_name", "cat_name")]


def test_the_cat_waits_at_launch_and_brings_a_token_into_the_next_dream(player, earlier):
    player.start(earlier)
    assert f"{companions(earlier)[1]} is waiting again" in words_in(player.window)
    player.click(player.button("Dream again", player.window.findChild(WelcomeBack)))
    token = player.dream.remembered.token
    assert token in [carried.name for carried in pocket(earlier)]
    assert token["en"] in words_in(player.night)
    assert "is waiting again" not in words_in(player.window)
    player.next()
    assert player.dream.step is Step.JOURNEY
    player.next(until=lambda game: game.current)
    dream = player.restart().dream
    assert (companions(dream), dream.pack) == (companions(earlier), earlier.pack)
    assert (dream.looks["cat_coat"], token in [t.name for t in pocket(dream)]) == ("starry", True)
    assert player.context.shelf.load(earlier.id)[0].lines == earlier.lines


def test_writing_on_in_the_finished_dream_puts_the_offer_away(player, earlier):
    player.start(earlier).type("One more word")
    assert player.text("closing") == "One more word"
    assert "is waiting again" not in words_in(player.window)


def test_new_dream_follows_the_latest_finished_one_into_any_pack(player, earlier):
    player.context.shelf.add(earlier, {})
    player.start(at("situation"))
    assert "is waiting again" not in words_in(player.window)
    player.press("Ctrl+N")
    assert {"for children", "for adults"} <= set(words_in(player.window).splitlines())
    player.click("Out of Season")
    player.click("Dream again")
    assert (companions(player.dream), player.dream.pack) == (companions(earlier), "eerie")


@pytest.mark.parametrize(
    ("before", "with_the_book", "offered"),
    [("eerie", False, "eerie"), ("gone", False, "wonder"), ("eerie", True, "my-book")],
)
def test_the_same_pack_is_offered_where_it_can_be(player, earlier, before, with_the_book, offered):
    earlier.pack, player.context.settings.from_book = before, with_the_book
    player.start(earlier).press("Ctrl+N")
    assert player.night.dialog.choices[offered].isChecked()
    assert companions(player.dream) == companions(earlier)


def test_the_offer_can_be_declined(player, earlier):
    player.start(earlier).press("Ctrl+N")
    player.click("Start afresh")
    assert (player.dream.remembered, player.dream.looks) == (None, {})
    assert not set(companions(player.dream)) & set(companions(earlier))
    player.click("Next")
    assert player.dream.step is Step.DREAMER


def test_an_offer_left_untouched_leaves_no_dream_behind(player, earlier):
    player.start(earlier).press("Ctrl+N")
    assert [entry.id for entry in player.restart().context.shelf.entries()] == [earlier.id]


def test_a_seed_ignores_earlier_dreams(player, earlier):
    player.context.seed = 5
    first = player.start().dream.lines
    player.quit()
    assert "is waiting again" not in words_in(player.start(earlier).window)
    player.press("Ctrl+N")
    assert (player.dream.lines, player.dream.remembered) == (first, None)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_both_offers_are_whole_with_the_largest_text(player, earlier, language):
    player.context.tr, player.context.settings.text_percent = Translator(language), 200
    player.start(earlier, size=(1024, 640))
    assert (list(clipped(player.window)), player.window.height()) == ([], 640)
    player.press("Ctrl+N")
    settle()
    assert list(clipped(player.window)) == []
