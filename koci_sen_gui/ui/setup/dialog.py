"""What the set-up dialogs share: a title, the book's page, and the way back and on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame

from koci_sen_gui.story.chapters import step_question, step_title
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.set_up import GoToStep
from koci_sen_gui.story.setup import BOOK_PAGES, STEPS
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import button, label, next_action_hint
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, row, scrolling

NARROW = 680
_GAP = 12
_SIDES = 46
"""What the margins and the border take from the width."""


class StepDialog(QDialog):
    writing_due = Signal()

    def __init__(self, document: DreamDocument, introduction: str) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.document, self.context, self.dream = document, document.context, document.dream
        tr, step = self.context.tr, self.dream.step
        self._number = STEPS.index(step)
        self.setObjectName("step")
        self.setAccessibleName(step_title(step, tr))
        self.setAccessibleDescription(introduction)
        where = [tr("Step {number} of {count}", number=self._number + 1, count=len(STEPS) - 1)]
        if step in BOOK_PAGES:
            where.append(tr("rulebook page {page}", page=BOOK_PAGES[step]))
        self.body = column(
            label(" · ".join(where).upper(), "caption"),
            label(step_title(step, tr), "title"),
            label(introduction, "prompt"),
            spacing=2,
        )
        self.body.addSpacing(8)
        last = step is Step.ENCOUNTER
        self.next_button = button(
            tr("Begin the dream") if last else tr("Next"), self.accept, "primary"
        )
        self._buttons = Flow(last_apart=True)
        if self._number:
            self._buttons.addWidget(button(tr("Back"), lambda: self._go(STEPS[self._number - 1])))
        if not last and not self.dream.from_book:
            self._buttons.addWidget(button(tr("Surprise me"), lambda: self._go(Step.ENCOUNTER)))
        self._buttons.addWidget(frame(row(next_action_hint(), self.next_button)))
        self.content = frame(column(self.body, None), margin=2)
        self.invitation = self._invitation()
        layout = column(scrolling(self.content), self.invitation, self._buttons, spacing=_GAP)
        layout.setContentsMargins(22, 18, 22, 18)
        self.setLayout(layout)
        self.setFocusProxy(self.next_button)

    def _invitation(self) -> QFrame:
        """The step's question, for a player who has not yet looked across at the journal."""
        tr, step, line = self.context.tr, self.dream.step, row()
        if step is not Step.PACK:
            line.addWidget(label(step_question(step, tr), "prompt"), 1)
            line.addWidget(button(tr("Answer in the journal"), self.writing_due.emit, "link"))
        made = frame(line, "panel")
        line.setContentsMargins(14, 7, 8, 7)
        made.hide()
        return made

    def invite_within(self, width: int, spare_height: int) -> None:
        """The journal asks the same, so it never makes anything scroll."""
        needed = self.invitation.heightForWidth(width - _SIDES) + _GAP
        self.invitation.setVisible(self.dream.step is not Step.PACK and needed <= spare_height)

    def refresh(self) -> None:
        """Show the step's lines as they are now."""

    def fit(self, width: int) -> None:
        """A dialog with a picture shrinks it to leave the words their room."""

    def height_at(self, width: int) -> int:
        """With nothing to scroll."""
        self.ensurePolished()
        inside = width - _SIDES
        return self.content.heightForWidth(inside) + self._buttons.heightForWidth(inside) + 54

    def accept(self) -> None:
        self._go(STEPS[self._number + 1])

    def reject(self) -> None:
        """Esc has nothing to close."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _go(self, step: Step) -> None:
        self.document.apply(GoToStep(step))
