"""The words in the middle of the table: the scene, its verdict, or the closing page."""

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from koci_sen_gui import art
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.rules.game import Challenge, End, Phase
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import chapters, wording
from koci_sen_gui.story.cast import arrivals, cast
from koci_sen_gui.story.dream import Line, Step
from koci_sen_gui.story.memory import echo_words, situation_words
from koci_sen_gui.story.play import closing_table
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.controls import label
from koci_sen_gui.ui.widgets.layouts import column, row
from koci_sen_gui.ui.widgets.pictures import Picture, cover_of


class Stage(QFrame):
    """Built anew for each state of the game."""

    def __init__(self, document: DreamDocument, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._dream, self._tr = document, document.dream, document.context.tr
        self.lines: QVBoxLayout = column(spacing=3)
        self.setLayout(self.lines)
        self.spoken: list[str] = []
        game = self._dream.game
        if game.end:
            self._closing_page(game.end)
        elif game.current is None:
            self._first_encounter()
        elif game.current.card:
            self._scene(len(game.challenges), game.current)
        else:
            self._add_line(self._tr("Chapter {number}", number=len(game.challenges)), "title")

    def _add_line(self, text: str, role: str, ink: str = "") -> None:
        if text:
            made = label(text, role, centred=True)
            made.setProperty("ink", ink)
            self.lines.addWidget(made)
            self.spoken.append(text)

    def _first_encounter(self) -> None:
        self._add_line(chapters.step_title(Step.ENCOUNTER, self._tr), "title")
        facts = chapters.step_facts(self._dream, Step.ENCOUNTER, self._tr)
        for index, fact in enumerate(facts):
            self._add_line(
                f"{fact.label}: {fact.text}" if index and fact.label else capitalised(fact.text),
                "story" if index else "heading",
            )
        self._add_line(chapters.step_question(Step.ENCOUNTER, self._tr), "prompt")

    def _scene(self, number: int, now: Challenge) -> None:
        dream, tr = self._dream, self._tr
        self._add_line(chapters.scene_title(dream, number, now, tr), "title")
        told = dream.telling(number, now)
        if now.phase is Phase.READING:
            return
        if now.won is not None:
            self._add_line(wording.verdict_words(now, tr), "heading", "gold" if now.won else "")
            self._add_line(chapters.outcome_question(dream, number, now, tr), "story")
        else:
            if told and not now.verdict:
                self._add_line(situation_words(dream, told, tr.language), "story")
                self._add_line(echo_words(dream, told, tr.language), "prompt")
            self.lines.addSpacing(4)
            kind = wording.challenge_name(now, tr).partition(",")[0]
            self._add_line(
                f"{kind.upper()} · {words.how_to_win(dream.game, tr)}", "caption", now.kind.value
            )
            self._add_line(
                in_language(told.scene.challenge if told else {}, tr.language), "", now.kind.value
            )
            self._add_line(wording.verdict_words(now, tr), "heading")
        for twist in chapters.twists(dream, number, now, tr):
            self._add_line(twist, "prompt")
        here = [arrival for arrival in arrivals(dream) if arrival.scene == number]
        for arrival in here:
            from koci_sen_gui.ui.board.arrival import ArrivalRow

            self.lines.addWidget(ArrivalRow(self._document, arrival))
            self.spoken.append(wording.arrival_words(arrival, tr))
        self._antagonists({arrival.member.key for arrival in here})

    def _antagonists(self, on_stage: set[str]) -> None:
        members = [
            m for m in cast(self._dream) if m.role == Role.ANTAGONIST and m.key not in on_stage
        ]
        if members:
            names = ", ".join(wording.member_name(member, self._tr) for member in members)
            size = self._document.context.theme.px(22)
            near = label(
                self._tr("Never far away: {names}", names=names), "quiet", wrap=len(names) > 40
            )
            line = row(
                None, Picture(art.emblem_svg(Role.ANTAGONIST), size, size), near, None, spacing=6
            )
            self.lines.addSpacing(2)
            self.lines.addLayout(line)

    def _closing_page(self, end: End) -> None:
        from koci_sen_gui.ui.setup.line_editor import LineEditor

        dream, tr = self._dream, self._tr
        title = dream.titles.get(chapters.CLOSING) or chapters.closing_title(end, tr)
        self._add_line(title, "title")
        self._add_line(words.end_words(end, tr), "prompt")
        facts = column(None, spacing=0)
        for fact in chapters.recollections(dream, tr):
            facts.addWidget(label(fact.label.upper(), "caption"))
            facts.addWidget(label(fact.text))
            facts.addSpacing(4)
        facts.addStretch()
        self.lines.addSpacing(6)
        cover = [] if self._document.context.theme.large else [Picture(cover_of(dream), 200, 200)]
        self.lines.addLayout(row(*cover, facts, spacing=22))
        line = dream.closings.setdefault(closing_table(end), Line(closing_table(end)))
        self.lines.addSpacing(8)
        self.lines.addWidget(LineEditor(self._document, line, title))
        self.spoken.append(in_language(line.text, tr.language))
        if end is End.ENDING:
            self._add_line(tr("Keep it, roll again or invent your own. Rulebook page 16."), "quiet")
