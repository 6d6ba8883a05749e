import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea, QWidget

from koci_sen_gui.i18n import Translator
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.ui.help.about import AboutDialog
from koci_sen_gui.ui.help.licences import LicencesDialog
from koci_sen_gui.ui.help.notices import notices
from koci_sen_gui.ui.widgets.style import apply_theme


@pytest.fixture
def window(qtbot):
    made = QWidget()
    made.resize(1024, 640)
    qtbot.addWidget(made)
    return made


def test_about_leads_to_the_licences_which_are_read_by_keyboard(qtbot, context, window):
    about, seen = AboutDialog(window, context), {}
    about.show()

    def read():
        dialog = QApplication.activeModalWidget()
        seen["first"] = dialog.terms.toPlainText()
        qtbot.keyClicks(dialog.titles, "Qt")
        seen["qt"] = dialog.terms.toPlainText()
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)

    QTimer.singleShot(0, read)
    (button,) = (b for b in about.findChildren(QPushButton) if b.text() == "Licences")
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    assert "MIT License" in seen["first"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in seen["qt"]
    assert "GNU GENERAL PUBLIC LICENSE" in seen["qt"]


def test_the_libraries_that_libraries_need_have_notices_and_the_test_tools_do_not():
    found = {title.lower(): text for title, text in notices().items()}
    assert {"python", "typst", "pillow", "chunspell", "lxml", "mdurl", "pdfium"} <= found.keys()
    assert not {"pytest", "ruff", "babel"} & found.keys()
    assert "Compiled into it:" in found["typst"]
    assert "Mozilla Public License Version 2.0" in found["rust crates"]
    assert [title for title, text in found.items() if len(text) < 500] in ([], ["python"])


def test_every_font_has_a_notice():
    families = {path.stem.partition("-")[0] for path in (RESOURCES / "fonts").glob("*.ttf")}
    assert families and families <= notices().keys()


@pytest.mark.parametrize("dialog_class", [AboutDialog, LicencesDialog])
@pytest.mark.parametrize("language", ["en", "pl"])
def test_large_text_fits_the_smallest_window(context, window, dialog_class, language):
    context.tr, context.settings.text_percent = Translator(language), 200
    apply_theme(context.theme, language)
    dialog = dialog_class(window, context)
    dialog.show()
    QApplication.processEvents()
    area = dialog.findChild(QScrollArea)
    assert dialog.width() <= 1024 and dialog.height() <= 640
    assert area.widget().width() <= area.viewport().width()
