"""Labels, buttons and fields. None of them ever reads its text as markup."""

import re
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QTextDocument,
)
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

# A label wraps only between words, so an outsize word is given places to break.
_UNBROKEN = re.compile(r"\w{20}(?=\w{12})")
_AS_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _Balanced(QLabel):
    """Centred lines of even length, so that no word is left alone on the last."""

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        area, measure = self.contentsRect(), self.fontMetrics().boundingRect
        height, inset, step = measure(area, flags, self.text()).height(), 0, area.width() // 8
        while step > 1 and height > self.fontMetrics().lineSpacing() * 1.5:
            narrower = area.adjusted(inset + step, 0, -inset - step, 0)
            taken = measure(narrower, flags, self.text())
            if taken.height() <= height and taken.width() <= narrower.width():
                inset += step
            else:
                step //= 2
        with QPainter(self) as painter:
            painter.drawText(area.adjusted(inset, 0, -inset, 0), flags, self.text())


def label(text: str, role: str = "", *, centred: bool = False, wrap: bool = True) -> QLabel:
    """Roles in style.qss: title, heading, story, prompt, quiet, caption, warning."""
    made = _Balanced() if centred and wrap else QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    set_text(made, text)
    made.setProperty("role", role)
    if role in ("", "caption"):
        made.setContentsMargins(0, 2, 0, 0)  # Accents on capitals rise above this font's line.
    if wrap:
        made.setMinimumWidth(1)  # Or one very long word would widen the whole window.
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def set_text(shown: QLabel, text: str) -> None:
    shown.setText(_UNBROKEN.sub("\\g<0>\u200b", text) if shown.wordWrap() else text)


def next_action_hint() -> QLabel:
    return label("⌘↩" if sys.platform == "darwin" else "Ctrl+Enter", "quiet", wrap=False)


class Button(QPushButton):
    """Enter presses it while it has the focus, inside a dialog or not."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def button(text: str, pressed: Callable[[], object], role: str = "", *, name: str = "") -> Button:
    """Roles in style.qss: primary, link, tool, tile. `name` tells what a short `text` cannot."""
    made = Button(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: pressed())
    if name:
        made.setAccessibleName(name)
        set_tooltip(made, name)
    return made


def line_edit(text: str, name: str, edited: Callable[[str], object] | None = None) -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(name)
    made.setCursorPosition(0)
    if edited:
        made.textEdited.connect(edited)
    return made


def is_typing(event: QKeyEvent) -> bool:
    """Windows reports AltGr as Ctrl with Alt, and macOS types with Alt alone."""
    text, held = event.text(), event.modifiers()
    control = bool(held & Qt.KeyboardModifier.ControlModifier)
    alt = bool(held & Qt.KeyboardModifier.AltModifier)
    command = control != alt and not (alt and sys.platform == "darwin")
    return bool(text) and text[0] >= " " and text[0] != "\x7f" and not command


def utf16_length(text: str) -> int:
    """Qt counts positions in UTF-16 units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def typed_text(document: QTextDocument) -> str:
    """`toPlainText` would turn no-break spaces into spaces."""
    return document.toRawText().replace("\u2029", "\n").replace("\u2028", "\n")


def literal(text: str) -> str:
    """For a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(*paragraphs: str) -> str:
    """A tooltip guesses whether it is given markup, so it is always given markup."""
    return "".join(f"<p>{text.translate(_AS_TEXT)}</p>" for text in paragraphs if text)


def set_tooltip(widget: QWidget, name: str, *more: str) -> None:
    """Without a description, a screen reader would be handed the tooltip's markup."""
    widget.setToolTip(tooltip(name, *more))
    widget.setAccessibleDescription(" ".join(filter(None, more)) or name)


def local_files(dropped: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]


def pop_up(menu: QMenu, below: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(below.mapToGlobal(QPoint(0, below.height())))


def restyle(widget: QWidget, role: str, ink: str = "") -> None:
    if (widget.property("role"), widget.property("ink") or "") != (role, ink):
        widget.setProperty("role", role)
        widget.setProperty("ink", ink)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
