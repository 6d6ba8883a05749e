"""The open dream and its only writer: each edit is applied here, saved, and announced."""

import time
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from koci_sen_gui.rules.game import Challenge, Phase
from koci_sen_gui.rules.moves import Choice, IllegalMove, Move
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.storage.spares import SparePictures
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.edit_history import EditHistory, Reversal
from koci_sen_gui.story.edits.base import Answer, Edit, Touched, UndoableEdit
from koci_sen_gui.story.edits.keeping import ContinueAsCopy, StampTime
from koci_sen_gui.story.edits.moves import MakeMoves, RedoMove, UndoMove
from koci_sen_gui.story.play import Play
from koci_sen_gui.tables.pack import Pack
from koci_sen_gui.ui.document.autosave import Autosave
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.suspense import Suspense
from koci_sen_gui.ui.widgets.announcing import is_listening

_SETTLED_MS = 500


class DreamDocument(QObject):
    changed = Signal(Touched)
    book_made = Signal()
    refused = Signal(IllegalMove)
    collecting = Signal()
    """The journal is to hand over, as edits, what was typed since it last did."""
    forked = Signal()
    """Another program changed the file, so this dream went on as a copy."""
    warned = Signal(str)

    def __init__(self, context: Context, dream: Dream, on_disk: bytes | None) -> None:
        super().__init__()
        self.context, self.dream = context, dream
        met = context.settings.met if context.seed is None else set()
        self._play = Play(dream, context.packs.find, met)
        self._history = EditHistory(self._play)
        self._collecting = False
        self.stored = on_disk is not None
        """False for a new dream that the player has not touched."""
        self.autosave = Autosave(self, context.shelf.file(dream.id), on_disk, self._snapshot)
        self.autosave.overtaken.connect(self._fork)
        self._spares = SparePictures(context.shelf)
        self.autosave.saved.connect(self._look_after_pictures)
        QTimer.singleShot(_SETTLED_MS, self, self._look_after_pictures)
        self.suspense = Suspense(self)
        """While cards turn, `changed` is held back, so that no view gives the verdict away."""
        self.suspense.ended.connect(self._tell_the_verdict)

    def apply(self, edit: Edit[Answer], *, by_player: bool = True) -> Answer:
        """Only the player's own edit puts a new dream on the shelf."""
        self.collect()
        if self.can_hurry_on and edit == MakeMoves((Choice.GO_ON,)):
            self.suspense.drop()
        elif edit.touches & Touched.TOLD:
            self.suspense.end()
        before = self.dream.game.current if isinstance(edit, MakeMoves) else None
        if isinstance(edit, UndoableEdit):
            self._history.apply(edit, time.monotonic())
            answer = cast(Answer, None)
        else:
            answer = edit.apply(self._play)
        if edit.touches:
            if by_player or self.stored:
                self.autosave.schedule()
            if before and self.context.settings.motion and self._cards_fell(before):
                self.suspense.begin()
            else:
                self.changed.emit(edit.touches)
        return answer

    def _cards_fell(self, before: Challenge) -> bool:
        now = self.dream.game.challenges[-1]
        return bool(now.verdict) and (now.face_up, now.die) != (before.face_up, before.die)

    def _tell_the_verdict(self) -> None:
        self.collect()
        self.changed.emit(Touched.GAME)

    def collect(self) -> None:
        """Typing reaches the dream in batches, and always before any other edit."""
        if not self._collecting:
            self._collecting = True
            try:
                self.collecting.emit()
            finally:
                self._collecting = False

    def close_step(self) -> None:
        """What is typed next is undone apart from what was typed so far."""
        self.collect()
        self._history.close_step()

    def undo(self) -> Reversal | None:
        self.collect()
        return self._announce(self._history.undo())

    def redo(self) -> Reversal | None:
        self.collect()
        return self._announce(self._history.redo())

    def _announce(self, reversal: Reversal | None) -> Reversal | None:
        if reversal:
            self.autosave.schedule()
            self.changed.emit(reversal.applied.touches)
        return reversal

    def move(self, *moves: Move) -> bool:
        try:
            self.apply(MakeMoves(moves))
        except IllegalMove as refusal:
            self.refused.emit(refusal)
            return False
        return True

    def undo_move(self) -> None:
        if self.can_undo_move:
            self.apply(UndoMove())

    def redo_move(self) -> None:
        if self.can_redo_move:
            self.apply(RedoMove())

    @property
    def can_undo_move(self) -> bool:
        return self._play.can_undo

    @property
    def can_redo_move(self) -> bool:
        return self._play.can_redo

    @property
    def can_hurry_on(self) -> bool:
        """Whether the next scene can take the verdict's place before that is ever drawn.

        A screen reader is told of both.
        """
        return self.suspense.lasts and self.dream.game.phase is Phase.SETTLED and not is_listening()

    @property
    def can_swap_scene(self) -> bool:
        return self._play.can_swap

    @property
    def pack(self) -> Pack:
        """With whatever it lacks filled in."""
        return self._play.roller.pack

    def parcel(self) -> Parcel:
        self.collect()
        return self.context.shelf.parcel(self.dream)

    def remember(self) -> None:
        """Make this the dream that the next launch opens."""
        if self.context.settings.last_dream != self.dream.id:
            self.context.settings.last_dream = self.dream.id
            self.context.save_settings()

    def close(self) -> None:
        self.blockSignals(True)
        self.suspense.end()
        self.autosave.close()
        self.context.save_settings()

    def _snapshot(self) -> bytes:
        self.apply(StampTime(time.time()))
        if not self.stored:
            self.stored = True
            self.remember()
        return encode(self.dream)

    def _look_after_pictures(self) -> None:
        if self.signalsBlocked():  # Closed, and perhaps in the bin by now.
            return
        if lost := self._spares.put_back(self.dream.id, self.dream.pictures):
            self.warned.emit(
                self.context.tr.plural(
                    "{n} picture of this dream is gone from the data folder. Add it again, or "
                    "restore a backup.",
                    "{n} pictures of this dream are gone from the data folder. Add them again, or "
                    "restore a backup.",
                    lost,
                )
            )

    def _fork(self) -> None:
        self.collect()
        shelf, copy = self.context.shelf, replace(self.dream)
        try:
            written = shelf.add_copy(copy, self.dream.id)
        except OSError as error:
            self.autosave.fail(error)
            return
        self.apply(ContinueAsCopy(copy.id))
        self.autosave.move_to(shelf.file(copy.id), written)
        self.context.settings.copy_untold = True
        self.remember()
        self.forked.emit()
