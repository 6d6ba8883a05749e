"""Other programs, failing disks and damaged files: nothing is lost, and nothing goes unsaid."""

import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from koci_sen_gui.storage import backup, spares
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.lock import Inbox, take_lock
from koci_sen_gui.storage.pictures import prepare
from koci_sen_gui.storage.settings import load_settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.story.prose import Paragraph, Style, plain, text_of
from koci_sen_gui.ui.window.doorbell import Doorbell
from tests.dreams import at
from tests.storage.parcels import picture
from tests.ui.player import words_in


def texts(shelf):
    return sorted(text_of(entry.dream.prose.get("scene-1", ())) for entry in shelf.entries())


def from_laptop(dream):
    return encode(replace(dream, prose={"scene-1": plain("from the laptop")}))


def fill_disk_for(monkeypatch, folder):
    def unless_full(draft, target, real=os.replace):
        if str(target).startswith(str(folder)):
            raise OSError(28, "full")
        real(draft, target)

    monkeypatch.setattr(os, "replace", unless_full)


@pytest.mark.parametrize("leave", ["quit", "stop", "new dream"])
def test_a_dream_replaced_after_its_last_save_stays_on_the_shelf(player, qtbot, leave):
    shelf = player.start(dream := at("situation")).context.shelf
    player.type("from here")
    qtbot.waitUntil(lambda: texts(shelf) == ["from here"])
    shelf.file(dream.id).write_bytes(from_laptop(dream))
    if leave == "new dream":
        player.press("Ctrl+N")
    else:
        if leave == "stop":  # As at logging out.
            player.window.document.autosave.save_now()
        assert player.restart().text("scene-1") == "from here"
    assert texts(shelf) == ["from here", "from the laptop"]
    qtbot.waitUntil(lambda: "both are on the shelf" in words_in(player.window))


def test_a_copy_keeps_the_pictures_that_undo_brings_back(player, qtbot, tmp_path):
    shelf = player.start(dream := at("situation")).context.shelf
    (tmp_path / "kot.png").write_bytes(picture())
    player.drop(tmp_path / "kot.png")
    qtbot.waitUntil(lambda: bool(player.prose("scene-1") and player.dream.pictures))
    player.press("Ctrl+Z")
    assert player.window.document.autosave.save_now()
    assert not player.dream.pictures
    shelf.file(dream.id).write_bytes(from_laptop(dream))
    player.window.document.autosave.save_now()
    player.press("Ctrl+Shift+Z")
    assert (player.dream.id != dream.id, len(player.window.document.parcel().pictures)) == (True, 1)


@pytest.mark.parametrize(
    "name",
    [
        "dream (kopia powodująca konflikt na komputerze LAPTOP 2027-01-02).json",
        "dream.sync-conflict-20270102-101010-ABCDEFG.json",
        "dream (競合コピー).json",
        "Kopie von dream.json",
        "dream.json.conflict1",
    ],
)
def test_a_conflicted_copy_comes_onto_the_shelf_once_with_a_notice(player, qtbot, name):
    shelf = player.context.shelf
    shelf.add(dream := at("situation"), {})
    (copy := shelf.folder(dream.id) / name).write_bytes(from_laptop(dream))
    (shelf.folder(dream.id) / "dream (same).json").write_bytes(encode(dream))
    (shelf.folder(dream.id) / "notes.json").write_text("{}")
    player.start()
    qtbot.waitUntil(lambda: "A sync program left another version" in words_in(player.window))
    assert texts(shelf) == ["", "from the laptop"]
    (other,) = set(shelf.ids()) - {dream.id}
    shelf.move_to_bin(other)
    copy.write_bytes(from_laptop(dream))
    player.restart().window.controller.catch_up()
    assert "sync program" not in words_in(player.window)
    assert texts(shelf) == [""]


def test_a_conflicted_copy_left_while_the_app_runs_is_there_when_the_shelf_opens(player):
    shelf = player.start(at("situation")).context.shelf
    shelf.add(other := at("situation", seed=2), {})
    (shelf.folder(other.id) / "dream-LAPTOP.json").write_bytes(from_laptop(other))
    with player.answering("Close"):
        player.press("Ctrl+O")
    assert ("from the laptop" in texts(shelf), "sync program" in words_in(player.window)) == (
        True,
        True,
    )


@pytest.mark.parametrize("overtaken", [False, True])
def test_a_backup_holds_the_words_that_cannot_be_saved(player, monkeypatch, tmp_path, overtaken):
    shelf = player.start(dream := at("situation")).context.shelf
    fill_disk_for(monkeypatch, shelf.data_folder)
    if overtaken:
        shelf.file(dream.id).write_bytes(from_laptop(dream))
    player.type("precious")
    with player.answering(tmp_path / "all.zip", "Close") as said:
        player.menu("Back up the shelf…")
    backup.restore(elsewhere := Shelf(tmp_path / "new"), tmp_path / "all.zip")
    assert texts(elsewhere) == ["from the laptop"] * overtaken + ["precious"]
    assert ("your latest words" in said[1], [f.name for f in shelf.dreams.iterdir()]) == (
        True,
        [dream.id],
    )


def test_a_deleted_data_folder_is_made_again_for_words_typed(player, qtbot):
    shelf = player.start(at("situation")).context.shelf
    shutil.rmtree(shelf.data_folder)
    player.type("precious")
    qtbot.waitUntil(lambda: texts(shelf) == ["precious"])


