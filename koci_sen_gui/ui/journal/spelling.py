"""Spell-checking what is in view, with the system's dictionaries."""

import re
from collections.abc import Iterator
from functools import cache, partial
from threading import Lock, Thread
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit

from koci_sen_gui.i18n import system_locales
from koci_sen_gui.story.cast import cast
from koci_sen_gui.ui.journal.editor import JournalEditor
from koci_sen_gui.ui.journal.formats import utf16_length
from koci_sen_gui.ui.widgets.controls import literal

_WORD = r"(?<!\w)[^\W\d_]{2,40}(?:['’][^\W\d_]+)?(?!\w)"
_DICTIONARIES = {"pl": ("pl_PL", "pl"), "en": ("en_GB", "en_US", "en")}
_AFTER_MS = 500
_loading = Lock()


class Dictionary(Protocol):
    def check(self, word: str) -> bool: ...
    def suggest(self, word: str) -> list[str]: ...


@cache
def dictionary_for(language: str) -> Dictionary | None:
    try:
        import enchant
    except (ImportError, OSError, AttributeError):  # PyEnchant is there, but Enchant may not be.
        return None

    local = [name.partition(".")[0] for name in system_locales() if name.startswith(f"{language}_")]
    for tag in (*local, *_DICTIONARIES.get(language, (language,))):
        try:
            found: Dictionary = enchant.Dict(tag)
        except enchant.errors.Error:
            continue
        return found
    return None


class Spelling(QObject):
    """The dictionary is loaded off the typing path, and only once the player writes."""

    loaded = Signal()

    def __init__(self, editor: JournalEditor) -> None:
        super().__init__(editor)
        self._editor, self._settings = editor, editor.context.settings
        self._language = editor.dream.language
        self._loader: Thread | None = None
        self._dictionary: Dictionary | None = None
        self.missing = False
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_MS)
        self._timer.timeout.connect(self.check)
        editor.document().contentsChange.connect(self._typed)
        editor.verticalScrollBar().valueChanged.connect(self._scrolled)

    def _typed(self) -> None:
        if not self._editor.page.updating:
            self._timer.start()

    def _scrolled(self) -> None:
        if self._dictionary:
            self._timer.start()

    def _load(self, *, wait: bool) -> bool:
        def load() -> None:
            with _loading:
                dictionary_for(language)

        language = self._language
        if self._loader is None:
            self._loader = Thread(target=load)
            self._loader.start()
        self._loader.join(None if wait else 0)
        if self._loader.is_alive():
            return False
        if not self._dictionary and not self.missing:
            self._dictionary = dictionary_for(language)
            self.missing = self._dictionary is None
            self.loaded.emit()
        return True

    def check(self) -> None:
        marks = []
        if self._settings.spelling and not self._load(wait=False):
            self._timer.start()
        elif self._settings.spelling:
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
        if not self._dictionary:
            return
        page = self._editor.page
        names = " ".join(
            name for member in cast(self._editor.dream) for name in member.name.values()
        )
        known = {
            word.casefold() for word in (*self._settings.personal_words, *re.findall(_WORD, names))
        }
        for block in (
            b for first, last in page.writable(start, end) for b in page.blocks(first, last)
        ):
            text = block.text()
            for found in re.finditer(_WORD, text):
                word = found[0]
                if word.casefold() not in known and not self._dictionary.check(
                    word.replace("’", "'")
                ):
                    position = block.position() + utf16_length(text[: found.start()])
                    yield page.cursor(position + utf16_length(word), position)

    def offer_corrections(self, menu: QMenu, position: int) -> None:
        if not self._settings.spelling:
            return
        self._load(wait=True)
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
