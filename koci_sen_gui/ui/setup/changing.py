"""Changing the set-up of a dream that is under way, or over."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from koci_sen_gui.story.chapters import step_title
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.story.setup import STEP_TABLES
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.lines import StepLines
from koci_sen_gui.ui.widgets.controls import button, label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import tab_through
from koci_sen_gui.ui.widgets.slot import Slot


class ChangeDialog(Sheet):
    def __init__(self, parent: QWidget, document: DreamDocument, step: Step) -> None:
        tr = document.context.tr
        super().__init__(parent, document.context, tr("The beginning of the dream"), (780, 720))
        self._document, self._slot = document, Slot()
        self._steps = QButtonGroup(self)
        for one in STEP_TABLES:
            tab = button(step_title(one, tr), partial(self._show, one))
            tab.setCheckable(True)
            tab.setChecked(one is step)
            self._steps.addButton(tab)
            if one is step:
                self.setFocusProxy(tab)
        self._note = label(
            tr("The tale under way stays the same, whatever you write as the trouble."), "quiet"
        )
        self.body.addLayout(Flow(*self._steps.buttons(), spacing=6))
        self.body.addWidget(self._slot, 1)
        self.body.addWidget(self._note)
        self._done = self.add_button(tr("Done"), self.accept, primary=True)
        self._show(step)
        self.setFocus()
        document.changed.connect(self._follow_edit)

    def _show(self, step: Step) -> None:
        dream = self._document.dream
        if self._slot.hold(step, partial(StepLines, self._document, step)):
            tab_through(*self._steps.buttons(), self.lines, self._done)
        self._note.setVisible(step is Step.PLACE and bool(dream.tale and dream.played))

    @property
    def lines(self) -> StepLines:
        assert isinstance(self._slot.held, StepLines)
        return self._slot.held

    def _follow_edit(self, touched: Touched) -> None:
        if touched & Touched.TOLD:
            self.lines.refresh()
