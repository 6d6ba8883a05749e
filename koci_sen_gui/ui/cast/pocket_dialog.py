"""The goal, every token and every thread, settled ones too."""

from PySide6.QtWidgets import QWidget

from koci_sen_gui.story.edits.words import RewordThread, SettleThread
from koci_sen_gui.story.tale import goal_words
from koci_sen_gui.story.tale_pocket import pocket
from koci_sen_gui.ui.cast.fields import ThreadField, TokenField
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.choices import check_box
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import discard, frame, row
from koci_sen_gui.ui.widgets.pictures import icon_button


class PocketDialog(Sheet):
    def __init__(self, parent: QWidget, document: DreamDocument) -> None:
        dream, tr = document.dream, document.context.tr
        super().__init__(parent, document.context, tr("The pocket and the threads"), (620, 0))
        self._document = document
        if goal := goal_words(dream, tr.language):
            self.body.addWidget(label(tr("Your errand").upper(), "caption"))
            self.body.addWidget(label(goal, "story"))
        if dream.threads or dream.settled_threads:
            self.body.addWidget(label(tr("Loose threads").upper(), "caption"))
        for thread in (*dream.threads, *dream.settled_threads):
            self.body.addWidget(self._thread(thread))
        self.body.addWidget(label(tr("In your pocket").upper(), "caption"))
        for token in pocket(dream):
            spent = [label(tr("spent"), "quiet", wrap=False)] if token.spent else []
            self.body.addLayout(row(TokenField(document, token), *spent))
        hint = tr("Clear a name to bring back the first one, or to drop a thing that you added.")
        self.body.addWidget(label(hint, "quiet"))
        self.body.addStretch()
        self.add_button(tr("Done"), self.accept, primary=True)

    def _thread(self, thread: str) -> QWidget:
        def unpin() -> None:
            apply(RewordThread(field.words, ""))
            discard(shown)

        def drop_if_empty() -> None:
            if not field.words:
                discard(shown)

        apply, tr = self._document.apply, self.context.tr
        field = ThreadField(self._document, thread)
        field.editingFinished.connect(drop_if_empty)
        settled = check_box(tr("settled"), thread in self._document.dream.settled_threads)
        settled.toggled.connect(lambda on: apply(SettleThread(field.words, on)))
        remove = icon_button(self.context, "remove", tr("Unpin: {thread}", thread=thread), unpin)
        shown = frame(row(field, settled, remove))
        return shown
