import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, typed
from koci_sen_gui.ui.pack_editor.dialog import open_pack_editor
from koci_sen_gui.ui.pack_editor.import_sheet import ImportSheet

CTRL = Qt.KeyboardModifier.ControlModifier
MINE = Pack(1, typed("Mine"), tables={"ally": {"owl": Row(typed("Owl"))}})


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.key(Qt.Key.Key_V, CTRL)


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(widget, kind(QPointF(5, 5), *how))


@pytest.fixture
def sheet(player, context):
    context.packs.save("mine", MINE)
    made = ImportSheet(player.open(), player.editor.document, None)
    made.show()
    player.focus_on(made)
    yield made
    made.hide()


def test_a_paste_is_previewed_and_taken_only_when_asked(player, sheet, qtbot):
    paste(player, "Weather (d6)\n1-3 Fog\n5-6 <b>Rain</b>")
    qtbot.waitUntil(sheet.preview.isVisible)
    assert sheet.preview.grid.model().index(1, 0).data() == "<b>Rain</b>"
    warning = "Row 3: there is a gap next to “<b>Rain</b>”: no row has 4."
    assert sheet.warnings.toPlainText() == warning
    assert player.saved() == MINE
    player.key(Qt.Key.Key_Return, CTRL)
    assert list(player.saved().tables["Weather"].values()) == [
        Row(typed("Fog"), weight=3),
        Row(typed("<b>Rain</b>"), weight=2),
    ]
    player.press("Undo")
    assert player.saved() == MINE


@pytest.mark.parametrize("replacing", [False, True])
def test_a_dropped_file_goes_into_one_of_the_games_tables(
    player, sheet, qtbot, tmp_path, replacing
):
    (tmp_path / "people.csv").write_text("Name;Hat\nŻuk;słomkowy, z piórkiem", "cp1250")
    drop(sheet.paste.viewport(), tmp_path / "people.csv")
    qtbot.waitUntil(sheet.preview.isVisible)
    player.choose(sheet.preview.destination, "Characters · Allies")
    if replacing:
        qtbot.keyClick(sheet.preview.replacing, Qt.Key.Key_Space)
    player.press("Import", sheet)
    rows = [Row(typed("Owl")), Row(typed("Żuk"), typed("hat: słomkowy, z piórkiem"))]
    assert list(player.saved().tables["ally"].values()) == rows[replacing:]


def test_an_unticked_table_stays_out_and_a_known_name_finds_its_table(player, sheet, qtbot):
    paste(player, "Dogs\n1. Rex\n2. Azor\n\nWrogowie\n1. Crow\n2. Rat")
    qtbot.waitUntil(sheet.preview.isVisible)
    qtbot.keyClick(sheet.preview.tables, Qt.Key.Key_Space)
    player.press("Import", sheet)
    assert list(player.saved().tables) == ["ally", "enemy"]


def test_a_refused_file_is_named_and_nothing_is_taken(player, sheet, qtbot, tmp_path, monkeypatch):
    (tmp_path / "book.pdf").write_bytes(b"%PDF-1.7")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "book.pdf"), ""))
    paste(player, "A\nB")
    qtbot.waitUntil(sheet.preview.isVisible)
    player.press("Choose a file…", sheet)
    assert "“book.pdf” is not a list" in sheet.problem.text()
    player.press("Import", sheet)
    assert player.saved() == MINE


def test_a_paste_past_the_limit_is_refused(player, sheet, qtbot):
    paste(player, "a" * (5 * 2**20 + 1))
    qtbot.waitUntil(sheet.problem.isVisible)
    assert "5 MB" in sheet.problem.text()


def test_a_paste_over_a_table_is_offered_to_that_table(player, context, qtbot):
    def take(sheet):
        qtbot.waitUntil(sheet.preview.isVisible)
        player.press("Import", sheet)

    context.packs.save("mine", MINE)
    player.open()
    player.turn_to("Enemies")
    player.in_next_dialog(take)
    paste(player, "Crow\nRat")
    assert player.texts("enemy") == [typed("Crow"), typed("Rat")]


@pytest.mark.parametrize("form", ["As a pack file, to pass on", "As a spreadsheet (XLSX)"])
def test_a_pack_travels_as_one_file(player, context, qtbot, tmp_path, monkeypatch, form):
    def take(sheet):
        qtbot.waitUntil(sheet.preview.isVisible)
        player.in_next_dialog(lambda editor: player.press("Close", editor))
        player.press("Import", sheet)

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "Cuda"), ""))
    player.open()
    player.pick("Export…", form)
    player.press("Close")
    (file,) = tmp_path.glob("Cuda.*")
    player.in_next_dialog(take)
    open_pack_editor(player.window, context, file=file)
    assert player.saved() == builtin_pack("wonder")


def test_a_cancelled_import_leaves_no_pack(player, context):
    player.in_next_dialog(lambda sheet: player.press("Cancel", sheet))
    open_pack_editor(player.window, context, importing=True)
    assert not context.packs.own()
