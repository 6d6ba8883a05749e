"""Telling a screen reader what has happened, without moving the keyboard's focus."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from koci_sen_gui.ui.widgets.timers import delayed

REPEAT_KEY = "F5"


class Announcer(QObject):
    """What one gesture brings is said in one breath, after the focus has settled."""

    said = Signal(str)

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self.latest: list[str] = []
        self._waiting: list[tuple[bool, str]] = []
        self._timer = delayed(self, 0, self._speak)
        application.focusWindowChanged.connect(self._resume)

    def add(self, lines: Iterable[str], *, aside: bool) -> None:
        self._waiting += [(aside, line) for line in lines if line]
        self._resume()

    def _resume(self) -> None:
        if self._waiting:
            self._timer.start()

    def _speak(self) -> None:
        # A reader breaks off when a window comes up, so the words wait for one.
        if window := QApplication.activeWindow():
            in_order = sorted(self._waiting, key=lambda waiting: waiting[0])
            self.latest, self._waiting = [*dict.fromkeys(line for _, line in in_order)], []
            words = " ".join(map(as_sentence, self.latest))
            self.said.emit(words)
            if is_listening():
                from koci_sen_gui.ui.widgets.reader_events import send

                send(window, words)


@cache
def announcer() -> Announcer:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Announcer(application)


def is_listening() -> bool:
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def announce(*lines: str, aside: bool = False) -> None:
    """An `aside` comes after whatever else the same gesture brings."""
    announcer().add(lines, aside=aside)


def announce_again(*standing: str) -> None:
    """The latest news, and then how things stand."""
    announce(*(line for line in announcer().latest if line not in standing), *standing)


def as_sentence(line: str) -> str:
    """A voice pauses only at a mark."""
    line = " ".join(line.replace("\u200b", "").split()).replace(" · ", ", ")
    return f"{line}." if line[-1:].isalnum() else line


class News:
    """Of the lines that describe a screen, it announces those that have not been heard yet."""

    def __init__(self) -> None:
        self._heard: list[str] = []

    def tell(self, lines: list[str]) -> None:
        announce(*(line for line in lines if line not in self._heard))
        self.take_as_heard(lines)

    def take_as_heard(self, lines: list[str]) -> None:
        self._heard = lines
