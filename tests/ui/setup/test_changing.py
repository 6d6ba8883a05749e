import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.looks import look
from koci_sen_gui.story.prose import plain
from koci_sen_gui.tables.builtin import builtin_pack
from tests.dreams import advance, at, begun, finished
from tests.ui.player import LEFT, NO_KEYS, words_in


def write_over(player, dialog, number, words):
    player.click(dialog.lines.editors[number].field)
    player.press("Ctrl+A")
    player.type(words)


def test_a_line_and_the_cat_s_look_are_changed_after_the_ending(player):
    player.start(finished())
    game, starry = player.game, builtin_pack("wonder").tables["cat_coat"]["starry"].text["en"]

    def change(dialog):
        write_over(player, dialog, 2, "to hear the sea")
        player.click("The cat")
        with player.answering(lambda _: (player.click(starry), player.click("Done"))):
            player.click("Choose the look…")
        player.press("Ctrl+Return")

    with player.answering(change):
        player.menu("Change the beginning…")
    assert "to hear the sea" in player.editor.toPlainText()
    player.restart()
    assert (look(player.dream, "cat_coat"), player.game) == ("starry", game)
    assert "to hear the sea" in player.editor.toPlainText()


@pytest.mark.parametrize("way", ["double click", "context menu"])
def test_the_journal_opens_the_chapter_s_own_lines(player, way):
    editor = player.start(at("situation")).editor
    where = player.dream.line("door_where").text["en"]
    editor.setTextCursor(editor.page.cursor(editor.document().find(where).anchor()))
    editor.ensureCursorVisible()
    point = editor.cursorRect().center() + QPoint(3, 0)

    def change(dialog):
        assert dialog.lines.editors[1].field.text() == where
        player.click("Roll again: Where it stands")
        player.click("Done")

    with player.answering(change):
        if way == "double click":
            QTest.mouseDClick(editor.viewport(), LEFT, NO_KEYS, point)
        else:
            event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
            QApplication.sendEvent(editor.viewport(), event)
            player.menu("Change the beginning…")
    assert where not in editor.toPlainText()


def test_another_trouble_leaves_the_tale_under_way_and_says_so(player):
    player.start(advance(begun(tale=True), lambda game: game.current).dream)
    tale, trouble = player.dream.tale, player.dream.line("place_amiss").row

    def change(dialog):
        player.click("The Place")
        player.click("Roll again: What is amiss")
        assert "The tale under way stays the same" in words_in(dialog)
        player.click("Done")

    with player.answering(change):
        player.menu("Change the beginning…")
    assert (player.dream.tale, player.dream.line("place_amiss").row != trouble) == (tale, True)


def test_the_step_at_hand_follows_a_change_made_from_the_menu(player):
    player.start().next(until=lambda _: player.dream.step is Step.DREAMER)
    with player.answering(lambda d: (write_over(player, d, 0, "Ola"), player.click("Done"))):
        player.menu("Change the beginning…")
    assert player.night.dialog.editors[0].field.text() == "Ola"


def test_a_new_name_is_offered_for_the_prose(player):
    dream = finished()
    old = dream.line("cat_name").text["en"]
    dream.prose["closing"] = plain(f"Good night, {old}.")
    player.start(dream)

    def rename(dialog):
        player.click("The cat")
        write_over(player, dialog, 0, "Pasztet")
        player.press("Ctrl+Return")

    with player.answering(rename):
        player.menu("Change the beginning…")
    player.click("Change it in the text")
    assert player.text("closing") == "Good night, Pasztet."
