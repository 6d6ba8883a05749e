"""Typing over a token or a thread. Each key reaches the dream at once, so nothing is lost."""

from PySide6.QtWidgets import QLineEdit

from koci_sen_gui.story.edits.base import UndoableEdit
from koci_sen_gui.story.edits.belongings import RenameToken
from koci_sen_gui.story.edits.words import RewordThread
from koci_sen_gui.story.tale_pocket import Token, pocket
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument


class WordsField(QLineEdit):
    """What would take the thing away, such as no words, waits until the typing is finished."""

    def __init__(self, document: DreamDocument, words: str, name: str) -> None:
        super().__init__(words)
        self._document, self.words = document, words
        self._before = self._edit(words).inverse(document.dream)
        self.setAccessibleName(name)
        self.setCursorPosition(0)
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self.finish)

    def _edit(self, words: str) -> UndoableEdit:
        raise NotImplementedError

    def _waits(self, words: str) -> bool:
        return not words

    def _typed(self) -> None:
        if not self._waits(" ".join(self.text().split())):
            self.finish()

    def finish(self) -> None:
        if (words := " ".join(self.text().split())) != self.words:
            edit, self.words = self._edit(words), words
            self._document.apply(edit)

    def take_back(self) -> None:
        self.setText(self.words)
        self._document.apply(self._before)


class TokenField(WordsField):
    def __init__(self, document: DreamDocument, token: Token) -> None:
        self._key, tr = token.key, document.context.tr
        super().__init__(document, in_language(token.name, tr.language), tr("A thing you carry"))

    def _edit(self, words: str) -> UndoableEdit:
        return RenameToken(self._key, words)

    def finish(self) -> None:
        super().finish()
        names = {token.key: token.name for token in pocket(self._document.dream)}
        if not self.words and self._key in names:  # The scene's own name is back.
            self.words = in_language(names[self._key], self._document.context.tr.language)
            self.setText(self.words)


class ThreadField(WordsField):
    def __init__(self, document: DreamDocument, thread: str) -> None:
        super().__init__(document, thread, document.context.tr("loose thread"))

    def _edit(self, words: str) -> UndoableEdit:
        return RewordThread(self.words, words)

    def _waits(self, words: str) -> bool:
        dream = self._document.dream
        return words in ("", *dream.threads, *dream.settled_threads)
