from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QRect

from koci_sen_gui.story.prose import plain
from tests.dreams import at
from tests.ui.player import settle

SENTENCE = "the cat walks ahead and does not look back, so I follow it down the stairs "


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.area = QRect()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.area |= event.rect()
        return False


@pytest.fixture
def paragraphs(player):
    """Tall enough together to hold two of Qt's checkpoints."""
    dream = at("situation")
    dream.prose["scene-1"] = plain("\n".join([SENTENCE * 5] * 30))
    page = player.start(dream).editor.page
    player.editor.setFocus()
    section = page.writing("scene-1")
    return list(page.blocks(section.start, section.end))


def go_to_end_of(editor, block):
    editor.setTextCursor(editor.page.cursor(block.position() + block.length() - 1))
    editor.reveal_caret()
    settle()


def test_a_key_paints_nothing_far_above_its_line_wherever_that_lies(player, paragraphs):
    editor = player.editor
    paints = Paints(editor.viewport())
    for block in paragraphs:
        go_to_end_of(editor, block)
        for key in ("i", "Backspace"):
            paints.area, line = QRect(), editor.cursorRect().top()
            player.press(key)
            assert paints.area.contains(editor.cursorRect())
            stays = editor.cursorRect().top() == line
            assert paints.area.top() > (line if stays else editor.box_of(block).top()) - 10


def test_the_screen_and_the_scroll_bar_follow_a_paragraph_that_grows_and_shrinks(
    player, paragraphs
):
    editor, window = player.editor, player.window
    editor.setCursorWidth(0)
    player.context.settings.spelling = False
    go_to_end_of(editor, paragraphs[5])
    editor.verticalScrollBar().setValue(editor.verticalScrollBar().value() + 200)
    reach = editor.verticalScrollBar().maximum()

    def page_on_screen():
        view = editor.viewport()
        place = view.rect().translated(view.mapTo(window, view.pos()) - view.pos())
        return window.screen().grabWindow(window.winId()).toImage().copy(place)

    def is_up_to_date():
        shown = page_on_screen()
        editor.viewport().repaint()
        return not shown.isNull() and shown == page_on_screen()

    player.type(SENTENCE)
    assert is_up_to_date() and editor.verticalScrollBar().maximum() > reach
    player.press(*["Backspace"] * len(SENTENCE))
    assert is_up_to_date() and editor.verticalScrollBar().maximum() == reach
    dice = Random(1)
    for _ in range(150):  # Words move up and down between lines, mostly near their starts.
        player.press(dice.choice(["Up", "Down", "Home", "Home"]), *["Right"] * dice.randrange(3))
        player.press(dice.choice(["Space", "m", "Backspace", "Ctrl+Backspace", "Del"]))
        assert is_up_to_date()
