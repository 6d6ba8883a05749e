"""Dialogs that belong to the dream's world."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from koci_sen_gui.files import unusable
from koci_sen_gui.i18n import Refusal, Translator
from koci_sen_gui.ui.widgets.announcing import REPEAT_KEY, announce_again
from koci_sen_gui.ui.widgets.controls import Button, button, label, line_edit
from koci_sen_gui.ui.widgets.flow import RIGHT, Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, scrolling
from koci_sen_gui.ui.widgets.theme import Appearance

NEXT_ACTION_KEYS = [QKeySequence.fromString(key) for key in ("Ctrl+Return", "Ctrl+Enter")]


class Sheet(QDialog):
    """A title, a `body` that scrolls when it must, and buttons. Ctrl+Enter takes the primary one.

    It opens at `size` (grown with the text), but never larger than the window it belongs to.
    """

    def __init__(
        self, parent: QWidget, context: Appearance, title: str, size: tuple[int, int] = (520, 0)
    ) -> None:
        super().__init__(parent.window())  # Inside the paper it would take on the paper's inks.
        self.context = context
        self._size = size
        self.setWindowTitle(title)
        self.body = column(spacing=10)
        self.buttons = Flow(align=RIGHT)
        self._content = frame(self.body, margin=2)
        layout = column(label(title, "title"), scrolling(self._content), self.buttons, spacing=12)
        layout.setContentsMargins(22, 16, 22, 18)
        self.setLayout(layout)
        QShortcut(QKeySequence.fromString(REPEAT_KEY), self, self._repeat)

    def _repeat(self) -> None:
        announce_again([self.accessibleDescription()])

    def add_button(
        self, text: str, pressed: Callable[[], object], *, primary: bool = False
    ) -> Button:
        made = button(text, pressed, "primary" if primary else "")
        self.buttons.addWidget(made)
        if primary:
            made.setDefault(True)
            shortcut = QShortcut(made)
            shortcut.setKeys(NEXT_ACTION_KEYS)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(made.click)
        return made

    def sizeHint(self) -> QSize:
        room = self._room()
        width = min(self.context.theme.px(self._size[0]), room.width())
        inner = width - 44
        around = self.context.theme.px(46) + 64 + self.buttons.heightForWidth(inner)
        content = max(self._content.heightForWidth(inner), self._content.minimumSizeHint().height())
        return QSize(width, self.context.theme.px(self._size[1]) or around + content).boundedTo(
            room
        )

    def setVisible(self, visible: bool) -> None:
        if visible and not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.ensurePolished()
            self.resize(self.sizeHint())  # Left to itself, Qt stops at two thirds of the screen.
        super().setVisible(visible)

    def run(self) -> int:
        """`exec`, and free the dialog afterwards."""
        try:
            return self.exec()
        finally:
            self.deleteLater()

    def _room(self) -> QSize:
        window = self.parentWidget()
        while window and (outer := window.parentWidget()):
            window = outer
        return (window.size() if window else self.screen().availableSize()) - QSize(24, 24)


def ask(parent: QWidget, context: Appearance, title: str, text: str, *choices: str) -> int | None:
    """The index of the choice made, or None for Esc. The last choice is the highlighted one."""
    sheet = Sheet(parent, context, title)
    message = label(text, "story")
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sheet.body.addWidget(message)
    sheet.setAccessibleDescription(text)
    for number, choice in enumerate(choices, 1):
        last = number == len(choices)
        sheet.add_button(choice, partial(sheet.done, number), primary=last).setFocus()
    answer = sheet.run()
    return answer - 1 if answer else None


def show_message(parent: QWidget, context: Appearance, title: str, text: str) -> None:
    ask(parent, context, title, text, context.tr("Close"))


def ask_for_text(
    parent: QWidget,
    context: Appearance,
    title: str,
    text: str,
    equip: Callable[[QLineEdit], object] = lambda _: None,
) -> str | None:
    sheet = Sheet(parent, context, title)
    field = line_edit(text, title)
    equip(field)
    sheet.body.addWidget(field)
    sheet.add_button(context.tr("Cancel"), sheet.reject)
    sheet.add_button(context.tr("Save"), sheet.accept, primary=True)
    field.selectAll()
    field.setFocus()
    return field.text().strip() if sheet.run() else None


def trouble(error: Refusal | OSError, tr: Translator) -> str:
    return tr.say(error.message if isinstance(error, Refusal) else unusable(error.filename, error))
