"""Showing a part of a picture, where there is no room for all of it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from koci_sen_gui.ui.widgets.pictures import draw_svg
from koci_sen_gui.ui.widgets.theme import NIGHT

LEAST_HEIGHT = 120


def draw_part(painter: QPainter, svg: str, whole: QRectF, shown: QRectF) -> None:
    """What falls inside `shown`, with round corners, on the night's colour."""
    painter.save()
    painter.setClipRect(shown)
    draw_svg(painter, svg, whole)
    corners = QPainterPath()
    corners.addRect(shown.adjusted(-1, -1, 1, 1))
    corners.addRoundedRect(shown, 14, 14)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(corners, QColor(NIGHT))
    painter.restore()
