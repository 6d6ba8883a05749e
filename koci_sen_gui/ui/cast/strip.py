"""Beneath the journal: the goal and the open threads, the pocket, and who is in the dream."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.dream import State, Step
from koci_sen_gui.story.edits.base import Touched, UndoableEdit
from koci_sen_gui.story.tale import goal_words
from koci_sen_gui.story.tale_pocket import Token, pocket
from koci_sen_gui.story.wording import member_label, member_name, role_name
from koci_sen_gui.tables.pack import in_language
from koci_sen_gui.ui.cast.chips import Chip, Chips
from koci_sen_gui.ui.document.dream_document import DreamDocument
from koci_sen_gui.ui.document.pictures import pictures_of
from koci_sen_gui.ui.widgets.announcing import announce
from koci_sen_gui.ui.widgets.controls import button, label, pop_up
from koci_sen_gui.ui.widgets.dialogs import ask_for_text
from koci_sen_gui.ui.widgets.layouts import column, frame, row, tab_through
from koci_sen_gui.ui.widgets.slot import Slot

if TYPE_CHECKING:
    from koci_sen_gui.ui.cast.fields import WordsField

_GOAL = ""
"""The goal's key among the threads, none of which is empty."""


class CastStrip(QFrame):
    def __init__(
        self,
        paper: QWidget,
        document: DreamDocument,
        insert: Callable[[str], None],
        pin: Callable[[], None],
    ) -> None:
        super().__init__(paper)
        self._paper, self._document, self._insert, self._pin = paper, document, insert, pin
        context, tr = document.context, document.context.tr
        self.setObjectName("margin")
        self._tucked_away = False
        self._carried = {token.key for token in pocket(document.dream)}
        self._new: set[str] = set()
        self._threads = Chips(context, self, self._open_thread, self.open_pocket)
        self._tokens = Chips(context, self, self._open_token, self.open_pocket)
        self._members = Chips(context, self, self._insert_name, self.open_dialog)
        self._typing = Slot()
        self._caption = label("", "caption", wrap=False)
        self._add = button(tr("Add…"), self._offer_adding, "link")
        whole_cast = button(tr("The cast…"), self.open_dialog, "link")
        self._heading = frame(row(self._caption, None, whole_cast, self._add, spacing=0))
        self._caption.setIndent(4)
        rows = (self._heading, self._typing, self._threads, self._tokens, self._members)
        layout = column(*rows, spacing=0)
        layout.setContentsMargins(12, 2, 8, 4)
        self.setLayout(layout)
        paper.installEventFilter(self)
        document.changed.connect(self._follow_edit)
        context.preferences.theme_changed.connect(self.refresh)
        context.preferences.story_only_changed.connect(self.refresh)
        self.refresh()

    def _follow_edit(self, touched: Touched) -> None:
        if touched & (Touched.TOLD | Touched.THREADS):
            self.refresh()

    def tuck_away(self, away: bool) -> None:
        self._tucked_away = away
        self.refresh()

    def refresh(self) -> None:
        dream, context = self._document.dream, self._document.context
        tr, members, pictures = context.tr, cast(dream), pictures_of(context, dream)
        self.setHidden(not members or context.settings.story_only or self._tucked_away)
        # The Edit menu has all of it too.
        self._heading.setHidden(context.theme.large or dream.game.awaits_first_verdict)
        threads = [Chip(t, t, tr("loose thread"), icon="thread") for t in dream.threads]
        under_way = dream.step is Step.TABLE and dream.state is State.PLAYING
        if under_way and (goal := goal_words(dream, tr.language)):
            threads.insert(0, Chip(_GOAL, goal, tr("your errand"), "goal", "goal"))
        self._caption.setText((tr("Still open") if threads else tr("With you")).upper())
        portraits = [
            Chip(
                member.key,
                member_label(dream, member, tr),
                role_name(member.role, tr),
                portrait=pictures.portrait_svg(member),
                detail=in_language(member.detail, tr.language),
            )
            for member in members
        ]
        shown = {self._threads: threads, self._tokens: self._pocket(), self._members: portraits}
        if [line for line, chips in shown.items() if line.show_chips(chips)]:
            tab_through(self._heading, *shown)
        self._fit()

    def _pocket(self) -> list[Chip]:
        """The newest first and the spent last. A new one is marked until its scene is left."""
        dream, tr = self._document.dream, self._document.context.tr
        tokens, scene = pocket(dream), len(dream.game.challenges)
        gained = [t for t in tokens if t.key not in self._carried and dream.step is Step.TABLE]
        self._carried = {token.key for token in tokens}
        if gained:
            self._new = {token.key for token in gained}
            name = in_language(gained[-1].name, tr.language)
            announce(tr("New in your pocket: {name}", name=name), aside=True)
        self._new &= {t.key for t in tokens if t.scene == scene or t in gained}

        def chip(token: Token) -> Chip:
            words = in_language(token.name, tr.language)
            if token.spent:
                return Chip(token.key, words, tr("spent"), "spent", "pocket")
            ink = "new" if token.key in self._new else ""
            return Chip(token.key, words, tr("in your pocket"), ink, "pocket")

        tokens.sort(key=lambda token: (token.spent, token.key not in self._new, -token.scene))
        return [chip(token) for token in tokens]

    def _fit(self) -> None:
        """The strip keeps to about a quarter of the paper."""
        height = self._paper.height() / self._document.context.theme.scale
        self._threads.allow(2 if height > 560 else 1)
        self._tokens.allow(2 if height > 680 else 1)
        self._members.allow(2 if height > 800 else 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def open_dialog(self) -> None:
        from koci_sen_gui.ui.cast.dialog import CastDialog

        CastDialog(self, self._document).run()

    def open_pocket(self) -> None:
        from koci_sen_gui.ui.cast.pocket_dialog import PocketDialog

        PocketDialog(self, self._document).run()

    def add_character(self) -> None:
        from koci_sen_gui.story.edits.belongings import AddCharacter

        self._add_named(self._document.context.tr("Who joins the dream?"), AddCharacter)

    def add_thing(self) -> None:
        from koci_sen_gui.story.edits.belongings import AddThing

        self._add_named(self._document.context.tr("What goes into your pocket?"), AddThing)

    def _add_named(self, question: str, edit: Callable[[str], UndoableEdit]) -> None:
        if name := ask_for_text(self, self._document.context, question, ""):
            self._document.apply(edit(name))
        self._paper.setFocus()

    def _offer_adding(self) -> None:
        menu, tr = QMenu(self.window()), self._document.context.tr
        menu.addAction(tr("Add a character…"), self.add_character)
        menu.addAction(tr("Add a thing…"), self.add_thing)
        menu.addAction(tr("Pin a loose thread"), self._pin)
        pop_up(menu, self._add)

    def _insert_name(self, key: str) -> None:
        member = next(member for member in cast(self._document.dream) if member.key == key)
        self._insert(member_name(member, self._document.context.tr))

    def _open_thread(self, thread: str) -> None:
        from koci_sen_gui.ui.cast.fields import ThreadField

        if thread == _GOAL:
            self.open_pocket()
        else:
            self._type_over(partial(ThreadField, self._document, thread))

    def _open_token(self, key: str) -> None:
        from koci_sen_gui.ui.cast.fields import TokenField

        token = next(token for token in pocket(self._document.dream) if token.key == key)
        self._type_over(partial(TokenField, self._document, token))

    def _type_over(self, field: Callable[[], "WordsField"]) -> None:
        from koci_sen_gui.ui.cast.typing_line import TypingLine

        self._paper.setFocus()  # Finishes the one before.
        line = TypingLine(self._document, field(), self._insert, self._paper)
        line.left.connect(self._typing.clear)
        self._typing.hold(line, lambda: line)
        line.field.setFocus()
        line.field.selectAll()
