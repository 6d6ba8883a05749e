"""A pack's name, and what a player reads when choosing it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from koci_sen_gui.rules import Card
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.limits import LONGEST_TEXT
from koci_sen_gui.ui.pack_editor.pack_document import PackDocument
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import label, line_edit
from koci_sen_gui.ui.widgets.layouts import column


class AboutPage(QWidget):
    def __init__(self, document: PackDocument) -> None:
        super().__init__()
        self._document, tr = document, document.context.tr
        captions = {
            "name": tr("The pack’s name"),
            "line": tr("Its mood, in one line"),
            "themes": tr("What it touches on"),
        }
        self.fields = {key: line_edit("", caption) for key, caption in captions.items()}
        layout = column(label(tr("About the pack"), "heading"), spacing=6)
        for key, field in self.fields.items():
            field.setPlaceholderText("")
            field.setMaxLength(LONGEST_TEXT)
            field.editingFinished.connect(partial(self._hand_in, key))
            document.settling.connect(partial(self._hand_in, key))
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
                field.setText(document.words(getattr(document.pack, key)))
                field.setCursorPosition(0)
        scenes = {
            card: " · ".join(
                filter(None, (card_name(Card.parse(card), tr), document.words(s.title)))
            )
            for card, s in document.pack.scenes.items()
        }
        offer(self._sample, {"": "—"} | scenes, document.pack.sample)
        self._sample.setEnabled(document.editable and bool(scenes))

    def _hand_in(self, key: str) -> None:
        document, field = self._document, self.fields[key]
        if field.isModified():
            field.setModified(False)
            text = document.reworded(getattr(document.pack, key), field.text())
            document.change(replace(document.pack, **{key: text}))

    def _choose_sample(self, card: str) -> None:
        self._document.change(replace(self._document.pack, sample=card))
