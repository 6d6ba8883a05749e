"""A player who prints, in a process of its own: Qt reads CUPS_SERVER and the scale only once.

Its arguments are a paper, then any of: booklet, backs, range, list, cancel, late.
"""

import sys
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QRadioButton, QSpinBox, QWidget

from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.printing.dialog import BookDialog
from koci_sen_gui.ui.printing.sources import OpenDream
from koci_sen_gui.ui.widgets.style import apply_theme
from tests.book.reading import written


def short_dream(sentences=1):
    dream = written(sentences=sentences, until=lambda game: len(game.challenges) > 1)
    dream.title, dream.created = "Sen", 1_800_000_000
    return dream


def print_book(window, context, paper, *wishes):
    dream = short_dream(120 if "cancel" in wishes else 1)
    dialog = BookDialog(window, OpenDream(DreamDocument(context, dream, None)), "print")
    choices = dialog.choices
    choices.paper.setCurrentIndex(choices.paper.findData(paper))
    choices.detail.setCurrentIndex(choices.detail.findData("story"))
    choices.format.setCurrentIndex(
        choices.format.findData("booklet" if "booklet" in wishes else "pdf")
    )
    choices.sides.setCurrentIndex(choices.sides.findData("backs" if "backs" in wishes else "both"))

    def watch():
        if isinstance(system_dialog := QApplication.activeModalWidget(), QPrintDialog):
            if "range" in wishes:
                system_dialog.findChild(QRadioButton, "printRange").setChecked(True)
                for name, page in (("to", 3), ("from", 2)):
                    system_dialog.findChild(QSpinBox, name).setValue(page)
            if "list" in wishes:
                system_dialog.findChild(QRadioButton, "pagesRadioButton").setChecked(True)
                system_dialog.findChild(QLineEdit, "pagesLineEdit").setText("2-3")
            QTest.keyClick(system_dialog, Qt.Key.Key_Return)
        elif (dialog.busy and "cancel" in wishes and dialog.progress.value() >= 2) or (
            dialog.busy
            and "late" in wishes
            and dialog.progress.value() > dialog.progress.maximum() / 2
        ):
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
        elif not dialog.busy and dialog.status.text():
            print(dialog.status.text())
            dialog.accept()

    QTimer(dialog, interval=20, timeout=watch).start()
    QTimer.singleShot(0, lambda: QTest.mouseClick(dialog.print_button, Qt.MouseButton.LeftButton))
    dialog.run()


if __name__ == "__main__":
    app = QApplication([])
    dark = Context(Shelf(Path.home()), Settings(dark_paper=True), "en")
    apply_theme(dark.theme, "en")
    main_window = QWidget()
    print_book(main_window, dark, *sys.argv[1:])
