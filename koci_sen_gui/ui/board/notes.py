"""A slip of paper on the table: a hint, a reminder, or what the cat has to say."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from koci_sen_gui import art
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture


class Note(QFrame):
    def __init__(self, document: DreamDocument, text: str, dismiss: Callable[[], None]) -> None:
        super().__init__()
        context = document.context
        self.setProperty("role", "note")
        self.words = label(text)
        self.choices = Flow(spacing=2)
        self.body = column(self.words, self.choices, spacing=2)
        size = context.theme.px(34)
        layout = row(Picture(art.portrait_svg(cat_of(document.dream)), size, size), spacing=10)
        layout.addLayout(self.body, 1)
        close = button("×", dismiss, "tool", name=context.tr("Close"))
        layout.addWidget(close, alignment=Qt.AlignmentFlag.AlignTop)
        layout.setContentsMargins(10, 5, 4, 5)
        self.setLayout(layout)
