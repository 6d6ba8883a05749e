"""The kinds of book, each shown as a small page with the dream's own picture."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from koci_sen_gui import art
from koci_sen_gui.art.outlines import outlined_svg
from koci_sen_gui.art.palette import INK, VIOLET
from koci_sen_gui.book.options import Design
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.ui.widgets.controls import Button, label
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import draw_svg
from koci_sen_gui.ui.widgets.theme import Appearance

_PAGE = QSize(66, 88)
_PICTURE_HEIGHT = 42


class Designs(QWidget):
    changed = Signal()

    def __init__(self, context: Appearance, dream: Dream) -> None:
        super().__init__()
        tr = context.tr
        names = {
            Design.PICTURE_BOOK: tr("Picture book"),
            Design.LARGE_TYPE: tr("Large type"),
            Design.COLOURING: tr("Colouring book"),
        }
        svg = art.picture_svg(Pictures(dream).chapter(Step.PLACE))
        self.tiles = {design: _Tile(design, name, svg) for design, name in names.items()}
        group, tiles = QButtonGroup(self), row(spacing=6)
        for design, tile in self.tiles.items():
            group.addButton(tile)
            caption = label(names[design], "quiet")
            caption.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
            tiles.addLayout(column(tile, caption, spacing=2), 1)
        self.tiles[Design.PICTURE_BOOK].setChecked(True)
        group.buttonToggled.connect(lambda: self.changed.emit())
        tiles.setContentsMargins(0, 0, 0, 6)
        self.setLayout(tiles)

    @property
    def chosen(self) -> Design:
        checked = (design for design, tile in self.tiles.items() if tile.isChecked())
        return next(checked, Design.PICTURE_BOOK)


class _Tile(Button):
    def __init__(self, design: Design, name: str, svg: str) -> None:
        super().__init__()
        self._design = design
        self._svg = outlined_svg(svg, weight=6) if design is Design.COLOURING else svg
        self.setProperty("role", "tile")
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return _PAGE + QSize(18, 18)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        width, height = _PAGE.width(), _PAGE.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - width) // 2, (self.height() - height) // 2)
            painter.fillRect(0, 0, width, height, Qt.GlobalColor.white)
            painter.setClipRect(0, 0, width, _PICTURE_HEIGHT)
            draw_svg(painter, self._svg, QRectF(-14, -24, 165, 66))
            painter.setClipping(False)
            self._paint_words(painter, QRectF(7, _PICTURE_HEIGHT + 6, width - 14, 34))

    def _paint_words(self, painter: QPainter, area: QRectF) -> None:
        if self._design is Design.LARGE_TYPE:
            font = painter.font()
            font.setFamily("Alegreya")
            font.setPixelSize(28)
            painter.setFont(font)
            painter.setPen(QColor(INK))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "Aa")
        elif self._design is Design.COLOURING:
            painter.setPen(Qt.PenStyle.DotLine)
            painter.drawRoundedRect(area, 4, 4)
        else:
            for line, share in enumerate((1, 0.92, 1, 0.85, 0.6)):
                stroke = QRectF(area.left(), area.top() + 2 + 7 * line, area.width() * share, 2)
                painter.fillRect(stroke, QColor(VIOLET))
