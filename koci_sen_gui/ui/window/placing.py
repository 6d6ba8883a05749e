"""Where the window opens: where it was left, as far as today's screens allow."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

from koci_sen_gui.storage.settings import Settings

_FRAME = QSize(16, 48)
"""Room for a title bar and borders, which the system tells only once the window is shown."""


def put_in_place(window: QWidget, settings: Settings) -> None:
    left_at = QPoint(*settings.place) if settings.place else None
    place, size = fitted(QSize(*settings.window), left_at, _desktops(window))
    window.resize(size)
    window.move(place)


def fitted(size: QSize, place: QPoint | None, desktops: list[QRect]) -> tuple[QPoint, QSize]:
    """The frame's corner, and the size inside it. The first desktop is the usual one."""
    if place is not None:
        middle = QRect(place, size).center()
        for desktop in desktops:
            if desktop.contains(middle) and size.boundedTo(desktop.size()) == size:
                spare = desktop.size() - size
                x = min(max(place.x(), desktop.x()), desktop.x() + spare.width())
                y = min(max(place.y(), desktop.y()), desktop.y() + spare.height())
                return QPoint(x, y), size
    size = size.boundedTo(desktops[0].size() - _FRAME)
    spare = desktops[0].size() - size - _FRAME
    return desktops[0].topLeft() + QPoint(spare.width() // 2, spare.height() // 2), size


def _desktops(window: QWidget) -> list[QRect]:
    usual = window.screen()
    return [screen.availableGeometry() for screen in (usual, *usual.virtualSiblings())]
