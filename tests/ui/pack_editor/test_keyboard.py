import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QRadioButton,
)

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Kind
from koci_sen_gui.story.gallery import scene_picture
from koci_sen_gui.tables import pack_file
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.importing import read_file
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from koci_sen_gui.tables.spreadsheet import to_spreadsheet
from koci_sen_gui.ui.pack_editor.import_sheet import ImportSheet
from koci_sen_gui.ui.window.main_window import MainWindow
from tests.ui.player import Player, settle, words_in

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
WONDER = builtin_pack("wonder")
MINE = Pack(1, typed("Mine"), tables={"ally": {"owl": Row(typed("Owl"))}})


@pytest.fixture
def editor(player, context):
    context.packs.save("my-book", MINE)
    return player.open()


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.key(Qt.Key.Key_V, CTRL)


def test_tab_goes_from_cell_to_cell_and_enter_to_the_next_scene(player, editor):
    player.type("\nhope\t7\tA gate\t\t\tIt swings wide.\nstr\tA wall\tIt leans.")
    player.key(Qt.Key.Key_Backtab, SHIFT)
    player.type("A fence\n")
    assert player.saved().scenes == {
        "AH": Scene(Kind.HOPE, 7, typed("A gate"), won=typed("It swings wide.")),
        "2H": Scene(Kind.STRENGTH, None, typed("A fence"), typed("It leans.")),
    }
    player.key(Qt.Key.Key_Escape)
    assert editor.contents.hasFocus()
    player.type("\n")
    player.key(Qt.Key.Key_Tab, CTRL)
    assert QApplication.focusWidget().text() == "Draw a card"


@pytest.mark.parametrize(
    ("part", "cell"), [("Scenes", (0, 3)), ("Allies", (0, 0)), ("Allies", (1, 0)), ("About", ())]
)
def test_a_field_is_saved_while_it_is_typed_and_undoes_whole(player, editor, qtbot, part, cell):
    def stored():
        return pack_file.encode(player.saved(), "").decode()

    player.turn_to(part)
    if cell:
        player.click((editor.scenes if part == "Scenes" else editor.rows).grid, *cell)
    else:
        editor.about.fields["author"].setFocus()
    player.type("Grey ")
    qtbot.waitUntil(lambda: "Grey" in stored())
    player.type("wolf")
    qtbot.waitUntil(lambda: "Grey wolf" in stored())
    player.type("\n")
    assert stored().count("Grey") == 1
    player.press("Undo")
    assert player.saved() == MINE


def test_esc_takes_back_what_was_already_saved(player, editor, qtbot):
    player.type("\n\tA gate")
    qtbot.waitUntil(lambda: bool(player.saved().scenes))
    player.key(Qt.Key.Key_Escape)
    assert player.saved() == MINE


def test_a_paste_fills_the_cell_or_the_cells_from_it_on(player, editor):
    player.click(editor.scenes.grid, 1, 2)
    paste(player, "A gate\tIt hums.\nA wall\tIt leans.\n")
    player.click(editor.scenes.grid, 1, 4)
    paste(player, "Open it before the last of the light is\ngone, quietly.\n")
    scenes = player.saved().scenes
    assert {card: (s.title, s.situation, s.challenge) for card, s in scenes.items()} == {
        "2H": (
            typed("A gate"),
            typed("It hums."),
            typed("Open it before the last of the light is gone, quietly."),
        ),
        "3H": (typed("A wall"), typed("It leans."), {}),
    }
    player.turn_to("Allies")
    player.click(editor.rows.grid, 0)
    paste(player, "Fox, the elder")
    assert player.texts("ally") == [typed("Fox, the elder")]


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Q♠ It hums. (Hope 3)", "QS"),
        ("It hums. (Hope 3)\nIt leans. (Fear)", "2H"),
        ("A gate\tIt hums.\tHope 3\nA wall\tIt leans.\tFear", "2H"),
    ],
)
@pytest.mark.parametrize("column", [0, 3])
def test_pasted_lines_become_scenes(player, editor, qtbot, text, card, column):
    def take(sheet):
        qtbot.waitUntil(sheet.preview.isVisible)
        player.press("Import", sheet)

    player.click(editor.scenes.grid, 1, column)
    player.in_next_dialog(take)
    paste(player, text)
    scene = player.saved().scenes[card]
    assert (scene.situation, scene.difficulty) == (typed("It hums."), 3)
    assert player.saved().tables == MINE.tables


@pytest.mark.parametrize("pack", [MINE, WONDER], ids=["borrowed", "copied"])
def test_a_scene_written_over_keeps_nothing_but_a_corrected_one_all(player, context, pack):
    context.packs.save("mine", pack)
    grid = player.open().scenes.grid
    player.click(grid, 0, 2)
    player.type("My gate\tIt hums at night.\n")
    scene, old = player.saved().scenes["AH"], WONDER.scenes["AH"]
    assert (scene.title, list(scene.situation.values())) == (
        {"en": "My gate"},
        ["It hums at night."],
    )
    assert scene == Scene(old.kind, old.difficulty, scene.title, scene.situation)
    assert not scene_picture("mine", "AH", scene)
    player.click(grid, 1, 3)
    old = WONDER.scenes["2H"]
    paste(player, f"Oh! {old.situation['en']}")
    scene = player.saved().scenes["2H"]
    assert scene.situation == old.situation | {"en": f"Oh! {old.situation['en']}"}
    assert (scene.title, scene.won, scene.host) == (old.title, old.won, old.host)