def start_with_a_picture(player):
    (name, data), dream = prepare(picture(), "kot.png"), at("situation")
    dream.prose["cat"] = (Paragraph(style=Style.PICTURE, picture=name),)
    player.context.shelf.add(dream, {name: data})
    player.start().window.document.autosave.save_now()
    return {name: data}


@pytest.mark.parametrize("part", ["", "dreams/{id}", "dreams/{id}/pictures"])
def test_deleted_pictures_come_back_with_the_next_save(player, qtbot, part):
    pictures, shelf = start_with_a_picture(player), player.context.shelf
    shutil.rmtree(shelf.data_folder / part.format(id=player.dream.id))
    player.type("a")
    qtbot.waitUntil(lambda: shelf.parcel(player.dream).pictures == pictures)
    assert player.window.notice.isHidden()


def test_pictures_that_cannot_come_back_are_told_of_once(player, qtbot, monkeypatch):
    monkeypatch.setattr(spares, "MOST_SPARE_BYTES", 0)
    start_with_a_picture(player)
    shutil.rmtree(player.context.shelf.data_folder)
    player.type("a")
    qtbot.waitUntil(lambda: "1 picture of this dream is gone" in words_in(player.window))
    player.click(player.button("Close", player.window.notice))
    player.type("b")
    assert player.window.document.autosave.save_now()
    assert player.window.notice.isHidden()


def move_away(folder):
    folder.rename(folder.parents[1] / "in the bin")


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps a folder whose lock file is open")
@pytest.mark.parametrize("delete", [shutil.rmtree, move_away])
def test_a_deleted_data_folder_gets_its_dream_settings_and_lock_back(player, qtbot, delete):
    shelf = player.start(dream := at("situation")).context.shelf
    inbox = Inbox(shelf.data_folder)
    Doorbell(player.window, inbox)
    delete(shelf.data_folder)
    qtbot.waitUntil(lambda: "has been made again" in words_in(player.window))
    assert (shelf.ids(), load_settings(shelf.data_folder).last_dream) == ([dream.id], dream.id)
    assert take_lock(shelf.data_folder) is None
    inbox.knock(None)
    qtbot.waitUntil(lambda: not any(inbox.folder.iterdir()))


def test_a_read_only_data_folder_is_named_in_the_window(player, monkeypatch):
    folder = player.context.shelf.data_folder
    monkeypatch.setattr(os, "access", lambda path, _: path != folder)  # Root may write anywhere.
    assert f"cannot be saved in it: {folder}" in words_in(player.start().window)


@pytest.mark.parametrize("damaged", [b'{"language": "p', b'{"text_percent": 9000}', b""])
def test_damaged_settings_are_named_once(player, qtbot, damaged):
    (player.context.shelf.data_folder / "settings.json").write_bytes(damaged)
    player.start(at("situation"))
    qtbot.waitUntil(lambda: "settings.json”" in words_in(player.window))
    assert (player.context.shelf.data_folder / "settings.damaged.json").read_bytes() == damaged
    assert "settings.json" not in words_in(player.restart().window)


def test_a_damaged_own_pack_is_named_beside_other_news(player, qtbot):
    folder = player.context.shelf.data_folder
    (folder / "packs").mkdir()
    (folder / "packs" / "mine.toml").write_text("format = ")
    (folder / "settings.json").mkdir()
    player.start(replace(at("situation"), pack="mine"))
    qtbot.waitUntil(lambda: "mine.toml" in words_in(player.window))
    why = "permission is denied" if os.name == "nt" else "it is a folder"
    assert f"settings.json” cannot be read: {why}" in words_in(player.window)


def test_the_list_of_versions_shows_lengths_and_what_was_lost(player):
    player.start(at("situation")).paste(text="słowo " * 900)
    player.window.document.autosave.save_now()
    player.press("Ctrl+A")
    player.type("x")
    rows = []

    def look(dialog):
        rows.extend(dialog.listed.item(n).text() for n in range(dialog.listed.count()))
        player.click("Close")

    player.restart()
    with player.answering(look):
        player.menu("Earlier versions…")
    assert [row.split("\n")[1:] for row in rows[:2]] == [
        ["1 word"],
        ["900 words", "900 words are not in the next version"],
    ]


def test_each_file_dialog_remembers_its_own_folder(player, tmp_path):
    opened_in = []
    player.start(at("situation"))
    for folder in ("dreams", "backups"):
        (tmp_path / folder).mkdir()
    with player.answering(tmp_path / "dreams" / "sen.kocisen"):
        player.press("Ctrl+Shift+S")
    with player.answering(tmp_path / "backups" / "all.zip", "Close"):
        player.menu("Back up the shelf…")
    player.restart()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            QFileDialog, "getOpenFileName", lambda *given: (opened_in.append(given[2]), "")
        )
        player.press("Ctrl+Shift+O")
        player.menu("Restore a backup…")
        shutil.rmtree(tmp_path / "backups")
        player.menu("Restore a backup…")
    # Windows does not look for its Documents in the test's home.
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    usual = Path(documents) if os.name == "nt" else Path.home()
    assert opened_in == [str(tmp_path / "dreams"), str(tmp_path / "backups"), str(usual)]
