"""The open dream: every change goes through here, is saved, and is announced."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from koci_sen_gui.rules.moves import IllegalMove, Move
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.saver import ChangedElsewhere, Saver
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.typing_history import TypingHistory
from koci_sen_gui.ui.document.context import Context

SAVE_AFTER_MS = 350
"""From the first unsaved change, however long the typing goes on."""
RETRY_AFTER_MS = 1500


class DreamDocument(QObject):
    changed = Signal()
    """A move, an undo or a step of set-up: the table and the journal both follow."""
    edited = Signal()
    """Text typed on the table's side: the journal follows, and the table stays as it is."""
    refused = Signal(IllegalMove)
    collecting = Signal()
    """The journal is to hand over what was typed since it last did."""
    save_state_changed = Signal()
    forked = Signal()
    """Another program changed the file, so this dream went on as a copy."""
    _written = Signal()

    def __init__(self, context: Context, dream: Dream, on_disk: bytes | None) -> None:
        super().__init__()
        self.context, self.dream = context, dream
        met = context.settings.met if context.seed is None else set()
        self.play = Play(dream, context.packs.find, met)
        self.typing = TypingHistory(dream.prose)
        self.failure: OSError | None = None
        self.stored = on_disk is not None
        """False for a new dream that the player has not touched."""
        self._saver = Saver(context.shelf.file(dream.id), on_disk)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._save)
        self._written.connect(self._review, Qt.ConnectionType.QueuedConnection)

    def move(self, *moves: Move) -> bool:
        try:
            self.play.move(*moves)
        except IllegalMove as refusal:
            self.refused.emit(refusal)
            return False
        self.announce()
        return True

    def undo(self) -> None:
        if self.play.can_undo:
            self.play.undo()
            self.announce()

    def redo(self) -> None:
        if self.play.can_redo:
            self.play.redo()
            self.announce()

    def announce(self) -> None:
        self.touch()
        self.changed.emit()

    def announce_edit(self) -> None:
        self.touch()
        self.edited.emit()

    def touch(self) -> None:
        if not self._timer.isActive():
            self._timer.start(SAVE_AFTER_MS)
            self.save_state_changed.emit()

    @property
    def saving(self) -> bool:
        return self._timer.isActive() or self._saver.busy

    def parcel(self) -> Parcel:
        self.collecting.emit()
        return self.context.shelf.parcel(self.dream)

    def save_now(self) -> bool:
        """Waits for the disk. False when the dream could not be saved."""
        if self._timer.isActive():
            self._save()
        self._saver.failure()
        self._review()
        return self.failure is None

    def drop_listeners(self) -> None:
        """The widgets that follow this session are about to be built anew."""
        self.collecting.emit()
        for signal in (
            self.changed,
            self.edited,
            self.refused,
            self.collecting,
            self.save_state_changed,
        ):
            signal.connect(self.touch)  # Qt warns when there is nothing to disconnect.
            signal.disconnect()

    def close(self) -> None:
        self._timer.stop()
        self.blockSignals(True)
        self._saver.close()
        self.context.save_settings()

    def _save(self) -> None:
        self.collecting.emit()
        self._timer.stop()
        self.dream.modified = time.time()
        self._saver.save(encode(self.dream), self._written.emit)
        if not self.stored:
            self.stored = True
            self.remember()

    def remember(self) -> None:
        """Make this the dream that the next launch opens."""
        if self.context.settings.last_dream != self.dream.id:
            self.context.settings.last_dream = self.dream.id
            self.context.save_settings()

    def _review(self) -> None:
        if self._saver.busy or self.signalsBlocked():
            return
        failure = self._saver.failure()
        if isinstance(failure, ChangedElsewhere):
            failure = self._fork()
        if failure and not isinstance(failure, OSError):
            raise failure
        self.failure = failure if isinstance(failure, OSError) else None
        if self.failure and not self._timer.isActive():
            self._timer.start(RETRY_AFTER_MS)
        self.save_state_changed.emit()

    def _fork(self) -> OSError | None:
        shelf, old_id = self.context.shelf, self.dream.id
        try:
            written = shelf.add(*self.parcel())
        except OSError as error:
            self.dream.id = old_id
            return error
        self._saver.close()
        self._saver = Saver(shelf.file(self.dream.id), written)
        self.remember()
        self.forked.emit()
        return None
