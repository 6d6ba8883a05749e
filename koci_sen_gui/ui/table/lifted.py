"""The card under the pointer."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from koci_sen_gui.ui.kit.pictures import svg_pixmap
from koci_sen_gui.ui.table.sprites import Pose

TILT = -5
_LARGER = 1.06


class Lifted(QLabel):
    """A widget, so that it passes over the table's labels. Tilt and shadow are drawn once."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def take(self, pose: Pose) -> None:
        ratio = self.devicePixelRatioF()
        width, height = pose.rect.width() * _LARGER, pose.rect.height() * _LARGER
        self.resize(round(width * 1.2) + 30, round(height * 1.12) + 40)
        pixmap = QPixmap(self.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        card = QRectF(-width / 2, -height / 2, width, height)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(self.width() / 2, self.height() / 2)
            painter.rotate(TILT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(5, 5, 20, 22))
            for spread in range(-2, 7, 2):
                shadow = card.translated(5, 10).adjusted(-spread, -spread, spread, spread)
                painter.drawRoundedRect(shadow, 12 + spread, 12 + spread)
            sharp = svg_pixmap(pose.svg, width, height, ratio * 1.5)
            painter.drawPixmap(card, sharp, QRectF(sharp.rect()))
        self.setPixmap(pixmap)
        self.raise_()

    @property
    def centre(self) -> QPointF:
        return QRectF(self.geometry()).center()

    def centre_on(self, point: QPointF) -> None:
        self.move(round(point.x() - self.width() / 2), round(point.y() - self.height() / 2))
