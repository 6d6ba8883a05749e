"""Drop-down lists whose options are keys with words to show."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QComboBox


def choice(name: str, chosen: Callable[[str], object], letters: int = 16) -> QComboBox:
    """`chosen` is only called for the player's own choice."""
    box = QComboBox(maxVisibleItems=14, minimumContentsLength=letters)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.activated.connect(lambda: chosen(box.currentData()))
    return box


def offer(box: QComboBox, options: Mapping[str, str], current: str) -> None:
    if [(box.itemData(at), box.itemText(at)) for at in range(box.count())] != [*options.items()]:
        box.clear()
        for key, words in options.items():
            box.addItem(words, key)
    box.setCurrentIndex(list(options).index(current))
