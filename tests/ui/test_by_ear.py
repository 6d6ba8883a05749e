"""What a screen reader is given. tests/end_to_end/test_by_ear.py listens to a real one."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from koci_sen_gui.story.wording import verdict_words
from koci_sen_gui.ui.widgets import reader_events
from tests.dreams import at, in_phase
from tests.ui.screens import visit_every_screen


def focus():
    widget = QApplication.focusWidget()
    return widget.accessibleName() or widget.text()


def test_surprise_me_tells_every_line_that_it_rolls(player, announced):
    player.start().click("Surprise me")
    rolled = [line.text["en"] for lines in player.dream.lines.values() for line in lines]
    assert len(rolled) > 10
    assert [words for words in rolled if words not in announced[-1]] == []


def test_a_line_rolled_again_is_told_and_a_typed_one_is_not(player, announced):
    player.start().next()
    editor = player.night.dialog.editors[0]
    player.click(f"Roll again: {editor.field.accessibleName()}")
    assert editor.field.text() in announced[-1]
    announced.clear()
    editor.field.setFocus()
    player.type("Ola")
    assert announced == []


def test_tab_follows_the_order_of_play(player):
    player.start(at("first_card", "6H"))
    player.editor.setFocus()
    stops = []
    for _ in range(8):
        player.press("Tab")
        stops.append(focus().partition(":")[0].partition(" ·")[0])
    hand, fields = ["In hand"] * 3, ["Hope", "Strength", "Fear"]
    assert stops == ["Story Deck", *hand, *fields, "Lay it on Hope"]


def test_a_loss_is_told_after_its_cards_with_the_offer_and_again_on_f5(player, announced):
    player.context.settings.motion = True
    player.start(at("face_down", deck="2S 2H 9C")).next()
    assert not any("9 of clubs" in words or "Try Again" in words for words in announced)
    player.qtbot.waitUntil(lambda: "Try Again" in "".join(announced))
    verdict = verdict_words(player.game.current, player.context.tr)
    assert announced[-1].index("9 of clubs") < announced[-1].index(verdict)
    assert "Accept the loss" in announced[-1]
    player.press("Ctrl+1")
    error = announced[-1]
    player.press("F5")
    assert all(words in announced[-1] for words in (error, "9 of clubs", verdict, "In the picture"))
    assert player.editor.hasFocus()


def test_the_focus_stays_among_the_cards_when_the_hand_is_laid(player):
    player.start(at("face_down", deck="2S 2H 9C"))
    player.board.hand_buttons[1].setFocus()
    player.next()
    assert focus().startswith("Hope: ")


def test_the_arrows_read_the_games_text_and_typing_there_is_the_answer(player):
    player.start(at("situation")).press("Up", "Up")
    assert not player.editor.page.section_at(player.editor.textCursor().position()).key
    player.type("Purr")
    assert player.text("scene-1") == "Purr"


def test_on_every_screen_lists_have_labels_and_no_description_is_markup(player):
    faults = []

    def inspect(name, screen):
        for widget in filter(QWidget.isVisible, screen.findChildren(QWidget)):
            node = QAccessible.queryAccessibleInterface(widget)
            description = node.text(QAccessible.Text.Description) if node else ""
            labels = isinstance(widget, QComboBox) and node.relations(
                QAccessible.RelationFlag.Label
            )
            if "<p>" in description or (
                isinstance(widget, QComboBox) and not (labels or description)
            ):
                faults.append((name, widget.accessibleName(), description))

    visit_every_screen(player, (1366, 768), inspect)
    assert faults == []


@pytest.mark.parametrize(("system", "counts"), [("linux", (1, 0)), ("win32", (0, 1))])
def test_each_system_is_sent_one_event(window, monkeypatch, system, counts):
    events = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(QAccessible, "updateAccessibility", events.append)
        reader_events.send(window, "Won.")
    notifications = window.findChildren(reader_events.Notification)
    assert (len(notifications), len(events)) == counts
    assert all(one.focusPolicy() is Qt.FocusPolicy.NoFocus for one in notifications)


def test_a_second_try_that_ends_like_the_first_is_told_again(player, announced):
    player.start(at("failed", "6H", deck="2S 3S 9C 4S 5S"))
    first = verdict_words(player.game.current, player.context.tr)
    player.press("Ctrl+4")
    assert verdict_words(player.game.current, player.context.tr) == first
    assert first in announced[-1]


def test_another_scene_and_a_newcomer_rolled_again_are_told(player, announced):
    player.start(at("situation", deck="KH 2D 5C")).click("Another scene")
    assert player.night.stage.spoken[0] in announced[-1]
    player.next(until=in_phase("settled", 1))
    player.click(next(iter(player.board.figures.tags.values())))
    player.click("Roll again")
    assert player.night.note.name.text() in announced[-1]


def test_f5_repeats_a_set_up_step(player, announced):
    player.start().next()
    player.press("F5")
    assert announced[-1] == f"The dreamer. {announced[-2]}"