def test_a_tale_is_listed_as_it_is_told_and_a_list_jumps_to_its_parts(player, editor):
    player.turn_to("Tales")
    player.press("Start from the usual tale")
    parts, grid = editor.tales.parts, editor.tales.grid
    names = [parts.itemText(at) for at in range(parts.count())]
    told = ["The call", "The sign", "Early clue 1", "The trail", "Early clue 5", "The turn"]
    told += ["Late clue 3", "The setback", "The climax", "The ending"]
    assert [name for name in names if name in told] == told
    QTest.keyClick(parts, Qt.Key.Key_End)
    assert grid.currentIndex().siblingAtColumn(0).data() == "The waking · Before the turn"
    player.click(grid, 0, 1)
    assert parts.currentText() == "Title"


def test_no_word_is_cut_in_a_characters_columns_and_the_slot_is_explained(player, editor):
    editor.resize(1000, 616)
    editor.document.turn_to("wonder", "ally", "pl")
    settle()
    grid = editor.rows.grid
    model = grid.model()
    for column in range(model.columnCount()):
        cells = [model.index(row, column) for row in range(model.rowCount())]
        metrics = QFontMetrics(cells[0].data(Qt.ItemDataRole.FontRole))
        words = [word for cell in cells for word in cell.data().split()]
        assert max(map(metrics.horizontalAdvance, words)) < grid.columnWidth(column) - 8
    assert "with {deed}" in words_in(editor)


def test_a_tale_and_its_rows_are_edited(player, editor):
    player.turn_to("Tales")
    player.press("Start from the usual tale")
    grid = editor.tales.grid
    parts = [grid.model().index(row, 0).data() for row in range(grid.model().rowCount())]
    assert not [part for part in parts if "_" in part or part.split(" · ")[-1].islower()]
    player.click(grid, parts.index("Early clue 2 · After a loss"), 1)
    player.type("The mill is gone.\n")
    assert player.saved().tales["open"].early[1].lost["en"] == "The mill is gone."
    editor.document.turn_to(section="encounter_who")
    player.click(editor.rows.grid, 0)
    player.type("An old crane\t\t\tthe crane\n")
    (row,) = player.saved().tables["encounter_who"].values()
    assert row == Row(typed("An old crane"), short_name=typed("the crane"))


def test_an_author_raises_the_format_and_survives_a_workbook(player, editor, tmp_path):
    player.turn_to("About")
    player.type("\n\tThe night shift\n")
    assert (player.saved().format, player.saved().author) == (2, "The night shift")
    (tmp_path / "p.xlsx").write_bytes(to_spreadsheet(player.saved(), Translator("pl")))
    assert read_file(tmp_path / "p.xlsx").about.author == "The night shift"


def test_a_pack_file_handed_to_the_window_opens_its_import(player, context, qtbot, tmp_path):
    window = MainWindow(context)
    qtbot.addWidget(window)
    window.show()
    (tmp_path / "mine.toml").write_bytes(pack_file.encode(MINE, ""))
    opened = []
    player.in_next_dialog(lambda sheet: opened.append(type(sheet)))
    window.bring_to_front(tmp_path / "mine.toml")
    assert opened == [ImportSheet]


def test_every_field_has_a_name(player, editor):
    for part in ("About", "Scenes", "Tales", "Allies"):
        player.turn_to(part)
        kinds = (QAbstractItemView, QComboBox, QLineEdit)
        fields = [w for kind in kinds for w in editor.findChildren(kind) if w.isVisible()]
        reached = [w for w in fields if w.focusPolicy() != Qt.FocusPolicy.NoFocus]
        assert reached
        assert all(w.accessibleName() for w in reached)


def test_the_author_is_named_where_packs_are_chosen(context, qtbot):
    context.packs.save("mine", Pack(2, typed("Mine"), author="The night shift"))
    window = MainWindow(context)
    qtbot.addWidget(window)
    window.show()
    (mine,) = [b for b in window.findChildren(QRadioButton) if "Mine" in b.text()]
    mine.click()
    shown = [label.text() for label in window.findChildren(QLabel) if label.isVisible()]
    assert "Written by: The night shift" in shown


def test_a_pack_dropped_on_the_window_opens_its_import(context, qtbot, tmp_path):
    (tmp_path / "mine.toml").write_bytes(pack_file.encode(MINE, ""))
    at_the_window, opened = Player(context, qtbot).start(), []
    with at_the_window.answering(lambda sheet: (opened.append(type(sheet)), sheet.reject())):
        at_the_window.drop(tmp_path / "mine.toml")
    at_the_window.quit()
    assert opened == [ImportSheet]
