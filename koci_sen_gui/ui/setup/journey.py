"""The Journey's length, and the rules to play it by."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QComboBox, QRadioButton, QSpinBox

from koci_sen_gui import art
from koci_sen_gui.rules.advice import can_end
from koci_sen_gui.rules.game import LENGTHS, Jokers, Options
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.set_up import ChooseTale, SetOptions
from koci_sen_gui.story.setup import STANDARD_LENGTH
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.dialog import StepDialog
from koci_sen_gui.ui.setup.fold import Fold
from koci_sen_gui.ui.setup.picture import StepPicture
from koci_sen_gui.ui.setup.spoken import step_spoken
from koci_sen_gui.ui.widgets.announcing import Spoken, announce
from koci_sen_gui.ui.widgets.choices import check_box, name_list, option
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.flow import CENTRE, Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, row
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO, draw_svg

_BANDS = (range(5, 10), range(10, 11), range(11, 16))


class _DealtPicture(StepPicture):
    """With as many cards in its sky as the Journey will have."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        shown, length = self.shown, self._document.dream.options.length
        step = min(shown.height() * 0.22, (shown.width() - 16) / length)
        left, width = shown.center().x() - step * length / 2, step * 0.84
        with QPainter(self) as painter:
            for index in range(length):
                sag = (1 - (2 * index / (length - 1) - 1) ** 2) * step * 0.25
                place = QRectF(
                    round(left + step * index), round(step * 0.4 - sag), width, width * CARD_RATIO
                )
                draw_svg(painter, art.back_svg(small=True), place)


class JourneyDialog(StepDialog):
    def __init__(self, document: DreamDocument) -> None:
        tr, theme, options = document.context.tr, document.context.theme, document.dream.options
        super().__init__(document, "")
        self.bands = QButtonGroup(self)
        names = (
            tr("Short\n5–9 cards\n15–30 minutes"),
            tr("Standard\n10 cards\n30–60 minutes"),
            tr("Long\n11–15 cards\nover an hour"),
        )
        self.length = QSpinBox(minimum=LENGTHS[0], maximum=LENGTHS[-1], value=options.length)
        self.length.setAccessibleName(tr("Journey Cards"))
        for index, name in enumerate(names):
            tile = button(name, partial(self.length.setValue, _BANDS[index][0]), "tile")
            tile.setCheckable(True)
            tile.setMinimumSize(theme.px(176), theme.px(72))
            self.bands.addButton(tile, index)
        self.face_up = check_box(tr("Deal them face up"), options.face_up)
        self.jokers = QComboBox()
        name_list(self.jokers, tr("Jokers"))
        self.jokers.addItems([tr("none"), tr("house rule: worth 10"), tr("my own joker rule")])
        self.jokers.setCurrentIndex(list(Jokers).index(options.jokers))
        self.helpers = check_box(tr("Helpers prevail"), options.helpers_prevail)
        self.long_night = check_box(tr("The long night"), options.long_night)
        self.warning = label("", "warning")

        self._picture = _DealtPicture(document, Step.JOURNEY)
        self.body.addWidget(self._picture, 1)
        self.body.addSpacing(8)
        self.body.addLayout(Flow(*self.bands.buttons(), align=CENTRE))
        self.body.addSpacing(6)
        self.body.addWidget(self.warning)
        if self.document.pack.tales and not self.dream.from_book:
            self.body.addLayout(self._tale_or_scenes())
        unusual = options != Options(options.length)
        self.more = Fold(tr("Jokers and house rules"), self._rules(), opened=unusual)
        count = frame(row(label(tr("Journey Cards"), wrap=False), self.length))
        self.body.addSpacing(4)
        self.body.addLayout(
            Flow(count, self.face_up, self.more.switch, spacing=12, last_apart=True)
        )
        self.body.addWidget(self.more.content)
        self.body.addStretch()
        for signal in (self.length.valueChanged, self.jokers.currentIndexChanged):
            signal.connect(self._reconsider_the_night)
        for box in (self.face_up, self.helpers, self.long_night):
            box.toggled.connect(self._take)
        self._show_length()

    def spoken(self) -> Spoken:
        told = step_spoken(self.dream, self._picture.accessibleName(), self.context.tr)
        return [*told, self.warning.text()]

    def _tale_or_scenes(self) -> QBoxLayout:
        tr, theme = self.context.tr, self.context.theme
        self.tale, loose = QRadioButton(tr("One tale")), QRadioButton(tr("Loose scenes"))
        (self.tale if self.dream.with_tale else loose).setChecked(True)
        self.tale.toggled.connect(self._choose_tale)
        both = column() if theme.large else row(spacing=12)
        for choice, words in (
            (self.tale, tr("Our addition: an errand joins the scenes.")),
            (loose, tr("The game’s own way: you do the joining.")),
        ):
            both.addLayout(option(choice, words, theme), 1)
        return both

    def _choose_tale(self, with_tale: bool) -> None:
        self.context.settings.with_tale = with_tale
        self.document.apply(ChooseTale(with_tale))

    def _rules(self) -> QBoxLayout:
        tr, theme = self.context.tr, self.context.theme
        page = label(tr("rulebook page {page}", page=32), "quiet", wrap=False)
        night = tr("A finished Journey Card goes under the Story Deck, so the deck lasts longer.")
        helpers = tr("A face card on Hope or Strength wins even against one on Fear.")
        return column(
            Flow(label(tr("Jokers"), wrap=False), self.jokers, page, spacing=12),
            label(tr("House rules").upper(), "caption"),
            option(self.long_night, night, theme),
            option(self.helpers, helpers, theme),
            spacing=2,
        )

    @property
    def _options(self) -> Options:
        jokers = list(Jokers)[self.jokers.currentIndex()]
        return Options(
            self.length.value(),
            self.face_up.isChecked(),
            jokers,
            self.helpers.isChecked(),
            self.long_night.isChecked(),
        )

    def _reconsider_the_night(self) -> None:
        needed_before, needed = (_needs_the_night(o) for o in (self.dream.options, self._options))
        if needed != needed_before:
            self.long_night.setChecked(needed)
            if needed:
                self.more.open()
        self._take()

    def _take(self) -> None:
        self.document.apply(SetOptions(self._options))
        self.context.settings.last_length = self.length.value()
        warned = self.warning.text()
        self._show_length()
        if self.warning.text() != warned:
            announce(self.warning.text())

    def _show_length(self) -> None:
        options, tr = self._options, self.context.tr
        self.bands.button(
            next(i for i, band in enumerate(_BANDS) if options.length in band)
        ).setChecked(True)
        self._picture.update()
        self.introduce(
            tr("Each Journey Card is one scene. A house rule is on: the long night.")
            if options.long_night  # With large text its box is out of view.
            else tr("Each Journey Card is one scene. How long would you like to dream?")
        )
        if _needs_the_night(options):
            words = tr(
                "A Journey this long can never reach its ending without the long night: the Story"
                " Deck runs out first."
            )
        elif options.length > STANDARD_LENGTH and not options.long_night:
            words = tr(
                "On a long Journey, trying again often can empty the Story Deck and wake you "
                "before the ending."
            )
        else:
            words = ""
        self.warning.setText(words)
        self.warning.setHidden(not words)


def _needs_the_night(options: Options) -> bool:
    return not can_end(replace(options, long_night=False))
