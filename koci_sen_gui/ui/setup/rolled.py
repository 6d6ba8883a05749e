"""The steps that are rolled on tables: dreamer, cat, Door, Place and First Encounter."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from koci_sen_gui import art
from koci_sen_gui.story.chapters import line_label
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.edits.set_up import AddLine, Borrow, HeadLine, RemoveLine, SetUpLine
from koci_sen_gui.story.looks import look
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.setup.dialog import NARROW, StepDialog
from koci_sen_gui.ui.setup.line_editor import LineEditor
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.controls import button, label, line_edit
from koci_sen_gui.ui.widgets.dialogs import show_message
from koci_sen_gui.ui.widgets.flow import RIGHT, Flow
from koci_sen_gui.ui.widgets.layouts import clear, column, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture, icon_button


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
        self.editors: list[LineEditor] = []
        self._headings: list[QWidget] = []
        self.picture = Picture(self._svg(), 220, 220, self.accessibleName())
        self.body.addSpacing(6)
        self._listed = column(spacing=10)
        self._show_lines()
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
        if dream.from_book and self.editors:  # There is nothing yet to keep.
            self.setFocusProxy(self.editors[0].field)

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

    @property
    def _lines(self) -> list[Line]:
        return self.dream.lines.get(self.dream.step, [])

    def refresh(self) -> None:
        self.picture.show_svg(self._svg())
        if len(self.editors) != len(self._lines):
            self._show_lines()
        for editor in self.editors:
            editor.refresh()

    def _show_lines(self) -> None:
        clear(self._listed)
        self.editors, self._headings = [], []
        for number in range(len(self._lines)):
            self._show_line(SetUpLine(self.dream.step, number))

    def _show_line(self, address: SetUpLine) -> None:
        tr, line, apply = self.context.tr, address.of(self.dream), self.document.apply
        name = line_label(line, tr) or tr("Your own line")
        editor = LineEditor(self.document, address, name, rolled=self._is_rolled(line))
        if line.table:
            heading: QWidget = label(name, "quiet")
            shown = frame(column(heading, editor, spacing=0))
        else:
            heading = line_edit(
                line.heading, tr("Your own heading"), lambda words: apply(HeadLine(address, words))
            )
            remove = icon_button(
                self.context, "remove", tr("Remove this line"), partial(apply, RemoveLine(address))
            )
            shown = frame(column(row(heading, remove, spacing=2), editor, spacing=2))
            shown.setContentsMargins(0, 8, 0, 0)
        self._listed.addWidget(shown, alignment=Qt.AlignmentFlag.AlignTop)
        self.editors.append(editor)
        self._headings.append(heading)

    def _is_rolled(self, line: Line) -> bool:
        return bool(line.table) and not self.dream.from_book

    def _add_line(self) -> None:
        self.document.apply(AddLine(self.dream.step))
        self._headings[-1].setFocus()

    def _roll_all(self) -> None:
        for editor, line in zip(self.editors, self._lines, strict=True):
            if self._is_rolled(line) and not editor.is_written:
                editor.roll()

    def _choose_look(self) -> None:
        from koci_sen_gui.ui.setup.looks import choose_look

        choose_look(self, self.document)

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
            self.document.apply(Borrow(list(earlier.values())[picked], step))
            self._show_lines()
