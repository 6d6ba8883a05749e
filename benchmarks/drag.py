"""A drag's frame time on a full table at 1920×1080, beside a bare QGraphicsView,
and how long a new scene takes to draw.

python -m benchmarks.drag
"""

import math
from operator import sub
from statistics import median, quantiles
from time import perf_counter, thread_time
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from benchmarks.dreams import under_way, window_on
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.ui.window.main_window import MainWindow

FRAMES = 1500
BUDGET_MS = 1000 / 60 / 4
SCENE_BUDGET_MS = 50
SCENE_ROUNDS = 4


class Time(NamedTuple):
    """In milliseconds. Other programs lengthen the first, but hardly the second."""

    clock: float
    processor: float


def now() -> Time:
    return Time(perf_counter() * 1000, thread_time() * 1000)


def since(began: Time) -> Time:
    return Time(*map(sub, now(), began))


def report(name: str, times: list[Time]) -> None:
    for kind, values in zip(Time._fields, zip(*times, strict=True), strict=True):
        high = quantiles(values, n=100, method="inclusive")[98]
        print(f"{name}, {kind}: median {median(values):.2f} ms, 99th percentile {high:.2f} ms")


def drag(window: QWidget, start: QPoint) -> list[Time]:
    """From the mouse event to the picture handed to the X server, over fields and text alike."""
    handle, times = window.windowHandle(), []
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    for frame in range(1, FRAMES + 1):
        turn = frame / 40
        point = start + QPoint(
            round(380 - 380 * math.cos(turn)), round(-300 * abs(math.sin(turn * 0.7)))
        )
        began = now()
        QTest.mouseMove(handle, point)
        QApplication.processEvents()
        times.append(since(began))
        QTest.qWait(4)
    return times


def new_scenes(window: MainWindow, *, hurried: bool) -> list[Time]:
    """From the move that turns a Journey Card to the whole window drawn, journal and all.

    Only one backdrop is ever kept, so each scene is drawn anew in every round. A hurried
    player goes on while the last cards are turning, so their verdict has to be told as well.
    """
    document, times = window.document, []
    for _ in range(SCENE_ROUNDS):
        while document.can_undo_move:
            document.undo_move()
        while not document.dream.game.end:
            moves = suggestion(document.dream.game)
            while document.suspense.lasts and not hurried:
                QTest.qWait(50)
            began = now()
            document.move(*moves)
            QApplication.processEvents()
            if moves == (Choice.GO_ON,) and not document.dream.game.end:
                times.append(since(began))
            QTest.qWait(450 if moves == (Choice.GO_ON,) else 20)
    return times


def main() -> None:
    with window_on(under_way(15, 12, 1500), 1920, 1080) as window:
        assert window.workspace.board
        table = window.workspace.board.board
        spot = table.hand_buttons[0]
        start = spot.mapTo(window, spot.rect().center())
        results = {"Koci sen": drag(window, start)}
        assert table.overlay.isVisible()

        card_picture = table.overlay.card
        QTest.keyClick(table, Qt.Key.Key_Escape)
        QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
        scenes = new_scenes(window, hurried=False)
        hurried_scenes = new_scenes(window, hurried=True)

        bare = QGraphicsView(scene := QGraphicsScene(0, 0, 1900, 1060))
        card = scene.addPixmap(card_picture)
        card.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
        card.setPos(home := start - card_picture.rect().center())
        bare.resize(1920, 1080)
        bare.show()
        QTest.qWait(500)
        results["bare QGraphicsView"] = drag(bare, start)
        assert card.pos().toPoint() != home
        for name, times in results.items():
            report(name, times)
        print(f"a quarter of a 60 Hz frame: {BUDGET_MS:.2f} ms")
        report("a new scene", scenes)
        report("a new scene, while cards are still turning", hurried_scenes)
        print(f"the aim: {SCENE_BUDGET_MS} ms")


if __name__ == "__main__":
    main()
