"""Whom a face card brings: rolled and editable, or someone from the cast who comes back."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from koci_sen_gui import art
from koci_sen_gui.story.cast import Arrival, may_return
from koci_sen_gui.story.wording import member_title, role_name
from koci_sen_gui.tables.pack import in_language, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import button, label, literal, pop_up
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture, icon_button


class ArrivalRow(QFrame):
    def __init__(self, document: DreamDocument, arrival: Arrival) -> None:
        super().__init__()
        self._document, self._arrival = document, arrival
        self._character = document.dream.characters[arrival.key]
        context, tr, member = document.context, document.context.tr, arrival.member
        role = role_name(arrival.entrance.role, tr)
        self.setProperty("role", "panel")
        size = context.theme.px(30)
        top = row(
            Picture(art.emblem_svg(arrival.entrance.role), size, size),
            label(role.upper(), "caption", wrap=False),
            spacing=6,
        )
        layout = column(top, spacing=3)
        self.name = GrowingField(member_title(member, tr), tr("Name"))
        self.detail = GrowingField(in_language(member.detail, tr.language), tr("A telling trait"))
        if arrival.returns:
            top.addWidget(
                label(tr("{name} comes back.", name=member_title(member, tr)), "story"), 1
            )
        else:
            self.name.edited.connect(partial(self._write, "name"))
            self.detail.edited.connect(partial(self._write, "detail"))
            top.addWidget(self.name, 1)
            top.addWidget(
                icon_button(context, "roll", tr("Roll again: {line}", line=role), self._roll)
            )
            layout.addWidget(self.detail)
        self._others = may_return(document.dream, arrival.key, arrival.scene)
        if self._others:
            self.who = button(
                tr("Someone else…") if arrival.returns else tr("Bring back…"),
                self._offer_cast,
                "link",
            )
            (layout if context.theme.large else top).addWidget(self.who)
        layout.setContentsMargins(10, 5, 10, 6)
        self.setLayout(layout)

    def _write(self, attribute: str, words: str) -> None:
        setattr(self._character, attribute, typed(words))
        self._document.announce_edit()

    def _roll(self) -> None:
        rolled, tr = (
            self._document.play.roller.character(self._arrival.entrance.role),
            self._document.context.tr,
        )
        self._character.name, self._character.detail = rolled.name, rolled.detail
        self.name.show_text(member_title(self._arrival.member._replace(name=rolled.name), tr))
        self.detail.show_text(in_language(rolled.detail, tr.language))
        self._document.announce_edit()

    def _offer_cast(self) -> None:
        menu, tr = QMenu(self.window()), self._document.context.tr
        if self._arrival.returns:
            menu.addAction(tr("Someone new"), partial(self._bring, ""))
        for member in self._others:
            text = f"{member_title(member, tr)} ({role_name(member.role, tr)})"
            menu.addAction(literal(text), partial(self._bring, member.key))
        pop_up(menu, self.who)

    def _bring(self, key: str) -> None:
        self._document.play.bring_back(self._arrival.key, key)
        self._document.announce()
