"""The card under the pointer."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from koci_sen_gui.ui.board.sprites import Pose
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap

TILT = -5
_LARGER = 1.06


class DragOverlay(QWidget):
    """Nothing else moves during a drag, so this covers the pane with a still picture of it.

    The card then passes over words and buttons alike, and a frame costs two copies of pixels.
    Positions are the table's.
    """

    def __init__(self, pane: QWidget, board: QWidget) -> None:
        super().__init__(pane)
        self._pane, self._board = pane, board
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.card = self._still = self._glow = QPixmap()
        self._origin, self._card_place, self._glow_place = QPoint(), QRect(), QRect()
        self.hide()

    def take(self, pose: Pose, count: int) -> None:
        """More than one card are held as a fan."""
        self._still, self.card = self._pane.grab(), self._tilted(pose, count)
        self._origin, self._glow_place = self._board.mapTo(self._pane, QPoint()), QRect()
        self._card_place = QRect(QPoint(), self.card.deviceIndependentSize().toSize())
        self.setGeometry(self._pane.rect())
        self.raise_()
        self.show()

    def put_down(self) -> None:
        self.hide()
        self._still = QPixmap()

    @property
    def centre(self) -> QPointF:
        return QPointF(self._card_place.center() - self._origin)

    def centre_on(self, point: QPointF) -> None:
        before = QRect(self._card_place)
        self._card_place.moveCenter(point.toPoint() + self._origin)
        self.update(before | self._card_place)

    def glow(self, field: QRectF, colour: str) -> None:
        """On the place that the card would land on; an empty rectangle for none."""
        self.update(self._glow_place)
        self._glow_place = field.toRect().translated(self._origin)
        if not field.isEmpty():
            self._glow, tint = self._blank(field.width(), field.height()), QColor(colour)
            tint.setAlphaF(0.3 if field.height() > field.width() else 0.1)  # A picture stays clear.
            with QPainter(self._glow) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(colour), 3))
                painter.setBrush(tint)
                inside = QRectF(QPointF(), field.size()).adjusted(1.5, 1.5, -1.5, -1.5)
                painter.drawRoundedRect(inside, 13, 13)
            self.update(self._glow_place)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            if not self._glow_place.isEmpty():
                painter.drawPixmap(self._glow_place.topLeft(), self._glow)
            painter.drawPixmap(self._card_place.topLeft(), self.card)

    def _blank(self, width: float, height: float) -> QPixmap:
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(round(width * ratio), round(height * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    def _tilted(self, pose: Pose, count: int) -> QPixmap:
        width, height = pose.rect.width() * _LARGER, pose.rect.height() * _LARGER
        pixmap = self._blank(width * (0.83 + 0.3 * count) + 22, height * (1 + 0.07 * count) + 32)
        card = QRectF(-width / 2, -height / 2, width, height)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.translate(QRectF(QPointF(), pixmap.deviceIndependentSize()).center())
            painter.rotate(TILT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(5, 5, 20, 22))
            for spread in range(-2, 7, 2):
                shadow = card.translated(5, 10).adjusted(-spread, -spread, spread, spread)
                painter.drawRoundedRect(shadow, 12 + spread, 12 + spread)
            sharp = svg_pixmap(pose.svg, width, height, self.devicePixelRatioF() * 1.5)
            for place in range(1 - count, count, 2):
                painter.save()
                painter.translate(place * width * 0.08, 0)
                painter.rotate(place * 4)
                painter.drawPixmap(card, sharp, QRectF(sharp.rect()))
                painter.restore()
        return pixmap
