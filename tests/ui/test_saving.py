import json
import os
import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from koci_sen_gui.rules import Kind
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.story.prose import plain, text_of
from koci_sen_gui.ui.crash_handler import CrashHandler
from tests.dreams import at, finished
from tests.ui.player import words_in


def saved_text(player, key="scene-1"):
    return text_of(player.saved().prose.get(key, ()))


def test_it_saves_while_typing_goes_on(player, qtbot):
    player.start(at("situation"))
    for _ in range(400):
        player.type("a")
        qtbot.wait(20)
        if saved_text(player):
            break
    assert saved_text(player).startswith("a")
    qtbot.waitUntil(lambda: player.journal.toolbar.status.text() == "Saved · 1 word")


def test_the_next_launch_resumes_mid_challenge_with_caret_undo_size_and_split(player):
    player.start(at("first_card"), size=(1100, 700)).type("one three")
    player.press("Ctrl+Left")
    player.drag(0, Kind.HOPE)
    player.drag(2, Kind.STRENGTH)
    player.window.workspace.moveSplitter(650, 1)
    game = player.game
    player.restart(size=None)
    assert player.context.settings.window == (1100, 700)
    player.window.resize(1100, 700)
    player.type("two ")
    assert (player.game, player.text("scene-1")) == (game, "one two three")
    assert player.night.width() == pytest.approx(650, abs=2)
    player.next()
    assert str(player.game.current.card_on(Kind.STRENGTH)) == "5C"
    player.press("Ctrl+[", "Ctrl+[", "Ctrl+[")
    assert player.game.phase == "first_card"


def test_switching_dreams_keeps_the_last_words_and_undo_stays_behind(player):
    other = finished(2)
    player.context.shelf.add(other, {})
    stored = player.context.shelf.file(other.id).read_bytes()
    player.start(first := at("situation")).type("last words")
    player.window.controller.open(other.id)
    player.press(*["Ctrl+Z"] * 10)
    player.restart()
    assert text_of(player.context.shelf.load(first.id)[0].prose["scene-1"]) == "last words"
    assert (player.dream.id, player.context.shelf.file(other.id).read_bytes()) == (other.id, stored)


def test_a_new_dream_never_overwrites_an_old_one(player):
    player.start().next()
    player.type("first")
    player.press("Ctrl+N", "Ctrl+Return")
    player.type("second")
    entries = player.restart().context.shelf.entries()
    assert [text_of(entry.dream.prose["dreamer"]) for entry in entries] == ["second", "first"]


@pytest.fixture(params=["disk is full", "a file stands where a folder should be"])
def break_disk(request, player, monkeypatch, tmp_path):
    """Returns the function that mends it."""

    def full(descriptor, sync=os.fsync):
        raise OSError(28, "full")

    def break_disk():
        folder = player.context.shelf.data_folder
        if request.param == "disk is full":
            monkeypatch.setattr(os, "fsync", full)
            return request.param, lambda: monkeypatch.setattr(os, "fsync", full.__defaults__[0])
        folder.rename(tmp_path / "unplugged")
        folder.touch()
        return request.param, lambda: (folder.unlink(), (tmp_path / "unplugged").rename(folder))

    return break_disk


def test_a_failing_disk_warns_until_saving_resumes_by_itself(player, qtbot, break_disk):
    player.start(dream := at("situation"))
    cause, mend = break_disk()
    player.type("precious")
    qtbot.waitUntil(lambda: cause in words_in(player.window))
    player.type("!")
    qtbot.waitUntil(lambda: "Not saved" in player.journal.toolbar.status.text())
    mend()
    assert player.saved() == dream
    qtbot.waitUntil(lambda: cause not in words_in(player.window))
    assert saved_text(player) == "precious!"


def test_closing_with_a_failing_disk_offers_to_save_elsewhere(player, tmp_path):
    player.start(at("situation"))
    player.context.shelf.data_folder.rename(tmp_path / "unplugged")
    player.context.shelf.data_folder.touch()
    player.type("precious")
    with player.answering("Go back"):
        assert not player.window.close()
    with player.answering("Save elsewhere…", tmp_path / "rescued"):
        assert player.window.close()
    assert (
        text_of(archive.unpack(tmp_path / "rescued.kocisen", "f").dream.prose["scene-1"])
        == "precious"
    )


def test_a_file_cut_to_nothing_is_kept_and_its_newest_good_version_offered(player):
    player.start(at("situation")).type("so far")
    file, dream_id = player.context.shelf.file(player.dream.id), player.dream.id
    player.quit()
    file.write_bytes(b"")
    (file.parent / "versions" / "99999999999999.json.gz").write_bytes(b"also broken")
    with player.answering("Restore that version") as said:
        player.start()
    assert (dream_id in said[0], "2 words" in said[0], player.text("scene-1")) == (
        True,
        True,
        "so far",
    )
    (kept,) = file.parent.glob("damaged-*")
    assert str(kept) in player.window.notice.words


def test_a_file_from_a_newer_release_is_left_untouched(player):
    player.start(at("situation"))
    file = player.context.shelf.file(player.dream.id)
    player.quit()
    file.write_text(newer := json.dumps({"format": 3}))
    with player.answering("Close") as said:
        player.start()
    player.next()
    player.restart()
    assert ("newer release" in said[0], file.read_text()) == (True, newer)


def test_a_file_changed_by_another_program_is_not_overwritten(player, qtbot):
    player.start(dream := at("situation"))
    dream.prose["scene-1"] = plain("from the laptop")
    player.context.shelf.file(dream.id).write_bytes(theirs := encode(dream))
    player.type("from here")
    qtbot.waitUntil(lambda: "both are on the shelf" in player.window.notice.words)
    player.type(" too")
    assert player.restart().text("scene-1") == "from here too"
    assert player.context.shelf.file(dream.id).read_bytes() == theirs


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_saves_first_and_can_be_copied(player, monkeypatch):
    def copy(_):
        assert saved_text(player) == "just typed"
        player.click("Copy the details")
        player.click("Close")

    player.start(at("situation")).type("just typed")
    monkeypatch.setattr(sys, "excepthook", CrashHandler(player.window))
    with player.answering(copy):
        QTimer.singleShot(0, lambda: 1 / 0)
    assert "ZeroDivisionError" in QApplication.clipboard().text()


def test_the_closing_page_leads_to_a_pdf_and_a_title_is_saved_as_it_is_typed(
    player, qtbot, tmp_path
):
    def make_the_book(dialog):
        player.type("Mój sen")
        qtbot.waitUntil(lambda: player.saved().title == "Mój sen")
        with player.answering(tmp_path / "sen.pdf"):
            player.next()
        qtbot.waitUntil(lambda: (tmp_path / "sen.pdf").exists() and not dialog.busy, timeout=30_000)
        player.click("Close")

    player.start(finished()).type(" Koniec.")
    with player.answering(make_the_book):
        player.click("Save as PDF…")
    book = PdfReader(tmp_path / "sen.pdf")
    assert book.metadata.title == "Mój sen"
    assert "Koniec." in "".join(page.extract_text() for page in book.pages)


def test_coming_back_after_a_day_recalls_the_dream(player):
    dream = at("situation")
    dream.prose["scene-1"], dream.modified = plain("I took the oar."), dream.modified - 86_400
    assert "Last words written: I took the oar." in words_in(player.start(dream).night)
