"""Things to choose from: check boxes, explained options and lists."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QListWidget, QVBoxLayout

from koci_sen_gui.ui.kit.theme import Theme
from koci_sen_gui.ui.kit.widgets import column, label


def option(choice: QAbstractButton, explanation: str, theme: Theme) -> QVBoxLayout:
    """A check box or radio button cannot wrap, so its name is short and this stands beneath."""
    choice.setAccessibleDescription(explanation)
    beneath = label(explanation, "quiet")
    beneath.setContentsMargins(theme.px(24) + 5, 0, 0, 3)
    return column(choice, *([beneath] if explanation else []), spacing=0)


def check_box(text: str, checked: bool) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(checked)
    return made


def list_of(name: str, items: list[str]) -> QListWidget:
    """Long items wrap."""
    made = QListWidget()
    made.setAccessibleName(name)
    made.setWordWrap(True)
    made.setTextElideMode(Qt.TextElideMode.ElideNone)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
    made.addItems(items)
    return made
