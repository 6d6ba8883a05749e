"""Words typed while a card or a button has the focus are meant for the journal."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.widgets.controls import is_typing

_FIELDS = ("QLineEdit", "QTextEdit", "QPlainTextEdit", "QAbstractSpinBox", "QComboBox")


class StrayKeys(QObject):
    def __init__(self, around: QWidget, editor: JournalEditor) -> None:
        super().__init__(around)
        self._around, self._editor = around, editor
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def take(self, event: QKeyEvent) -> None:
        """A key that no widget wanted."""
        if is_typing(event) and event.text().strip() and self._turn_to_journal():
            self._editor.keyPressEvent(event)
        else:
            event.ignore()

    def _turn_to_journal(self) -> bool:
        if self._editor.hasFocus() or not self._editor.page.writings:
            return False
        self._editor.write_next()
        return True

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """The system composes a dead key's letter only for a widget that says it takes text."""
        if new and self._around.isAncestorOf(new) and not any(map(new.inherits, _FIELDS)):
            new.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            if QApplication.focusWidget() is not watched:
                watched.removeEventFilter(self)
        elif isinstance(event, QInputMethodEvent) and event.commitString().strip():
            composed = QInputMethodEvent()
            composed.setCommitString(event.commitString())
            if self._turn_to_journal():
                self._editor.inputMethodEvent(composed)
            return True
        return False
