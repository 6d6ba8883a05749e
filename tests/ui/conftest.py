import pytest
from PySide6.QtWidgets import QApplication

from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.ui.context import Context
from koci_sen_gui.ui.kit import tasks
from koci_sen_gui.ui.kit.style import dress
from tests.ui.player import Player


@pytest.fixture
def context(qapp, tmp_path):
    shelf = Shelf(tmp_path / "Łukasz Żółć" / "Mój sen")
    shelf.dreams.mkdir(parents=True)
    made = Context(shelf, Settings(motion=False), "en", seed=1)
    dress(made.theme, "en")
    return made


@pytest.fixture
def player(context, qtbot):
    made = Player(context, qtbot)
    yield made
    made.quit()
    QApplication.clipboard().clear()


@pytest.fixture(autouse=True)
def no_waiting_dialog(monkeypatch):
    """Whether it comes up depends on the machine's load, and it would take the focus."""
    monkeypatch.setattr(tasks, "_UNNOTICED_SECONDS", 60)
