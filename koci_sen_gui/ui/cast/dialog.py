"""The cast in full: names to change, the player's notes, and the loose threads."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.cast import Member, cast
from koci_sen_gui.story.chapters import scene_title
from koci_sen_gui.story.edits.words import Rename, UnpinThread, WriteNote
from koci_sen_gui.story.wording import card_name, member_title, role_name
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import card_picture, medallion
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column, discard, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture, icon_button


class CastDialog(Sheet):
    def __init__(self, parent: QWidget, document: DreamDocument) -> None:
        tr = document.context.tr
        super().__init__(parent, document.context, tr("Who is in the dream"), (660, 620))
        self._document, self._dream = document, document.dream
        for member in cast(self._dream):
            self.body.addWidget(self._member(member))
        if self._dream.threads:
            self.body.addWidget(label(tr("Loose threads").upper(), "caption"))
        for thread in self._dream.threads:
            self.body.addWidget(self._thread(thread))
        self.body.addStretch()
        self.add_button(tr("Done"), self.accept, primary=True)

    def _member(self, member: Member) -> QWidget:
        dream, tr, apply = self._dream, self.context.tr, self._document.apply
        facts = [role_name(member.role, tr)]
        if member.card:
            picture = Picture(
                card_picture(self._document.context, member.card, 80),
                80,
                112,
                card_name(member.card, tr),
            )
            title = scene_title(dream, member.scene, dream.game.challenges[member.scene - 1], tr)
            facts.append(tr("met in chapter {number}, {title}", number=member.scene, title=title))
        else:
            picture = Picture(medallion(dream, member), 80, 80)
        name = GrowingField(member_title(member, tr) if member.name else "", tr("Name"))
        name.edited.connect(lambda words: apply(Rename(member.key, words)))
        notes = GrowingField(dream.notes.get(member.key, ""), tr("Your notes"))
        notes.setPlaceholderText(tr("Your notes"))
        notes.edited.connect(lambda words: apply(WriteNote(member.key, words)))
        details = column(label(" · ".join(facts), "caption"), name, spacing=3)
        if member.detail:
            details.addWidget(label(in_language(member.detail, tr.language), "quiet"))
        details.addWidget(notes)
        both = row(picture, details, spacing=14)
        both.setAlignment(picture, Qt.AlignmentFlag.AlignTop)
        return frame(both, "panel", 10)

    def _thread(self, thread: str) -> QWidget:
        def unpin() -> None:
            self._document.apply(UnpinThread(thread))
            discard(shown)

        name = self.context.tr("Unpin: {thread}", thread=thread)
        layout = row(icon_button(self.context, "remove", name, unpin))
        layout.addWidget(label(thread, "story"), 1)
        shown = frame(layout)
        return shown
