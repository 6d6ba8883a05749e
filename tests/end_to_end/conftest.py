import os
import sys

import pytest

from player import Player
from screen import virtual_screen
from scripts.desktop import App


@pytest.fixture
def screen():
    if sys.platform != "linux":
        pytest.skip("needs Xvfb and xdotool")
    with virtual_screen() as made:
        yield made


@pytest.fixture
def app(screen, tmp_path):
    made = App(os.environ | screen.variables, tmp_path / "Łukasz Żółć" / "Mój sen")
    yield made
    made.kill()


@pytest.fixture
def player(screen, app):
    return Player(screen, app.shelf.data_folder)
