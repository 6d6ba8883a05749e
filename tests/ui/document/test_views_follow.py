"""Views update in place, and the two histories keep to their own."""

import pytest
from PySide6.QtWidgets import QLineEdit

from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.story.cast import name_of
from koci_sen_gui.tables.pack import Pack, typed
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from tests.dreams import at, begun


def answer_with(player, text):
    def answer(dialog):
        dialog.findChild(QLineEdit).setFocus()
        player.type(f"{text}\n")

    return player.answering(answer)


def open_the_cast(player):
    with player.answering("Done"):
        player.menu("The cast…")


DISTURBANCES = {
    "larger text": lambda player: player.press("Ctrl++"),
    "story only": lambda player: player.press("F9"),
    "the cast": open_the_cast,
    "motion": lambda player: player.menu("Animations"),
    "dark paper": lambda player: player.menu("Dark paper"),
    "four colours": lambda player: player.menu("Four-colour deck"),
    "language": lambda player: player.menu("Polski"),
}
AND_MORE = DISTURBANCES | {
    "undo and redo": lambda player: player.press("Ctrl+[", "Ctrl+]"),
    "restart": lambda player: player.restart(),
}


@pytest.mark.parametrize("disturb", AND_MORE.values(), ids=AND_MORE)
def test_a_scene_being_typed_in_from_the_book_stays(player, disturb):
    play = begun(pack="my-book", find_pack=lambda _: Pack(1, {}))
    play.move(Choice.GO_ON)
    player.start(play.dream)
    player.click("Fear")
    player.click(player.night.form.title)
    player.type("The ferry")
    player.press("Tab")
    player.type("A heron rows.")
    disturb(player)
    player.next()
    scene = player.dream.telling(1, player.game.current).scene
    assert (scene.kind, scene.title, scene.situation) == (
        "fear",
        typed("The ferry"),
        typed("A heron rows."),
    )


@pytest.mark.parametrize("disturb", DISTURBANCES.values(), ids=DISTURBANCES)
def test_the_find_bar_and_its_text_stay(player, disturb):
    player.start(at("situation"))
    player.press("Ctrl+F")
    player.type("heron")
    disturb(player)
    bar = player.journal.find_bar
    assert bar.isVisible() and bar.wanted.text() == "heron"


def test_larger_text_keeps_the_caret_and_the_undo(player):
    player.start(at("situation"))
    player.type("One two")
    player.press("Left", "Left", "Left")
    editor, size = player.editor, player.editor.font().pixelSize()
    player.press("Ctrl++")
    assert player.editor is editor and editor.font().pixelSize() > size
    player.window.document.close_step()
    player.type("and ")
    assert player.text("scene-1") == "One and two"
    player.press("Ctrl+Z")
    assert player.text("scene-1") == "One two"


def test_a_swapped_scene_is_undone_and_redone_even_after_a_restart(player):
    player.start(at("situation"))
    first = player.night.stage.spoken[0]
    player.menu("Another scene")
    second = player.night.stage.spoken[0]
    player.restart()
    player.press("Ctrl+[")
    assert (player.game.phase, player.night.stage.spoken[0]) == ("situation", first)
    player.restart()
    player.press("Ctrl+]")
    assert player.night.stage.spoken[0] == second != first


def test_ctrl_z_takes_back_a_thread_a_title_a_name_and_a_sentence_in_turn(player):
    player.start(at("situation"))
    cat = name_of(player.dream, "cat")
    player.type("A sentence.")

    def rename_the_cat(dialog):
        player.click(next(f for f in dialog.findChildren(GrowingField) if f.text() == cat["en"]))
        player.paste(text="!")
        player.click("Done")

    with player.answering(rename_the_cat):
        player.menu("The cast…")
    with answer_with(player, "A title"):
        player.press("F2")
    with answer_with(player, "A thread"):
        player.press("Ctrl+L")

    def state():
        dream = player.dream
        renamed = name_of(dream, "cat") != cat
        return [bool(x) for x in (player.text("scene-1"), renamed, dream.titles, dream.threads)]

    for kept in (3, 2, 1, 0):
        player.press("Ctrl+Z")
        assert state() == [True] * kept + [False] * (4 - kept)
    player.press(*["Ctrl+Y"] * 4)
    assert state() == [True] * 4


def test_undoing_moves_deletes_no_words(player):
    player.start(at("settled"))
    player.type("It went well.")
    player.press(*["Ctrl+["] * player.dream.played)
    assert (player.dream.played, player.text("scene-1.after")) == (0, "It went well.")


def test_every_action_does_something_at_the_table(player):
    player.start(at("failed", deck="2S 2H 9C"))
    off = [action.text() for action in player.window.menus.actions if not action.isEnabled()]
    assert off == ["Roll the die", "Another scene", "Redo the move", "Smaller text"]
