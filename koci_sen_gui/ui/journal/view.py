"""The journal to look at: the page, and the cards, pictures and marks drawn around its text."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImageReader,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QTextBlock,
    QTextOption,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from koci_sen_gui import art
from koci_sen_gui.storage.shelf import PICTURES
from koci_sen_gui.story.chapters import Result
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import BULLET, FULL_SIZE, Style
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.journal.formats import (
    HEADING_INDENT,
    LIST_INDENT,
    PICTURE,
    PROSE_SIZE,
    Formats,
    size_of,
    style_of,
)
from koci_sen_gui.ui.journal.outline import Heading, outline
from koci_sen_gui.ui.journal.page import Page, Section
from koci_sen_gui.ui.widgets.layouts import viewport_of
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO, draw_svg

GRIP = 12
"""The side of the handle at a picture's corner."""
_WIDEST_LINE = 680
_PICTURE_BOX = QSize(380, 280)
_MARGIN = 26
_ROOM_BELOW = 420
"""Enough for the last chapter to stand at the top of the page."""
_OVERHANG = 16
"""How far below its block a card or a panel may reach."""


class JournalView(QTextEdit):
    beside_the_table = False

    def __init__(self, context: Context, dream: Dream, parent: QWidget | None = None) -> None:
        super().__init__(parent, readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.context, self.dream, self.theme = context, dream, context.theme
        self._pictures: dict[str, QPixmap] = {}
        self._guide = QRectF()
        self._framed = False
        self.cursorPositionChanged.connect(self._follow_caret)
        self.setObjectName("journal")
        self.setAccessibleName(context.tr("Journal"))
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        # So that a keystroke does not paint everything that lies under the page too.
        viewport_of(self).setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.page = Page(self.document(), Formats(self.theme, self._picture_height))
        self._set_type()
        self._show_dream()
        self.setTextCursor(self.page.cursor(0))

    def apply_theme(self) -> None:
        self.theme = self.context.theme
        self._set_type()
        self._set_side_margins()
        self.page.restyle(Formats(self.theme, self._picture_height), self.dream.prose)

    def _set_type(self) -> None:
        self.page.updating = True
        self.setFont(self.theme.story_font(PROSE_SIZE))
        root = self.document().rootFrame()
        margins = root.frameFormat()
        margins.setMargin(_MARGIN)
        margins.setRightMargin(_MARGIN - 10)  # The scroll bar makes up the rest.
        margins.setBottomMargin(_ROOM_BELOW)
        root.setFrameFormat(margins)
        self.page.updating = False

    def _show_dream(self) -> None:
        items = outline(self.dream, self.context, beside_the_table=self.beside_the_table)
        self.page.show(items, self.dream.prose)

    def box_of(self, block: QTextBlock) -> QRectF:
        """From margin to margin, in the viewport's coordinates."""
        box = self.document().documentLayout().blockBoundingRect(block)
        top = box.top() - self.verticalScrollBar().value()
        return QRectF(_MARGIN, top, self.viewport().width() - 2 * _MARGIN + 10, box.height())

    def visible_range(self) -> tuple[int, int]:
        return self.block_at(0).position(), self.block_at(self.viewport().height()).position()

    def block_at(self, y: int) -> QTextBlock:
        """The last that starts above `y`. Qt's hit test overshoots until all is laid out."""
        block = self.cursorForPosition(QPoint(0, y)).block()
        while block.previous().isValid() and self.box_of(block).top() > y:
            block = block.previous()
        return block

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_side_margins()
        super().resizeEvent(event)

    def _set_side_margins(self) -> None:
        side = max(0, (self.width() - self.theme.px(_WIDEST_LINE)) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, 0, side, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        dirty = event.rect()
        block = self.block_at(dirty.top())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(dirty, QColor(self.theme.paper.page))
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            while block.isValid():
                box = self.box_of(block)
                if box.bottom() + _OVERHANG * self.theme.scale > dirty.top():
                    self._decorate(painter, block, box)
                if box.top() > dirty.bottom() or not box.height():
                    break
                block = block.next()
            if not self._guide.isNull():
                self._frame(painter, self._guide)
        super().paintEvent(event)

    def show_guide(self, guide: QRectF) -> None:
        """Where a picture that is being dragged would go. A null one shows nothing."""
        self._guide = guide
        self.viewport().update()

    def _follow_caret(self) -> None:
        framed, self._framed = self._framed, style_of(self.textCursor().block()) is Style.PICTURE
        if framed or self._framed:
            self.viewport().update()

    def _frame(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(self.theme.paper.accent), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(box)

    def _decorate(self, painter: QPainter, block: QTextBlock, box: QRectF) -> None:
        section = self.page.section_at(block.position())
        if section.key:
            self._decorate_prose(painter, section, block, box)
        elif isinstance(section.item, Heading) and section.item.picture:
            width = self.theme.px(HEADING_INDENT - 12)
            draw_svg(
                painter,
                section.item.picture,
                QRectF(box.left(), box.top() - 3, width, width * CARD_RATIO),
            )
        elif isinstance(section.item, Result):
            pad = self.theme.px(14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.theme.paper.panel))
            painter.drawRoundedRect(box.adjusted(0, -pad, 0, pad), 8, 8)
            for index, card in enumerate(section.item.cards):
                place = QRectF(box.left() + 9 + 30 * index, box.center().y() - 19, 27, 38)
                draw_svg(painter, card_picture(self.context, card, 0), place)

    def _decorate_prose(
        self, painter: QPainter, section: Section, block: QTextBlock, box: QRectF
    ) -> None:
        style, px, paper = style_of(block), self.theme.px, self.theme.paper
        if style is Style.BODY:
            if block.length() == 1 and section.start == section.end and not self.isReadOnly():
                self._invite(painter, block, box, self.context.tr("Write here…"))
        elif style is Style.QUOTE:
            painter.fillRect(
                QRectF(box.left() + px(10), box.top(), 3, box.height()), QColor(paper.accent)
            )
        elif style is Style.BREAK:
            if block.length() == 1:
                place = QRectF(
                    box.center().x() - px(60), box.center().y() - px(10), px(120), px(20)
                )
                draw_svg(painter, art.ornament_svg(paper.accent), place)
        elif style is Style.PICTURE:
            self._draw_picture(painter, block, box)
        else:
            number, earlier = 1, block.previous()
            while earlier.position() >= section.start and style_of(earlier) is Style.NUMBER:
                number, earlier = number + 1, earlier.previous()
            painter.setPen(QColor(paper.accent))
            painter.setFont(self.font())
            place = QRectF(0, box.top(), box.left() + px(LIST_INDENT - 8), box.height())
            marker = f"{number}." if style is Style.NUMBER else BULLET
            painter.drawText(place, Qt.AlignmentFlag.AlignRight, marker)

    def _invite(self, painter: QPainter, block: QTextBlock, box: QRectF, words: str) -> None:
        if not block.layout().preeditAreaText():
            painter.setPen(QColor(self.theme.paper.faint))
            painter.setFont(self.theme.control_font(16))
            alignment = block.blockFormat().alignment() | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(box.adjusted(4, 0, 0, 0), alignment, words)

    def picture_box(self, block: QTextBlock) -> QRectF:
        """Above its caption, which is the block's text."""
        name, box = block.blockFormat().stringProperty(PICTURE), self.box_of(block)
        room = QSizeF(box.width(), self._picture_height(name))
        picture = self._picture(name)
        size = room if picture.isNull() else picture.deviceIndependentSize()
        size = size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio) * (size_of(block) / FULL_SIZE)
        bottom = box.top() - self.theme.px(6)
        return QRectF(QPointF(box.center().x() - size.width() / 2, bottom - size.height()), size)

    def picture_at(self, point: QPointF) -> QTextBlock | None:
        block = self.block_at(int(point.y()) - GRIP // 2).next()
        if not block.isValid() or style_of(block) is not Style.PICTURE:
            return None
        reach = self.picture_box(block).adjusted(0, 0, GRIP / 2, GRIP / 2)
        return block if reach.contains(point) else None

    def _draw_picture(self, painter: QPainter, block: QTextBlock, box: QRectF) -> None:
        picture = self._picture(block.blockFormat().stringProperty(PICTURE))
        place = self.picture_box(block)
        if picture.isNull():
            painter.setPen(QColor(self.theme.paper.faint))
            painter.drawText(
                place,
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip,
                self.context.tr("The picture’s file is missing."),
            )
        else:
            painter.drawPixmap(place, picture, QRectF(picture.rect()))
        if block == self.textCursor().block() and not self.isReadOnly():
            self._frame(painter, place)
            grip = QRectF(0, 0, GRIP, GRIP)
            grip.moveCenter(place.bottomRight())
            painter.fillRect(grip, QColor(self.theme.paper.accent))
        if block.length() == 1 and not self.isReadOnly():
            self._invite(painter, block, box, self.context.tr("Add a caption…"))

    def _reader(self, name: str) -> tuple[QImageReader, QSize]:
        """The picture's file, and the size at which the journal shows it."""
        reader = QImageReader(str(self.context.shelf.folder(self.dream.id) / PICTURES / name))
        size = reader.size() if reader.size().isValid() else QSize(_PICTURE_BOX.width(), 40)
        return reader, size.scaled(_PICTURE_BOX.boundedTo(size), Qt.AspectRatioMode.KeepAspectRatio)

    def _picture_height(self, name: str) -> int:
        if (picture := self._pictures.get(name)) and not picture.isNull():
            return round(picture.deviceIndependentSize().height())
        return self._reader(name)[1].height()

    def _picture(self, name: str) -> QPixmap:
        if name not in self._pictures:
            reader, size = self._reader(name)
            reader.setScaledSize(size * self.devicePixelRatioF())
            self._pictures[name] = QPixmap.fromImage(reader.read())
            self._pictures[name].setDevicePixelRatio(self.devicePixelRatioF())
        return self._pictures[name]
