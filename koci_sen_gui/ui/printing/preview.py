"""The book lying open: the pages of the very PDF that is saved or printed."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from koci_sen_gui.i18n import Translator
from koci_sen_gui.ui.printing.pages import Pages
from koci_sen_gui.ui.widgets import theme
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.layouts import column, row

_EDGE = 8


class Preview(QWidget):
    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self.pages: Pages | None = None
        self._jacket: Pages | None = None
        self._words, self._booklet, self._opening = tr, False, 0
        self.spread = _Spread(self)
        self.spread.setAccessibleName(tr("Preview of the book"))
        self.place = label("", "quiet", centred=True)
        self.back = button("‹", lambda: self.turn(-1), name=tr("Previous page"))
        self.forward = button("›", lambda: self.turn(1), name=tr("Next page"))
        controls = row(self.back, self.place, self.forward)
        controls.setStretch(1, 1)
        self.setLayout(column(self.spread, controls, spacing=4))

    def show_pdf(self, pdf: bytes, jacket: bytes | None, *, booklet: bool) -> int:
        """A print shop's `jacket` lies before the first page. Returns the number of pages."""
        if (booklet, jacket is None) != (self._booklet, self._jacket is None):
            self._opening = -1
        self.put_away()  # With many photos, there is no room for the old pages beside the new.
        self.pages, self._booklet = Pages(pdf), booklet
        self._jacket = Pages(jacket) if jacket else None
        self.turn(0)
        return len(self.pages)

    def put_away(self) -> None:
        """Frees the pages now, and not whenever some worker's thread collects garbage."""
        self.pages = self._jacket = None
        self.spread.open_at(None, [], folded=False)

    def turn(self, by: int) -> None:
        if self.pages is None:
            return
        count, tr = len(self.pages), self._words
        last = count - 1 if self._booklet else count // 2
        self._opening = at = max(-1 if self._jacket else 0, min(last, self._opening + by))
        if self._jacket and at < 0:
            self._open_at(self._jacket, [0], tr("The cover"))
            return
        shown = [at] if self._booklet else [n for n in (2 * at - 1, 2 * at) if 0 <= n < count]
        self._open_at(self.pages, shown, self._where(shown, count))

    def _open_at(self, pages: Pages, shown: list[int], where: str) -> None:
        self.place.setText(where)
        self.spread.setAccessibleDescription(where)
        self.spread.open_at(pages, shown, folded=self._booklet)

    def _where(self, shown: list[int], count: int) -> str:
        tr, first = self._words, shown[0]
        if self._booklet:
            sheet, sheets = first // 2 + 1, count // 2
            if first % 2:
                return tr("Sheet {number} of {count}, back", number=sheet, count=sheets)
            return tr("Sheet {number} of {count}, front", number=sheet, count=sheets)
        if len(shown) == 1:
            return tr("Page {number} of {count}", number=first + 1, count=count)
        return tr("Pages {left}–{right} of {count}", left=first + 1, right=first + 2, count=count)


class _Spread(QWidget):
    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._turn = preview.turn
        self._pages: Pages | None = None
        self._shown: list[int] = []
        self._folded = False
        self._drawn: dict[int, QImage] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 100)

    def open_at(self, pages: Pages | None, shown: list[int], *, folded: bool) -> None:
        self._pages, self._shown, self._folded, self._drawn = pages, shown, folded, {}
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.MOONLIGHT if self.hasFocus() else theme.TWILIGHT))
            painter.setBrush(QColor(theme.DUSK))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            if self._pages is not None:
                self._paint_pages(painter, self._pages)

    def _paint_pages(self, painter: QPainter, pages: Pages) -> None:
        count, ratio = len(self._shown), self.devicePixelRatioF()
        room = QSizeF((self.width() - 2 * _EDGE) / count, self.height() - 2 * _EDGE)
        size = pages.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        left = (self.width() - size.width() * count) // 2
        top = (self.height() - size.height()) // 2
        for place, number in enumerate(self._shown):
            area = QRectF(left + place * size.width(), top, size.width(), size.height())
            painter.drawImage(area, self._picture(pages, number, size * ratio))
        if count == 2 or self._folded:
            middle = left + size.width() * count / 2
            shade = QLinearGradient(QPointF(middle - 10, 0), QPointF(middle + 10, 0))
            for stop, alpha in ((0, 0), (0.5, 50), (1, 0)):
                shade.setColorAt(stop, QColor(0, 0, 0, alpha))
            painter.fillRect(QRectF(middle - 10, top, 20, size.height()), shade)

    def _picture(self, pages: Pages, number: int, size: QSize) -> QImage:
        if number not in self._drawn or self._drawn[number].size() != size:
            self._drawn[number] = pages.picture(number, size)
        return self._drawn[number]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._turn(1 if event.position().x() > self.width() / 2 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, far = Qt.Key, 1 << 20
        turns = {key.Key_Left: -1, key.Key_PageUp: -1, key.Key_Home: -far}
        turns |= {key.Key_Right: 1, key.Key_PageDown: 1, key.Key_End: far}
        if by := turns.get(key(event.key())):
            self._turn(by)
        else:
            super().keyPressEvent(event)
