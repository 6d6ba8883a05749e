from PySide6.QtWidgets import QLabel
from shiboken6 import Shiboken

from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import clear, discard, frame
from tests.ui.player import settle


def boxes(count):
    made = [QLabel() for _ in range(count)]
    for box in made:
        box.setFixedSize(50, 20)
    return made


def test_a_row_wraps_only_when_it_must(qapp):
    shown = frame(Flow(*boxes(3), spacing=10))
    assert [shown.heightForWidth(width) for width in (170, 169, 110, 109)] == [20, 50, 50, 80]


def test_its_items_are_freed_when_it_is_cleared_or_deleted(qapp):
    flows = [Flow(*boxes(2)) for _ in range(2)]
    frames = [frame(flow) for flow in flows]
    items = [flow.itemAt(index) for flow in flows for index in range(2)]
    clear(flows[0])
    assert [Shiboken.isValid(item) for item in items] == [False, False, True, True]
    discard(frames[1])
    settle()
    assert not any(map(Shiboken.isValid, items))
