"""The book dialog, used as a player uses it."""

import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QScrollArea, QWidget

from koci_sen_gui.book import export
from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.prose import plain
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.printing import dialog as book_dialog
from koci_sen_gui.ui.printing.sources import OpenDream
from koci_sen_gui.ui.widgets.style import apply_theme
from tests.book.reading import page_texts, photo, text_in, written

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PATIENCE = 30_000


def go_on(qtbot, dialog):
    qtbot.keyClick(dialog.focusWidget() or dialog, Key.Key_Return, CTRL)


def says(qtbot, dialog, words):
    qtbot.waitUntil(lambda: words in dialog.status.text(), timeout=PATIENCE)


def choose(qtbot, combo, key):
    qtbot.keyClick(combo, Key.Key_Home)
    for _ in range(combo.findData(key)):
        qtbot.keyClick(combo, Key.Key_Down)


def test_one_key_saves_a_pdf_with_what_was_just_typed(qtbot, context, opened, folder):
    dream = written("pl")
    dialog = opened(dream, "pdf")
    qtbot.keyClicks(dialog.choices.title, "../My: dream?")
    qtbot.keyClicks(dialog.choices.author, "Ada")
    qtbot.keyClicks(dialog.choices.dedication, "For you")
    dialog.choices.dedication.setFocus()
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")
    cover, _, _, _, dedication, contents, *_ = page_texts(folder / "My dream.pdf")
    assert "My: dream?" in cover and "Ada" in cover
    assert "For you" in dedication and "Podróż" in contents
    assert (dream.title, dream.author, dream.dedication) == ("../My: dream?", "Ada", "For you")
    assert opened(written()).choices.author.text() == context.settings.author == "Ada"


