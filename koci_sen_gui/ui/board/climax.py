"""At a tale's climax: which token to use, and who helps. The first of each stands chosen."""

from PySide6.QtWidgets import QFrame

from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.edits.climax import ChooseHelper, ChooseToken
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.choices import choice, offer
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.layouts import column, row


class ClimaxChoice(QFrame):
    def __init__(self, document: DreamDocument) -> None:
        super().__init__()
        self._document, tr = document, document.context.tr
        self.token = choice(tr("What do you use?"), lambda key: document.apply(ChooseToken(key)), 8)
        self.helper = choice(tr("Who helps?"), lambda key: document.apply(ChooseHelper(key)), 8)
        layout = column(spacing=3) if document.context.theme.large else row(spacing=14)
        for box, share in ((self.token, 6), (self.helper, 5)):
            asked = row(label(box.accessibleName(), "caption", wrap=False), spacing=6)
            asked.addWidget(box, 1)
            layout.addLayout(asked, share)
        layout.setContentsMargins(0, 3, 0, 2)
        self.setLayout(layout)

    def refresh(self) -> None:
        dream, language = self._document.dream, self._document.context.tr.language
        tokens = {one.key: in_language(one.name, language) for one in pocket.token_choices(dream)}
        helpers = {one.key: in_language(one.name, language) for one in pocket.helper_choices(dream)}
        offer(self.token, tokens, pocket.chosen_token(dream).key)
        offer(self.helper, helpers, pocket.chosen_helper(dream).key)

    def spoken(self) -> list[str]:
        return [f"{box.accessibleName()} {box.currentText()}" for box in (self.token, self.helper)]
