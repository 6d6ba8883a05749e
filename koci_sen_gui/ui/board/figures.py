"""The picture and whoever stands in it, as things to press, and the newcomers' name tags."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QRect, QRectF, Qt, Signal
from PySide6.QtWidgets import QWidget

from koci_sen_gui import art
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.story import tale_pocket
from koci_sen_gui.story.cast import Arrival, arrivals_in, cast
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.wording import member_title, role_name
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board.card_button import CardButton
from koci_sen_gui.ui.board.scenery import CAT
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import Button, button, literal, restyle, set_tooltip
from koci_sen_gui.ui.widgets.layouts import discard
from koci_sen_gui.ui.widgets.pictures import icon_button

_EDGE = 6


def newcomers(dream: Dream) -> list[Arrival]:
    """Of the scene on the table."""
    game = dream.game
    return arrivals_in(dream, len(game.challenges)) if game.challenges and not game.end else []


class Figures(QObject):
    pressed = Signal(str)
    """With the key of someone from the cast."""
    picture_pressed = Signal()

    def __init__(self, document: DreamDocument, table: QWidget) -> None:
        super().__init__(table)
        self._document, self._table, context = document, table, document.context
        self.picture = CardButton(table, self.picture_pressed.emit)
        self.change = icon_button(
            context, "picture", context.tr("Change the picture…"), self.picture_pressed.emit
        )
        self.change.setParent(table)
        self.change.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The picture itself is the Tab stop.
        self.buttons: dict[str, CardButton] = {}
        self.tags: dict[str, Button] = {}
        self._names: dict[str, str] = {}
        self._tagged: dict[str, str] = {}
        self._shown: art.Composition | None = None
        self._description = context.tr("The picture")
        self.picture.focused.connect(self.describe)

    def refresh(self, composition: art.Composition) -> None:
        dream, tr = self._document.dream, self._document.context.tr
        members = {member.key: member for member in cast(dream)}
        opening, self._shown = self._shown is None, composition
        if not opening:  # Its words are in the pack, which a launch must not wait to read.
            self.describe()
        self._names = {CAT: f"{member_title(members[Step.CAT], tr)}: {tr('Ask the cat')}"}
        for member in (members[figure.key] for figure in composition.figures):
            trait = in_language(member.detail, tr.language)
            facts = (member_title(member, tr), role_name(member.role, tr), trait)
            self._names[member.key] = ", ".join(filter(None, facts))
        self._tagged = {a.member.key: member_title(a.member, tr) for a in newcomers(dream)}
        if not (dream.game.challenges or dream.game.end):
            name = in_language(tale_pocket.encounter_name(dream), tr.language)
            self._tagged[Step.ENCOUNTER] = capitalised(name)
        self._tagged = {key: name for key, name in self._tagged.items() if key in self._names}

        for key in self.buttons.keys() - self._names.keys():
            discard(self.buttons.pop(key))
        for key in self.tags.keys() - self._tagged.keys():
            discard(self.tags.pop(key))
        for key in self._names:
            if key not in self.buttons:
                self.buttons[key] = CardButton(self._table, partial(self.pressed.emit, key))
        for key, name in self._tagged.items():
            if key not in self.tags:
                self.tags[key] = button("", partial(self.pressed.emit, key))
                self.tags[key].setParent(self._table)
                self.tags[key].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            restyle(self.tags[key], "tag", members[key].role)
            self.tags[key].setAccessibleName(name)
            set_tooltip(self.tags[key], self._names[key], tr("Click to change."))

    def describe(self) -> str:
        from koci_sen_gui.story.descriptions import described

        if self._shown:
            document = self._document
            self._description = described(document.dream, self._shown, document.context.tr)
            self.picture.setAccessibleName(self._description)
        return self._description

    def place(self, frame: QRectF, rooms: Mapping[str, QRectF]) -> None:
        seen = frame & QRectF(self._table.rect())
        self.picture.place(seen.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE), self._description)
        self.change.adjustSize()
        self.change.move(self._table.width() - self.change.width() - 2, round(frame.bottom()))
        for key, figure_button in self.buttons.items():
            side = rooms[key].width() * 0.14  # A figure seldom fills its square.
            figure_button.place(rooms[key].adjusted(side, side, -side, -_EDGE), self._names[key])
        taken = [self.buttons[CAT].geometry()]
        for key in self.tags:
            others = [self.buttons[other].geometry() for other in self.tags if other != key]
            taken.append(self._place_tag(key, rooms[key], taken, others))

    def _place_tag(self, key: str, room: QRectF, taken: list[QRect], others: list[QRect]) -> QRect:
        """Over the figure's head, or by its feet where that would hide one of the `others`."""
        tag, name = self.tags[key], self._tagged[key]
        tag.ensurePolished()
        width = self._table.width()
        shown = tag.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(width * 0.38))
        tag.setText(literal(shown))
        place = QRect(room.topLeft().toPoint(), tag.sizeHint())
        left = round(room.center().x() - place.width() / 2)
        place.moveLeft(max(_EDGE, min(left, width - _EDGE - place.width())))
        place.moveBottom(round(room.top()))
        if any(other.intersects(place) for other in others):
            place.moveBottom(round(room.bottom()))
            if room.center().x() < width / 2:
                place.moveLeft(round(room.right()))
            else:
                place.moveRight(round(room.left()))
        while blocking := next((other for other in taken if other.intersects(place)), None):
            place.moveBottom(blocking.top() - 3)
        place.moveTop(max(0, place.top()))
        tag.setGeometry(place)
        tag.show()
        return place
