"""The words under the Story Deck, the discards and the fields."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import Game
from koci_sen_gui.story.wording import field_name
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.board.geometry import FIELD_RIM, CardRow
from koci_sen_gui.ui.board.poses import discards_in_view
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.controls import label

_GAP = 10


class Captions:
    """Each has a name and a note. The Story Deck's are under the key None."""

    def __init__(self, context: Context, table: QWidget) -> None:
        self._context, self._table = context, table
        self._labels = {
            key: (self._label("field" if key else ""), self._label("quiet"))
            for key in (None, *Kind)
        }
        for field in Kind:
            self[field][0].setText(field_name(field, context.tr))
            self[field][0].setProperty("ink", field.value)
        self._discards = self._label("quiet")
        self._discards.setText(context.tr("Discards"))
        self._has_discards = False

    def __getitem__(self, key: Kind | None) -> tuple[QLabel, QLabel]:
        return self._labels[key]

    def _label(self, role: str) -> QLabel:
        made = label("", role)
        made.setParent(self._table)
        made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        made.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return made

    def refresh(self, game: Game) -> None:
        tr = self._context.tr
        self[None][0].setText(words.deck_title(game, tr))
        self[None][1].setText(words.deck_note(game, tr))
        for field in Kind:
            note = words.field_note(game, field, tr, odds=self._context.settings.odds)
            self[field][1].setText(note)
        for part in (part for pair in self._labels.values() for part in pair):
            part.setHidden(bool(game.end))
        self._has_discards = bool(discards_in_view(game))

    def least_pitch(self) -> int:
        """How far apart the fields must lie for no word to be cut."""
        return _GAP + max(
            part.fontMetrics().horizontalAdvance(word)
            for field in Kind
            for part in self[field]
            for word in part.text().split()
        )

    def place(self, row: CardRow) -> int:
        """Returns where they end."""
        top = round(row.deck.bottom()) + FIELD_RIM + 1
        width = int(row.pitch) - 4
        below = max(
            self._place(field, round(place.center().x() - width / 2), top, width, 2)
            for field, place in row.fields.items()
        )
        width = 6 + max(part.fontMetrics().size(0, part.text()).width() for part in self[None])
        left = max(_GAP, round(row.deck.center().x() + 2 - width / 2))
        fields_begin = row.fields[Kind.HOPE].center().x() - row.pitch / 2
        size = self._discards.fontMetrics().size(0, f" {self._discards.text()} ")
        start = round(row.hand.center().x() - size.width() / 2)
        self._discards.setGeometry(start, top + 5, size.width(), size.height() + 2)
        fits = left + width <= start and start + size.width() <= fields_begin
        self._discards.setVisible(self._has_discards and fits)
        if left + width <= fields_begin:
            return max(below, self._place(None, left, top + 2, width, 1))
        return self._place(None, _GAP, below, self._table.width() - 2 * _GAP, 1)

    def _place(self, key: Kind | None, left: int, top: int, width: int, note_lines: int) -> int:
        """Returns where it ends. A note has its room even when empty, so the cards stay put."""
        for part, lines in zip(self[key], (1, note_lines), strict=True):
            part.ensurePolished()
            height = max(part.heightForWidth(width), lines * part.fontMetrics().lineSpacing())
            part.setGeometry(left, top, width, height)
            top += height
        return top
