"""The middle of the table: the scene, its verdict and its newcomers, or the closing page."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from koci_sen_gui import art
from koci_sen_gui.rules.game import End
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import Arrival, arrivals, cast
from koci_sen_gui.story.edits.set_up import ClosingLine
from koci_sen_gui.story.entrances import arrival_words
from koci_sen_gui.story.play import closing_table
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board.stage_lines import StageLine, stage_lines
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import cover_of
from koci_sen_gui.ui.widgets.controls import label, restyle, set_text
from koci_sen_gui.ui.widgets.layouts import column, frame, row
from koci_sen_gui.ui.widgets.pictures import Picture
from koci_sen_gui.ui.widgets.slot import Slot


class Stage(QFrame):
    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._dream, self._context = document, document.dream, document.context
        self.spoken: list[str] = []
        self._labels: list[QLabel] = []
        self._text = column(spacing=3)
        self._newcomers, self._antagonists = Slot(), Slot()
        self._picture, self._closing = Slot(), Slot()
        self.form, self.note = Slot(), Slot()
        slots = (self._newcomers, self._antagonists, self._picture, self._closing)
        self.setLayout(column(self._text, *slots, self.form, self.note, spacing=5))

    def refresh(self) -> None:
        game, tr = self._dream.game, self._context.tr
        lines = stage_lines(self._dream, tr)
        self._show_lines(lines)
        in_scene = not game.end and bool(game.current and game.current.card)
        here = [a for a in arrivals(self._dream) if in_scene and a.scene == len(game.challenges)]
        self.spoken = [line.text for line in lines]
        self.spoken += [arrival_words(self._dream, arrival, tr) for arrival in here]
        self._show_newcomers(here)
        on_stage = {arrival.member.key for arrival in here}
        self._show_antagonists(
            [
                wording.member_name(member, tr)
                for member in cast(self._dream)
                if in_scene and member.role == Role.ANTAGONIST and member.key not in on_stage
            ]
        )
        self._show_closing(game.end)

    def _show_lines(self, lines: list[StageLine]) -> None:
        while len(self._labels) < len(lines):
            self._labels.append(label("", centred=True))
            self._text.addWidget(self._labels[-1])
        for shown, line in zip(self._labels, lines, strict=False):
            set_text(shown, line.text)
            restyle(shown, line.role, line.ink)
        for index, shown in enumerate(self._labels):
            shown.setVisible(index < len(lines))

    def _show_newcomers(self, here: list[Arrival]) -> None:
        if not here:
            self._newcomers.clear()
            return
        from koci_sen_gui.ui.board.arrival import ArrivalRow

        self._newcomers.hold(
            (*((a.key, a.returns and a.member.key) for a in here), self._context.theme),
            lambda: frame(column(*(ArrivalRow(self._document, a) for a in here), spacing=3)),
        )
        assert self._newcomers.held
        for shown, arrival in zip(self._newcomers.held.findChildren(ArrivalRow), here, strict=True):
            shown.refresh(arrival)

    def _show_antagonists(self, names: list[str]) -> None:
        def build() -> QWidget:
            size, listed = self._context.theme.px(22), ", ".join(names)
            words = self._context.tr("Never far away: {names}", names=listed)
            emblem = Picture(art.emblem_svg(Role.ANTAGONIST), size, size)
            near = label(words, "quiet", wrap=len(listed) > 40)
            return frame(row(None, emblem, near, None, spacing=6))

        if names:
            self._antagonists.hold((*names, self._context.theme), build)
        else:
            self._antagonists.clear()

    def _show_closing(self, end: End | None) -> None:
        if end is None:
            self._picture.clear()
            self._closing.clear()
            return
        from koci_sen_gui.ui.setup.line_editor import LineEditor

        tr, theme, address = self._context.tr, self._context.theme, ClosingLine(closing_table(end))
        self._picture.hold((end, theme), self._cover)
        page = tr("Keep it, roll again or invent your own. Rulebook page 16.")
        below = [page] if end is End.ENDING else []
        self._closing.hold(
            (end, theme),
            lambda: frame(
                column(
                    LineEditor(self._document, address, self.spoken[0]),
                    *(label(words, "quiet", centred=True) for words in below),
                    spacing=3,
                )
            ),
        )
        for editor in self._closing.findChildren(LineEditor):
            editor.refresh()
        self.spoken += [in_language(address.of(self._dream).text, tr.language), *below]

    def _cover(self) -> QWidget:
        cover = [] if self._context.theme.large else [Picture(cover_of(self._dream), 200, 200)]
        return frame(row(None, *cover, None), margin=3)
