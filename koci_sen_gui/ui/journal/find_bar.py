"""Find and replace, in the player's own prose."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from koci_sen_gui.story.replacing import Search
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.widgets.announcing import show_and_announce
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, button, label, line_edit, utf16_length
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, row


class FindBar(QFrame):
    def __init__(self, editor: JournalEditor) -> None:
        super().__init__()
        self._editor, tr = editor, editor.context.tr
        self.setObjectName("margin")
        self.wanted = line_edit("", tr("Find"), lambda _: self.seek(again=False))
        self.instead = line_edit("", tr("Replace with"))
        self._count = label("", "quiet", wrap=False)
        buttons = Flow(
            button(tr.within("match", "Previous"), lambda: self.seek(backwards=True)),
            button(tr.within("match", "Next"), self.seek),
            button(tr("Replace"), self.replace),
            button(tr("Replace all"), self.replace_all),
            self._count,
            spacing=2,
        )
        close = button("×", self.dismiss, name=tr("Close"))
        layout = column(row(self.wanted, self.instead, close), buttons, spacing=4)
        layout.setContentsMargins(14, 4, 10, 6)
        self.setLayout(layout)

    def open(self) -> None:
        selection = self._editor.textCursor().selectedText()
        if selection and "\u2029" not in selection:
            self.wanted.setText(selection)
        self.show()
        self.wanted.selectAll()
        self.wanted.setFocus()

    def take_over(self, other: "FindBar") -> None:
        self.wanted.setText(other.wanted.text())
        self.instead.setText(other.instead.text())

    def dismiss(self) -> None:
        self._editor.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.instead.hasFocus():
            self.replace()
        else:
            self.seek(backwards=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _matches(self) -> list[tuple[int, int]]:
        """Where each starts and ends. Qt would update a cursor for each at every later change."""
        self._editor.dream_document.collect()
        pattern, matches = Search(self.wanted.text()).pattern, []
        for section in self._editor.page.writings:
            position = section.start
            for paragraph in section.prose:
                text, read = paragraph.text, 0
                for match in pattern.finditer(text):
                    start = position + utf16_length(text[read : match.start()])
                    position, read = start + utf16_length(match[0]), match.end()
                    matches.append((start, position))
                position += utf16_length(text[read:]) + 1
        return matches

    def seek(self, *, again: bool = True, backwards: bool = False) -> None:
        matches, tr, here = self._matches(), self._editor.context.tr, self._editor.textCursor()
        if not matches:
            show_and_announce(self._count, tr("Not found") if self.wanted.text() else "")
            return
        start = here.selectionEnd() if again and not backwards else here.selectionStart()
        index = (sum(first < start for first, _ in matches) - backwards) % len(matches)
        self._editor.setTextCursor(self._editor.page.cursor(*reversed(matches[index])))
        self._editor.reveal_caret()
        show_and_announce(
            self._count, tr("{number} of {count}", number=index + 1, count=len(matches))
        )

    def replace(self) -> None:
        here = self._editor.textCursor()
        if (here.selectionStart(), here.selectionEnd()) in self._matches():
            search = Search(self.wanted.text())
            with self._editor.one_step():
                here.insertText(search.in_place_of(here.selectedText(), self.instead.text()))
        self.seek()

    def replace_all(self) -> None:
        editor = self._editor
        changed, count = Search(self.wanted.text()).replace_everywhere(
            editor.places(), self.instead.text()
        )
        if changed:
            editor.rewrite(changed)
        tr = editor.context.tr
        show_and_announce(self._count, tr.plural("{n} replaced", "{n} replaced", count))
