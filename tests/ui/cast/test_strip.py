import pytest
from PySide6.QtWidgets import QAbstractButton

from koci_sen_gui.story.cast import add_character, cast
from koci_sen_gui.story.tale import goal_words
from koci_sen_gui.story.tale_pocket import add_thing, pocket
from koci_sen_gui.tables.pack import in_language, typed
from tests.dreams import advance, at, begun


def things(dream):
    return [in_language(token.name, "en") for token in pocket(dream)]


def test_a_gained_token_is_marked_and_typed_over_and_esc_takes_that_back(player):
    player.start(at("situation", tale=True))
    assert player.button(f"{goal_words(player.dream, 'en')}, your errand")
    player.next(until=lambda game: game.phase == "settled")
    gained = things(player.dream)[0]
    assert player.button(f"{gained}, in your pocket").property("ink") == "new"
    player.click(f"{gained}, in your pocket")
    player.type("a spoon\n")
    assert things(player.dream)[0] == "a spoon" and player.editor.hasFocus()
    player.click("a spoon, in your pocket")
    player.type("oops")
    player.press("Escape")
    assert things(player.dream)[0] == "a spoon"


def test_a_thread_is_reworded_past_another_ones_words_settled_and_loosened_by_undo(player):
    dream = at("situation")
    dream.threads = ["key", "door"]
    player.start(dream).click("door, loose thread")
    player.type("keyhole")
    player.click("Settle it")
    assert (player.dream.threads, player.dream.settled_threads) == (["key"], ["keyhole"])
    player.press("Ctrl+Z")
    assert (player.dream.threads, player.dream.settled_threads) == (["key", "keyhole"], [])


def test_a_character_and_a_thing_are_added_from_the_menu_and_undone(player):
    player.start(at("situation"))
    for action, name in (("Add a character…", "Jan"), ("Add a thing…", "a cork")):
        with player.answering(lambda _, name=name: player.type(f"{name}\n")):
            player.menu(action)
    assert player.button("Jan, ally") and player.button("a cork, in your pocket")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert len(cast(player.dream)) == 3 and "a cork" not in things(player.dream)


def test_the_token_used_at_the_climax_shows_as_spent(player):
    def look(dialog):
        player.click("Done")

    player.start(advance(begun(tale=True, length=5)).dream)
    with player.answering(look) as said:
        player.menu("The pocket and the threads…")
    assert "spent" in said[0].splitlines()


@pytest.mark.parametrize(("percent", "share"), [(100, 0.27), (200, 0.3)])
def test_a_crowded_strip_stays_small_and_counts_what_it_leaves_out(player, percent, share):
    dream = at("situation", tale=True)
    dream.threads = ["a red key", "the debt to the Dark"]
    for number in range(14):
        add_thing(dream, f"a spoon numbered {number}")
    for number in range(9):
        add_character(dream, typed(f"Cousin {number}"), {})
    player.context.settings.text_percent = percent
    strip = player.start(dream, (1024, 640)).journal.cast
    assert strip.height() <= share * player.journal.height()
    shown = [b for b in strip.findChildren(QAbstractButton) if b.isVisible()]
    chips = [b for b in shown if b.property("role") == "chip"]
    assert all(b.parentWidget().rect().contains(b.geometry()) for b in chips)
    assert sum(int(b.text()) if b.text().startswith("+") else 1 for b in chips) == 3 + 15 + 12
