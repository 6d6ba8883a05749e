"""One step's picture and lines, to roll, pick and write: in set-up, and at any time later."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from koci_sen_gui.story.chapters import line_label
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.edits.set_up import (
    AddLine,
    AddRolledLine,
    Borrow,
    HeadLine,
    RemoveLine,
    SetUpLine,
)
from koci_sen_gui.story.setup import BOOK_PAGES, COMPANIONS
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.fold import Fold
from koci_sen_gui.ui.setup.line_editor import LineEditor
from koci_sen_gui.ui.setup.picture import StepPicture
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.controls import button, label, line_edit
from koci_sen_gui.ui.widgets.dialogs import show_message
from koci_sen_gui.ui.widgets.flow import RIGHT, Flow
from koci_sen_gui.ui.widgets.layouts import clear, column, frame, row, tab_through
from koci_sen_gui.ui.widgets.pictures import icon_button


class StepLines(QWidget):
    def __init__(self, document: DreamDocument, step: Step) -> None:
        super().__init__()
        self._document, self._step = document, step
        self._context, self._dream = document.context, document.dream
        self.editors: list[LineEditor] = []
        self._headings: dict[int, QLineEdit] = {}
        self._tables_shown: list[str] = []
        self.picture = StepPicture(document, step)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._listed = frame(self._grid)
        self._more = Fold(self._context.tr("More"), self._rarer(), opened=self._dream.from_book)
        self._links = frame(self._usual())
        layout = column(self.picture, self._listed, self._links, self._more.content, None)
        layout.setStretchFactor(self.picture, 1)
        self.setLayout(layout)
        self._show_lines()

    def _usual(self) -> Flow:
        tr, links = self._context.tr, Flow(align=RIGHT, spacing=4)
        if any(map(self._is_rolled, self._lines)):
            links.addWidget(button(tr("Roll all again"), self._roll_all, "link"))
        if self._step in (Step.CAT, Step.DOOR):
            links.addWidget(button(tr("Choose the look…"), self._choose_look, "link"))
        links.addWidget(self._more.switch)
        return links

    def _rarer(self) -> Flow:
        tr, links = self._context.tr, Flow(align=RIGHT, spacing=4)
        if not self._dream.from_book:
            page = tr("rulebook page {page}", page=BOOK_PAGES[self._step])
            links.addWidget(label(page, "quiet", wrap=False))
        links.addWidget(button(tr("Add a line"), self._add_line, "link"))
        if self._own_tables:
            links.addWidget(button(tr("Roll on a table of yours…"), self._roll_on_own, "link"))
        if self._step in COMPANIONS:
            links.addWidget(button(tr("From an earlier dream…"), self._borrow, "link"))
        return links

    @property
    def _lines(self) -> list[Line]:
        return self._dream.lines.get(self._step, [])

    @property
    def _own_tables(self) -> list[str]:
        tables = self._document.pack.tables
        return [name for name, rows in tables.items() if rows and name not in TABLES]

    def _is_rolled(self, line: Line) -> bool:
        """With the book, only on a table that the player has entered."""
        dream = self._dream
        pack = self._context.packs.find(dream.pack) if dream.from_book else self._document.pack
        return bool(pack.tables.get(line.table))

    def refresh(self) -> None:
        self.picture.refresh()
        if self._tables_shown != [line.table for line in self._lines]:
            self._show_lines()
        for editor in self.editors:
            editor.refresh()
        for number, field in self._headings.items():
            if field.text() != self._lines[number].heading:
                field.setText(self._lines[number].heading)

    def _show_lines(self) -> None:
        clear(self._grid)
        self.editors, self._headings = [], {}
        self._tables_shown = [line.table for line in self._lines]
        parts = [part for number in range(len(self._lines)) for part in self._line(number)]
        stacked = self._context.theme.large
        for index, part in enumerate(parts):
            self._grid.addWidget(part, *((index, 1) if stacked else divmod(index, 2)))
        self._grid.setHorizontalSpacing(0 if stacked else 12)
        tab_through(*parts, self._links, self._more.content)

    def _line(self, number: int) -> tuple[QWidget, QWidget]:
        """Its heading, and its words."""
        address = SetUpLine(self._step, number)
        tr, line, apply = self._context.tr, address.of(self._dream), self._document.apply
        name = line_label(line, tr) or tr("Your own line")
        editor = LineEditor(self._document, address, name, rolled=self._is_rolled(line))
        self.editors.append(editor)
        if line.table:
            heading = label(name, "quiet", wrap=False)
            heading.setBuddy(editor.field)
            return heading, editor
        field = self._headings[number] = line_edit(
            line.heading, tr("Your own heading"), lambda words: apply(HeadLine(address, words))
        )
        remove = icon_button(
            self._context, "remove", tr("Remove this line"), partial(apply, RemoveLine(address))
        )
        return field, frame(row(editor, remove, spacing=2))

    def _add_line(self) -> None:
        self._document.apply(AddLine(self._step))
        self._headings[len(self._lines) - 1].setFocus(Qt.FocusReason.OtherFocusReason)

    def _roll_all(self) -> None:
        for editor, line in zip(self.editors, self._lines, strict=True):
            if self._is_rolled(line) and not editor.is_written:
                editor.roll()

    def _roll_on_own(self) -> None:
        tables, title = self._own_tables, self._context.tr("Your own tables")
        if (picked := pick_from(self, self._context, title, tables, 0)) is not None:
            self._document.apply(AddRolledLine(self._step, tables[picked]))
            self.editors[-1].field.setFocus()

    def _choose_look(self) -> None:
        from koci_sen_gui.ui.setup.looks import choose_look

        choose_look(self, self._document, self._step)

    def _borrow(self) -> None:
        step, context, tr = self._step, self._context, self._context.tr
        earlier: dict[str, Dream] = {}
        for entry in context.shelf.entries():
            if entry.dream and entry.id != self._dream.id:
                texts = [
                    in_language(line.text, tr.language) for line in entry.dream.lines.get(step, [])
                ]
                if words := " · ".join(filter(None, texts[:2])):
                    earlier.setdefault(words, entry.dream)
        title = tr("From an earlier dream")
        if not earlier:
            show_message(self, context, title, tr("There is no earlier dream on the shelf yet."))
        elif (picked := pick_from(self, context, title, list(earlier), 0)) is not None:
            self._document.apply(Borrow(list(earlier.values())[picked], step))
