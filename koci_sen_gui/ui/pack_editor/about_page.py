"""A pack's name, and what a player reads when choosing it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from koci_sen_gui.rules import Card
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.editing import tidy
from koci_sen_gui.tables.limits import LONGEST_TEXT
from koci_sen_gui.tables.pack import Pack
from koci_sen_gui.ui.pack_editor.pack_document import DRAFT_MS, PackDocument
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import label, line_edit
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.timers import delayed


class AboutPage(QWidget):
    def __init__(self, document: PackDocument) -> None:
        super().__init__()
        self._document, tr = document, document.context.tr
        captions = {
            "name": tr("The pack’s name"),
            "author": tr("Who wrote it"),
            "line": tr("Its mood, in one line"),
            "themes": tr("What it touches on"),
        }
        self.fields = {key: line_edit("", caption) for key, caption in captions.items()}
        layout = column(label(tr("About the pack"), "heading"), spacing=6)
        self._drafting = delayed(self, DRAFT_MS, self._save_draft)
        document.settling.connect(self._settle)
        for key, field in self.fields.items():
            field.setPlaceholderText("")
            field.setMaxLength(LONGEST_TEXT)
            field.editingFinished.connect(self._hand_in)
            field.textEdited.connect(self._typed)
            layout.addWidget(label(captions[key], "caption"))
            layout.addWidget(field)
        caption = tr("The scene shown as a sample")
        self._sample = choice(caption, self._choose_sample)
        layout.addWidget(label(caption, "caption"))
        layout.addWidget(self._sample)
        note = tr("Changing or deleting a pack never changes what a dream has already rolled.")
        layout.addSpacing(8)
        layout.addWidget(label(note, "quiet"))
        layout.addStretch()
        self.setLayout(layout)

    def refresh(self) -> None:
        document, tr = self._document, self._document.context.tr
        for key, field in self.fields.items():
            field.setReadOnly(not document.editable)
            if not field.isModified():
                text = getattr(document.pack, key)
                field.setText(text if key == "author" else document.words(text))
                field.setCursorPosition(0)
        scenes = {
            card: " · ".join(
                filter(None, (card_name(Card.parse(card), tr), document.words(s.title)))
            )
            for card, s in document.pack.scenes.items()
        }
        offer(self._sample, {"": "—"} | scenes, document.pack.sample)
        self._sample.setEnabled(document.editable and bool(scenes))

    def _edited(self) -> Pack:
        document, pack = self._document, self._document.pack
        for key, field in self.fields.items():
            if field.isModified():
                words, old = field.text(), getattr(pack, key)
                new = tidy(words) if key == "author" else document.reworded(old, words)
                pack = replace(pack, **{key: new})
        return pack

    def _typed(self) -> None:
        if not self._drafting.isActive():
            self._drafting.start()

    def _save_draft(self) -> None:
        self._document.save_draft(self._edited())

    def _settle(self) -> None:
        if not self.isHidden():
            self._hand_in()

    def _hand_in(self) -> None:
        self._drafting.stop()
        pack = self._edited()
        for field in self.fields.values():
            field.setModified(False)
        self._document.change(pack)
        self._document.drop_draft()

    def _choose_sample(self, card: str) -> None:
        self._document.change(replace(self._document.pack, sample=card))
