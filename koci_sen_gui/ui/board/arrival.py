"""Whom a face card brings: rolled and editable, or someone from the cast who comes back."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from koci_sen_gui import art
from koci_sen_gui.story.cast import Arrival, may_return
from koci_sen_gui.story.edits.words import BringBack, Describe, Rename, RollCharacter
from koci_sen_gui.story.wording import member_title, role_name
from koci_sen_gui.tables.pack import in_language, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import button, label, literal, pop_up, set_text
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture, icon_button


class ArrivalRow(QFrame):
    def __init__(self, document: DreamDocument, arrival: Arrival) -> None:
        super().__init__()
        self._document, self._arrival = document, arrival
        context, tr, member = document.context, document.context.tr, arrival.member
        role = role_name(arrival.entrance.role, tr)
        key = arrival.key
        roll = partial(document.apply, RollCharacter(key, arrival.entrance.role))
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
        self._comes_back = label("", "story")
        if arrival.returns:
            top.addWidget(self._comes_back, 1)
        else:
            self.name.edited.connect(lambda words: document.apply(Rename(key, words)))
            self.detail.edited.connect(lambda words: document.apply(Describe(key, typed(words))))
            top.addWidget(self.name, 1)
            top.addWidget(icon_button(context, "roll", tr("Roll again: {line}", line=role), roll))
            layout.addWidget(self.detail)
        if may_return(document.dream, key, arrival.scene):
            self.who = button(
                tr("Someone else…") if arrival.returns else tr("Bring back…"),
                self._offer_cast,
                "link",
            )
            (layout if context.theme.large else top).addWidget(self.who)
        layout.setContentsMargins(10, 5, 10, 6)
        self.setLayout(layout)

    def refresh(self, arrival: Arrival) -> None:
        tr, member = self._document.context.tr, arrival.member
        self.name.show_text(member_title(member, tr))
        self.detail.show_text(in_language(member.detail, tr.language))
        set_text(self._comes_back, tr("{name} comes back.", name=member_title(member, tr)))

    def _offer_cast(self) -> None:
        menu, tr = QMenu(self.window()), self._document.context.tr
        if self._arrival.returns:
            menu.addAction(tr("Someone new"), partial(self._bring, ""))
        for member in may_return(self._document.dream, self._arrival.key, self._arrival.scene):
            text = f"{member_title(member, tr)} ({role_name(member.role, tr)})"
            menu.addAction(literal(text), partial(self._bring, member.key))
        pop_up(menu, self.who)

    def _bring(self, key: str) -> None:
        self._document.apply(BringBack(self._arrival.key, key))
