"""A line of text that can be rolled again, picked from its table or written by hand."""

from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.dream import Line
from koci_sen_gui.story.edits.base import Edit
from koci_sen_gui.story.edits.set_up import LineAddress, RollLine, WriteLine
from koci_sen_gui.tables.pack import ANY_LANGUAGE, in_language, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import row
from koci_sen_gui.ui.widgets.pictures import icon_button


class LineEditor(QWidget):
    """Without a table to roll on, it is only for writing."""

    def __init__(
        self, document: DreamDocument, address: LineAddress, name: str, *, rolled: bool = True
    ) -> None:
        super().__init__()
        self._document, self._address, self._name = document, address, name
        context, tr = document.context, document.context.tr
        self.field = GrowingField(self._words, name)
        self.field.edited.connect(lambda words: document.apply(WriteLine(address, typed(words))))
        layout = row(self.field, spacing=2)
        if rolled:
            layout.addWidget(
                icon_button(context, "roll", tr("Roll again: {line}", line=name), self.roll)
            )
            layout.addWidget(
                icon_button(
                    context, "pick", tr("Pick from the table: {line}", line=name), self._pick
                )
            )
        self.setLayout(layout)

    @property
    def _line(self) -> Line:
        return self._address.of(self._document.dream)

    @property
    def _words(self) -> str:
        return in_language(self._line.text, self._document.context.tr.language)

    @property
    def is_written(self) -> bool:
        return ANY_LANGUAGE in self._line.text

    def refresh(self) -> None:
        self.field.show_text(self._words)

    def roll(self) -> None:
        self._replace_by(RollLine(self._address))

    def _pick(self) -> None:
        context, line = self._document.context, self._line
        rows = self._document.pack.tables[line.table]
        ids = list(rows)
        words = [in_language(one.text, context.tr.language) for one in rows.values()]
        current = ids.index(line.row) if line.row in rows else 0
        if (picked := pick_from(self, context, self._name, words, current)) is not None:
            self._replace_by(WriteLine(self._address, rows[ids[picked]].text, ids[picked]))

    def _replace_by(self, edit: Edit[None]) -> None:
        if self.is_written:
            self.field.setFocus()  # So that Ctrl+Z gets the player's words back.
        self._document.apply(edit)
        announce(f"{self._name}: {self._words}")
