"""A Qt document kept in step with the outline and with the dream's prose."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping

from PySide6.QtGui import QTextBlock, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from koci_sen_gui.story.chapters import Writing
from koci_sen_gui.story.prose import Paragraph, Prose
from koci_sen_gui.ui.journal.formats import Formats, paragraph_of
from koci_sen_gui.ui.journal.outline import Item


class Section:
    """An item's stretch of the document: whole blocks, up to the next entry."""

    def __init__(self, item: Item, anchor: QTextCursor) -> None:
        self.item, self._anchor = item, anchor
        self.key = item.key if isinstance(item, Writing) else ""
        """Empty for protected text."""
        self.prose: Prose = ()
        self.following: Section | None = None
        anchor.setKeepPositionOnInsert(True)

    @property
    def start(self) -> int:
        return self._anchor.position()

    @property
    def end(self) -> int:
        after = self.following.start if self.following else self._anchor.document().characterCount()
        return after - 1


def _differences(old: list[Item], new: list[Item]) -> list[tuple[int, ...]]:
    """Where each starts and ends in the old list, and in the new."""
    if not old:
        return [(0, 0, 0, len(new))]
    from difflib import SequenceMatcher

    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [step[1:] for step in steps if step[0] != "equal"]


class Page:
    def __init__(self, document: QTextDocument, formats: Formats) -> None:
        self.document, self.formats = document, formats
        self.sections: list[Section] = []
        self.updating = False
        """True while the document changes for a reason other than the player's typing."""
        self._typed: tuple[int, int] | None = None
        """How much of the document's start, and of its end, typing has left alone."""

    def show(self, items: list[Item], prose: Mapping[str, Prose]) -> None:
        """Rewrites only what differs, so that the caret and the scroll position stay."""
        self.updating = True
        cursor = QTextCursor(self.document)
        # The game's text is announced; a screen reader must not also read it as if it were typed.
        self.document.blockSignals(True)
        cursor.beginEditBlock()
        if not self.sections:
            self.sections = [Section(items[0], QTextCursor(self.document))]
            self._fill(self.sections[0], items[0], prose)
        elif self.sections[0].item != items[0]:
            self._fill(self.sections[0], items[0], prose)
        shown = [section.item for section in self.sections[1:]]
        for bounds in reversed(_differences(shown, items[1:])):
            first, last, new_first, new_last = (bound + 1 for bound in bounds)
            self._replace(first, last, items[new_first:new_last], prose)
        cursor.endEditBlock()
        self.document.blockSignals(False)
        cursor.beginEditBlock()
        for section in self.writings:
            if section.prose != prose.get(section.key, ()):
                self._fill(section, section.item, prose)
        cursor.endEditBlock()
        self.updating = False

    def restyle(self, formats: Formats, prose: Mapping[str, Prose]) -> None:
        self.formats, self.updating = formats, True
        cursor = QTextCursor(self.document)
        self.document.blockSignals(True)
        cursor.beginEditBlock()
        for section in self.sections:
            self._fill(section, section.item, prose)
        cursor.endEditBlock()
        self.document.blockSignals(False)
        self.updating = False

    def _replace(
        self, first: int, last: int, items: list[Item], prose: Mapping[str, Prose]
    ) -> None:
        before = self.sections[first - 1]
        self.remove(before.end, self.sections[last - 1].end)
        before.following = self.sections[last - 1].following
        added, cursor = [], self.cursor(before.end)
        for item in items:
            cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
            section = Section(item, QTextCursor(cursor))
            section.following, before.following = before.following, section
            self._write(cursor, section, item, prose)
            added.append(before := section)
        self.sections[first:last] = added

    def _fill(self, section: Section, item: Item, prose: Mapping[str, Prose]) -> None:
        cursor = self.remove(section.start, section.end)
        self._write(cursor, section, item, prose)

    def _write(
        self, cursor: QTextCursor, section: Section, item: Item, prose: Mapping[str, Prose]
    ) -> None:
        section.item = item
        if isinstance(item, Writing):
            section.prose = prose.get(item.key, ())
            self.formats.write_prose(cursor, section.prose)
        else:
            self.formats.write_protected(cursor, item)

    def cursor(self, position: int, anchor: int | None = None) -> QTextCursor:
        cursor = QTextCursor(self.document)
        cursor.setPosition(position if anchor is None else anchor)
        cursor.setPosition(position, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def remove(self, start: int, end: int) -> QTextCursor:
        """The first block keeps its format; Qt would give an emptied one the last block's."""
        cursor, first = self.cursor(end, start), self.document.findBlock(start)
        if end >= first.position() + first.length():
            block, look = first.blockFormat(), first.charFormat()
            cursor.removeSelectedText()
            cursor.setBlockFormat(block)
            cursor.setBlockCharFormat(look)
        else:
            cursor.removeSelectedText()
        return cursor

    @property
    def writings(self) -> list[Section]:
        return [section for section in self.sections if section.key]

    def writing(self, key: str) -> Section | None:
        return next((section for section in self.writings if section.key == key), None)

    def section_at(self, position: int) -> Section:
        return self.sections[bisect_right(self.sections, position, key=lambda e: e.start) - 1]

    def writable(self, start: int, end: int) -> list[tuple[int, int]]:
        """The parts of a range that are the player's own."""
        touched = (
            section for section in self.writings if section.start <= end and start <= section.end
        )
        return [(max(start, section.start), min(end, section.end)) for section in touched]

    def blocks(self, start: int, end: int) -> Iterator[QTextBlock]:
        block = self.document.findBlock(start)
        while block.isValid() and block.position() <= end:
            yield block
            block = block.next()

    def excerpt(self, start: int, end: int) -> Prose:
        """Words from within a paragraph do not take its style, or its picture, with them."""
        blocks = self.blocks(start, end)
        first, *rest = (paragraph_of(b, start - b.position(), end - b.position()) for b in blocks)
        block = self.document.findBlock(start)
        whole = block.position() == start and end >= start + block.length() - bool(first.picture)
        return (first if whole else Paragraph(first.spans), *rest)

    def note_typing(self, position: int, added: int) -> None:
        """Called for every keystroke, so it only widens a range."""
        tail = max(0, self.document.characterCount() - position - added)
        head, old_tail = self._typed or (position, tail)
        self._typed = (min(head, position), min(old_tail, tail))

    def take_typed(self) -> dict[str, Prose]:
        """The prose that typing has touched. Only the touched paragraphs are read again."""
        if self._typed is None:
            return {}
        (start, tail), self._typed = self._typed, None
        end, changed = self.document.characterCount() - tail, {}
        for first, last in self.writable(start, end):
            section = self.section_at(first)
            old = section.prose or (Paragraph(),)
            kept_before, kept_after = (
                self._blocks_between(section.start, first),
                self._blocks_between(last, section.end),
            )
            middle = map(paragraph_of, self.blocks(first, last))
            new = (*old[:kept_before], *middle, *old[len(old) - kept_after :])
            section.prose = changed[section.key] = () if new == (Paragraph(),) else new
        return changed

    def _blocks_between(self, start: int, end: int) -> int:
        return (
            self.document.findBlock(end).blockNumber()
            - self.document.findBlock(start).blockNumber()
        )
