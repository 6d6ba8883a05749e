"""The offer to carry a new name into the prose.

It stands beneath the journal and follows the dream, so a screen that renames someone has only to
apply its edit. The offer comes once the focus has left the field where the name was typed.
"""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QTextEdit, QWidget

from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.chapters import Writing, chapters, prose_at
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.edits.words import WriteProse
from koci_sen_gui.story.prose import Prose
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.controls import button, label, set_text
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column


class _Offer(NamedTuple):
    key: str
    new: str
    prose: dict[str, Prose]


class RenameOffer(QFrame):
    answered = Signal()

    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.setObjectName("offer")
        self._in_prose = self._names()
        """Each one's name as the prose is taken to have it."""
        self._latest = dict(self._in_prose)
        self._offer: _Offer | None = None
        self._typing = False
        tr = document.context.tr
        self._words = label("")
        answers = Flow(
            button(tr("Change it in the text"), self._accept, "link"),
            button(tr("Leave it"), self._decline, "link"),
        )
        self.setLayout(column(self._words, answers, spacing=0))
        self.setContentsMargins(14, 6, 10, 4)
        self.hide()
        document.changed.connect(self._follow_edit)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._finish_typing)

    def _names(self) -> dict[str, str]:
        language = self._document.context.tr.language
        names = {m.key: in_language(m.name, language).strip() for m in cast(self._document.dream)}
        return {key: name for key, name in names.items() if name}

    def _follow_edit(self, touched: Touched) -> None:
        if touched & Touched.TOLD and (names := self._names()) != self._latest:
            self._latest, self._in_prose = names, names | self._in_prose
            field = QApplication.focusWidget()
            # The journal is a text field too, but there a name changes only by an undo.
            self._typing = (
                isinstance(field, QLineEdit | QTextEdit) and field.objectName() != "journal"
            )
            self._refresh()
        elif self._offer:
            self._refresh()

    def _finish_typing(self) -> None:
        if self._typing:
            self._typing = False
            self._refresh()

    def _refresh(self) -> None:
        self._offer = None if self._typing else self._next_offer()
        appears = self._offer and self.isHidden()
        self.setVisible(bool(self._offer))
        if appears:
            announce(self._words.text())

    def _next_offer(self) -> _Offer | None:
        for key, new in self._latest.items():
            if (old := self._in_prose[key]) != new:
                prose, count = self._renamed(old, new)
                if count:
                    set_text(self._words, self._question(old, new, count))
                    return _Offer(key, new, prose)
                self._in_prose[key] = new
        return None

    def _renamed(self, old: str, new: str) -> tuple[dict[str, Prose], int]:
        from koci_sen_gui.story.renaming import NameSearch

        dream = self._document.dream
        parts = (part for told in chapters(dream, self._document.context.tr) for part in told.parts)
        places = {p.key: prose_at(dream, p.key) for p in parts if isinstance(p, Writing)}
        return NameSearch(old, self._latest.values()).replace_everywhere(places, new)

    def _question(self, old: str, new: str, count: int) -> str:
        tr = self._document.context.tr
        asked = tr.plural(
            "Your text has “{old}” in {n} place. Change it to “{new}”?",
            "Your text has “{old}” in {n} places. Change it to “{new}”?",
            count,
            old=old,
            new=new,
        )
        if "pl" in (tr.language, self._document.dream.language):
            return f"{asked} {tr('Inflected forms will stay as they are.')}"
        return asked

    def _accept(self) -> None:
        self._document.close_step()  # What was typed last reaches the offer first.
        if offer := self._offer:
            self._in_prose[offer.key] = offer.new
            self._document.apply(WriteProse(offer.prose))
            self._document.close_step()
        self.answered.emit()

    def _decline(self) -> None:
        if offer := self._offer:
            self._in_prose[offer.key] = offer.new
            self._refresh()
        self.answered.emit()
