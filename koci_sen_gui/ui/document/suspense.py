"""The moment in which cards are turning, and nothing else may tell how they fell."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from koci_sen_gui.ui.widgets.timers import delayed

_TURNING_MS = 400
_GESTURES = (
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
)


class Suspense(QObject):
    """Any key or click ends it before being handled, so it never holds the player up."""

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
            self.lasts = False
            self._timer.stop()
            if app := QCoreApplication.instance():
                app.removeEventFilter(self)
            self.ended.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _GESTURES:
            self.end()
        return False
