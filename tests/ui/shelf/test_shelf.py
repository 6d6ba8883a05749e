from threading import Event

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QProgressBar

from koci_sen_gui.storage import backup
from koci_sen_gui.storage.arrivals import Arrivals
from koci_sen_gui.story.prose import plain
from koci_sen_gui.ui.journal.view import JournalView
from koci_sen_gui.ui.widgets import tasks
from tests.dreams import at, finished
from tests.ui.player import words_in


def rows(dialog):
    model = dialog.dreams.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def test_search_read_rename_and_open(player):
    old = finished(2)
    old.prose["cat"], old.title = plain("Na ŁĄCE śpi żółw."), "Stary"
    player.context.shelf.add(old, {})
    player.start(at("situation"))

    def read(reader):
        assert "Na ŁĄCE śpi żółw." in reader.findChild(JournalView).toPlainText()
        player.click("Close")

    def browse(dialog):
        assert len(rows(dialog)) == 2
        player.click(dialog.search)
        player.type("zolw lace spi")
        (row,) = rows(dialog)
        assert all(
            fact in row
            for fact in ("Stary", "dreamt to the end", "scenes: 5 of 5", "64 words", "śpi żółw")
        )
        with player.answering(read):
            player.click("Read")
        with player.answering(lambda _: player.type("Nowy\n")):
            player.click("Rename…")
        player.click("Open")

    with player.answering(browse):
        player.press("Ctrl+O")
    assert (player.dream.id, player.dream.title) == (old.id, "Nowy")


def test_the_open_dream_goes_to_the_bin_and_comes_back(player):
    player.start(at("situation")).type("words")

    def there_and_back(dialog):
        player.click("Move to the bin")
        assert player.context.shelf.entries() == []
        dialog.tabs.setCurrentIndex(1)
        with player.answering("Keep it"):
            player.click("Delete for good…")
        player.click("Put back on the shelf")
        dialog.tabs.setCurrentIndex(0)
        player.come_back()
        player.click("Continue")

    with player.answering(there_and_back):
        player.press("Ctrl+O")
    assert player.text("scene-1") == "words"


def test_an_earlier_version_is_previewed_and_restored_without_loss(player):
    player.start(at("situation")).type("first draft")
    player.restart().press("Shift+Home")
    player.type("oops")

    def pick(dialog):
        for _ in range(dialog.listed.count()):
            if "first draft" not in dialog.findChild(JournalView).toPlainText():
                player.press("Down")
        player.click("Restore this version")

    with player.answering(pick):
        player.menu("Earlier versions…")
    assert player.restart().text("scene-1") == "first draft"
    kept = [
        version.dream.prose.get("scene-1")
        for version in player.context.shelf.versions(player.dream.id).good()
    ]
    assert plain("oops") in kept


def test_with_no_earlier_versions_the_dialog_says_when_they_come(player):
    def read(dialog):
        assert "about once a minute" in words_in(dialog)
        player.click("Close")

    player.start()
    with player.answering(read):
        player.menu("Earlier versions…")


def test_a_long_dream_is_previewed_with_its_chapter_pictures(player):
    def look(dialog):
        view = dialog.findChild(JournalView)
        heading = view.box_of(view.document().findBlockByNumber(1))
        point = view.viewport().mapTo(
            dialog, QPoint(round(heading.left()) + 12, round(heading.center().y()))
        )
        shown = dialog.screen().grabWindow(dialog.winId()).toImage()
        assert shown.pixelColor(point) != QColor(view.theme.paper.page)
        player.click("Close")

    player.start(finished(length=15, long_night=True)).type("!")
    with player.answering(look):
        player.menu("Earlier versions…")


def test_a_dream_leaves_as_a_file_and_comes_back_beside_its_newer_self(player, tmp_path):
    player.start(at("situation")).type("then")
    with player.answering(tmp_path / "sen.kocisen"):
        player.press("Ctrl+Shift+S")
    player.type(" and now")
    player.drop(tmp_path / "sen.kocisen")
    player.qtbot.waitUntil(lambda: "Both are kept" in player.window.notice.words)
    assert (
        player.text("scene-1"),
        sorted(e.dream.words for e in player.context.shelf.entries()),
    ) == ("then", [1, 3])
    (tmp_path / "bad.kocisen").write_text("nonsense")
    with player.answering(tmp_path / "bad.kocisen", "Close") as said:
        player.press("Ctrl+Shift+O")
    assert "“bad.kocisen” is damaged" in said[1]


