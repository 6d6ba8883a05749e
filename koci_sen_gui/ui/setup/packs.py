"""The first screen: which pack to dream from, and with whose cards."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QVBoxLayout

from koci_sen_gui.rules import DECK
from koci_sen_gui.story.again import hello, together_again
from koci_sen_gui.story.dream import BOOK_PACK, Step
from koci_sen_gui.story.edits.set_up import ChoosePack, GoToStep, StartAfresh, UseRealCards
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_introduction
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.setup.covers import PackCover
from koci_sen_gui.ui.setup.dialog import StepDialog
from koci_sen_gui.ui.setup.fold import Fold
from koci_sen_gui.ui.widgets.announcing import Spoken
from koci_sen_gui.ui.widgets.choices import check_box, option
from koci_sen_gui.ui.widgets.controls import button, label, literal, set_text
from koci_sen_gui.ui.widgets.flow import CENTRE, Flow
from koci_sen_gui.ui.widgets.layouts import column, row


class PackDialog(StepDialog):
    """After a finished dream it is also the offer to dream again."""

    def __init__(self, document: DreamDocument) -> None:
        dream, tr = document.dream, document.context.tr
        title = together_again(dream, tr) if dream.remembered else ""
        waiting = "" if document.context.theme.large else tr("A cat is waiting by your bed.")
        super().__init__(document, hello(dream, tr) or waiting, title)
        self.choices: dict[str, QRadioButton] = {}
        self._group = QButtonGroup(self)
        self._about = label("", "quiet", centred=True)
        self._about.setContentsMargins(0, 6, 0, 0)
        self._about.hide()
        self.body.insertStretch(0, 1)
        self._add_covers()
        self.body.addSpacing(4)
        self.body.addWidget(self._about)
        self.real_cards = check_box(tr("Real cards"), dream.real_cards)
        self.real_cards.toggled.connect(self._use_real_cards)
        self._taste = label("", "prompt")
        unusual = dream.real_cards or dream.pack not in BUILTIN_PACKS
        self.more = Fold(tr("More choices"), self._other_choices(), opened=unusual)
        self.more.switch.toggled.connect(self._follow_fold)
        links = Flow(self.more.switch, align=CENTRE)
        if dream.remembered:
            self.next_button.setText(tr("Dream again"))
            afresh = partial(document.apply, StartAfresh())
            links.addWidget(button(tr("Start afresh"), afresh, "link"))
        self.body.addSpacing(4)
        self.body.addLayout(links)
        self.body.addWidget(self.more.content)
        self.body.addStretch(1)
        self._follow_fold()

    def _add_covers(self) -> None:
        tr, covers, grid = self.context.tr, row(spacing=4), QGridLayout()
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(0)
        moods = (tr("for everyone"), tr("for children"), tr("for adults"))
        cat = cat_of(self.dream) if self.dream.remembered else None
        for index, (pack_id, mood) in enumerate(zip(BUILTIN_PACKS, moods, strict=True)):
            pack = builtin_introduction(pack_id)
            name = in_language(pack.name, tr.language)
            cover = self._offer(pack_id, PackCover(pack_id, name, cat))
            cover.setAccessibleDescription(in_language(pack.line, tr.language))
            covers.addWidget(cover, 1)
            for line, (words, role) in enumerate(((name, "heading"), (mood, "quiet"))):
                grid.addWidget(beneath := label(words, role, centred=True), line, index)
                beneath.setBuddy(cover)
            grid.setColumnStretch(index, 1)
        self.body.addLayout(covers, 1000)  # The margins get only what the covers cannot use.
        self.body.addLayout(grid)

    def _other_choices(self) -> QVBoxLayout:
        tr, packs, listed = self.context.tr, self.context.packs, column(spacing=1)
        for pack_id in (*(own for own in packs.own() if own != BOOK_PACK), BOOK_PACK):
            pack = packs.find(pack_id)
            name, line = in_language(pack.name, tr.language), in_language(pack.line, tr.language)
            if pack_id == BOOK_PACK:
                name = tr("I have the book")
                line = tr("Read from your own rulebook; the app remembers what you enter.")
            choice = self._offer(pack_id, QRadioButton(literal(name)))
            listed.addLayout(option(choice, line, self.context.theme))
        explained = tr("Use your own deck and die, and tell the app what comes up.")
        listed.addLayout(option(self.real_cards, explained, self.context.theme))
        listed.addWidget(self._taste)
        return listed

    def _follow_fold(self) -> None:
        """Arrow keys pass over a button only if it is hidden itself."""
        for pack_id, choice in self.choices.items():
            if pack_id not in BUILTIN_PACKS:
                choice.setHidden(not self.more.switch.isChecked())
        self._show_taste()

    def _show_taste(self) -> None:
        pack, tr = self.context.packs.find(self.dream.pack), self.context.tr
        scene = None if self.dream.from_book else pack.scenes.get(pack.sample)
        if scene:
            situation = in_language(scene.situation, tr.language)
            set_text(self._taste, tr("A taste: {scene}", scene=situation))
        self._taste.setHidden(not scene)

    def _offer(self, pack_id: str, choice: QRadioButton) -> QRadioButton:
        self.choices[pack_id] = choice
        choice.setChecked(pack_id == self.dream.pack)
        choice.toggled.connect(partial(self._choose, pack_id))
        choice.clicked.connect(self._describe)
        self._group.addButton(choice)
        return choice

    def _choose(self, pack_id: str, chosen: bool) -> None:
        if chosen:
            self.context.settings.from_book = pack_id == BOOK_PACK
            self.document.apply(ChoosePack(pack_id))
            self._describe()

    def _use_real_cards(self, real: bool) -> None:
        self.context.settings.real_cards = real
        self.document.apply(UseRealCards(real))

    def _describe(self) -> None:
        """What a pack touches on is told once the player shows an interest in it."""
        pack, tr = self.context.packs.find(self.dream.pack), self.context.tr
        if self.dream.from_book:
            told = [
                tr("Scenes entered: {number} of {count}", number=len(pack.scenes), count=len(DECK))
            ]
        else:
            texts = (pack.line, pack.themes) if self.dream.pack in BUILTIN_PACKS else (pack.themes,)
            told = [in_language(text, tr.language) for text in texts]
            if pack.author:
                told.append(tr("Written by: {name}", name=pack.author))
        set_text(self._about, " ".join(told).strip())
        self._about.setVisible(any(told))

    def spoken(self) -> Spoken:
        tr = self.context.tr
        chosen = self.choices.get(self.dream.pack)
        return [
            tr("Chosen: {name}", name=chosen.accessibleName() or chosen.text()) if chosen else "",
            tr(
                "Ctrl+Enter always takes the next step, Ctrl+J goes to the journal, and F5 says"
                " it all again."
            ),
        ]

    def refresh(self) -> None:
        self.surprise_button.setHidden(self.dream.from_book)
        self._show_taste()

    def accept(self) -> None:
        """One who dreams again knows the dreamer already."""
        self.document.apply(GoToStep(Step.JOURNEY if self.dream.remembered else Step.DREAMER))
