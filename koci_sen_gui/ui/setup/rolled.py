"""The steps that are rolled on tables: dreamer, cat, Door, Place and First Encounter."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from koci_sen_gui import art
from koci_sen_gui.story.chapters import line_label
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.looks import look
from koci_sen_gui.story.setup import borrow
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.dialog import NARROW, StepDialog
from koci_sen_gui.ui.setup.line_editor import LineEditor
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.controls import button, label, line_edit
from koci_sen_gui.ui.widgets.dialogs import show_message
from koci_sen_gui.ui.widgets.flow import RIGHT, Flow
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from koci_sen_gui.ui.widgets.layouts import column, discard, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture, cat_of, icon_button


class RolledDialog(StepDialog):
    def __init__(self, document: DreamDocument) -> None:
        tr, dream = document.context.tr, document.dream
        introductions = {
            Step.DREAMER: tr(
                "This is you, tonight. Keep what you like; roll, pick or rewrite the rest."
            ),
            Step.CAT: tr("It has come for you, and it knows the way."),
            Step.DOOR: tr("The cat stops here and looks back at you."),
            Step.PLACE: tr("You step through. This is where the dream will happen."),
            Step.ENCOUNTER: tr("Someone is here already, and has noticed you."),
        }
        from_book = tr(
            "Roll on your book’s tables and note what you get, under any headings you like."
        )
        super().__init__(document, from_book if dream.from_book else introductions[dream.step])
        self._lines = dream.lines.setdefault(dream.step, [])
        self.editors: list[LineEditor] = []
        self.picture = Picture(self._svg(), 220, 220, self.accessibleName())
        self.body.addSpacing(6)
        self._listed = column(spacing=10)
        for line in self._lines:
            self._show_line(line)
        side = column(None, self.picture, spacing=2)
        if dream.step in (Step.CAT, Step.DOOR):
            side.addWidget(button(tr("Choose the look…"), self._choose_look, "link"))
        side.addStretch()
        if not self.context.theme.large:
            both = row(side, spacing=18)
            both.addLayout(column(None, self._listed, None, spacing=0), 1)
            self.body.addLayout(both)
        else:
            side.setAlignment(self.picture, Qt.AlignmentFlag.AlignHCenter)
            self.body.addLayout(column(self._listed, side))
        links = Flow(align=RIGHT, spacing=4)
        if not dream.from_book:
            links.addWidget(button(tr("Roll all again"), self._roll_all, "link"))
        links.addWidget(button(tr("Add a line"), self._add_line, "link"))
        if dream.step in (Step.DREAMER, Step.CAT):
            links.addWidget(button(tr("From an earlier dream…"), self._borrow, "link"))
        self.body.addSpacing(6)
        self.body.addLayout(links)
        fields = (w for w in self.findChildren(QWidget) if isinstance(w, QLineEdit | GrowingField))
        if dream.from_book and (first := next(fields, None)):  # There is nothing yet to keep.
            self.setFocusProxy(first)

    def fit(self, width: int) -> None:
        side = 220 if width > NARROW else 130
        self.picture.setFixedSize(side, side)

    def _svg(self) -> str:
        match self.dream.step:
            case Step.DREAMER:
                return art.bedroom_svg()
            case Step.CAT:
                return art.cat_svg(cat_of(self.dream))
            case Step.DOOR:
                return art.door_svg(look(self.dream, "door_what"))
            case Step.PLACE:
                return art.far_side_svg(cat_of(self.dream))
        return art.meeting_svg(cat_of(self.dream))

    def _redraw(self) -> None:
        self.picture.show_svg(self._svg())

    def _show_line(self, line: Line) -> QWidget:
        tr = self.context.tr
        rolled = bool(line.table) and not self.dream.from_book
        editor = LineEditor(
            self.document, line, line_label(line, tr) or tr("Your own line"), rolled=rolled
        )
        editor.changed.connect(self._redraw)
        if rolled:
            self.editors.append(editor)
        if line.table:
            heading: QWidget = label(line_label(line, tr), "quiet")
            shown = frame(column(heading, editor, spacing=0))
        else:
            heading = line_edit(line.heading, tr("Your own heading"), partial(self._head, line))
            remove = icon_button(
                self.context, "remove", tr("Remove this line"), lambda: self._remove(line, shown)
            )
            shown = frame(column(row(heading, remove, spacing=2), editor, spacing=2))
            shown.setContentsMargins(0, 8, 0, 0)
        self._listed.addWidget(shown, alignment=Qt.AlignmentFlag.AlignTop)
        return heading

    def _head(self, line: Line, heading: str) -> None:
        line.heading = heading
        self.document.announce_edit()

    def _add_line(self) -> None:
        self._lines.append(Line())
        self._show_line(self._lines[-1]).setFocus()
        self.document.announce_edit()

    def _remove(self, line: Line, shown: QWidget) -> None:
        self._lines[:] = [other for other in self._lines if other is not line]
        discard(shown)
        self.document.announce_edit()

    def _roll_all(self) -> None:
        for editor in self.editors:
            if not editor.is_written:
                editor.roll()

    def _choose_look(self) -> None:
        from koci_sen_gui.ui.setup.looks import choose_look

        choose_look(self, self.document, self._redraw)

    def _borrow(self) -> None:
        step, tr = self.dream.step, self.context.tr
        earlier: dict[str, Dream] = {}
        for entry in self.context.shelf.entries():
            if entry.dream and entry.id != self.dream.id:
                texts = [
                    in_language(line.text, tr.language) for line in entry.dream.lines.get(step, [])
                ]
                if words := " · ".join(filter(None, texts[:2])):
                    earlier.setdefault(words, entry.dream)
        title = tr("From an earlier dream")
        if not earlier:
            show_message(
                self, self.context, title, tr("There is no earlier dream on the shelf yet.")
            )
        elif (picked := pick_from(self, self.context, title, list(earlier), 0)) is not None:
            borrow(self.dream, list(earlier.values())[picked], step)
            self.document.announce()
