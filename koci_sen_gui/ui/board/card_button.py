"""An unseen button over each card and field, for the keyboard and for screen readers."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from koci_sen_gui.ui.widgets.controls import ENTER_KEYS

_RING = 5


class CardButton(QAbstractButton):
    """The mouse passes through it to the table, which can drag as well as click.

    There are dozens, so it is not a push button, which the style sheet would dress for nothing.
    """

    focused = Signal()

    def __init__(self, board: QWidget, pressed: Callable[[], object]) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: pressed())
        self.hide()

    def place(self, rect: QRectF | None, name: str = "") -> None:
        """Without a place it is hidden, and keeps no name from before."""
        self.setAccessibleName(name)
        if rect:
            self.setGeometry(rect.toAlignedRect().adjusted(-_RING, -_RING, _RING, _RING))
        self.setVisible(rect is not None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor("white"), 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), 10, 10)
