"""The cast in full: portraits, names and traits to change, and the player's notes."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.cast import Member, cast
from koci_sen_gui.story.chapters import scene_title
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.belongings import SetOwnCharacter
from koci_sen_gui.story.edits.words import Describe, Rename, WriteNote
from koci_sen_gui.story.picks import member_slot
from koci_sen_gui.story.wording import member_title, role_name
from koci_sen_gui.tables.pack import in_language, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column, discard, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture, icon_button
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap

_PORTRAIT = 96


class CastDialog(Sheet):
    def __init__(self, parent: QWidget, document: DreamDocument) -> None:
        tr = document.context.tr
        super().__init__(parent, document.context, tr("Who is in the dream"), (660, 620))
        self._document, self._dream = document, document.dream
        self._pictures = pictures_of(document.context, document.dream)
        for member in cast(self._dream):
            self.body.addWidget(self._member(member))
        self.body.addStretch()
        self.add_button(tr("Done"), self.accept, primary=True)

    def _member(self, member: Member) -> QWidget:
        def remove() -> None:
            apply(SetOwnCharacter(key))
            discard(shown)

        dream, tr, apply, key = self._dream, self.context.tr, self._document.apply, member.key
        facts = [role_name(member.role, tr)]
        if member.card:
            title = scene_title(dream, member.scene, dream.game.challenges[member.scene - 1], tr)
            facts.append(tr("met in chapter {number}, {title}", number=member.scene, title=title))
        name = GrowingField(member_title(member, tr) if member.name else "", tr("Name"))
        name.edited.connect(lambda words: apply(Rename(key, words)))
        trait = GrowingField(in_language(member.detail, tr.language), tr("A telling trait"))
        trait.edited.connect(lambda words: apply(Describe(key, typed(words))))
        notes = GrowingField(dream.notes.get(key, ""), tr("Your notes"))
        notes.edited.connect(lambda words: apply(WriteNote(key, words)))
        for field in (name, trait, notes):
            field.setPlaceholderText(field.accessibleName())
        top = row(label(" · ".join(facts), "caption"))
        if not member.card and key in dream.characters:
            what = tr("Take out of the dream: {name}", name=name.text())
            top.addWidget(icon_button(self.context, "remove", what, remove))
        portrait = self._portrait(member)
        both = row(portrait, column(top, name, trait, notes, spacing=3), spacing=14)
        both.setAlignment(portrait, Qt.AlignmentFlag.AlignTop)
        shown = frame(both, "panel", 10)
        return shown

    def _portrait(self, member: Member) -> QWidget:
        if member.key in (Step.DREAMER, Step.CAT):
            return Picture(self._pictures.portrait_svg(member), _PORTRAIT, _PORTRAIT)

        def draw() -> None:
            now = next(one for one in cast(self._dream) if one.key == member.key)
            svg, ratio = self._pictures.portrait_svg(now), self.devicePixelRatioF()
            made.setIcon(QIcon(svg_pixmap(svg, _PORTRAIT, _PORTRAIT, ratio)))

        def pick() -> None:
            from koci_sen_gui.ui.cast.picture_picker import pick_picture

            if pick_picture(self, self._document, member_slot(member.key)):
                draw()

        tr = self.context.tr
        name = tr("Change the picture: {name}…", name=member_title(member, tr))
        made = button("", pick, "portrait", name=name)
        made.setIconSize(QSize(_PORTRAIT - 4, _PORTRAIT - 4))
        draw()
        return made
