"""The offer to dream again, for a player who comes back to a finished dream."""

from PySide6.QtWidgets import QFrame

from koci_sen_gui import art
from koci_sen_gui.story.again import invitation
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.document.pictures import cat_of
from koci_sen_gui.ui.widgets.controls import button, label, set_text
from koci_sen_gui.ui.widgets.layouts import discard, row
from koci_sen_gui.ui.widgets.pictures import Picture


class WelcomeBack(QFrame):
    """It stands above that dream, whose last page and book stay within reach."""

    def __init__(self, controller: DreamController) -> None:
        super().__init__()
        self._context, self._dream = controller.context, controller.document.dream
        self.setObjectName("welcome")
        self._words = label("", "prompt")
        self._again = button("", controller.new_dream, "primary")
        self._close = button("×", self._leave, "tool")
        cat = Picture(art.cat_svg(cat_of(self._dream), mood="glad"), 56, 56)
        layout = row(cat, self._words, self._again, self._close, spacing=12)
        layout.setStretchFactor(self._words, 1)
        layout.setContentsMargins(16, 3, 12, 3)
        self.setLayout(layout)
        self._translate()
        self._context.preferences.language_changed.connect(self._translate)
        controller.opened.connect(self._leave)
        controller.document.changed.connect(self._follow_edit)

    def _translate(self) -> None:
        tr = self._context.tr
        set_text(self._words, invitation(self._dream, tr))
        self._again.setText(tr("Dream again"))
        self._again.setAccessibleDescription(self._words.text())
        self._close.setAccessibleName(tr("Not now"))

    def _follow_edit(self, touched: Touched) -> None:
        """Whoever goes on with the old dream has answered."""
        if touched & (Touched.PROSE | Touched.GAME):
            self._leave()

    def _leave(self) -> None:
        discard(self)
