"""A year of dreams, picked on the shelf."""

from tests.book.reading import text_in
from tests.dreams import at, finished


def test_dreams_picked_on_the_shelf_make_one_book_oldest_first(player, qtbot, folder):
    for created, title in ((3, "Charlie"), (1, "Alfa"), (2, "Bravo")):
        dream = finished(created)
        dream.title, dream.created, dream.modified = title, created, 10 - created
        player.context.shelf.add(dream, {})
    player.start(at("situation"))

    def save(book):
        player.type("Our year")
        player.press("Ctrl+Return")
        qtbot.waitUntil(book.saved.isVisible, timeout=60_000)
        player.click("Close")

    def pick(shelf):
        player.press("End")
        player.press("Shift+Up")
        with player.answering(save):
            player.click("Make one book…")
        player.click("Close")

    with player.answering(pick):
        player.press("Ctrl+O")
    text = text_in(folder / "Our year.pdf")
    assert "2 dreams" in text and "Alfa" not in text and text.index("Bravo") < text.index("Charlie")
    titles = {entry.dream.title for entry in player.context.shelf.entries()}
    assert "Our year" not in titles
