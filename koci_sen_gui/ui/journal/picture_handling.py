"""Moving a picture and changing its size, by dragging, from a menu or with keys."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextBlock
from PySide6.QtWidgets import QApplication

from koci_sen_gui.story.arranging import Spot, moved, next_gap, next_size, resized
from koci_sen_gui.story.prose import FULL_SIZE, PICTURE_SIZES, Prose, Style, text_of
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.journal.formats import size_of, style_of
from koci_sen_gui.ui.journal.view import GRIP
from koci_sen_gui.ui.widgets.controls import utf16_length
from koci_sen_gui.ui.widgets.timers import delayed

_EDGE = 30
"""A picture held this near the top or the bottom scrolls the page."""


class _Hold(NamedTuple):
    spot: Spot
    start: QPointF
    box: QRectF
    size: int
    by_the_corner: bool


class PictureHandling(QObject):
    def __init__(self, editor: JournalEditor) -> None:
        super().__init__(editor)
        self._editor = editor
        self._hold: _Hold | None = None
        self._point = QPointF()
        self._scrolling = delayed(self, 30, self._show_outcome)
        editor.viewport().setMouseTracking(True)
        editor.pointer = self._follow_mouse
        editor.dream_document.changed.connect(self._let_go_if_changed)

    def move(self, *, up: bool) -> None:
        if (spot := self._at_hand()) and (gap := next_gap(self._editor.places(), spot, up=up)):
            self._write(*moved(self._editor.places(), spot, gap))

    def resize(self, *, larger: bool) -> None:
        if spot := self._at_hand():
            size = self._editor.places()[spot.key][spot.number].size
            self._set_size(spot, next_size(size, larger=larger))

    def _set_size(self, spot: Spot, size: int) -> None:
        self._write({spot.key: resized(self._editor.places()[spot.key], spot.number, size)}, spot)

    def _write(self, changed: dict[str, Prose], picture: Spot) -> None:
        self._editor.rewrite(changed)
        caption_end = text_of(changed[picture.key][: picture.number + 1])
        self._editor.go_to(picture.key, utf16_length(caption_end))
        self._editor.setFocus()
        bar = self._editor.verticalScrollBar()
        top = self._editor.picture_box(self._editor.textCursor().block()).top()
        bar.setValue(bar.value() + min(0, int(top) - GRIP))

    def _spot_of(self, block: QTextBlock) -> Spot:
        section = self._editor.page.section_at(block.position())
        first = self._editor.document().findBlock(section.start)
        return Spot(section.key, block.blockNumber() - first.blockNumber())

    def _at_hand(self) -> Spot | None:
        """The picture nearest to the caret, in the same stretch of prose."""
        here = self._spot_of(self._editor.textCursor().block())
        numbers = (n for n, p in enumerate(self._editor.places().get(here.key, ())) if p.picture)
        number = min(numbers, key=lambda n: abs(n - here.number), default=None)
        return None if number is None else Spot(here.key, number)

    def _follow_mouse(self, event: QMouseEvent) -> bool:
        """True when the event was a picture's."""
        self._point, editor = event.position(), self._editor
        if self._hold:
            if event.type() == QEvent.Type.MouseMove:
                self._show_outcome()
            elif event.type() == QEvent.Type.MouseButtonRelease:
                self._drop(self._hold)
            return True
        if event.type() == QEvent.Type.MouseMove and event.buttons():
            return False
        block = editor.picture_at(self._point)
        box = editor.picture_box(block) if block else QRectF()
        corner = bool(block) and (box.bottomRight() - self._point).manhattanLength() < 2 * GRIP
        shape = Qt.CursorShape.SizeFDiagCursor if corner else Qt.CursorShape.OpenHandCursor
        editor.viewport().setCursor(shape if block else Qt.CursorShape.IBeamCursor)
        pressed = event.type() == QEvent.Type.MouseButtonPress
        if not (block and pressed and event.button() is Qt.MouseButton.LeftButton):
            return False
        editor.dream_document.collect()
        bar = editor.verticalScrollBar()
        scrolled = bar.value()
        editor.setTextCursor(editor.page.cursor(block.position() + block.length() - 1))
        bar.setValue(scrolled)
        self._hold = _Hold(self._spot_of(block), self._point, box, size_of(block), corner)
        editor.installEventFilter(self)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While a picture is held, any key puts it back."""
        if event.type() in (QEvent.Type.KeyPress, QEvent.Type.FocusOut):
            self._let_go()
            return isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        return False

    def _dragged(self, hold: _Hold) -> bool:
        return (self._point - hold.start).manhattanLength() >= QApplication.startDragDistance()

    def _size_wanted(self, hold: _Hold) -> int:
        """A picture stays in the middle, so its corner goes half as far as it grows."""
        width = hold.box.width() + 2 * (self._point.x() - hold.start.x())
        size = 5 * round(hold.size * width / hold.box.width() / 5)
        return max(PICTURE_SIZES[0], min(FULL_SIZE, size))

    def _gap_wanted(self) -> tuple[Spot, float]:
        """The gap nearest to the pointer, and how far down the viewport it is."""
        editor, y = self._editor, self._point.y()
        position = editor.block_at(int(y)).position()
        writings, gaps = editor.page.writings, []
        around = [s for s in writings if s.start <= position][-1:]
        for section in around + [s for s in writings if s.start > position][:1]:
            block = editor.document().findBlock(max(section.start, min(section.end, position)))
            spot, box = self._spot_of(block), editor.box_of(block)
            top = editor.picture_box(block) if style_of(block) is Style.PICTURE else box
            gaps += [(spot, top.top() - 4), (Spot(spot.key, spot.number + 1), box.bottom() + 4)]
        return min(gaps, key=lambda gap: abs(gap[1] - y))

    def _show_outcome(self) -> None:
        editor, hold, y = self._editor, self._hold, self._point.y()
        if not hold or not self._dragged(hold):
            return
        if hold.by_the_corner:
            size = hold.box.size() * (self._size_wanted(hold) / hold.size)
            editor.show_guide(
                QRectF(QPointF(hold.box.center().x() - size.width() / 2, hold.box.top()), size)
            )
            return
        if past := min(0, y - _EDGE) or max(0, y + _EDGE - editor.viewport().height()):
            editor.verticalScrollBar().setValue(editor.verticalScrollBar().value() + int(past / 2))
            self._scrolling.start()
        line = editor.box_of(editor.document().begin())
        editor.show_guide(
            QRectF(QPointF(line.left(), self._gap_wanted()[1]), QSizeF(line.width(), 1))
        )

    def _drop(self, hold: _Hold) -> None:
        self._let_go()
        if not self._dragged(hold):
            return
        if hold.by_the_corner:
            self._set_size(hold.spot, self._size_wanted(hold))
        else:
            self._write(*moved(self._editor.places(), hold.spot, self._gap_wanted()[0]))

    def _let_go_if_changed(self) -> None:
        if self._hold and not self._editor.handing_over:
            self._let_go()

    def _let_go(self) -> None:
        self._hold = None
        self._editor.removeEventFilter(self)
        self._editor.show_guide(QRectF())
