"""Choosing the cover: the cat in its Place, one of the dream's scenes, or a photo."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.story import picks
from koci_sen_gui.story.chapters import scene_key
from koci_sen_gui.story.descriptions import title_of
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.ui.printing.sources import OpenDream
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.dialogs import show_message, trouble
from koci_sen_gui.ui.widgets.file_dialogs import file_to_open
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.tasks import wait_for

FROM_A_FILE = "file"


class CoverChoice(QWidget):
    changed = Signal()

    def __init__(self, source: OpenDream) -> None:
        super().__init__()
        self._source = source
        self.box = choice(source.context.tr("On the cover"), self._choose)
        self.setLayout(column(self.box))
        self._offer()

    def _offer(self) -> None:
        dream, tr = self._source.dream, self._source.context.tr
        pictures, chosen = Pictures(dream), picks.picked(dream, picks.COVER)
        scenes = (pictures.chapter(scene_key(n + 1)).scene for n in range(dream.options.length))
        names = {"": tr("The cat in its Place")}
        for name in (*scenes, chosen):
            if isinstance(name, str) and picks.fits(picks.COVER, name) and not picks.is_own(name):
                names[name] = capitalised(title_of(name, tr))
        for number, name in enumerate(dict.fromkeys([*self._source.pictures, *dream.pictures]), 1):
            names[name] = tr("Your picture {number}", number=number)
        offer(self.box, names | {FROM_A_FILE: tr("A picture from a file…")}, chosen)

    def _choose(self, name: str) -> None:
        if name == FROM_A_FILE:
            self._take_a_file()
        else:
            self._source.pick_cover(name)
        self._offer()
        self.changed.emit()

    def _take_a_file(self) -> None:
        from koci_sen_gui.storage import pictures

        context = self._source.context
        tr = context.tr
        kinds = f"{tr('Pictures')} ({' '.join(f'*{suffix}' for suffix in pictures.SUFFIXES)})"
        folders = context.settings.folders
        if not (path := file_to_open(self, tr("Choose a picture"), kinds, folders, "picture")):
            return
        try:
            doing = tr("Preparing the picture…")
            photo = wait_for(self, context, doing, lambda _: pictures.prepare_file(path))
            self._source.pick_cover(*photo)
        except (Refusal, OSError) as error:
            show_message(self, context, tr("The picture was not added"), trouble(error, tr))
