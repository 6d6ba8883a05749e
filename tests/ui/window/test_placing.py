import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from koci_sen_gui.ui.window.placing import fitted
from tests.dreams import at

LAPTOP = QRect(0, 0, 1366, 728)
SECOND = QRect(1366, 0, 1920, 1080)
FIRST_SIZE = QSize(1366, 768)


@pytest.mark.parametrize("desktop", [LAPTOP, QRect(0, 0, 1366, 768), QRect(70, 27, 1296, 741)])
def test_the_first_window_fits_the_desktop_with_its_frame(desktop):
    place, size = fitted(FIRST_SIZE, None, [desktop])
    assert desktop.contains(QRect(place, size + QSize(16, 40)))


def test_a_place_on_a_second_screen_is_kept_only_while_the_screen_is_there():
    place = QPoint(1500, 100)
    assert fitted(FIRST_SIZE, place, [LAPTOP, SECOND]) == (place, FIRST_SIZE)
    assert LAPTOP.contains(QRect(*fitted(FIRST_SIZE, place, [LAPTOP])))


def test_a_window_left_half_off_the_screen_comes_back_whole():
    assert fitted(QSize(1100, 650), QPoint(-300, 200), [LAPTOP])[0] == QPoint(0, 78)


def test_the_window_comes_back_where_it_was(player, monkeypatch):
    monkeypatch.setattr("koci_sen_gui.ui.window.placing._desktops", lambda _: [LAPTOP, SECOND])
    player.start(at("situation"), size=(1100, 700)).window.move(1500, 120)
    window = player.restart(size=None).window
    assert (window.pos(), window.size()) == (QPoint(1500, 120), QSize(1100, 700))
