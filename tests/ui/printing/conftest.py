from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog
from shiboken6 import Shiboken

from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.printing.dialog import BookDialog
from koci_sen_gui.ui.printing.sources import OpenDream
from tests.book.reading import written


@pytest.fixture
def opened(qtbot, context, window):
    """Opens the dialog and waits for its first preview."""
    dialogs, documents = [], []

    def open_dialog(dream=None, intent="print"):
        documents.append(DreamDocument(context, dream or written(), None))
        dialog = BookDialog(window, OpenDream(documents[-1]), intent)
        dialogs.append(dialog)
        with qtbot.waitActive(dialog):
            dialog.show()
            dialog.activateWindow()
        qtbot.waitUntil(lambda: dialog.preview.pages is not None, timeout=30_000)
        return dialog

    yield open_dialog
    for dialog in dialogs:
        dialog.done(0)
    for document in documents:  # Or the next test's worker would collect it, timers and all.
        document.close()
        Shiboken.delete(document)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where the player saves, accepting the name that is suggested."""
    chosen = tmp_path / "Moje książki"
    chosen.mkdir()

    def accept(parent, title, suggested, kinds):
        return str(chosen / Path(suggested).name), kinds

    monkeypatch.setattr(QFileDialog, "getSaveFileName", accept)
    return chosen
