"""What the set-up dialogs share: a title, and the way back and on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog

from koci_sen_gui.story.chapters import step_title
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.set_up import GoToStep, Surprise
from koci_sen_gui.story.setup import BOOK_PAGES, STEPS
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import Spoken
from koci_sen_gui.ui.widgets.controls import button, label, next_action_hint, set_text
from koci_sen_gui.ui.widgets.flow import Flow
from koci_sen_gui.ui.widgets.layouts import column, frame, row, scrolling

GAP = 10
SIDES = 46
"""What the margins and the border take from the width."""


class StepDialog(QDialog):
    writing_due = Signal()

    def __init__(self, document: DreamDocument, introduction: str, title: str = "") -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.document, self.context, self.dream = document, document.context, document.dream
        tr, step = self.context.tr, self.dream.step
        self._number = STEPS.index(step)
        self.setObjectName("step")
        self.setAccessibleName(title or step_title(step, tr))
        first = step is Step.PACK
        self.body = column(spacing=2)
        if not first:
            where = [tr("Step {number} of {count}", number=self._number, count=len(STEPS) - 2)]
            if self.dream.from_book and step in BOOK_PAGES:
                where.append(tr("rulebook page {page}", page=BOOK_PAGES[step]))
            self.body.addWidget(label(" · ".join(where).upper(), "caption"))
        self.body.addWidget(label(self.accessibleName(), "title", centred=first))
        self._introduction = label("", "prompt", centred=first)
        self.body.addWidget(self._introduction)
        self.body.addSpacing(8)
        last = step is Step.ENCOUNTER
        self.next_button = button(
            tr("Begin the dream") if last else tr("Next"), self.accept, "primary"
        )
        self._buttons = Flow(last_apart=True)
        if not first:
            self._buttons.addWidget(button(tr("Back"), lambda: self._go(STEPS[self._number - 1])))
        self.surprise_button = button(tr("Surprise me"), lambda: document.apply(Surprise()))
        self._buttons.addWidget(self.surprise_button)
        hint = () if self.context.theme.large else (next_action_hint(),)
        self._buttons.addWidget(frame(row(*hint, self.next_button)))
        self.buttons = frame(self._buttons)
        self.content = frame(self.body, margin=2)
        self.whole = column(scrolling(self.content), self.buttons, spacing=GAP)
        self.whole.setContentsMargins(22, 14, 22, 16)
        self.setLayout(self.whole)
        self.surprise_button.setHidden(last or self.dream.from_book)
        self.setFocusProxy(self.next_button)
        self.introduce(introduction)

    def introduce(self, words: str) -> None:
        self.setAccessibleDescription(words)
        set_text(self._introduction, words)
        self._introduction.setVisible(bool(words))

    def refresh(self) -> None:
        """Show the step's lines as they are now."""

    def spoken(self) -> Spoken:
        """A reader says the title and the introduction by itself, when the focus comes in."""
        return []

    def fit(self, width: int, spare_height: int) -> None:
        """`spare_height` is what is left beside the words and the smallest picture."""

    def height_at(self, width: int) -> int:
        """With nothing to scroll."""
        self.ensurePolished()
        inside = width - SIDES
        return self.content.heightForWidth(inside) + self._buttons.heightForWidth(inside) + 46

    def accept(self) -> None:
        self._go(STEPS[self._number + 1])

    def reject(self) -> None:
        """Esc has nothing to close."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _go(self, step: Step) -> None:
        self.document.apply(GoToStep(step))