def test_the_title_and_the_dedication_are_typeset_like_prose(qtbot, opened):
    dream = written("pl")
    choices = opened(dream).choices
    qtbot.keyClicks(choices.title, '"Sen" - tom 1')
    qtbot.keyClicks(choices.dedication, '- Dla "Ciebie"... 6"')
    qtbot.keyClick(choices.dedication, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(choices.dedication, "!")
    assert (dream.title, dream.dedication) == ("„Sen” – tom 1", '– Dla „Ciebie”… 6"!')


@pytest.mark.parametrize("kind", ["epub", "md"])
def test_the_other_formats_follow_the_choices(kind, qtbot, opened, folder):
    dialog = opened(intent="other")
    choose(qtbot, dialog.choices.format, kind)
    choose(qtbot, dialog.choices.language, "pl")
    choose(qtbot, dialog.choices.detail, "everything")
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")
    (out,) = folder.glob(f"*.{kind}")
    assert all(words in text_in(out) for words in ("Start of scene-1.", "Rozdział 1", "Nadzieja"))


def test_the_preview_shows_the_pages_that_are_saved(qtbot, opened, folder):
    dialog = opened(intent="pdf")
    spread, place = dialog.preview.spread, dialog.preview.place

    def corner_of_the_cover():
        picture = spread.grab().toImage()
        return picture.pixelColor(picture.width() // 2, 14).lightness()

    assert corner_of_the_cover() < 60
    qtbot.keyClick(dialog.choices.ink_saving, Key.Key_Space)
    choose(qtbot, dialog.choices.paper, "a5")
    qtbot.waitUntil(lambda: round(dialog.preview.pages.size.width()) == 420, timeout=PATIENCE)
    assert corner_of_the_cover() == 255
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")
    count = len(PdfReader(next(folder.iterdir())).pages)
    assert place.text() == f"Page 1 of {count}"
    qtbot.keyClick(spread, Key.Key_Right)
    qtbot.mouseClick(dialog.preview.forward, Qt.MouseButton.LeftButton)
    assert place.text() == f"Pages 4–5 of {count}"
    qtbot.keyClick(spread, Key.Key_End)
    assert place.text().endswith(f"{count} of {count}")


def test_a_booklet_comes_with_a_word_on_turning_the_sheets(qtbot, opened):
    dialog = opened()
    assert not dialog.choices.folding.isVisible()
    choose(qtbot, dialog.choices.format, "booklet")
    assert dialog.choices.folding.isVisible() and "short edge" in dialog.choices.folding.text()
    qtbot.waitUntil(lambda: dialog.preview.place.text().endswith("front"), timeout=PATIENCE)


def test_a_print_shop_gets_two_files_and_is_told_what_they_are(qtbot, opened, folder, monkeypatch):
    dream = written()
    dream.title = "Sen"
    dialog = opened(dream, "pdf")
    choose(qtbot, dialog.choices.format, "print-shop")
    dialog.choices.spine.selectAll()
    qtbot.keyClicks(dialog.choices.spine, "6.5")
    qtbot.waitUntil(lambda: dialog.preview.place.text() == "The cover", timeout=PATIENCE)
    go_on(qtbot, dialog)
    says(qtbot, dialog, "Sen-cover.pdf")
    pages, cover = dialog.choices.advice.text().splitlines()
    assert f"{len(PdfReader(folder / 'Sen.pdf').pages)} pages" in pages and "6.5 mm" in cover
    (folder / "Sen-cover.pdf").write_bytes(b"my own cover")
    monkeypatch.setattr(book_dialog.dialogs, "ask", lambda *question: 0)
    go_on(qtbot, dialog)
    assert not dialog.busy and (folder / "Sen-cover.pdf").read_bytes() == b"my own cover"


def test_a_saved_book_or_its_folder_can_be_opened(qtbot, opened, folder, monkeypatch):
    asked = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: asked.append(url.toLocalFile()))
    dialog = opened(intent="pdf")
    assert not dialog.saved.isVisible() and not dialog.choices.paper.isVisible()
    qtbot.mouseClick(dialog.choices.designs.tiles["colouring"], Qt.MouseButton.LeftButton)
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")
    for one in (dialog.saved.open_file, dialog.saved.open_folder):
        assert one.isVisible()
        qtbot.mouseClick(one, Qt.MouseButton.LeftButton)
    assert list(map(Path, asked)) == [*folder.iterdir(), folder]
    assert "Draw what you see" in text_in(Path(asked[0]))
    assert "could not be opened" in dialog.status.text()


def test_a_photo_from_a_file_becomes_the_cover(qtbot, opened, tmp_path, monkeypatch):
    (file := tmp_path / "zdjęcie.jpg").write_bytes(photo(900, 600, "#00ff00"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    dream = written()
    dialog = opened(dream)
    qtbot.keyClick(dialog.choices.unfold, Key.Key_Space)
    qtbot.keyClick(dialog.choices.cover.box, Key.Key_End)

    def middle():
        return dialog.preview.pages.picture(0, QSize(20, 28)).pixelColor(10, 20)

    qtbot.waitUntil(lambda: middle().green() > 240 and middle().red() < 15, timeout=PATIENCE)
    assert dream.pictures == {dream.looks["cover"]}
    qtbot.keyClick(dialog.choices.cover.box, Key.Key_Home)
    assert "cover" not in dream.looks


def test_warnings_show_before_anything_is_saved(opened):
    dream = written()
    dream.prose["scene-1"] = plain("\U0010fffd")
    assert "U+10FFFD" in opened(dream).status.text()


def test_a_failed_save_says_why_and_can_be_tried_again(qtbot, opened, folder):
    dialog = opened(intent="pdf")
    folder.rmdir()
    go_on(qtbot, dialog)
    says(qtbot, dialog, "there is no such file or folder")
    folder.mkdir()
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")


def test_long_work_shows_progress_and_esc_cancels_it(qtbot, opened, folder, monkeypatch):
    dream, held, finished = written(), Event(), Event()
    dream.title = "Old"
    (folder / "Old.epub").write_bytes(b"the old book")
    dialog = opened(dream, "other")

    def slowly(*arguments):
        held.wait(PATIENCE / 1000)
        edition = export.render(*arguments)
        finished.set()
        return edition

    monkeypatch.setattr(book_dialog, "render", slowly)
    go_on(qtbot, dialog)
    go_on(qtbot, dialog)
    assert dialog.progress.isVisible() and dialog.close_button.text() == "Cancel"
    qtbot.keyClick(dialog, Key.Key_Escape)
    held.set()
    qtbot.waitUntil(finished.is_set, timeout=PATIENCE)
    qtbot.wait(100)
    assert dialog.isVisible() and dialog.status.text() == "Cancelled."
    assert (folder / "Old.epub").read_bytes() == b"the old book"
    qtbot.keyClick(dialog, Key.Key_Escape)
    assert not dialog.isVisible()


def test_with_no_printer_it_offers_a_pdf(qtbot, opened, folder, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog, seen = opened(), []

    def answer():
        if (offer := QApplication.activeModalWidget()) and offer.isActiveWindow():
            seen.extend(label.text() for label in offer.findChildren(QLabel))
            go_on(qtbot, offer)

    watch = QTimer(dialog, interval=20, timeout=answer)
    watch.start()
    go_on(qtbot, dialog)
    says(qtbot, dialog, "saved")
    assert "No printer" in seen
    assert [path.suffix for path in folder.iterdir()] == [".pdf"]


def test_it_can_be_closed_before_the_first_preview(qtbot, context, window):
    QTimer.singleShot(0, lambda: qtbot.keyClick(QApplication.activeModalWidget(), Key.Key_Escape))
    book_dialog.BookDialog(
        window, OpenDream(DreamDocument(context, written(sentences=60), None)), "print"
    ).run()
    qtbot.waitUntil(lambda: not window.findChildren(book_dialog.BookDialog))


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("percent", [100, 200])
def test_it_fits_a_small_window_and_every_control_has_a_name(
    language, percent, qtbot, context, opened
):
    context.tr, context.settings.text_percent = Translator(language), percent
    apply_theme(context.theme, language)
    dialog = opened()
    choose(qtbot, dialog.choices.format, "print-shop")
    qtbot.keyClick(dialog.choices.unfold, Key.Key_Space)
    qtbot.wait(30)
    assert dialog.width() <= 1024 and dialog.height() <= 640
    for area in dialog.findChildren(QScrollArea):
        assert area.horizontalScrollBar().maximum() == 0
    for widget in (dialog.preview, dialog.close_button, dialog.print_button):
        assert dialog.rect().contains(QRect(widget.mapTo(dialog, QPoint()), widget.size()))
    for widget in dialog.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert widget.accessibleName() or widget.text()


def test_the_heavy_libraries_wait_until_they_are_needed():
    code = "import sys, koci_sen_gui.ui.printing.dialog; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    heavy = {"typst", "pypdf", "docx", "jinja2", "PySide6.QtPdf", "PySide6.QtPrintSupport"}
    assert heavy.isdisjoint(loaded.stdout.split())
