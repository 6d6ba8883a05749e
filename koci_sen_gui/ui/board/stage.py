"""The words under the picture: the title, the Challenge and its verdict, or the closing page."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from koci_sen_gui import art
from koci_sen_gui.story.chapters import closing_parts
from koci_sen_gui.story.tale import awaits_choice
from koci_sen_gui.ui.board.stage_lines import STORY, StageLine, stage_lines
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import label, restyle, set_text
from koci_sen_gui.ui.widgets.layouts import column
from koci_sen_gui.ui.widgets.slot import Slot


class Stage(QFrame):
    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._dream, self._context = document, document.dream, document.context
        self.spoken: list[str] = []
        self._labels: list[QLabel] = []
        self._cover: QWidget | None = None
        self._text = column(spacing=0)
        self.climax, self.closing, self.form = Slot(), Slot(), Slot()
        self.setLayout(column(self._text, self.climax, self.closing, self.form, spacing=3))

    def refresh(self) -> None:
        lines = stage_lines(self._dream, self._context.tr)
        self.spoken = [text for line in lines for text in line.parts or [line.text]]
        journal_tells = not self._context.settings.story_only
        self._show_lines([line for line in lines if not (journal_tells and line.role == STORY)])
        self._show_climax()
        self._show_closing()

    def fit_cover(self, height: int) -> None:
        if self._cover:
            self._cover.setFixedSize(height * art.COVER_WIDTH // art.COVER_HEIGHT, height)

    def _show_lines(self, lines: list[StageLine]) -> None:
        while len(self._labels) < len(lines):
            self._labels.append(label("", centred=True))
            self._text.addWidget(self._labels[-1])
        for shown, line in zip(self._labels, lines, strict=False):
            set_text(shown, line.text)
            restyle(shown, line.role, line.ink)
        for index, shown in enumerate(self._labels):
            shown.setVisible(index < len(lines))

    def _show_climax(self) -> None:
        if not awaits_choice(self._dream):
            self.climax.clear()
            return
        from koci_sen_gui.ui.board.climax import ClimaxChoice

        self.climax.hold(self._context.theme, lambda: ClimaxChoice(self._document))
        assert isinstance(self.climax.held, ClimaxChoice)
        self.climax.held.refresh()
        self.spoken += self.climax.held.spoken()

    def _show_closing(self) -> None:
        if not (end := self._dream.game.end):
            self.closing.clear()
            self._cover = None
            return
        from koci_sen_gui.ui.board.closing import ClosingPage

        self.closing.hold((end, self._context.theme), lambda: ClosingPage(self._document, end))
        assert isinstance(self.closing.held, ClosingPage)
        self.closing.held.refresh()
        self._cover = self.closing.held.cover
        self.spoken += [part.text for part in closing_parts(self._dream, end, self._context.tr)]
