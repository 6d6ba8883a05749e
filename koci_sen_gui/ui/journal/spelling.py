"""Underlining the misspelt words that are in view, and offering corrections."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit

from koci_sen_gui.story.cast import cast
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.widgets.controls import literal, utf16_length
from koci_sen_gui.ui.widgets.timers import delayed

if TYPE_CHECKING:
    from koci_sen_gui.ui.journal.dictionaries import Dictionary

_AFTER_MS = 500


class Spelling(QObject):
    """The dictionary is loaded at the first pause in writing. A thread would gain nothing,
    because Hunspell holds Python's lock while it loads."""

    loaded = Signal()

    def __init__(self, editor: JournalEditor) -> None:
        super().__init__(editor)
        self._editor, self._settings = editor, editor.context.settings
        self._dictionary: Dictionary | None = None
        self.missing = False
        self._timer = delayed(self, _AFTER_MS, self.check)
        editor.document().contentsChange.connect(self._typed)
        editor.verticalScrollBar().valueChanged.connect(self._scrolled)

    def _typed(self) -> None:
        if not self._editor.page.updating:
            self._timer.start()

    def _scrolled(self) -> None:
        if self._dictionary:
            self._timer.start()

    def _load(self) -> None:
        from koci_sen_gui.ui.journal.dictionaries import dictionary_for

        if not self._dictionary and not self.missing:
            data_folder = self._editor.context.shelf.data_folder
            self._dictionary = dictionary_for(self._editor.dream.language, data_folder)
            self.missing = self._dictionary is None
            self.loaded.emit()

    def check(self) -> None:
        marks = []
        if self._settings.spelling:
            self._load()
            look, caret = QTextCharFormat(), self._editor.textCursor().position()
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(QColor(self._editor.theme.paper.alarm))
            for word in self._misspelt(*self._editor.visible_range()):
                if word.position() != caret:  # It may not be finished.
                    word.setKeepPositionOnInsert(True)
                    mark = QTextEdit.ExtraSelection()
                    mark.cursor, mark.format = word, look
                    marks.append(mark)
        self._editor.setExtraSelections(marks)

    def _misspelt(self, start: int, end: int) -> Iterator[QTextCursor]:
        from koci_sen_gui.ui.journal.dictionaries import known_words

        if not self._dictionary:
            return
        page = self._editor.page
        names = (name for member in cast(self._editor.dream) for name in member.name.values())
        known = known_words((*self._settings.personal_words, *names))
        for block in (
            b for first, last in page.writable(start, end) for b in page.blocks(first, last)
        ):
            text = block.text()
            for found in self._dictionary.misspelt(text, known):
                position = block.position() + utf16_length(text[: found.start()])
                yield page.cursor(position + utf16_length(found[0]), position)

    def offer_corrections(self, menu: QMenu, position: int) -> None:
        if not self._settings.spelling:
            return
        self._load()
        words = self._misspelt(position, position)
        word = next((w for w in words if w.anchor() <= position <= w.position()), None)
        if word and self._dictionary:
            for better in self._dictionary.suggest(word.selectedText())[:6]:
                menu.addAction(literal(better), partial(self._correct, word, better))
            tr, text = self._editor.context.tr, word.selectedText()
            menu.addAction(tr("Add “{word}” to my words", word=text), partial(self._learn, text))
            menu.addSeparator()

    def _correct(self, word: QTextCursor, better: str) -> None:
        with self._editor.one_step():
            word.insertText(better)

    def _learn(self, word: str) -> None:
        self._settings.personal_words.add(word)
        self._editor.context.save_settings()
        self.check()
