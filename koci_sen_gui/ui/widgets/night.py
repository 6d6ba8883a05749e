"""The night sky behind the table and the set-up dialogs."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from koci_sen_gui.ui.widgets.theme import DUSK, MOONLIGHT, NIGHT

_STARS = 70


def paint_night(painter: QPainter, area: QRectF) -> None:
    """The same `area` always gets the same sky, so two widgets can each paint a part of it."""
    glow = QRadialGradient(
        area.width() * 0.6, area.height() * 0.62, max(area.width(), area.height()) * 0.72
    )
    glow.setColorAt(0, QColor(DUSK))
    glow.setColorAt(1, QColor(NIGHT))
    painter.fillRect(painter.viewport(), glow)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    chance, star = Random(7).random, QColor(MOONLIGHT)
    for _ in range(_STARS):
        star.setAlphaF(0.08 + 0.2 * chance())  # Faint, or they would read as punctuation.
        painter.setBrush(star)
        radius = 0.6 + chance()
        painter.drawEllipse(
            QPointF(area.width() * chance(), area.height() * chance()), radius, radius
        )
