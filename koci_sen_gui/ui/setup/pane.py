"""The night side of the window during set-up: it shows the dialog of the step at hand."""

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.dream import BOOK_PACK, Step
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.edits.set_up import ChoosePack
from koci_sen_gui.story.setup import STEPS
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.dialog import StepDialog
from koci_sen_gui.ui.setup.packs import PackDialog
from koci_sen_gui.ui.widgets.announcing import News, Spoken, announce
from koci_sen_gui.ui.widgets.layouts import discard, has_focus_within, tab_through
from koci_sen_gui.ui.widgets.night import paint_night

_WIDTH, _LEAST_HEIGHT, _MARGIN = 800, 712, 12


def _dialog_for(document: DreamDocument) -> StepDialog:
    if document.dream.step is Step.PACK:
        return PackDialog(document)
    from koci_sen_gui.ui.setup.journey import JourneyDialog
    from koci_sen_gui.ui.setup.rolled import RolledDialog

    return (JourneyDialog if document.dream.step is Step.JOURNEY else RolledDialog)(document)


class SetupPane(QWidget):
    writing_due = Signal()

    def __init__(self, document: DreamDocument, news: News, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._news = document, news
        self._step = document.dream.step
        self.dialog = self._build()
        document.changed.connect(self._follow_edit)
        document.context.preferences.theme_changed.connect(self._build_anew)
        document.context.preferences.packs_changed.connect(self._follow_packs)

    def _build(self) -> StepDialog:
        dialog = _dialog_for(self._document)
        dialog.setParent(self)
        tab_through(dialog.content, dialog.buttons)
        dialog.writing_due.connect(self.writing_due)
        dialog.content.installEventFilter(self)
        self.setFocusProxy(dialog)
        return dialog

    def _follow_edit(self, touched: Touched) -> None:
        dream = self._document.dream
        left, self._step = self._step, dream.step
        if STEPS.index(dream.step) > STEPS.index(left) + 1:
            from koci_sen_gui.ui.setup.spoken import passed_over

            announce(*passed_over(dream, left, self._document.context.tr))
        if dream.step is Step.TABLE:
            return
        if Touched.STEP in touched:
            self._replace_dialog(take_focus=True)
        elif touched & Touched.TOLD:
            self.dialog.refresh()
            self._news.take_as_heard(self.spoken())  # A rolled line tells of itself.

    def _follow_packs(self) -> None:
        if self._document.dream.from_book:
            self._document.apply(ChoosePack(BOOK_PACK), by_player=False)
        self._build_anew()

    def _build_anew(self) -> None:
        """For other text sizes or packs. All that was typed in it is in the dream."""
        self._replace_dialog(take_focus=has_focus_within(self))

    def _replace_dialog(self, *, take_focus: bool) -> None:
        old, self.dialog = self.dialog, self._build()
        self._place()
        self.dialog.show()
        self._news.announce_new(self.spoken())
        if take_focus:
            self.dialog.setFocus()
        discard(old)

    def spoken(self) -> Spoken:
        return self.dialog.spoken()

    def take_next_action(self) -> None:
        self.dialog.accept()

    def _place(self) -> None:
        """At the same height from step to step, so that Next stays under the pointer."""
        px = self._document.context.theme.px
        width = min(px(_WIDTH), self.width() - 2 * _MARGIN)
        needed = self.dialog.height_at(width)
        height = min(max(px(_LEAST_HEIGHT), needed), self.height() - 2 * _MARGIN)
        self.dialog.fit(width, height - needed)
        self.dialog.setGeometry(
            (self.width() - width) // 2, (self.height() - height) // 2, width, height
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_night(painter, QRectF(self.rect()))