def test_restoring_shows_its_progress(player, tmp_path, monkeypatch):
    def held_back(arrivals, *arriving, shelve=Arrivals.shelve):
        assert seen.wait(30)
        return shelve(arrivals, *arriving)

    def watch(dialog):
        player.qtbot.waitUntil(lambda: dialog.findChild(QProgressBar).maximum() == 2)
        seen.set()

    seen = Event()
    player.context.shelf.add(finished(2), {})
    backup.back_up(player.start(at("situation")).context.shelf, tmp_path / "all.zip")
    monkeypatch.setattr(Arrivals, "shelve", held_back)
    monkeypatch.setattr(tasks, "_UNNOTICED_SECONDS", 0)
    with player.answering(tmp_path / "all.zip", watch, "Close") as said:
        player.menu("Restore a backup…")
    assert "2 dreams from the backup" in said[2]


def test_the_shelf_is_backed_up_and_restored_in_one_step(player, tmp_path):
    player.context.shelf.add(lost := finished(2), {})
    player.start(at("situation"))
    with player.answering(tmp_path / "all.zip", "Close") as said:
        player.menu("Back up the shelf…")
    assert "2 dreams are backed up" in said[1]
    player.context.shelf.move_to_bin(lost.id)
    with player.answering(tmp_path / "all.zip", "Close"):
        player.menu("Restore a backup…")
    assert (len(player.context.shelf.entries()), player.context.shelf.load(lost.id)[0]) == (2, lost)


def test_a_search_opens_and_reads_at_its_hit(player):
    old = finished(2)
    old.prose["scene-2"] = plain("🐈 Żółw nie śpi. Na łące żółw śpi.")
    player.context.shelf.add(old, {})
    player.start(at("situation"))

    def hit_in(view):
        assert view.viewport().rect().contains(view.cursorRect())
        return view.textCursor().selectedText()

    def read(reader):
        assert hit_in(reader.findChild(JournalView)) == "żółw śpi"
        player.click("Close")

    def search(dialog):
        player.click(dialog.search)
        player.type("zolw spi")
        with player.answering(read):
            player.click("Read")
        player.click("Open")

    with player.answering(search):
        player.press("Ctrl+O")
    assert (hit_in(player.editor), player.editor.hasFocus()) == ("żółw śpi", True)


@pytest.mark.parametrize("where", ["note", "thread"])
def test_a_hit_outside_the_journal_opens_the_dialog_that_holds_it(player, where):
    old = finished(2)
    if where == "note":
        old.notes["encounter"] = "Owes me a żółw."
    else:
        old.settled_threads = ["Owes me a żółw."]
    player.context.shelf.add(old, {})
    player.start(at("situation"))

    def search(dialog):
        player.type("me a zolw")  # With the focus still on the list.
        assert dialog.search.text() == "me a zolw"
        player.click("Open")

    def look(dialog):
        assert dialog.focusWidget().text() == "Owes me a żółw."
        player.click("Done")

    with player.answering(search, look):
        player.press("Ctrl+O")


def test_each_dream_shows_its_own_cover(player):
    for place in ("wonder/places/wax-city", "wonder/places/wax-city", "bedtime/places/bath-sea"):
        dream = finished(2)
        dream.looks["cover"], dream.modified = place, len(place)
        player.context.shelf.add(dream, {})

    def look(dialog):
        listed, model = dialog.dreams, dialog.dreams.model()
        corners = (listed.visualRect(model.index(row)).topLeft() for row in range(3))
        sea, wax, same = (
            listed.viewport().grab(QRect(corner + QPoint(20, 20), QSize(60, 90))).toImage()
            for corner in corners
        )
        assert sea != wax == same
        player.click("Close")

    player.start()
    with player.answering(look):
        player.press("Ctrl+O")


def test_a_dream_is_listed_with_its_place(player):
    dream = finished(2)
    player.start(dream)

    def look(dialog):
        assert dream.line("place_what").text["en"][1:] in dialog.dreams.currentIndex().data()
        player.click("Close")

    with player.answering(look):
        player.press("Ctrl+O")
