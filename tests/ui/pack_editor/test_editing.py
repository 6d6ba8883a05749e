import errno

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QScrollArea

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Kind
from koci_sen_gui.storage.packs import Packs
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from koci_sen_gui.ui.pack_editor.import_sheet import ImportSheet
from koci_sen_gui.ui.pack_editor.pack_document import Part
from koci_sen_gui.ui.widgets.style import apply_theme

CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
WONDER = builtin_pack("wonder")
ALLIES = {name: Row(typed(name)) for name in ("Owl", "Fox", "Elk")}


@pytest.fixture
def editor(player, context):
    context.packs.save("mine", Pack(1, typed("Mine"), tables={"ally": ALLIES}))
    player.open()
    player.turn_to("Allies")
    return player.editor


def shown(page):
    return " ".join(label.text() for label in page.findChildren(QLabel))


def test_a_shipped_pack_is_only_changed_in_a_copy(player, context):
    editor = player.open()
    player.click(editor.scenes.grid, 0, 2)
    player.type("\n")
    assert QApplication.focusWidget() is editor.scenes.grid
    player.press("Make a copy")
    assert (player.saved().scenes, player.saved().tables) == (WONDER.scenes, WONDER.tables)
    player.click(editor.scenes.grid, 0, 2)
    player.type("Mine now\n")
    assert player.saved().scenes["AH"].title == WONDER.scenes["AH"].title | {"en": "Mine now"}
    assert context.packs.find("wonder").scenes["AH"].title["en"] != "Mine now"


def test_an_empty_pack_is_named_and_filled_from_the_keyboard(player):
    editor = player.open()
    player.pick("New pack…", "Empty")
    player.type("Harbour\n")
    player.turn_to("Coat")
    player.press("Add a row")
    player.type("Ginger\n \n<b>Soot</b>\n")
    assert editor.isVisible()
    assert player.saved().name == typed("Harbour")
    assert player.texts("cat_coat") == [typed("Ginger"), typed("<b>Soot</b>")]


def test_rows_are_weighted_moved_and_removed_and_each_step_undoes(player, editor):
    grid = editor.rows.grid
    player.click(grid, 0, 2)
    player.type("6\n")
    assert grid.model().index(0, 3).data() == "75%"
    player.key(Qt.Key.Key_Down, ALT)
    player.press("Move down")
    player.click(grid, 0)
    player.key(Qt.Key.Key_Delete)
    edited = [("Elk", ALLIES["Elk"]), ("Owl", Row(typed("Owl"), weight=6))]
    assert list(player.saved().tables["ally"].items()) == edited
    for _ in range(4):
        player.key(Qt.Key.Key_Z, CTRL)
    assert list(player.saved().tables["ally"].items()) == list(ALLIES.items())
    for _ in range(4):
        player.press("Redo")
    assert list(player.saved().tables["ally"].items()) == edited


def test_an_emptied_row_is_gone_and_esc_leaves_a_cell_as_it_was(player, editor):
    player.click(editor.rows.grid, 0)
    player.type(" \n")
    player.click(editor.rows.grid, 0)
    player.type("Wolf")
    player.key(Qt.Key.Key_Escape)
    assert editor.isVisible()
    assert player.texts("ally") == [typed("Fox"), typed("Elk")]


@pytest.mark.parametrize("leave", ["another table", "Ctrl+Enter", "closing"])
def test_what_is_being_typed_lands_in_its_own_cell(player, editor, leave):
    player.click(editor.rows.grid, 1)
    player.type("Wolf")
    if leave == "another table":
        player.turn_to("Enemies")
    elif leave == "Ctrl+Enter":
        player.key(Qt.Key.Key_Return, CTRL)
    else:
        editor.close()
    assert editor.isVisible() == (leave == "another table")
    assert player.saved().tables == {"ally": ALLIES | {"Fox": Row(typed("Wolf"))}}


def test_a_cell_can_start_with_a_letter_typed_with_altgr(player, editor):
    player.click(editor.rows.grid, 0)
    altgr_z = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Z, CTRL | ALT, "Ż")
    QApplication.sendEvent(editor.rows.grid, altgr_z)
    player.type("uk\n")
    assert player.texts("ally")[0] == typed("Żuk")


def test_a_translation_stands_beside_the_first_wording(player, editor):
    player.choose(editor.language, "Polski")
    player.click(editor.rows.grid, 0)
    player.type("Sowa\n")
    assert player.texts("ally")[0] == {"und": "Owl", "pl": "Sowa"}


