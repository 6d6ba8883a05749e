"""The line in the strip where a token or a thread is typed over. Enter keeps, Esc takes back."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.edits.words import SettleThread
from koci_sen_gui.ui.cast.fields import ThreadField, WordsField
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, button
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column

_ONLY_FOR_A_WHILE = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class TypingLine(QWidget):
    left = Signal()

    def __init__(
        self,
        document: DreamDocument,
        field: WordsField,
        insert: Callable[[str], None],
        journal: QWidget,
    ) -> None:
        super().__init__()
        self.field, self._document, self._journal = field, document, journal
        tr = document.context.tr
        buttons = [button(tr("Into the text"), lambda: insert(field.text()), "link")]
        if isinstance(field, ThreadField):
            buttons.append(button(tr("Settle it"), self._settle, "link"))
        self.setLayout(column(field, Flow(*buttons), spacing=0))
        for stop in (field, *buttons):
            stop.installEventFilter(self)

    def _settle(self) -> None:
        self._document.apply(SettleThread(self.field.words))
        self._journal.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.field.take_back()
        if event.key() in (Qt.Key.Key_Escape, *ENTER_KEYS):
            self._journal.setFocus()
        else:
            event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            focus: QWidget | None = self.window().focusWidget()
            if event.reason() not in _ONLY_FOR_A_WHILE and not (focus and self.isAncestorOf(focus)):
                self.left.emit()
        return False
