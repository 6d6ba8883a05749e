"""A line or two of small buttons, which counts those that do not fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QWidget

from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import Button, button, literal, set_tooltip
from koci_sen_gui.ui.widgets.layouts import discard
from koci_sen_gui.ui.widgets.pictures import icon
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap


class Chip(NamedTuple):
    key: str
    words: str
    kind: str
    """What it is, for a screen reader and the tip."""
    ink: str = ""
    """In style.qss: goal, new, spent."""
    icon: str = ""
    portrait: str = ""
    detail: str = ""


class Chips(QWidget):
    """Portraits drop their names before any of them is left out."""

    def __init__(
        self,
        context: Context,
        parent: QWidget,
        pressed: Callable[[str], object],
        show_all: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self._context, self._pressed = context, pressed
        self._chips: Sequence[Chip] = ()
        self._buttons: list[Button] = []
        self._lines, self._theme = 1, context.theme
        self._more = button("", show_all, "chip")
        self._more.setParent(self)

    def show_chips(self, chips: Sequence[Chip]) -> bool:
        """True if they are not the ones that it had."""
        if (chips, self._context.theme) == (self._chips, self._theme):
            return False
        old = self._buttons
        kept = (
            dict(zip(self._chips, old, strict=True)) if self._theme == self._context.theme else {}
        )
        self._chips, self._theme = chips, self._context.theme
        self._buttons = [kept.pop(chip) if chip in kept else self._button(chip) for chip in chips]
        for gone in set(old) - set(self._buttons):
            discard(gone)
        for made in (*self._buttons, self._more):
            made.raise_()  # Tab goes through them in this order.
        self._arrange()
        return True

    def allow(self, lines: int) -> None:
        if lines != self._lines:
            self._lines = lines
            self._arrange()

    def _button(self, chip: Chip) -> Button:
        name = f"{chip.words}, {chip.kind}"
        made = button("", lambda: self._pressed(chip.key), "chip", name=name)
        made.setProperty("ink", chip.ink)
        set_tooltip(made, name, chip.detail)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        size = 34 if chip.portrait else self._theme.px(14)
        if chip.portrait:
            made.setIcon(QIcon(svg_pixmap(chip.portrait, size, size, self.devicePixelRatioF())))
        elif chip.icon:
            made.setIcon(icon(chip.icon, self._theme.paper.accent))
        made.setIconSize(QSize(size, size))
        made.setParent(self)
        made.ensurePolished()
        return made

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def _arrange(self) -> None:
        if not self._chips:
            self._more.hide()
            self.setFixedHeight(0)
        elif not self._chips[0].portrait:
            self._place(self.width(), self._lines)
        elif not self._place(self._theme.px(120), 1):
            self._place(0, self._lines)

    def _place(self, widest: int, lines: int) -> bool:
        """Words are cut to `widest`, and at the end of the last line. True if all are in view."""
        px, count = self._theme.px, len(self._chips)
        height = max(px(24), self._buttons[0].iconSize().height() + 4)
        counter, left, line, placed = px(34), 0, 0, 0
        for chip, made in zip(self._chips, self._buttons, strict=True):
            metrics = made.fontMetrics()
            around = (0 if made.icon().isNull() else made.iconSize().width() + 4) + px(4) + 6
            width = (
                around + min(widest, metrics.horizontalAdvance(chip.words) + 2) if widest else 38
            )
            if left and left + width > self.width() and line + 1 < lines:
                left, line = 0, line + 1
            room = (
                self.width() - left - (counter if line + 1 == lines and placed + 1 < count else 0)
            )
            if width > room and left and (chip.portrait or room < px(110)):
                break
            width = min(width, room)
            words = metrics.elidedText(chip.words, Qt.TextElideMode.ElideRight, width - around)
            made.setText(literal(words) if widest else "")
            made.setGeometry(left, line * height, width, height)
            left, placed = left + width, placed + 1
        for index, made in enumerate(self._buttons):
            made.setVisible(index < placed)
        self._more.setText(f"+{count - placed}")
        self._more.setAccessibleName(self._context.tr("{number} more", number=count - placed))
        self._more.setGeometry(left, line * height, counter, height)
        self._more.setVisible(placed < count)
        self.setFixedHeight((line + 1) * height)
        return placed == count
