"""Someone on the stage, to be renamed, described, rolled again or replaced by an old face."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from koci_sen_gui.story import picks
from koci_sen_gui.story.cast import Arrival, Member, cast, may_return
from koci_sen_gui.story.edits.words import BringBack, Describe, Rename, RollCharacter
from koci_sen_gui.story.wording import member_title, role_name
from koci_sen_gui.tables.pack import in_language, typed
from koci_sen_gui.ui.board.figures import newcomers
from koci_sen_gui.ui.board.notes import Slip
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.controls import button, label, literal, pop_up
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.growing_field import GrowingField


class FigureNote(Slip):
    """For a newcomer it follows the face card, whoever that turns out to bring."""

    picture_asked = Signal(picks.Slot)

    def __init__(self, document: DreamDocument, key: str, dismiss: Callable[[], None]) -> None:
        super().__init__(document.context, dismiss)
        self._document, self.key, tr = document, key, document.context.tr
        here = newcomers(document.dream)
        self._brought_as = next((a.key for a in here if a.member.key == key), None)
        self._role = label("", "caption", wrap=False)
        self.name = GrowingField("", tr("Name"))
        self.detail = GrowingField("", tr("A telling trait"))
        self.name.edited.connect(lambda words: document.apply(Rename(self.key, words)))
        self.detail.edited.connect(lambda words: document.apply(Describe(self.key, typed(words))))
        self._roll = button(tr("Roll again"), self._roll_again, "link")
        self._who = button("", self._offer_cast, "link")
        picture = button(
            tr("Picture…"), lambda: self.picture_asked.emit(picks.member_slot(self.key)), "link"
        )
        self.body.addWidget(self.name)
        self.body.addWidget(self.detail)
        self.body.addLayout(Flow(self._role, self._roll, self._who, picture, spacing=2))
        self.setFocusProxy(self.name)

    @property
    def _arrival(self) -> Arrival | None:
        return next((a for a in newcomers(self._document.dream) if a.key == self._brought_as), None)

    def _member(self) -> Member | None:
        if arrival := self._arrival:
            self.key = arrival.member.key
        return next((m for m in cast(self._document.dream) if m.key == self.key), None)

    def refresh(self) -> bool:
        dream, tr, arrival = self._document.dream, self._document.context.tr, self._arrival
        if not (member := self._member()):
            return False
        self.figure = member.key
        self._role.setText(role_name(member.role, tr).upper())
        self.name.show_text(member_title(member, tr) if member.name else "")
        self.detail.show_text(in_language(member.detail, tr.language))
        self.detail.setHidden(member.key not in dream.characters)
        self._roll.setHidden(not arrival or arrival.returns)
        self._who.setHidden(not (arrival and may_return(dream, arrival.key, arrival.scene)))
        self._who.setText(tr("Someone else…") if arrival and arrival.returns else tr("Bring back…"))
        return True

    def _roll_again(self) -> None:
        if arrival := self._arrival:
            self._document.apply(RollCharacter(arrival.key, arrival.entrance.role))
            announce(self.name.text(), self.detail.text())

    def _offer_cast(self) -> None:
        if not (arrival := self._arrival):
            return
        menu, tr = QMenu(self.window()), self._document.context.tr
        if arrival.returns:
            menu.addAction(tr("Someone new"), partial(self._bring, arrival.key, ""))
        known = may_return(self._document.dream, arrival.key, arrival.scene)
        for member in sorted(known, key=lambda one: one.role != arrival.entrance.role):
            name = literal(member_title(member, tr))
            menu.addAction(name, partial(self._bring, arrival.key, member.key))
        pop_up(menu, self._who)

    def _bring(self, newcomer: str, member: str) -> None:
        self._document.apply(BringBack(newcomer, member))
        announce(self.name.text(), self.detail.text())
