"""The journal's editor: formatting, pasting, undo, and following the dream."""

from collections.abc import Callable
from os.path import commonprefix

from PySide6.QtCore import QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDropEvent,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui.story.chapters import Narration, Prompt, writing_key
from koci_sen_gui.story.edit_history import Reversal
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.edits.words import WriteProse
from koci_sen_gui.story.prose import Paragraph, Prose, Style, text_of
from koci_sen_gui.story.setup import STEP_TABLES
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.journal.formats import span_of, style_of
from koci_sen_gui.ui.journal.insertion import insert
from koci_sen_gui.ui.journal.outline import Heading
from koci_sen_gui.ui.journal.protected_editor import ProtectedEditor
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, local_files, utf16_length

EMPHASES = ("bold", "italic", "underline", "strike")


class JournalEditor(ProtectedEditor):
    set_up_asked = Signal(str)
    title_asked = Signal(Heading)
    files_offered = Signal(list)
    image_offered = Signal(QMimeData)
    beside_the_table = True
    prose_offered = Signal(object)
    cards_typed = Signal(str)

    def __init__(self, dream_document: DreamDocument, parent: QWidget) -> None:
        super().__init__(dream_document, parent)
        self._next_key = writing_key(self.dream)
        self._shown_before = False
        self.pointer: Callable[[QMouseEvent], bool] = lambda _: False
        """It sees each mouse event first, and says whether it took it."""
        key, offset = self.dream.caret
        if not self.go_to(key, offset):
            self.go_to(self._next_key)
        dream_document.changed.connect(self._follow_edit)
        preferences = self.context.preferences
        preferences.story_only_changed.connect(self._show_otherwise)
        preferences.cards_changed.connect(self.refresh)
        preferences.theme_changed.connect(self.apply_theme)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._shown_before:
            self._shown_before = True
            self.reveal_caret()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader is given the question that the caret's place answers."""
        above = self.page.section_at(
            max(0, self.page.section_at(self.textCursor().position()).start - 1)
        )
        self.setAccessibleDescription(above.item.text if isinstance(above.item, Prompt) else "")
        super().focusInEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = event.oldSize().height()
        in_view = self._shown_before and 0 <= self.cursorRect().center().y() <= height
        super().resizeEvent(event)
        if in_view:
            self.ensureCursorVisible()

    def _follow_edit(self, touched: Touched) -> None:
        if touched & (Touched.TOLD | Touched.PROSE | Touched.THREADS) and not self.handing_over:
            self.refresh()

    def _show_otherwise(self) -> None:
        self.refresh()
        self.reveal_caret()

    def apply_theme(self) -> None:
        self.dream_document.collect()
        caret = self.dream.caret
        super().apply_theme()
        self.go_to(*caret)

    def refresh(self) -> None:
        """Show the dream as it is now; when the game has moved on, move the caret with it."""
        self.dream_document.collect()
        caret, before = self.dream.caret, self.textCursor().position()
        self._show_dream()
        if self._next_key != (key := writing_key(self.dream)):
            self._next_key = key
            self.go_to(key)
            if self._shown_before and self._top_of(key) < 0:
                self.turn_to(key)
        elif self.page.section_at(self.textCursor().position()).key != caret[0] and before:
            self.go_to(*caret)
        self.viewport().update()

    def go_to(self, key: str, offset: int | None = None) -> bool:
        """At the end of that prose, unless an offset is given."""
        if section := self.page.writing(key):
            position = (
                section.end if offset is None else min(section.end, section.start + max(0, offset))
            )
            self.setTextCursor(self.page.cursor(position))
            self.reveal_caret()
        return section is not None

    def write_next(self) -> None:
        self.go_to(writing_key(self.dream))
        self.setFocus()

    def open_chapter(self, key: str) -> None:
        if self.go_to(key, 0):
            self.turn_to(key)
            self.setFocus()

    def turn_to(self, key: str) -> None:
        """Puts a chapter's heading at the top of the page, as far as the caret stays in view."""
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + self._top_of(key))
        self.ensureCursorVisible()

    def _top_of(self, key: str) -> int:
        """How far a chapter begins below the top of the page; 0 for any other key."""
        for section in reversed(self.page.sections):
            if isinstance(section.item, Heading) and section.item.key == key:
                return int(self.box_of(self.document().findBlock(section.start)).top()) - 16
        return 0

    def reveal_caret(self) -> None:
        """With some room beneath it, so that the player never writes on the page's very edge."""
        if self._shown_before:
            self.document().size()  # Finishes a layout that Qt would do bit by bit.
            self.ensureCursorVisible()
            height = self.viewport().height()
            short = self.cursorRect().bottom() + min(height // 4, self.theme.px(90)) - height
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + max(0, short))

    def heading_at(self, position: int) -> Heading:
        earlier = (
            section.item for section in reversed(self.page.sections) if section.start <= position
        )
        return next(item for item in earlier if isinstance(item, Heading))

    def undo(self) -> None:
        self._go_to_change(self.dream_document.undo())

    def redo(self) -> None:
        self._go_to_change(self.dream_document.redo())

    def _go_to_change(self, reversal: Reversal | None) -> None:
        match reversal:
            case Reversal(WriteProse(after), WriteProse(before)):
                key = next(iter(after))
                old, new = text_of(before[key]), text_of(after[key])
                same_start = len(commonprefix([old, new]))  # noqa: RUF071
                same_end = len(commonprefix([old[same_start:][::-1], new[same_start:][::-1]]))  # noqa: RUF071
                end, caret = len(new) - same_end, self.dream.caret
                # The space that turned a hyphen into a dash stays behind the caret.
                past = caret == (key, utf16_length(old[: len(old) - same_end]) + 1)
                end += past and new[end - 1 : end + 1] == "- "
                self.go_to(key, caret[1] if old == new else utf16_length(new[:end]))

    def places(self) -> dict[str, Prose]:
        """All the prose on the page, in its order."""
        self.dream_document.collect()
        return {section.key: section.prose for section in self.page.writings}

    def rewrite(self, prose: dict[str, Prose]) -> None:
        """Whole stretches of prose, as one step. The caret and the page stay where they are."""
        self.dream_document.close_step()
        caret, scrolled = self.dream.caret, self.verticalScrollBar().value()
        self.dream_document.apply(WriteProse(prose))
        self.dream_document.close_step()
        self.go_to(*caret)
        self.verticalScrollBar().setValue(scrolled)

    def has_emphasis(self, emphasis: str) -> bool:
        return bool(getattr(span_of("", self.currentCharFormat()), emphasis))

    def toggle_emphasis(self, emphasis: str) -> None:
        if not self.textCursor().hasSelection():
            self.ready_to_write()
        look, on = QTextCharFormat(), not self.has_emphasis(emphasis)
        if emphasis == "bold":
            look.setFontWeight(QFont.Weight.Bold if on else QFont.Weight.Normal)
        else:
            setters = {"italic": look.setFontItalic, "underline": look.setFontUnderline}
            setters.get(emphasis, look.setFontStrikeOut)(on)
        if self.textCursor().hasSelection():
            with self.one_step():
                for start, end in self.selected():
                    self.page.cursor(end, start).mergeCharFormat(look)
        else:
            self.mergeCurrentCharFormat(look)
        self.cursorPositionChanged.emit()

    def toggle_style(self, style: Style) -> None:
        if not self.textCursor().hasSelection():
            self.ready_to_write()
        blocks = [block for start, end in self.selected() for block in self.page.blocks(start, end)]
        blocks = [block for block in blocks if style_of(block) not in (Style.BREAK, Style.PICTURE)]
        wanted = Style.BODY if all(style_of(block) is style for block in blocks) else style
        with self.one_step():
            for block in blocks:
                QTextCursor(block).setBlockFormat(self.page.formats.block(wanted))
        self.cursorPositionChanged.emit()

    def insert_prose(self, prose: Prose) -> None:
        if not prose or not self.ready_to_write():
            return
        with self.one_step():
            self.delete_selection()
            cursor = self.textCursor()
            insert(self.page, cursor, prose)
            self.setTextCursor(cursor)

    def insert_break(self) -> None:
        self.insert_prose((Paragraph(style=Style.BREAK), Paragraph()))

    def insert_words(self, words: str) -> None:
        if self.ready_to_write():
            cursor = self.textCursor()
            before = self.document().characterAt(cursor.selectionStart() - 1)
            with self.one_step():
                cursor.insertText(f" {words}" if before.isalnum() or before in ".,;:!?" else words)
                self.setTextCursor(cursor)
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo()
        elif not (event.key() in ENTER_KEYS and self._pass_on_cards()):
            super().keyPressEvent(event)

    def _pass_on_cards(self) -> bool:
        if not self.dream.real_cards:
            return False
        from koci_sen_gui.ui.journal.card_line import take_card_line

        if line := take_card_line(self):
            self.cards_typed.emit(line)
        return bool(line)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.pointer(event):
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.pointer(event):
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self.pointer(event):
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.picture_at(event.position()):
            return
        position = self.position_at(event.position().toPoint())
        item = self.page.section_at(position).item
        if isinstance(item, Heading):
            self.title_asked.emit(item)
        elif isinstance(item, Narration) and (key := self.heading_at(position).key) in STEP_TABLES:
            self.set_up_asked.emit(key)
        else:
            super().mouseDoubleClickEvent(event)

    def position_at(self, point: QPoint) -> int:
        return self.cursorForPosition(point).position()

    def createMimeDataFromSelection(self) -> QMimeData:
        from koci_sen_gui.ui.journal.clipboard import to_clipboard

        cursor = self.textCursor()
        return to_clipboard(self.page.excerpt(cursor.selectionStart(), cursor.selectionEnd()))

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or source.hasImage() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        from koci_sen_gui.ui.journal.clipboard import from_clipboard

        text = source.text().strip()
        if files := local_files(source):
            self.files_offered.emit(files)
        elif source.hasImage() and (not text or source.hasUrls()):
            self.image_offered.emit(source)
        else:
            prose, linked = from_clipboard(source)
            self.prose_offered.emit(prose)
            if linked:
                self.dream_document.warned.emit(
                    self.context.tr.plural(
                        "{n} picture came only as a link, and is left out. Copy it by itself, or "
                        "save it and drop it here.",
                        "{n} pictures came only as links, and are left out. Copy each by itself, "
                        "or save them and drop them here.",
                        linked,
                    )
                )

    def paste_plain(self) -> None:
        from koci_sen_gui.ui.journal.clipboard import plain_from_clipboard

        if source := QApplication.clipboard().mimeData():
            self.insert_prose(plain_from_clipboard(source))

    def dropEvent(self, event: QDropEvent) -> None:
        # Always a copy: on a move Qt, or the other program, would delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        self.setFocus()
        super().dropEvent(event)
        event.setDropAction(Qt.DropAction.CopyAction)
