"""A line of text that can be rolled again, picked from its table or written by hand."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor, QTextDocument, QTextOption
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from koci_sen_gui.story.dream import Line
from koci_sen_gui.tables.pack import ANY_LANGUAGE, in_language, typed
from koci_sen_gui.ui.context import Context
from koci_sen_gui.ui.kit.choices import list_of
from koci_sen_gui.ui.kit.dialogs import Sheet
from koci_sen_gui.ui.kit.pictures import icon
from koci_sen_gui.ui.kit.widgets import Button, button, row, say
from koci_sen_gui.ui.session import Session


class GrowingField(QTextEdit):
    """One line of plain text that wraps instead of scrolling out of sight."""

    edited = Signal(str)

    def __init__(self, text: str, name: str) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setProperty("role", "line")
        self.setAccessibleName(name)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setPlainText(text)
        self.textChanged.connect(self._changed)

    def text(self) -> str:
        return self.document().toRawText().replace("\u2029", " ")

    def show_text(self, text: str) -> None:
        """Through a cursor, so that Ctrl+Z brings back what stood here."""
        everything = self.textCursor()
        everything.select(QTextCursor.SelectionType.Document)
        self.blockSignals(True)
        everything.insertText(text)
        self.blockSignals(False)
        self.updateGeometry()

    def _changed(self) -> None:
        self.updateGeometry()
        self.edited.emit(self.text())

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        measure = QTextDocument(self.text())
        measure.setDefaultFont(self.font())
        measure.setDefaultTextOption(self.document().defaultTextOption())
        measure.setTextWidth(self.viewport().width() if self.isVisible() else -1)
        return QSize(80, round(measure.size().height()) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(" ".join(source.text().splitlines()))


def icon_button(context: Context, picture: str, name: str, pressed: Callable[[], object]) -> Button:
    made = button("", pressed, "tool", name=name)
    made.setIcon(icon(picture))
    made.setIconSize(QSize(context.theme.px(20), context.theme.px(20)))
    return made


def pick_from(
    parent: QWidget, context: Context, title: str, choices: list[str], current: int
) -> int | None:
    sheet = Sheet(parent, context, title, (560, 520))
    listed = list_of(title, choices)
    listed.setFont(context.theme.story_font(18))
    listed.setCurrentRow(max(0, current))
    listed.itemDoubleClicked.connect(sheet.accept)
    sheet.body.addWidget(listed)
    sheet.add_button(context.tr("Cancel"), sheet.reject)
    sheet.add_button(context.tr("Choose"), sheet.accept, primary=True)
    listed.setFocus()
    return listed.currentRow() if sheet.run() else None


class LineEditor(QWidget):
    """Changes `line` in place. Without a table to roll on, it is only for writing."""

    changed = Signal()

    def __init__(self, session: Session, line: Line, name: str, *, rolled: bool = True) -> None:
        super().__init__()
        self._session, self._line, self._name = session, line, name
        context, tr = session.context, session.context.tr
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
        self._take(self._session.play.roller.line(self._line.table, avoid=(self._line.row,)))

    def _pick(self) -> None:
        context, table = self._session.context, self._line.table
        rows = self._session.play.roller.pack.tables[table]
        ids = list(rows)
        words = [in_language(one.text, context.tr.language) for one in rows.values()]
        current = ids.index(self._line.row) if self._line.row in rows else 0
        if (picked := pick_from(self, context, self._name, words, current)) is not None:
            self._take(Line(table, rows[ids[picked]].text, ids[picked]))

    def _take(self, line: Line) -> None:
        if self.is_written:
            self.field.setFocus()  # So that Ctrl+Z gets the player's words back.
        self._line.text, self._line.row = line.text, line.row
        self._session.dream.looks.pop(line.table, None)
        self.field.show_text(in_language(line.text, self._session.context.tr.language))
        say(self, self.field.text())
        self._announce()

    def _write(self, words: str) -> None:
        self._line.text, self._line.row = typed(words), ""
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._session.announce_edit()
