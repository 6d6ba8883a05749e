"""A row that wraps, so that longer words or larger text never push a button out of sight."""

from functools import partial, reduce

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget
from shiboken6 import Shiboken

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Line = list[tuple[QLayoutItem, QSize]]


def _free(items: list[QLayoutItem]) -> None:
    """Qt leaves a layout's items to the layout, and PySide leaves them to Qt."""
    while items:
        if Shiboken.isValid(item := items.pop()):
            Shiboken.delete(item)


class Flow(QLayout):
    def __init__(
        self, *widgets: QWidget, align: float = LEFT, spacing: int = 8, last_apart: bool = False
    ) -> None:
        """With `last_apart` the last widget stands at the right edge."""
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._laid_out: dict[int, list[Line]] = {}
        """By width; Qt asks the same question many times."""
        self._least: QSize | None = None
        self._align, self._gap, self._last_apart = align, spacing, last_apart
        self.setContentsMargins(0, 0, 0, 0)
        self.destroyed.connect(partial(_free, self._items))
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._laid_out, self._least = {}, None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self.invalidate()
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._height(self._lines(width))

    def sizeHint(self) -> QSize:
        lines = self._lines(1 << 20)
        return QSize(self._width(lines[0]) if lines else 0, self._height(lines))

    def minimumSize(self) -> QSize:
        if self._least is None:
            sizes = (item.minimumSize() for item in self._items if not item.isEmpty())
            self._least = reduce(QSize.expandedTo, sizes, QSize(0, 0))
        return self._least

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        top = rect.top()
        for line in self._lines(rect.width()):
            left = rect.left() + round((rect.width() - self._width(line)) * self._align)
            height = self._height([line])
            for item, size in line:
                if self._last_apart and item is self._items[-1]:
                    left = rect.right() + 1 - size.width()
                item.setGeometry(
                    QRect(left, top + (height - size.height()) // 2, size.width(), size.height())
                )
                left += size.width() + self._gap
            top += height + self._gap

    def _lines(self, width: int) -> list[Line]:
        if width not in self._laid_out:
            self._laid_out[width] = self._wrapped(width)
        return self._laid_out[width]

    def _wrapped(self, width: int) -> list[Line]:
        lines: list[Line] = []
        left = 0
        for item in self._items:
            if not item.isEmpty():
                size = item.sizeHint().boundedTo(QSize(width, 1 << 20))
                if item.hasHeightForWidth():
                    size.setHeight(item.heightForWidth(size.width()))
                if not lines or left + size.width() > width:
                    lines.append([])
                    left = 0
                lines[-1].append((item, size))
                left += size.width() + self._gap
        return lines

    def _width(self, line: Line) -> int:
        return sum(size.width() + self._gap for _, size in line) - self._gap

    def _height(self, lines: list[Line]) -> int:
        heights = [max(size.height() for _, size in line) + self._gap for line in lines]
        return max(0, sum(heights) - self._gap)
