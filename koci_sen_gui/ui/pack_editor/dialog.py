"""The table editor's window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from koci_sen_gui.files import safe_name, write_atomically
from koci_sen_gui.i18n import LANGUAGES, Refusal, Translator
from koci_sen_gui.storage.packs import new_pack_id
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.tables import pack_file
from koci_sen_gui.tables.builtin import BUILTIN_PACKS
from koci_sen_gui.tables.editing import table_named
from koci_sen_gui.tables.pack import PACK_FORMAT, Pack, typed
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.pack_editor.about_page import AboutPage
from koci_sen_gui.ui.pack_editor.contents import Contents
from koci_sen_gui.ui.pack_editor.import_sheet import ImportSheet
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument, Part
from koci_sen_gui.ui.pack_editor.page import GridPage
from koci_sen_gui.ui.pack_editor.rows_page import RowsPage
from koci_sen_gui.ui.pack_editor.scenes_page import ScenesPage
from koci_sen_gui.ui.pack_editor.sources import DropSheet, Source, source_in
from koci_sen_gui.ui.pack_editor.tales_page import TalesPage
from koci_sen_gui.ui.widgets.announcing import show_and_announce
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import ENTER_KEYS, Button, button, label, pop_up, restyle
from koci_sen_gui.ui.widgets.dialogs import ask, ask_for_text, trouble
from koci_sen_gui.ui.widgets.file_dialogs import file_to_save
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, row
from koci_sen_gui.ui.widgets.tasks import wait_for


def open_pack_editor(
    parent: QWidget, context: Context, *, importing: bool = False, file: Path | None = None
) -> None:
    """With `importing` or a `file`, the preview comes first, and cancelling it opens no editor."""
    editor = PackEditor(parent, context)
    if (importing or file) and not ImportSheet(parent, editor.document, file).run():
        editor.deleteLater()
    else:
        editor.run()


class PackEditor(DropSheet):
    def __init__(self, parent: QWidget, context: Context) -> None:
        tr = context.tr
        super().__init__(parent, context, tr("Packs and tables"), (1200, 780))
        self.document = document = PackDocument(context, self)
        self.packs = choice(tr("Pack"), lambda pack_id: document.turn_to(pack_id), 20)
        self.language = choice(
            tr("Language of the text"), lambda c: document.turn_to(language=c), 7
        )
        new = self._menu(
            tr("New pack…"), {tr("Empty"): self._start, tr("A copy of this one"): self._copy}
        )
        export = self._menu(
            tr("Export…"),
            {
                tr("As a pack file, to pass on"): partial(self._export, pack_file.PACK_SUFFIX),
                tr("As a spreadsheet (XLSX)"): partial(self._export, ".xlsx"),
            },
        )
        self._delete = button(tr("Delete the pack"), self._delete_pack, "link")
        importing = button(tr("Import…"), self._import)
        self.body.addLayout(Flow(self.packs, self.language, new, importing, export, self._delete))

        fixed = label(tr("This pack comes with the app. To change it, make a copy of your own."))
        inside = row(fixed, button(tr("Make a copy"), self._copy))
        inside.setStretch(0, 1)
        self._fixed = frame(inside, "note", margin=8)
        self.note = label("", "warning")
        self.contents = Contents(document)
        self._new_table = button(tr("New table…"), self._start_table, "link")
        self.about, self.scenes, self.rows = (
            AboutPage(document),
            ScenesPage(document),
            RowsPage(document),
        )
        self.tales = TalesPage(document)
        for page in (self.scenes, self.tales, self.rows):
            page.grid.escaped.connect(self.contents.setFocus)
        side = column(self.contents, self._new_table, spacing=6)
        parts = row(side, column(self.about, self.scenes, self.tales, self.rows), spacing=16)
        parts.setStretch(0, 2)
        parts.setStretch(1, 7)
        self.body.addWidget(self._fixed)
        self.body.addWidget(self.note)
        self.body.addLayout(parts, 1)

        self._undo = self.add_button(tr("Undo"), document.undo)
        self._redo = self.add_button(tr("Redo"), document.redo)
        self.add_button(tr("Close"), self.accept, primary=True)
        for key, action in (
            (QKeySequence.StandardKey.Undo, document.undo),
            (QKeySequence.StandardKey.Redo, document.redo),
            (QKeySequence.StandardKey.Paste, self._paste),
        ):
            QShortcut(key, self).activated.connect(action)
        self.setAcceptDrops(True)
        document.changed.connect(self._refresh)
        self._refresh()
        (self.contents if document.editable else self.packs).setFocus()

    def receive(self, source: Source) -> None:
        self._import(source)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a field or goes from a list to its page, and never ends the editor."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.contents.hasFocus() or self.packs.hasFocus():
            page = self._page()
            (page.grid if isinstance(page, GridPage) else page.fields["name"]).setFocus()

    def done(self, result: int) -> None:
        document, tr = self.document, self.context.tr
        document.turn_to()
        if document.unsaved:
            advice = tr("To keep them, export the pack to another place.")
            choices = tr("Close and lose them"), tr("Go back")
            title = tr("Packs and tables")
            if ask(self, self.context, title, f"{document.note} {advice}", *choices) != 0:
                return
        super().done(result)

    def _menu(self, text: str, actions: dict[str, Callable[[], None]]) -> Button:
        def drop_down() -> None:
            self.document.settle()
            menu = QMenu(made)
            for words, action in actions.items():
                menu.addAction(words, action)
            pop_up(menu, made)

        made = button(text, drop_down)
        return made

    def _refresh(self) -> None:
        document = self.document
        ids = dict.fromkeys((*document.own(), BOOK_PACK, *BUILTIN_PACKS, document.pack_id))
        offer(self.packs, {pack_id: document.title(pack_id) for pack_id in ids}, document.pack_id)
        offer(self.language, LANGUAGES, document.language)
        show_and_announce(self.note, document.note)
        restyle(self.note, "warning")
        self.note.setVisible(bool(document.note))
        self._fixed.setVisible(not document.editable)
        self._delete.setVisible(document.pack_id in document.own())
        self._new_table.setVisible(document.editable)
        self._undo.setEnabled(document.can_undo)
        self._redo.setEnabled(document.can_redo)
        self.contents.refresh()
        shown = self._page()
        shown.refresh()
        for page in (self.about, self.scenes, self.tales, self.rows):
            page.setVisible(page is shown)

    def _page(self) -> AboutPage | GridPage:
        section = self.document.section
        if section is Part.ABOUT:
            return self.about
        if section is Part.TALES:
            return self.tales
        return self.scenes if section is Part.SCENES else self.rows

    def _start(self) -> None:
        self._add_pack(Pack(PACK_FORMAT, typed(self.context.tr("My pack"))))
        self.document.turn_to(section=Part.ABOUT)
        self.about.fields["name"].setFocus()
        self.about.fields["name"].selectAll()

    def _copy(self) -> None:
        name = self.context.tr("{name} (copy)", name=self.document.title(self.document.pack_id))
        self._add_pack(replace(self.document.pack, name=typed(name)))

    def _add_pack(self, pack: Pack) -> None:
        self.document.put(new_pack_id(), pack)
        self.contents.setFocus()

    def _delete_pack(self) -> None:
        document, tr = self.document, self.context.tr
        document.settle()
        text = tr(
            "Delete “{name}”? Dreams that use it keep what they have rolled, "
            "and can still be finished.",
            name=document.title(document.pack_id),
        )
        if ask(self, self.context, tr("Delete the pack"), text, tr("Delete"), tr("Cancel")) == 0:
            document.put(document.pack_id, None)

    def _start_table(self) -> None:
        words = ask_for_text(self, self.context, self.context.tr("The table’s name"), "")
        if name := table_named(words or ""):
            self.document.turn_to(section=name)
            self.rows.grid.setFocus()

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (source := source_in(data)):
            section, page = self.document.section, self._page()
            if isinstance(source, str) and isinstance(page, GridPage):
                source = page.paste(source)
            if source:
                self._import(source, section if isinstance(section, str) else "")

    def _import(self, source: Source | None = None, aim: str = "") -> None:
        self.document.settle()
        ImportSheet(self, self.document, source, aim).run()

    def _export(self, suffix: str) -> None:
        context, tr = self.context, self.context.tr
        title = self.document.title(self.document.pack_id)
        if out := file_to_save(
            self,
            tr("Export the pack"),
            safe_name(title) + suffix,
            self.document.context.settings.folders,
            "pack",
        ):
            try:
                work = partial(_write, self.document.pack, out, tr)
                wait_for(self, context, tr("Export the pack"), lambda _: work())
            except (Refusal, OSError) as error:
                self.document.show_note(trouble(error, tr))
            else:
                self.document.show_note(tr("Saved as “{name}”.", name=out))
                restyle(self.note, "quiet")


def _write(pack: Pack, out: Path, tr: Translator) -> None:
    if out.suffix.lower() == pack_file.PACK_SUFFIX:
        write_atomically(out, pack_file.encode(pack, out.name))
    else:
        from koci_sen_gui.tables.spreadsheet import to_spreadsheet

        write_atomically(out, to_spreadsheet(pack, tr))
