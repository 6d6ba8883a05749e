"""The first step: which pack to dream from, and with whose cards."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from koci_sen_gui.rules import DECK
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.story.edits.set_up import ChoosePack, UseRealCards
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_introduction
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cover_of
from koci_sen_gui.ui.setup.dialog import NARROW, StepDialog
from koci_sen_gui.ui.widgets.choices import check_box, option
from koci_sen_gui.ui.widgets.controls import label, literal
from koci_sen_gui.ui.widgets.layouts import column, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture


class PackDialog(StepDialog):
    def __init__(self, document: DreamDocument) -> None:
        tr, packs = document.context.tr, document.context.packs
        super().__init__(
            document, tr("A cat is waiting by your bed. What kind of dream will it lead you into?")
        )
        self.choices: dict[str, QRadioButton] = {}
        group, listed = QButtonGroup(self), column(spacing=1)
        own = [pack_id for pack_id in packs.own() if pack_id != BOOK_PACK]
        for pack_id in (*BUILTIN_PACKS, *own, BOOK_PACK):
            pack = (builtin_introduction if pack_id in BUILTIN_PACKS else packs.find)(pack_id)
            name, line = in_language(pack.name, tr.language), in_language(pack.line, tr.language)
            if pack_id == BOOK_PACK:
                name, line = (
                    tr("I have the book"),
                    tr("Read from your own rulebook; the app remembers what you enter."),
                )
            choice = self.choices[pack_id] = QRadioButton(literal(name))
            choice.setChecked(pack_id == self.dream.pack)
            choice.toggled.connect(partial(self._choose, pack_id))
            group.addButton(choice)
            listed.addLayout(option(choice, line, self.context.theme))
        self.picture = Picture(cover_of(self.dream), 180, 180)
        top = row(spacing=14)
        top.addLayout(listed, 1)
        if not self.context.theme.large:
            top.addWidget(self.picture)
        self._title, self._scene, self._themes = (
            label("", "caption"),
            label("", "story"),
            label("", "quiet"),
        )
        self._sample = frame(column(self._title, self._scene, self._themes, spacing=2), "panel", 12)
        self.real_cards = check_box(tr("Real cards"), self.dream.real_cards)
        self.real_cards.toggled.connect(lambda real: document.apply(UseRealCards(real)))
        self.body.addLayout(top)
        self.body.addSpacing(6)
        self.body.addWidget(self._sample)
        self.body.addSpacing(6)
        self.body.addLayout(
            option(
                self.real_cards,
                tr("Use your own deck and die, and tell the app what comes up."),
                self.context.theme,
            )
        )
        self.refresh()

    def fit(self, width: int) -> None:
        side = 180 if width > NARROW else 84
        self.picture.setFixedSize(side, side)

    def _choose(self, pack_id: str, chosen: bool) -> None:
        if chosen:
            self.document.apply(ChoosePack(pack_id))

    def refresh(self) -> None:
        pack, tr = self.context.packs.find(self.dream.pack), self.context.tr
        scene = pack.scenes.get(pack.sample) or next(iter(pack.scenes.values()), None)
        if self.dream.from_book:
            title = tr(
                "Scenes entered: {number} of {count}", number=len(pack.scenes), count=len(DECK)
            )
            words = tr(
                "Each step names its page. A Journey Card asks for its scene once, and never again."
            )
        elif scene:
            title = tr("A taste: {title}", title=in_language(scene.title, tr.language))
            words = in_language(scene.situation, tr.language)
        else:
            title, words = "", tr("Whatever this pack lacks comes from the first one.")
        themes = in_language(pack.themes, tr.language)
        for part, text in (
            (self._title, title.upper()),
            (self._scene, words),
            (self._themes, themes),
        ):
            part.setText(text)
            part.setHidden(not text)
        self.picture.show_svg(cover_of(self.dream))
