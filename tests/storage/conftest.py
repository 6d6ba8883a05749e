import pytest

from koci_sen_gui.storage.shelf import Shelf


@pytest.fixture
def shelf(tmp_path):
    made = Shelf(tmp_path / "Łukasz Żółć" / "Mój sen")
    made.dreams.mkdir(parents=True)
    return made
