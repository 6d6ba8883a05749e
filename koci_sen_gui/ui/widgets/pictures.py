"""Vector art on the screen, drawn for the size and pixel ratio at hand."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.ui.widgets.controls import Button, button
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap
from koci_sen_gui.ui.widgets.theme import GOLD, Appearance

CARD_RATIO = 1.4


def draw_svg(painter: QPainter, svg: str, rect: QRectF) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), svg_pixmap(svg, rect.width(), rect.height(), ratio))


def icon(name: str, colour: str = GOLD) -> QIcon:
    """One of resources/icons, which are drawn in gold."""
    svg = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8").replace(GOLD, colour)
    return QIcon(svg_pixmap(svg, 72, 72, 1))


def icon_button(
    context: Appearance, picture: str, name: str, pressed: Callable[[], object]
) -> Button:
    made = button("", pressed, "tool", name=name)
    made.setIcon(icon(picture))
    made.setIconSize(QSize(context.theme.px(20), context.theme.px(20)))
    return made


class Picture(QWidget):
    def __init__(self, svg: str, width: int, height: int, name: str = "") -> None:
        super().__init__()
        self.svg = svg
        self.setFixedSize(width, height)
        self.setAccessibleName(name)

    def show_svg(self, svg: str) -> None:
        self.svg = svg
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_svg(painter, self.svg, QRectF(self.rect()))
