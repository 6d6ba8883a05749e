"""A line of text that can be rolled again, picked from its table or written by hand."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.dream import Line
from koci_sen_gui.tables.pack import ANY_LANGUAGE, in_language, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.controls import announce
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import row
from koci_sen_gui.ui.widgets.pictures import icon_button


class LineEditor(QWidget):
    """Changes `line` in place. Without a table to roll on, it is only for writing."""

    changed = Signal()

    def __init__(
        self, document: DreamDocument, line: Line, name: str, *, rolled: bool = True
    ) -> None:
        super().__init__()
        self._document, self._line, self._name = document, line, name
        context, tr = document.context, document.context.tr
        self.field = GrowingField(in_language(line.text, tr.language), name)
        self.field.edited.connect(self._write)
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
    def is_written(self) -> bool:
        return ANY_LANGUAGE in self._line.text

    def roll(self) -> None:
        self._take(self._document.play.roller.line(self._line.table, avoid=(self._line.row,)))

    def _pick(self) -> None:
        context, table = self._document.context, self._line.table
        rows = self._document.play.roller.pack.tables[table]
        ids = list(rows)
        words = [in_language(one.text, context.tr.language) for one in rows.values()]
        current = ids.index(self._line.row) if self._line.row in rows else 0
        if (picked := pick_from(self, context, self._name, words, current)) is not None:
            self._take(Line(table, rows[ids[picked]].text, ids[picked]))

    def _take(self, line: Line) -> None:
        if self.is_written:
            self.field.setFocus()  # So that Ctrl+Z gets the player's words back.
        self._line.text, self._line.row = line.text, line.row
        self._document.dream.looks.pop(line.table, None)
        self.field.show_text(in_language(line.text, self._document.context.tr.language))
        announce(self, self.field.text())
        self._announce()

    def _write(self, words: str) -> None:
        self._line.text, self._line.row = typed(words), ""
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._document.announce_edit()
