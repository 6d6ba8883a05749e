"""Find and replace, in the player's own prose."""

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame

from koci_sen_gui.phrases import capitalised
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, button, label, line_edit
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, row

# The journal typesets these as they are typed, so the same keys must find them.
_AS_TYPESET = {"'": "['‘’]", '"': '["„“”]', "-": "[-–—]"}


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

    def _matches(self) -> list[QTextCursor]:
        document, page, matches = self._editor.document(), self._editor.page, []
        if not self.wanted.text():
            return []
        pattern = "".join(
            _AS_TYPESET.get(c) or QRegularExpression.escape(c) for c in self.wanted.text()
        )
        wanted = QRegularExpression(
            pattern, QRegularExpression.PatternOption.UseUnicodePropertiesOption
        )
        found = document.find(wanted, 0)
        while not found.isNull():
            if page.section_at(found.anchor()).key:
                matches.append(found)
            found = document.find(wanted, found.position())
        return matches

    def seek(self, *, again: bool = True, backwards: bool = False) -> None:
        matches, tr, here = self._matches(), self._editor.context.tr, self._editor.textCursor()
        if not matches:
            self._count.setText(tr("Not found") if self.wanted.text() else "")
            return
        start = here.selectionEnd() if again and not backwards else here.selectionStart()
        index = (sum(match.anchor() < start for match in matches) - backwards) % len(matches)
        self._editor.setTextCursor(matches[index])
        self._editor.reveal_caret()
        self._count.setText(tr("{number} of {count}", number=index + 1, count=len(matches)))

    def replace(self) -> None:
        here = self._editor.textCursor()
        span = (here.selectionStart(), here.selectionEnd())
        if any(span == (match.anchor(), match.position()) for match in self._matches()):
            with self._editor.one_step():
                self._replace(here)
        self.seek()

    def _replace(self, match: QTextCursor) -> None:
        """A word that was found with a capital keeps it."""
        capital = match.selectedText()[:1].isupper() and self.wanted.text()[:1].islower()
        match.insertText(capitalised(self.instead.text()) if capital else self.instead.text())

    def replace_all(self) -> None:
        matches, tr = self._matches(), self._editor.context.tr
        with self._editor.one_step():
            for match in reversed(matches):
                self._replace(match)
        self._count.setText(tr.plural("{n} replaced", "{n} replaced", len(matches)))
