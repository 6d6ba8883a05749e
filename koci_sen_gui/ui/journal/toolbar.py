"""The strip above the journal: formatting, the word count, and whether all is saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame

from koci_sen_gui.story.prose import Prose, Style, count_words
from koci_sen_gui.ui.journal.editor import EMPHASES, JournalEditor
from koci_sen_gui.ui.journal.formats import span_of, style_of
from koci_sen_gui.ui.widgets.controls import Button, button, label, restyle
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import row
from koci_sen_gui.ui.widgets.pictures import icon
from koci_sen_gui.ui.widgets.timers import delayed


class Toolbar(QFrame):
    def __init__(
        self, editor: JournalEditor, pick_picture: Callable[[], None], explain: Callable[[], None]
    ) -> None:
        super().__init__(editor.parentWidget())
        self._editor, tr = editor, editor.context.tr
        self._counts: dict[str, tuple[Prose, int]] = {}
        self._tools: dict[str, Button] = {}
        self.setObjectName("margin")
        names = (tr("Bold"), tr("Italic"), tr("Underline"), tr("Strike through"))
        styles = {
            Style.QUOTE: tr("Quotation"),
            Style.BULLET: tr("List"),
            Style.NUMBER: tr("Numbered list"),
        }
        self._emphases = {
            emphasis: self._tool(
                emphasis, name, partial(editor.toggle_emphasis, emphasis), checkable=True
            )
            for emphasis, name in zip(EMPHASES, names, strict=True)
        }
        self._styles = {
            style: self._tool(
                "pick" if style is Style.BULLET else style,
                name,
                partial(editor.toggle_style, style),
                checkable=True,
            )
            for style, name in styles.items()
        }
        self.no_dictionary = button(tr("No dictionary"), explain, "link")
        self.leave = button(tr("Back to the table"), lambda: None, "link")
        self.status = label("", "quiet", wrap=False)
        layout = Flow(
            *self._emphases.values(),
            *self._styles.values(),
            self._tool("break", tr("Scene break"), editor.insert_break),
            self._tool("picture", tr("Picture…"), pick_picture),
            self.no_dictionary,
            self.leave,
            self.status,
            spacing=1,
            last_apart=True,
        )
        outer = row(layout)
        outer.setContentsMargins(14, 5, 14, 5)
        self.setLayout(outer)
        self.no_dictionary.hide()
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.leave.hide()
        editor.cursorPositionChanged.connect(self._show_format)
        # A moment late, so that steady typing does not make it flicker between two words.
        self._later = delayed(self, 250, self._show_status)
        editor.dream_document.autosave.state_changed.connect(self._show_status_soon)
        editor.context.preferences.theme_changed.connect(self.apply_theme)
        self.apply_theme()
        self._show_status()

    def apply_theme(self) -> None:
        theme, tr = self._editor.context.theme, self._editor.context.tr
        size = min(theme.px(18), 26)
        for picture, tool in self._tools.items():
            tool.setIcon(icon(picture, theme.paper.ink))
            tool.setIconSize(QSize(size, size))
        # A size of its own, so that nothing is laid out again while one types.
        widest = f"{tr('Saving…')} · {tr.plural('{n} word', '{n} words', 88_888)}"
        self.status.setFixedSize(QFontMetrics(theme.control_font(15)).size(0, widest) + QSize(6, 2))

    def _tool(
        self, picture: str, name: str, act: Callable[[], None], *, checkable: bool = False
    ) -> Button:
        tool = self._tools[picture] = button("", act, "tool", name=name)
        tool.setCheckable(checkable)
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Each is in the Format menu, with its key.
        return tool

    def _show_format(self) -> None:
        cursor = self._editor.textCursor()
        span, style = span_of("", cursor.charFormat()), style_of(cursor.block())
        for emphasis, tool in self._emphases.items():
            tool.setChecked(getattr(span, emphasis))
        for one, tool in self._styles.items():
            tool.setChecked(one is style)

    def _show_status_soon(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def _show_status(self) -> None:
        dream_document, tr = self._editor.dream_document, self._editor.context.tr
        for key, prose in dream_document.dream.prose.items():
            if key not in self._counts or self._counts[key][0] is not prose:
                self._counts[key] = (prose, count_words(prose))
        total = sum(count for _, count in self._counts.values())
        words = f" · {tr.plural('{n} word', '{n} words', total)}" if total else ""
        state = (
            tr("Not saved")
            if dream_document.autosave.failure
            else tr("Saving…")
            if dream_document.autosave.pending
            else tr("Saved")
        )
        self.status.setText(
            state + words if dream_document.stored or dream_document.autosave.pending else ""
        )
        restyle(self.status, "warning" if dream_document.autosave.failure else "quiet")
