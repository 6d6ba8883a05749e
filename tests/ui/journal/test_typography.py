import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication

from koci_sen_gui.story.prose import plain
from tests.dreams import at


def compose(text):
    """As the system does after a dead key: only for a widget that says it takes text."""
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(QApplication.focusObject(), query)
    if query.value(Qt.InputMethodQuery.ImEnabled):
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(QApplication.focusObject(), event)


@pytest.mark.parametrize("typed", ['He is 6"', "the '", "a--", "🐈 a - ", "so...", "1. ", "- "])
def test_ctrl_z_takes_back_only_the_typesetting(player, typed):
    player.start(at("situation")).type(typed)
    assert player.text("scene-1") != typed
    player.press("Ctrl+Z")
    player.type("x")
    assert player.prose("scene-1") == plain(f"{typed}x")


@pytest.mark.parametrize("focus", ["editor", "card", "table"])
@pytest.mark.parametrize(("language", "printed"), [("en", "“é’s”"), ("pl", "„é’s”")])
def test_dead_keys_write_and_their_quotes_curl(player, focus, language, printed):
    player.start(at("situation", language=language))
    {"editor": player.editor, "card": player.board.deck_button, "table": player.board}[
        focus
    ].setFocus()
    for text in ('"', "é", "'s", '"'):
        compose(text)
    assert player.text("scene-1") == printed


@pytest.mark.parametrize(
    ("language", "typeset", "title"),
    [
        ("en", True, '🐈 “It’s” – 6"!'),
        ("pl", True, '🐈 „It’s” – 6"!'),
        ("en", False, '🐈 "It\'s" - 6"!'),
    ],
)
def test_a_title_is_typeset_like_prose(player, language, typeset, title):
    player.context.settings.smart_punctuation = typeset

    def write(_):
        player.type("🐈 ")
        compose('"')
        player.type('It\'s" - 6"')
        if typeset:
            player.press("Ctrl+Z")
        player.type("!\n")

    player.start(at("situation", language=language))
    with player.answering(write):
        player.press("Shift+F2")
    assert player.dream.title == title
