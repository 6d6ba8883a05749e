"""Typing in the journal: every way of changing text is kept inside the player's own prose."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.story.edits.keeping import MoveCaret
from koci_sen_gui.story.edits.words import WriteProse
from koci_sen_gui.story.prose import Style
from koci_sen_gui.story.punctuation import TRIGGERS, list_begun_by, typeset
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.formats import style_of
from koci_sen_gui.ui.journal.repainting import within_a_paragraph
from koci_sen_gui.ui.journal.view import JournalView
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, is_typing, utf16_length

_Key, _Move, _Standard = Qt.Key, QTextCursor.MoveOperation, QKeySequence.StandardKey
_KEEP = QTextCursor.MoveMode.KeepAnchor
_MOVES = (
    *(_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Home),
    *(_Key.Key_Right, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_End),
)
_DELETIONS = (
    (_Standard.DeleteStartOfWord, _Move.PreviousWord),
    (_Standard.DeleteEndOfWord, _Move.NextWord),
    (_Standard.DeleteEndOfLine, _Move.EndOfBlock),
    (_Standard.DeleteCompleteLine, _Move.StartOfLine),
    (_Standard.Delete, _Move.NextCharacter),
    (_Standard.Backspace, _Move.PreviousCharacter),
)
_HARMLESS = (
    _Standard.Copy,
    _Standard.Paste,
    _Standard.SelectAll,
    _Standard.MoveToStartOfBlock,
    _Standard.MoveToEndOfBlock,
    _Standard.MoveToStartOfLine,
    _Standard.MoveToEndOfLine,
    _Standard.MoveToNextChar,
    _Standard.MoveToPreviousChar,
    _Standard.MoveToNextLine,
    _Standard.MoveToPreviousLine,
)


class ProtectedEditor(JournalView):
    """Qt is handed only keys that cannot reach protected text; the rest is done here."""

    def __init__(self, dream_document: DreamDocument, parent: QWidget) -> None:
        super().__init__(dream_document.context, dream_document.dream, parent)
        self.dream_document = dream_document
        self.handing_over = False
        self.setReadOnly(False)
        self.document().contentsChange.connect(self._contents_changed)
        dream_document.collecting.connect(self._hand_over)

    def _contents_changed(self, position: int, _removed: int, added: int) -> None:
        if not self.page.updating:
            self.page.note_typing(position, added)
            self.dream_document.autosave.schedule()

    def _hand_over(self) -> None:
        if typed := self.page.take_typed():
            self.handing_over = True
            self.dream_document.apply(WriteProse(typed))
            self.handing_over = False
        position = self.textCursor().position()
        if (section := self.page.section_at(position)).key:
            self.dream_document.apply(MoveCaret(section.key, position - section.start))

    @contextmanager
    def one_step(self) -> Iterator[None]:
        """A change that is undone by itself, apart from the typing around it."""
        self.dream_document.close_step()
        batch = QTextCursor(self.document())
        batch.beginEditBlock()
        try:
            yield
        finally:
            batch.endEditBlock()
            self.dream_document.close_step()
            self.viewport().update()
            self.ensureCursorVisible()

    def selected(self) -> list[tuple[int, int]]:
        """The player's own parts of the selection."""
        cursor = self.textCursor()
        return self.page.writable(cursor.selectionStart(), cursor.selectionEnd())

    def delete_selection(self) -> None:
        ranges = self.selected()
        for start, end in reversed(ranges):
            block = self.document().findBlock(start)
            whole = start == block.position() and end >= start + block.length()
            cursor = self.page.remove(start, end)
            if whole:  # Its picture or its break goes with it.
                cursor.setBlockFormat(self.page.formats.block(Style.BODY))
        if ranges:
            self.setTextCursor(cursor)

    def ready_to_write(self) -> bool:
        """Bring the caret into prose. False only when the journal has no chapter yet."""
        cursor = self.textCursor()
        if cursor.hasSelection():
            ranges, block = self.selected(), cursor.block()
            if not (ranges and block.contains(cursor.anchor())):
                with self.one_step():
                    self.delete_selection()
        if not self.page.section_at(self.textCursor().position()).key and not self._snap():
            return False
        cursor = self.textCursor()
        if style_of(cursor.block()) is Style.BREAK:
            cursor.insertBlock(self.page.formats.block(Style.BODY), QTextCharFormat())
            self.setTextCursor(cursor)
        return True

    def _snap(self) -> bool:
        """Step over protected text to the nearest prose."""
        position, writings = self.textCursor().position(), self.page.writings
        before = [section.end for section in writings if section.end <= position][-1:]
        after = [section.start for section in writings if section.start >= position][:1]
        nearest = after + before
        if nearest:
            self.setTextCursor(self.page.cursor(nearest[0]))
        return bool(nearest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if is_typing(event):
            if self.ready_to_write():
                with within_a_paragraph(self):
                    super().keyPressEvent(event)
                self._typeset(event.text())
        elif key in ENTER_KEYS:
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._new_line(soft=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.matches(_Standard.Cut):
            self.cut()
        elif move := next((move for keys, move in _DELETIONS if event.matches(keys)), None):
            self._delete(move)
        elif key == _Key.Key_Backspace:
            self._delete(_Move.PreviousCharacter)
        elif key in _MOVES or any(map(event.matches, _HARMLESS)):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        writes = event.commitString() or event.preeditString() or event.replacementLength()
        if writes and not self.ready_to_write():
            return
        start = self.textCursor().position() + event.replacementStart()
        span = (start, start + event.replacementLength())
        if not event.replacementLength() or self.page.writable(*span) == [span]:
            super().inputMethodEvent(event)
            if not event.preeditString():
                self._typeset(event.commitString())

    def cut(self) -> None:
        """Only what it takes out: pasted back, protected text would turn into prose."""
        from koci_sen_gui.ui.journal.clipboard import to_clipboard

        pieces = [self.page.excerpt(start, end) for start, end in self.selected() if start < end]
        if pieces:
            QApplication.clipboard().setMimeData(to_clipboard(sum(pieces, ())))
            with self.one_step():
                self.delete_selection()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Dragging a selection away would let Qt delete it, protected or not.
        plain_click = (
            event.button() is Qt.MouseButton.LeftButton
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        )
        if plain_click and self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        super().mousePressEvent(event)

    def _typeset(self, typed: str) -> None:
        """A step of its own after the plain mark, so that Ctrl+Z brings that back."""
        if TRIGGERS.isdisjoint(typed) or not self.context.settings.smart_punctuation:
            return
        block, end = self.textCursor().block(), self.textCursor().position()
        start = max(block.position(), end - utf16_length(typed) - 4)
        written, language = self.page.cursor(end, start).selectedText(), self.dream.language
        listed = list_begun_by(written[:-1], language) if typed == " " else None
        if listed and style_of(block) is Style.BODY:
            with self.one_step():
                self.page.remove(start, end).setBlockFormat(self.page.formats.block(listed))
        elif better := typeset(written, typed, language):
            cursor = self.page.cursor(end, end - utf16_length(better.plain))
            with self.one_step():
                cursor.insertText(better.printed, self.currentCharFormat())

    def _new_line(self, *, soft: bool) -> None:
        on_break = style_of(self.textCursor().block()) is Style.BREAK
        if not self.ready_to_write() or on_break:
            return
        cursor, formats = self.textCursor(), self.page.formats
        style = style_of(cursor.block())
        if soft:
            cursor.insertText("\u2028")
        elif style not in (Style.BODY, Style.PICTURE) and cursor.block().length() == 1:
            cursor.setBlockFormat(formats.block(Style.BODY))
        else:
            cursor.insertBlock(formats.block(Style.BODY if style is Style.PICTURE else style))
        self.setTextCursor(cursor)
        self.viewport().update()

    def _delete(self, reach: QTextCursor.MoveOperation) -> None:
        cursor = self.textCursor()
        if cursor.hasSelection():
            with self.one_step():
                self.delete_selection()
            return
        section, block, position = (
            self.page.section_at(cursor.position()),
            cursor.block(),
            cursor.position(),
        )
        backwards = reach in (_Move.PreviousCharacter, _Move.PreviousWord, _Move.StartOfLine)
        if not section.key:
            return
        if backwards and cursor.atBlockStart() and style_of(block) is not Style.BODY:
            with self.one_step():
                cursor.setBlockFormat(self.page.formats.block(Style.BODY))
            return
        cursor.movePosition(reach, _KEEP)
        start, end = (
            max(section.start, cursor.selectionStart()),
            min(section.end, cursor.selectionEnd()),
        )
        first, last = self.document().findBlock(start), self.document().findBlock(end)
        if first != last:
            self._join(start, end, position)
        else:
            with within_a_paragraph(self):
                self.setTextCursor(self.page.remove(start, end))

    def _join(self, start: int, end: int, caret: int) -> None:
        """Deleting between two paragraphs never takes a picture with it."""
        first, last = self.document().findBlock(start), self.document().findBlock(end)
        gives_way = first.length() == 1 and style_of(first) is not Style.PICTURE
        if gives_way:
            kept = last.blockFormat()
            cursor = self.page.remove(start, last.position())
            cursor.setBlockFormat(kept)
        elif style_of(last) is Style.PICTURE or (
            style_of(first) is Style.PICTURE and last.length() > 1
        ):
            cursor = self.page.cursor(start if caret == end else end)
        else:
            cursor = self.page.remove(start, end)
        self.setTextCursor(cursor)
        self.viewport().update()
