"""A slip that lies over the picture: a hint, a reminder, or what the cat has to say."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from koci_sen_gui import art
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture


class Slip(QFrame):
    is_the_cats = False
    figure: str | None = None
    """The key of whomever it is about."""

    def __init__(self, context: Context, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self._dismiss = dismiss
        self.setProperty("role", "note")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.body, self.across = column(spacing=3), row(spacing=6)
        self.across.addLayout(self.body, 1)
        close = button("×", dismiss, "tool", name=context.tr("Close"))
        self.across.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        self.across.setContentsMargins(8, 5, 3, 5)
        self.setLayout(self.across)

    def refresh(self) -> bool:
        """False when what it is about has left the dream."""
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._dismiss()
        else:
            event.ignore()


class Note(Slip):
    def __init__(self, document: DreamDocument, text: str, dismiss: Callable[[], None]) -> None:
        super().__init__(document.context, dismiss)
        self.words = label(text)
        self.choices = Flow(spacing=4)
        self.body.addWidget(self.words)
        self.body.addLayout(self.choices)
        size = document.context.theme.px(30)
        self.across.insertWidget(0, Picture(art.portrait_svg(cat_of(document.dream)), size, size))

    def width_on_one_line(self) -> int:
        self.ensurePolished()
        words = self.words.fontMetrics().size(0, self.words.text()).width() + 8
        around = self.across.sizeHint().width() - self.body.sizeHint().width()
        return around + max(words, self.choices.sizeHint().width())
