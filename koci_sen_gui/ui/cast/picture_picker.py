"""Choosing a picture for a Place, a scene, a character or the cover."""

from PySide6.QtWidgets import QWidget

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.story import picks
from koci_sen_gui.story.edits.pictures import PickPicture
from koci_sen_gui.ui.cast.picture_grid import PictureGrid
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import label, line_edit
from koci_sen_gui.ui.widgets.dialogs import Sheet, show_message, trouble
from koci_sen_gui.ui.widgets.file_dialogs import file_to_open
from koci_sen_gui.ui.widgets.tasks import wait_for


def pick_picture(parent: QWidget, document: DreamDocument, slot: picks.Slot) -> bool:
    """Asks, and applies the choice as one step of undo. False if the player thought better."""
    return bool(PicturePicker(parent, document, slot).run())


class PicturePicker(Sheet):
    def __init__(self, parent: QWidget, document: DreamDocument, slot: picks.Slot) -> None:
        context, tr = document.context, document.context.tr
        super().__init__(parent, context, tr("Choose a picture"), (880, 680))
        self._document, self._slot = document, slot
        self.grid = PictureGrid(context, document.dream, slot)
        self.grid.doubleClicked.connect(self._take_current)
        search = line_edit("", tr("Search for what the picture shows"), self._search)
        self._nothing = label(tr("No picture has these words."), "prompt")
        for widget in (search, self._nothing):
            self.body.addWidget(widget)
        self.body.addWidget(self.grid, 1)
        self._nothing.hide()
        self.add_button(tr("From a file…"), self._take_file)
        if picks.picked(document.dream, slot):
            self.add_button(tr("Back to the original"), lambda: self._take(""))
        self.add_button(tr("Cancel"), self.reject)
        self._choose = self.add_button(tr("Choose"), self._take_current, primary=True)
        search.setFocus()

    def _search(self, words: str) -> None:
        self.grid.search(words)
        self._nothing.setHidden(bool(self.grid.current))
        self._choose.setEnabled(bool(self.grid.current))

    def _take_current(self) -> None:
        if self.grid.current:
            self._take(self.grid.current)

    def _take_file(self) -> None:
        from koci_sen_gui.storage import pictures

        context, tr = self._document.context, self.context.tr
        kinds = f"{tr('Pictures')} ({' '.join(f'*{suffix}' for suffix in pictures.SUFFIXES)})"
        path = file_to_open(self, self.windowTitle(), kinds, context.settings.folders, "picture")
        if not path:
            return
        try:
            name, data = wait_for(
                self, context, tr("Preparing the picture…"), lambda _: pictures.prepare_file(path)
            )
            context.shelf.add_picture(self._document.dream.id, name, data)
        except (Refusal, OSError) as error:
            show_message(self, context, tr("The picture was not added"), trouble(error, tr))
        else:
            self._take(name)

    def _take(self, name: str) -> None:
        self._document.apply(PickPicture(self._slot, name))
        self.accept()
