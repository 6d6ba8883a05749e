"""Titles and the dedication get the quotation marks and dashes that prose gets."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from koci_sen_gui.story.punctuation import TRIGGERS, typeset
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import is_typing, utf16_length
from koci_sen_gui.ui.widgets.dialogs import ask_for_text


def ask_for_title(
    parent: QWidget, context: Context, asked: str, title: str, language: str
) -> str | None:
    return ask_for_text(
        parent, context, asked, title, lambda field: Typesetter(field, context, lambda: language)
    )


class Typesetter(QObject):
    """It lives as long as its field. The plain mark goes in first, so Ctrl+Z brings it back."""

    def __init__(
        self, field: QLineEdit | QPlainTextEdit, context: Context, language: Callable[[], str]
    ) -> None:
        super().__init__(field)
        self._settings, self._language = context.settings, language
        self._just_set: str | None = None
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            typed = event.commitString()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.matches(QKeySequence.StandardKey.Undo) and isinstance(watched, QLineEdit):
                return self._take_back(watched)
            typed = event.text() if is_typing(event) else ""
        else:
            return False
        if TRIGGERS.isdisjoint(typed) or not self._settings.smart_punctuation:
            return False
        watched.event(event)
        if isinstance(watched, QLineEdit):
            self._set_in_line(watched, typed)
        elif isinstance(watched, QPlainTextEdit):
            self._set_in_text(watched, typed)
        return True

    def _set_in_line(self, field: QLineEdit, typed: str) -> None:
        end = field.cursorPosition()
        written = field.text().encode("utf-16-le")[: 2 * end].decode("utf-16-le")
        if better := typeset(written, typed, self._language()):
            length = utf16_length(better.plain)
            field.setSelection(end - length, length)
            field.insert(better.printed)
            self._just_set = field.text()

    def _set_in_text(self, field: QPlainTextEdit, typed: str) -> None:
        cursor, keep = field.textCursor(), QTextCursor.MoveMode.KeepAnchor
        end = cursor.position()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, keep)
        if better := typeset(cursor.selectedText(), typed, self._language()):
            cursor.setPosition(end - utf16_length(better.plain), keep)
            cursor.insertText(better.printed)

    def _take_back(self, field: QLineEdit) -> bool:
        """Qt would leave the plain mark selected, for the next key to wipe out."""
        if field.text() != self._just_set:
            return False
        field.undo()
        if field.hasSelectedText():
            field.setCursorPosition(field.selectionEnd())
        return True
