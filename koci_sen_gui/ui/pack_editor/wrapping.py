"""Lists and cells whose text wraps and is never cut short."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.ui.widgets.theme import GOLD, INK, MIDNIGHT, MIST, Theme

Index = QModelIndex | QPersistentModelIndex


class Wrapping(QStyledItemDelegate):
    """Qt measures wrapped text without the style sheet's padding, and then lacks a line."""

    padding = 12

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        inner = QStyleOptionViewItem(option)
        if isinstance(view := self.parent(), QListView):
            inner.rect.setSize(view.viewport().size())
        inner.rect.setWidth(inner.rect.width() - self.padding)
        return super().sizeHint(inner, index)


class SideList(QListWidget):
    def __init__(self, name: str, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName(name)
        delegate = Wrapping(self)
        delegate.padding = theme.px(10)
        self.setItemDelegate(delegate)
        self.setWordWrap(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(theme.px(130), theme.px(100))
        tick, size = (RESOURCES / "icons" / "tick.svg").as_posix(), theme.px(16)
        self.setStyleSheet(
            f"""
            QListView {{ outline: 0; }}
            QListView::indicator {{
                width: {size}px; height: {size}px; border-radius: 4px;
                border: 1px solid {MIST}; background: {MIDNIGHT};
            }}
            QListView::indicator:checked {{
                border-color: {INK}; background: {GOLD}; image: url("{tick}");
            }}
            """
        )
