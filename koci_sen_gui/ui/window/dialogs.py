"""Dialogs that most evenings never open, so their code is loaded only when one is asked for."""

from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.ui.document.controller import DreamController


class Dialogs:
    def __init__(self, window: QWidget, controller: DreamController) -> None:
        self._window, self._controller, self._context = window, controller, controller.context

    def shelf(self) -> None:
        from koci_sen_gui.ui.shelf.dialog import ShelfDialog

        self._controller.catch_up()
        ShelfDialog(self._window, self._context, self._controller, self._volume).run()

    def versions(self) -> None:
        from koci_sen_gui.ui.shelf.versions import VersionsDialog

        self._controller.document.autosave.save_now()
        VersionsDialog(self._window, self._context, self._controller).run()

    def back_up(self) -> None:
        from koci_sen_gui.ui.shelf.backups import back_up_shelf

        back_up_shelf(self._window, self._context, self._controller)

    def restore(self) -> None:
        from koci_sen_gui.ui.shelf.backups import restore_shelf

        restore_shelf(self._window, self._context, self._controller)

    def book(self, intent: str) -> None:
        from koci_sen_gui.ui.printing.dialog import BookDialog
        from koci_sen_gui.ui.printing.sources import OpenDream

        document = self._controller.document
        dialog = BookDialog(self._window, OpenDream(document), intent)
        dialog.run()
        if dialog.made:
            document.book_made.emit()

    def _volume(self, parent: QWidget, parcels: list[Parcel]) -> None:
        from koci_sen_gui.ui.printing.dialog import BookDialog
        from koci_sen_gui.ui.printing.sources import SeveralDreams

        BookDialog(parent, SeveralDreams(self._context, parcels), "pdf").run()

    def packs(self, *, importing: bool = False, file: Path | None = None) -> None:
        from koci_sen_gui.ui.pack_editor.dialog import open_pack_editor

        open_pack_editor(self._window, self._context, importing=importing, file=file)
        self._context.preferences.packs_changed.emit()

    def rules(self) -> None:
        from koci_sen_gui.ui.help.rules import RulesDialog

        RulesDialog(self._window, self._context, self._controller.document.dream).run()

    def keys(self, actions: list[QAction]) -> None:
        from koci_sen_gui.ui.help.keys import KeysDialog

        KeysDialog(self._window, self._context, actions).run()

    def about(self) -> None:
        from koci_sen_gui.ui.help.about import AboutDialog

        AboutDialog(self._window, self._context).run()
