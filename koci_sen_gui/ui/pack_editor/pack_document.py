"""The pack that is open in the editor: saving each change, and undoing it."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, FIRST_PACK
from koci_sen_gui.tables.editing import rewritten
from koci_sen_gui.tables.limits import check_length
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import Pack, Text, in_language
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.dialogs import trouble

DRAFT_MS = 400
"""How long after a key what is being typed is saved."""


class Part(Enum):
    ABOUT = auto()
    SCENES = auto()
    TALES = auto()


Section = Part | str
"""A string is a table."""


class _Step(NamedTuple):
    pack_id: str
    pack: Pack | None
    section: Section


class PackDocument(QObject):
    changed = Signal()
    settling = Signal()
    """Whatever is still being typed should be handed in now."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self.context = context
        self.language = context.tr.language
        self.section: Section = Part.SCENES
        self.unsaved: dict[str, Pack] = {}
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []
        self._before_draft: dict[str, Pack] = {}
        from_book = context.settings.from_book
        self.pack_id = BOOK_PACK if from_book else next(iter(self.own()), FIRST_PACK)
        self.note = " ".join(trouble(p, context.tr) for p in context.packs.problems())

    def find(self, pack_id: str) -> Pack:
        held = self._before_draft.get(pack_id) or self.unsaved.get(pack_id)
        return held or self.context.packs.find(pack_id)

    def own(self) -> list[str]:
        ids = {*self.context.packs.own(), *self.unsaved}
        return sorted(ids, key=lambda pack_id: (self.title(pack_id).casefold(), pack_id))

    def title(self, pack_id: str) -> str:
        tr = self.context.tr
        unnamed = tr("My book") if pack_id == BOOK_PACK else tr("A pack without a name")
        return in_language(self.find(pack_id).name, tr.language) or unnamed

    @property
    def pack(self) -> Pack:
        return self.find(self.pack_id)

    @property
    def editable(self) -> bool:
        return self.pack_id not in BUILTIN_PACKS

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def words(self, text: Text) -> str:
        return in_language(text, self.language)

    def reworded(self, text: Text, words: str, row: int = 1) -> Text:
        try:
            check_length(words, row)
        except Refusal as refusal:
            self.show_note(trouble(refusal, self.context.tr))
            return text
        translating = self.language != self.context.tr.language
        return rewritten(text, words, self.language, translating=translating)

    def save_draft(self, pack: Pack) -> None:
        """Only the disk sees it: the pages and the undo wait for the field to be finished."""
        self._before_draft[self.pack_id] = self.pack
        self._save_aside(self.pack_id, pack)

    def drop_draft(self) -> None:
        while self._before_draft:
            self._save_aside(*self._before_draft.popitem())

    def _save_aside(self, pack_id: str, pack: Pack) -> None:
        """A note that went away would move the field under the player's hands."""
        shown = self.note
        try:
            self._save(pack_id, pack)
        except Refusal as refusal:
            self.note = trouble(refusal, self.context.tr)
        self.note = self.note or shown
        if self.note != shown:
            self.changed.emit()

    def settle(self) -> None:
        self.settling.emit()

    def turn_to(self, pack_id: str = "", section: Section = "", language: str = "") -> None:
        self.settle()
        self.pack_id, self.section = pack_id or self.pack_id, section or self.section
        gone = self.section not in (*Part, *TABLES, *self.pack.tables)
        if pack_id and not section and gone:
            self.section = Part.SCENES
        self.language = language or self.language
        self.show_note("")

    def show_note(self, note: str) -> None:
        if self.unsaved and not note:
            note = self._save_waiting()
        self.note = note
        self.changed.emit()

    def change(self, pack: Pack, section: Section = "", note: str = "") -> None:
        # Two dictionaries in a different order are equal, and a moved row is a change.
        order = [list(map(list, one.tables.values())) for one in (pack, self.pack)]
        if pack != self.pack or order[0] != order[1]:
            self.put(self.pack_id, pack, section, note)

    def put(self, pack_id: str, pack: Pack | None, section: Section = "", note: str = "") -> bool:
        """One step of undo. None deletes the pack."""
        back = self._take(_Step(pack_id, pack, section or self.section))
        if back:
            self._undo.append(back)
            self._redo.clear()
        self.show_note(note if back and not self.unsaved else self.note)
        return bool(back)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: list[_Step], target: list[_Step]) -> None:
        self.settle()
        if source and (back := self._take(source[-1])):
            source.pop()
            target.append(back)
        self.changed.emit()

    def _take(self, step: _Step) -> _Step | None:
        """The step that leads back; None, with a note, if this one is refused."""
        exists = step.pack_id in self.own()
        back = step._replace(pack=self.find(step.pack_id) if exists else None)
        try:
            if step.pack:
                self._save(step.pack_id, step.pack)
            else:
                if step.pack_id in self.context.packs.own():
                    self.context.packs.remove(step.pack_id)
                self.unsaved.pop(step.pack_id, None)
                self.note = ""
        except (Refusal, OSError) as error:
            self.note = trouble(error, self.context.tr)
            return None
        self._before_draft.pop(step.pack_id, None)
        self.pack_id = step.pack_id if step.pack else next(iter(self.own()), FIRST_PACK)
        self.section = step.section
        return back

    def _save(self, pack_id: str, pack: Pack) -> None:
        """A failing disk costs no edit: the pack waits here until it can be saved."""
        try:
            self.context.packs.save(pack_id, pack)
        except OSError as error:
            self.unsaved[pack_id] = pack
            why = trouble(error, self.context.tr)
            self.note = self.context.tr("Your changes are not saved yet. {why}", why=why)
        else:
            self.unsaved.pop(pack_id, None)
            self.note = ""

    def _save_waiting(self) -> str:
        notes = []
        for pack_id, pack in list(self.unsaved.items()):
            try:
                self._save(pack_id, pack)
            except Refusal as refusal:
                self.note = trouble(refusal, self.context.tr)
            notes.append(self.note)
        return max(notes, default="")
