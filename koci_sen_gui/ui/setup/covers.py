"""The shipped packs as pictures to choose from."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from koci_sen_gui import art
from koci_sen_gui.ui.setup.cropping import LEAST_HEIGHT, draw_part
from koci_sen_gui.ui.widgets import theme
from koci_sen_gui.ui.widgets.pictures import icon

_COVERS = {
    "wonder": ("teacup-isles", art.Cat(art.CatLook("ginger", "green", "scarf"))),
    "bedtime": ("bath-sea", art.Cat(art.CatLook("calico", "amber", "bell"), mood="glad")),
    "eerie": ("frozen-bay", art.Cat(art.CatLook("black", "amber", "key"))),
}
_RIM = 7
_PROPORTION = art.COVER_HEIGHT / art.COVER_WIDTH
_SKY = 0.3
"""The share of a cover's height that can be cut from its top."""


class PackCover(QRadioButton):
    """`cat` sits on it in place of the pack's own."""

    def __init__(self, pack_id: str, name: str, cat: art.CatLook | None) -> None:
        super().__init__()
        place, own = _COVERS[pack_id]
        sitter = own._replace(look=cat) if cat else own
        self.svg = art.book_cover_svg(
            art.Composition(f"{pack_id}/places/{place}", None, sitter, light=art.Light(pack_id))
        )
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(LEAST_HEIGHT)

    def sizeHint(self) -> QSize:
        return QSize(1, LEAST_HEIGHT)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(max(LEAST_HEIGHT, round(self.width() * _PROPORTION)))

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)
        width = min(room.width(), round(room.height() / _PROPORTION / (1 - _SKY)))
        shown = QRectF((self.width() - width) // 2, room.top(), width, room.height())
        height = max(shown.height(), width * _PROPORTION) + 2
        across = height / _PROPORTION
        whole = QRectF(
            round(shown.center().x() - across / 2),
            round(shown.bottom() + 1 - height),
            across,
            height,
        )
        with QPainter(self) as painter:
            draw_part(painter, self.svg, whole, shown)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lit = self.hasFocus() or self.isChecked() or self.underMouse()
            chosen = theme.GOLD if self.isChecked() else theme.OUTLINE
            colour = theme.MOONLIGHT if self.hasFocus() else chosen
            gap = 4 if lit else 0
            painter.setPen(QPen(QColor(colour if lit else theme.TWILIGHT), 3 if lit else 1.5))
            painter.drawRoundedRect(shown.adjusted(-gap, -gap, gap, gap), 14 + gap, 14 + gap)
            if self.isChecked():
                badge = QRectF(shown.right() - 36, shown.top() + 8, 28, 28)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.GOLD))
                painter.drawEllipse(badge)
                icon("tick").paint(painter, badge.toRect().adjusted(4, 4, -4, -4))
