"""Earlier versions of the open dream, to look at and to go back to."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.losses import MUCH, words_lost
from koci_sen_gui.story.wording import moment_words
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.journal.view import JournalView
from koci_sen_gui.ui.widgets.choices import list_of
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.dialogs import Sheet
from koci_sen_gui.ui.widgets.layouts import clear, column, row


class VersionsDialog(Sheet):
    context: Context

    def __init__(self, parent: QWidget, context: Context, controller: DreamController) -> None:
        tr, dream_id = context.tr, controller.document.dream.id
        versions = list(context.shelf.versions(dream_id).good())
        size = (940, 660) if versions else (520, 0)
        super().__init__(parent, context, tr("Earlier versions"), size)
        self._controller, self._id, self._versions = controller, dream_id, versions
        self.listed = list_of(tr("Earlier versions"), [])
        later = b""
        for version in self._versions:
            lines = [
                moment_words(version.saved, tr),
                tr.plural("{n} word", "{n} words", version.dream.words),
            ]
            data = encode(version.dream)
            if later and (lost := words_lost(data, later, picture_worth=0)) >= MUCH:
                lines.append(
                    tr.plural(
                        "{n} word is not in the next version",
                        "{n} words are not in the next version",
                        lost,
                    )
                )
            self.listed.addItem("\n".join(lines))
            later = data
        self._preview = column()
        self.add_button(tr("Close"), self.reject)
        if not self._versions:
            how = tr(
                "As you write, one is kept about once a minute, and before any large deletion."
                " Here you can read them, and go back to any of them."
            )
            self.body.addWidget(label(tr("There are no earlier versions yet."), "prompt"))
            self.body.addWidget(label(how))
            return
        self.body.addWidget(
            label(
                tr("Restoring loses nothing: the dream as it is now becomes a version too."),
                "quiet",
            )
        )
        both = row()
        both.addWidget(self.listed, 1)
        both.addLayout(self._preview, 2)
        self.body.addLayout(both, 1)
        self.add_button(tr("Restore this version"), self._restore, primary=True)
        self.listed.currentRowChanged.connect(self._show)
        self.listed.setCurrentRow(0)
        self.listed.setFocus()

    def _show(self, index: int) -> None:
        clear(self._preview)
        # Its pictures are in this dream's folder.
        version = replace(self._versions[index].dream, id=self._id)
        self._preview.addWidget(JournalView(self.context, version))

    def _restore(self) -> None:
        if self._controller.revert(self._id, self._versions[self.listed.currentRow()].dream):
            self.accept()
