"""Vector art on the screen, drawn for the size and pixel ratio at hand."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from koci_sen_gui import art
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.rules import Card
from koci_sen_gui.story.cast import Member
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.looks import cat_look, look
from koci_sen_gui.story.wording import corner
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import Button, button
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap
from koci_sen_gui.ui.widgets.theme import GOLD

CARD_RATIO = 1.4
_SMALL_CARD_BELOW = 76


def draw_svg(painter: QPainter, svg: str, rect: QRectF) -> None:
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(rect.topLeft(), svg_pixmap(svg, rect.width(), rect.height(), ratio))


def icon(name: str, colour: str = GOLD) -> QIcon:
    """One of resources/icons, which are drawn in gold."""
    svg = (RESOURCES / "icons" / f"{name}.svg").read_text("utf-8").replace(GOLD, colour)
    return QIcon(svg_pixmap(svg, 72, 72, 1))


def icon_button(context: Context, picture: str, name: str, pressed: Callable[[], object]) -> Button:
    made = button("", pressed, "tool", name=name)
    made.setIcon(icon(picture))
    made.setIconSize(QSize(context.theme.px(20), context.theme.px(20)))
    return made


def card_picture(context: Context, card: Card | None, width: float) -> str:
    """None is a card's back."""
    small = width < _SMALL_CARD_BELOW
    if card is None:
        return art.back_svg(small=small)
    four_colour = context.settings.four_colour
    return art.card_svg(card, corner(card, context.tr), four_colour=four_colour, small=small)


def cat_of(dream: Dream) -> art.CatLook:
    return art.CatLook(*cat_look(dream))


def cover_of(dream: Dream) -> str:
    return art.cover_svg(cat_of(dream), look(dream, "door_what"))


def medallion(dream: Dream, member: Member) -> str:
    if member.role == Step.CAT:
        return art.portrait_svg(cat_of(dream))
    if member.role == Step.ENCOUNTER:
        return art.emblem_svg("stranger")
    return art.emblem_svg(member.role)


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
