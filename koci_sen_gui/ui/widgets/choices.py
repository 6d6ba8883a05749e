"""Things to choose from: check boxes, explained options, lists and drop-down lists."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.theme import Appearance, Theme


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


def name_list(box: QComboBox, name: str) -> None:
    """For one with no buddy label. On Linux, Qt gives a reader its value in place of its name."""
    box.setAccessibleName(name)
    box.setAccessibleDescription(name)


def choice(name: str, chosen: Callable[[str], object], letters: int = 16) -> QComboBox:
    """`chosen` is only called for the player's own choice."""
    box = QComboBox(maxVisibleItems=14, minimumContentsLength=letters)
    name_list(box, name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.activated.connect(lambda: chosen(box.currentData()))
    return box


def offer(box: QComboBox, options: Mapping[str, str], current: str) -> None:
    if [(box.itemData(at), box.itemText(at)) for at in range(box.count())] != [*options.items()]:
        box.clear()
        for key, words in options.items():
            box.addItem(words, key)
    box.setCurrentIndex(list(options).index(current))


def pick_from(
    parent: QWidget, context: Appearance, title: str, choices: list[str], current: int
) -> int | None:
    sheet = Sheet(parent, context, title, (560, 520))
    listed = list_of(title, choices)
    listed.setFont(context.theme.story_font(18))
    listed.setCurrentRow(max(0, current))
    listed.itemDoubleClicked.connect(sheet.accept)
    sheet.body.addWidget(listed)
    sheet.add_button(context.tr("Cancel"), sheet.reject)
    sheet.add_button(context.tr("Choose"), sheet.accept, primary=True)
    listed.setFocus()
    return listed.currentRow() if sheet.run() else None
