"""Import: paste, drop or pick, look at what was found, and only then take it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.packs import new_pack_id
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.tables.editing import with_scenes
from koci_sen_gui.tables.importing import Reading, read_file, read_text
from koci_sen_gui.tables.importing.sources import SUFFIXES
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack, typed
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.pack_editor.preview import Preview
from koci_sen_gui.ui.pack_editor.sources import LONGEST_SHOWN, DropSheet, PasteBox, Source
from koci_sen_gui.ui.widgets.announcing import show_and_announce
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import button, label, typed_text
from koci_sen_gui.ui.widgets.dialogs import trouble
from koci_sen_gui.ui.widgets.file_dialogs import file_to_open
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.tasks import wait_for
from koci_sen_gui.ui.widgets.theme import ALARM
from koci_sen_gui.ui.widgets.timers import delayed

_PAUSE_MS = 300


class ImportSheet(DropSheet):
    """`aim` is the table that a lone imported table is offered to."""

    def __init__(
        self, parent: QWidget, document: PackDocument, source: Source | None, aim: str = ""
    ) -> None:
        context, tr = document.context, document.context.tr
        super().__init__(parent, context, tr("Import tables"), (940, 700))
        self._document, self._aim = document, aim
        self._reading: Reading | None = None
        self.paste = PasteBox(self.receive)
        self.paste.setAccessibleName(tr("Pasted text"))
        self._pause = delayed(self, _PAUSE_MS, self._read_pasted)
        self.paste.textChanged.connect(self._typed)
        self.target = choice(tr("Into the pack"), lambda _: self._aim_preview(), 20)
        self.problem = label("", "warning")
        self.preview = Preview(context)
        self._remarks = label("", "caption")
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName(tr("Warnings"))
        self.warnings.setStyleSheet(f"QPlainTextEdit {{ color: {ALARM}; }}")
        pick = button(tr("Choose a file…"), self._pick)
        self.body.addWidget(self.paste, 1)
        self.body.addLayout(
            Flow(pick, label(tr("Into the pack"), "caption", wrap=False), self.target)
        )
        for widget in (self.problem, self._remarks, self.warnings):
            self.body.addWidget(widget)
        self.body.addWidget(self.preview, 4)
        self.add_button(tr("Cancel"), self.reject)
        self._take_button = self.add_button(tr("Import"), self._take, primary=True)
        packs = {pack_id: document.title(pack_id) for pack_id in (*document.own(), BOOK_PACK)}
        offer(
            self.target,
            {"": tr("A new pack")} | packs,
            document.pack_id if document.editable else "",
        )
        self.setAcceptDrops(True)
        self._show(None)
        self.paste.setFocus()
        if source:
            QTimer.singleShot(0, self, partial(self.receive, source))

    def receive(self, source: Source) -> None:
        shown = isinstance(source, str) and len(source) <= LONGEST_SHOWN
        self.paste.setPlainText(str(source) if shown else "")
        self._read(source)

    def _pick(self) -> None:
        tr = self.context.tr
        kinds = f"{tr('Tables')} ({' '.join(f'*{suffix}' for suffix in SUFFIXES)});;* (*)"
        if file := file_to_open(
            self, tr("Import tables"), kinds, self._document.context.settings.folders, "tables"
        ):
            self.receive(file)

    def _typed(self) -> None:
        self._pause.start()

    def _read_pasted(self) -> None:
        text = typed_text(self.paste.document())
        if text.strip():
            self._read(text)
        else:
            self._show(None)

    def _read(self, source: Source) -> None:
        self._pause.stop()
        tr = self.context.tr
        work = (
            partial(read_file, source)
            if isinstance(source, Path)
            else partial(read_text, source, tr("Pasted text"))
        )
        try:
            reading = wait_for(self, self.context, tr("Reading the tables…"), lambda _: work())
        except Refusal as refusal:
            self._show(None, trouble(refusal, tr))
        else:
            self._show(reading)

    def _show(self, reading: Reading | None, problem: str = "") -> None:
        self._reading, tr = reading, self.context.tr
        self._show_problem(problem)
        invitation = tr(
            "Paste a list or cells from a spreadsheet here, or drop a file: "
            "CSV, XLSX, ODS, Markdown, text or a pack."
        )
        rows = tr("Fog that smells of apples"), tr("Rain falling upwards")
        example = f"{tr('Weather (d6)')}\n1–3  {rows[0]}\n4–6  {rows[1]}"
        source = tr("Showing “{name}”.", name=reading.source) if reading else ""
        self.paste.setPlaceholderText(
            f"{source} {invitation}" if source else f"{invitation}\n\n{example}"
        )
        self.paste.setMaximumHeight(self.context.theme.px(78 if reading else 2000))
        warnings = [tr.say(warning) for warning in reading.warnings] if reading else []
        self.warnings.setPlainText("\n".join(warnings))
        self.warnings.setFixedHeight(self.context.theme.px(20 + 20 * min(len(warnings), 4)))
        self._remarks.setText(tr("To check before importing: {n}", n=len(warnings)))
        for widget in (self._remarks, self.warnings):
            widget.setVisible(bool(warnings))
        self.preview.setVisible(bool(reading and reading.tables))
        self._take_button.setEnabled(reading is not None)
        if reading:
            if reading.about:
                self.target.setCurrentIndex(0)
            self.preview.show_reading(reading, "" if reading.about else self._aim)
            self._aim_preview()

    def _show_problem(self, problem: str) -> None:
        show_and_announce(self.problem, problem)
        self.problem.setVisible(bool(problem))

    def _target_pack(self) -> Pack:
        if pack_id := self.target.currentData():
            return self._document.find(pack_id)
        about = self._reading.about if self._reading else None
        return about or Pack(PACK_FORMAT, typed(self.context.tr("My tables")))

    def _aim_preview(self) -> None:
        self.preview.aim_at(self._target_pack())

    def _take(self) -> None:
        if self._pause.isActive():  # The text has changed, and nothing is taken unseen.
            self._read_pasted()
            return
        pack, section = self.preview.applied_to(self._target_pack())
        pack_id = self.target.currentData() or new_pack_id()
        if self._document.put(pack_id, with_scenes(pack, {}), section):
            self.accept()
        else:
            self._show_problem(self._document.note)
