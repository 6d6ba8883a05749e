import gc

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets import tasks
from koci_sen_gui.ui.widgets.announcing import announcer
from koci_sen_gui.ui.widgets.style import apply_theme
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def garbage_collected_on_this_thread():
    """As in the app, so that no working thread frees a Qt object."""
    gc.disable()
    yield
    gc.collect(0)
    gc.enable()


@pytest.fixture
def context(qapp, tmp_path):
    shelf = Shelf(tmp_path / "Łukasz Żółć" / "Mój sen")
    shelf.dreams.mkdir(parents=True)
    made = Context(shelf, Settings(motion=False), "en", seed=1)
    apply_theme(made.theme, "en")
    return made


@pytest.fixture
def player(context, qtbot):
    made = Player(context, qtbot)
    yield made
    made.quit()
    QApplication.clipboard().clear()


@pytest.fixture
def announced(qapp, monkeypatch):
    """All that a screen reader is told, one entry for each gesture."""
    said = []
    announcer.cache_clear()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    announcer().said.connect(said.append)
    return said


@pytest.fixture(autouse=True)
def no_waiting_dialog(monkeypatch):
    """Whether it comes up depends on the machine's load, and it would take the focus."""
    monkeypatch.setattr(tasks, "_UNNOTICED_SECONDS", 60)


@pytest.fixture
def window(qtbot, context):
    """A bare one of the smallest size, for a dialog to open over."""
    made = QWidget()
    qtbot.addWidget(made)
    made.resize(1024, 640)
    made.show()
    return made
