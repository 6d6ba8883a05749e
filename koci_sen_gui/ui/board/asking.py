"""Asking the cat: a nudge, a yes or a no, or a roll on any table."""

from collections.abc import Callable

from koci_sen_gui.phrases import capitalised
from koci_sen_gui.story.edits.moves import AskForNudge, AskYesOrNo, RollOnTable
from koci_sen_gui.tables.names import TABLES, table_title
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.board.notes import Note
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.choices import pick_from
from koci_sen_gui.ui.widgets.controls import button, line_edit


class CatNote(Note):
    """It opens with a nudge that fits the moment."""

    is_the_cats = True

    def __init__(
        self, document: DreamDocument, dismiss: Callable[[], None], keep: Callable[[str], None]
    ) -> None:
        super().__init__(document, "", dismiss)
        self._document, self._tr = document, document.context.tr
        self._table = 0
        tr = self._tr
        self.question = line_edit("", tr("Your question, if you like; Enter asks it"))
        self.question.returnPressed.connect(self._answer)
        self.body.insertWidget(0, self.question)
        self.question.hide()
        for text, act in (
            (tr("Add to the journal"), lambda: keep(self.words.text())),
            (tr("Another nudge"), self.nudge),
            (tr("Yes or no?"), self._ask),
            (tr("Roll a table…"), self._roll),
        ):
            self.choices.addWidget(button(text, act, "link"))
        self.nudge()

    def nudge(self) -> None:
        self.question.hide()
        self._show(self._document.apply(AskForNudge(self._tr.language)))

    def _ask(self) -> None:
        if self.question.isVisible():
            self._answer()
        else:
            self.words.setText(self._tr("The cat is listening."))
            self.question.show()
            self.question.setFocus()

    def _answer(self) -> None:
        answer = self._document.apply(AskYesOrNo(self._tr.language))
        self._show(f"{self.question.text().strip()} {answer}".strip())
        self.question.clear()

    def _roll(self) -> None:
        context, in_play = self._document.context, self._document.pack
        tables = [
            (
                f"{in_language(pack.name, self._tr.language)} · {table_title(name, self._tr)}",
                name,
                rows,
            )
            for pack in map(context.packs.find, context.packs.own())
            for name, rows in pack.tables.items()
            if rows and name not in TABLES
        ]
        tables += [(table_title(name, self._tr), name, in_play.tables[name]) for name in TABLES]
        titles = [title for title, _, _ in tables]
        picked = pick_from(self, context, self._tr("Roll on which table?"), titles, self._table)
        if picked is not None:
            self._table, (_, name, rows) = picked, tables[picked]
            self.question.hide()
            rolled = self._document.apply(RollOnTable(name, rows, self._tr.language))
            self._show(capitalised(rolled))

    def _show(self, words: str) -> None:
        self.words.setText(words)
        announce(words)