def test_a_trial_roll_follows_the_weights_and_an_empty_table_rolls_the_first_pack(player, editor):
    player.click(editor.rows.grid, 2, 2)
    player.type("99999\n")
    for _ in range(5):
        player.press("Try a roll")
        assert "You roll: Elk" in shown(editor.rows)
    player.turn_to("Eyes")
    player.press("Try a roll")
    assert any(row.text["en"] in shown(editor.rows) for row in WONDER.tables["cat_eyes"].values())
    player.press("Start from the usual rows")
    assert player.saved().tables["cat_eyes"] == WONDER.tables["cat_eyes"]


def test_a_table_of_ones_own_is_made_renamed_and_deleted(player, editor):
    def name_it(button, name):
        player.in_next_dialog(lambda _: player.type(f"{name}\n"))
        player.press(button)
        player.focus_on(editor)

    name_it("New table…", "Weather")
    assert list(player.saved().tables) == ["ally"]
    player.type("Fog\n")
    name_it("Rename the table…", "ally")
    assert "already" in editor.note.text()
    name_it("Rename the table…", "Sky")
    assert (list(player.saved().tables), player.texts("Sky")) == (["ally", "Sky"], [typed("Fog")])
    player.press("Delete the table")
    assert player.saved().tables == {"ally": ALLIES}


def test_a_scene_keeps_a_difficulty_only_while_it_is_of_hope(player, editor):
    player.turn_to("Scenes")
    grid = editor.scenes.grid
    player.click(grid, 0, 1)
    player.type("9\n")
    assert (list(player.saved().scenes), player.saved().scenes["AH"].difficulty) == (["AH"], 9)
    player.click(grid, 0, 0)
    player.type("\n")
    player.key(Qt.Key.Key_Down)
    scene = player.saved().scenes["AH"]
    assert (scene.kind, scene.difficulty) == (Kind.STRENGTH, None)
    player.press("Clear the scene")
    assert not player.saved().scenes
    player.press("Draw a card")
    assert "You draw: " in shown(editor.scenes)


def test_my_book_borrows_no_scene(player, context):
    context.packs.save("my-book", Pack(1, {}, scenes={"2H": Scene(Kind.FEAR)}))
    editor = player.open()
    assert editor.packs.currentText() == "My book"
    player.click(editor.scenes.grid, 0, 0)
    player.type("\n")
    player.key(Qt.Key.Key_Down)
    assert player.saved().scenes == {"AH": Scene(Kind.HOPE, 4), "2H": Scene(Kind.FEAR)}


def test_deleting_a_pack_asks_first_and_undoes(player, editor, context):
    for answer, left in (("Cancel", ["mine"]), ("Delete", [])):
        player.in_next_dialog(lambda dialog, answer=answer: player.press(answer, dialog))
        player.press("Delete the pack")
        assert Packs(context.shelf.data_folder).own() == left
    player.press("Undo")
    assert player.saved().tables == {"ally": ALLIES}


def test_a_full_disk_costs_no_edit(player, editor, monkeypatch):
    def full(path, _):
        raise OSError(errno.ENOSPC, "", str(path))

    with monkeypatch.context() as disk:
        disk.setattr("koci_sen_gui.storage.packs.write_atomically", full)
        player.click(editor.rows.grid, 0)
        player.type("Wolf\n")
        player.in_next_dialog(lambda dialog: player.press("Go back", dialog))
        player.press("Close")
        assert editor.isVisible()
        assert "the disk is full" in editor.note.text()
        assert player.texts("ally")[0] == typed("Owl")
    player.press("Close")
    assert not editor.isVisible()
    assert player.texts("ally")[0] == typed("Wolf")


def test_a_damaged_pack_is_named(player, context):
    (context.shelf.data_folder / "packs").mkdir()
    (context.shelf.data_folder / "packs" / "torn.toml").write_text("format = ")
    assert "“torn.toml” cannot be read" in player.open().note.text()


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("percent", [100, 200])
def test_nothing_is_clipped_in_a_small_window(player, context, qtbot, language, percent):
    def check(sheet):
        qtbot.wait(1)
        assert sheet.width() <= 1024
        assert sheet.height() <= 640
        assert not sheet.findChild(QScrollArea).horizontalScrollBar().maximum()
        for button in filter(QPushButton.isVisible, sheet.findChildren(QPushButton)):
            assert button.width() >= button.sizeHint().width(), button.text()

    context.tr, context.settings.text_percent = Translator(language), percent
    apply_theme(context.theme, language)
    context.packs.save("mine", Pack(1, typed("Long " * 40), tables={"Own " * 40: ALLIES}))
    editor = player.open()
    for pack_id in ("wonder", "mine"):
        for section in (*Part, "hint_before", "Own " * 40):
            editor.document.turn_to(pack_id, section)
            check(editor)
    sheet = ImportSheet(editor, editor.document, "Allies\n1. A\n3. B\n\nCats\n1. C\n2. D")
    sheet.show()
    qtbot.waitUntil(sheet.preview.isVisible)
    check(sheet)
    sheet.reject()
