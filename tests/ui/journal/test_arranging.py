import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from koci_sen_gui.story.prose import Style
from tests.dreams import at
from tests.ui.journal.test_pictures import height_of
from tests.ui.player import LEFT, NO_KEYS, settle

BLUE = QColor("blue")


def add_picture(player):
    image = QImage(160, 80, QImage.Format.Format_RGB32)
    image.fill(BLUE)
    player.paste(imageData=image)


def shape(player, key="scene-1"):
    return [f"[{p.text}]" if p.picture else p.text for p in player.prose(key)]


@pytest.fixture
def picture(player):
    """Between two paragraphs. It gives the picture's box."""
    player.start(at("situation")).type("one")
    add_picture(player)
    player.type("two")
    block = player.editor.textCursor().block().previous()
    return player.editor.picture_box(block)


def drag(player, start, end, *keys):
    handle, viewport = player.window.windowHandle(), player.editor.viewport()
    start, end = (viewport.mapTo(player.window, point.toPoint()) for point in (start, end))
    QTest.mousePress(handle, LEFT, NO_KEYS, start)
    QTest.mouseMove(handle, end)
    player.press(*keys)
    QTest.mouseRelease(handle, LEFT, NO_KEYS, end)
    settle()


@pytest.mark.parametrize(
    ("back", "paragraphs"),
    [
        (6, ["a 🐈cat’s,", "[]", "nap"]),
        (3, ["a 🐈cat’s, ", "[]", "nap"]),
        (1, ["a 🐈cat’s, nap", "[]", ""]),
        (13, ["[]", "a 🐈cat’s, nap"]),
    ],
)
def test_a_picture_never_splits_a_word(player, back, paragraphs):
    player.start(at("situation")).type("a 🐈cat's, nap")
    player.press(*["Left"] * back)
    add_picture(player)
    assert shape(player) == paragraphs


def test_a_picture_leaves_a_quotation_one_and_a_caption_whole(player):
    player.start(at("situation")).type("one two")
    player.press("Ctrl+Shift+C", *["Left"] * 5)
    add_picture(player)
    player.press("Left")
    player.type("my map")
    player.press(*["Left"] * 5)
    add_picture(player)
    assert shape(player) == ["one", "[my map]", "[]", "", "two"]
    assert player.prose("scene-1")[-1].style is Style.QUOTE


def test_keys_move_a_picture_with_its_caption_even_to_another_chapter(player, picture):
    player.press("Ctrl+Shift+Down")
    player.type("map")
    assert shape(player) == ["one", "two", "[map]"]
    player.press("Ctrl+Shift+Down", *["Ctrl+Shift+Up"] * 3)
    assert (shape(player), shape(player, "encounter")) == (["one", "two"], ["[map]"])
    player.press("Ctrl+Z")
    assert (shape(player), shape(player, "encounter")) == (["[map]", "one", "two"], [])


def test_keys_change_a_pictures_size_and_it_is_kept(player, picture):
    player.press(*["Ctrl+Shift+PgDown"] * 5, "Ctrl+Shift+PgUp")
    player.type("caption")
    assert player.restart().prose("scene-1")[1].size == 50
    assert height_of(BLUE, player) in range(37, 42)


def test_the_pictures_own_menu(player, picture):
    player.editor.customContextMenuRequested.emit(picture.center().toPoint())
    player.menu("Smaller picture")
    assert player.prose("scene-1")[1].size == 75


def test_a_picture_is_dragged_to_another_place_unless_esc_is_pressed(player, picture):
    below = QPointF(player.editor.cursorRect().bottomLeft())
    drag(player, picture.center(), below, "Esc")
    assert shape(player) == ["one", "[]", "two"]
    drag(player, picture.center(), below)
    assert shape(player) == ["one", "two", "[]"]


def test_a_picture_is_made_smaller_by_its_corner(player, picture):
    drag(player, picture.bottomRight(), picture.bottomRight() - QPointF(32, 10))
    assert player.prose("scene-1")[1].size == 60
    player.press("Ctrl+Z")
    assert player.prose("scene-1")[1].size == 100
