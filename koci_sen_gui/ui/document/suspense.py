"""The moment in which cards are turning, and nothing else may tell how they fell."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from koci_sen_gui.ui.widgets.controls import ENTER_KEYS
from koci_sen_gui.ui.widgets.timers import delayed

_TURNING_MS = 400
_GESTURES = (
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
)


class Suspense(QObject):
    """Any key or click ends it before being handled, so it never holds the player up.

    The keys of the next action leave that to the action, which may have no use for the verdict.
    """

    begun = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lasts = False
        self._timer = delayed(self, _TURNING_MS, self.end)

    def begin(self) -> None:
        self.lasts = True
        self.begun.emit()
        self._timer.start()
        if app := QCoreApplication.instance():
            app.installEventFilter(self)

    def end(self) -> None:
        if self.lasts:
            self.drop()
            self.ended.emit()

    def drop(self) -> None:
        """For a change that brings every view up to date by itself."""
        self.lasts = False
        self._timer.stop()
        if app := QCoreApplication.instance():
            app.removeEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _GESTURES and not _is_the_next_action(event):
            self.end()
        return False


def _is_the_next_action(event: QEvent) -> bool:
    if not isinstance(event, QKeyEvent):
        return False
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    enter = event.key() in ENTER_KEYS and held == Qt.KeyboardModifier.ControlModifier
    return enter or event.key() == Qt.Key.Key_Control
