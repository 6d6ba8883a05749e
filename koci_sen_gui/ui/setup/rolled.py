"""The steps that are rolled on tables: dreamer, cat, Door, Place and First Encounter."""

from koci_sen_gui.story.chapters import Prompt, step_parts
from koci_sen_gui.story.dream import Step
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.setup.cropping import LEAST_HEIGHT
from koci_sen_gui.ui.setup.dialog import GAP, SIDES, StepDialog
from koci_sen_gui.ui.setup.line_editor import LineEditor
from koci_sen_gui.ui.setup.lines import StepLines
from koci_sen_gui.ui.setup.spoken import step_spoken
from koci_sen_gui.ui.widgets.announcing import Spoken
from koci_sen_gui.ui.widgets.controls import button, label, set_text
from koci_sen_gui.ui.widgets.layouts import frame, row


class RolledDialog(StepDialog):
    def __init__(self, document: DreamDocument) -> None:
        tr, dream = document.context.tr, document.dream
        introductions = {
            Step.DREAMER: tr(
                "This is you, tonight. Keep what you like; roll, pick or rewrite the rest."
            ),
            Step.CAT: tr("It has come for you, and it knows the way."),
            Step.DOOR: tr("The cat stops here and looks back at you."),
            Step.PLACE: tr("You step through. This is where the dream will happen."),
            Step.ENCOUNTER: tr("Someone is here already, and has noticed you."),
        }
        from_book = tr(
            "Roll on your book’s tables and note what you get, under any headings you like."
        )
        super().__init__(document, from_book if dream.from_book else introductions[dream.step])
        self._lines = StepLines(document, dream.step)
        self.picture = self._lines.picture
        self.body.addWidget(self._lines, 1)
        self._question = label("", "prompt")
        answer = button(tr("Answer in the journal"), self.writing_due.emit, "link")
        self._question.setBuddy(answer)  # Or a reader says it with the title, and then again.
        line = row(self._question, answer)
        line.setStretch(0, 1)
        self._invitation = frame(line, "panel")
        line.setContentsMargins(14, 7, 8, 7)
        self._invitation.hide()
        self.whole.insertWidget(1, self._invitation)
        self._ask()
        blank = (editor.field for editor in self.editors if not editor.field.text())
        if dream.from_book and (first := next(blank, None)):
            self.setFocusProxy(first)

    @property
    def editors(self) -> list[LineEditor]:
        return self._lines.editors

    def refresh(self) -> None:
        self._lines.refresh()
        self._ask()

    def spoken(self) -> Spoken:
        return step_spoken(self.dream, self.picture.accessibleName(), self.context.tr)

    def _ask(self) -> None:
        """The step's question, for a player who has not yet looked across at the journal."""
        parts = step_parts(self.dream, self.dream.step, self.context.tr)
        set_text(self._question, " ".join(p.text for p in parts if isinstance(p, Prompt)))

    def fit(self, width: int, spare_height: int) -> None:
        """The journal asks the same, so the question takes no room from the picture."""
        for_the_picture = self.picture.full_height(width - SIDES) - LEAST_HEIGHT
        needed = self._invitation.heightForWidth(width - SIDES) + GAP
        self._invitation.setVisible(for_the_picture + needed <= spare_height)
