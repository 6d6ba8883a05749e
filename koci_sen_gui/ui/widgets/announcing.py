"""Telling a screen reader what has happened, without moving the keyboard's focus."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from koci_sen_gui.ui.widgets.timers import delayed

REPEAT_KEY = "F5"
_AFTER_THE_NEWS_MS = 50


class Announcer(QObject):
    """What one gesture brings is said in one breath, once its work is done."""

    said = Signal(str)

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self.latest: list[str] = []
        self.latest_in: QWidget | None = None
        self._news: list[str] = []
        self._asides: list[str] = []
        self._carried: list[str] = []
        self._timer = delayed(self, 0, self._speak)
        application.focusChanged.connect(self._follow_focus)
        application.focusWindowChanged.connect(self._resume)

    @property
    def _waiting(self) -> list[str]:
        return [*dict.fromkeys(self._news + self._asides)]

    def add(self, lines: Iterable[str], *, aside: bool) -> None:
        (self._asides if aside else self._news).extend(filter(None, lines))
        self._resume()

    def _resume(self) -> None:
        if self._waiting:
            self._timer.start()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        self._carried = []
        if new and self._waiting and is_listening():
            from koci_sen_gui.ui.widgets.reader_events import send_with_focus

            if send_with_focus(new, _in_one_breath(self._waiting)):
                self._carried = self._waiting

    def _speak(self) -> None:
        # A reader breaks off when a window comes up, so the words wait for one.
        if not (window := QApplication.activeWindow()):
            return
        self.latest, self.latest_in = self._waiting, window
        unsaid = [line for line in self.latest if line not in self._carried]
        self._news, self._asides, self._carried = [], [], []
        self.said.emit(_in_one_breath(self.latest))
        if unsaid and is_listening():
            from koci_sen_gui.ui.widgets.reader_events import send

            send(window, _in_one_breath(unsaid))


def _in_one_breath(lines: list[str]) -> str:
    return " ".join(map(as_sentence, lines))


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


def show_and_announce(label: QLabel, words: str) -> None:
    if words != label.text():
        announce(words)
    label.setText(words)


def as_sentence(line: str) -> str:
    """A voice pauses only at a mark."""
    line = " ".join(line.replace("\u200b", "").split()).replace(" · ", ", ")
    return f"{line}." if line[-1:].isalnum() else line


def hold_name(button: QAbstractButton) -> None:
    """Before its text changes: a reader would say the new one ahead of the news."""
    if button.hasFocus() and is_listening() and not button.accessibleName():
        button.setAccessibleName(button.text())
        QTimer.singleShot(_AFTER_THE_NEWS_MS, button, lambda: button.setAccessibleName(""))


class Description(NamedTuple):
    """A picture in words, which may repeat what is said beside it."""

    caption: str
    text: str

    @property
    def sentences(self) -> list[str]:
        return re.split(r"(?<=[.!?])\s", self.text)


Spoken = list[str | Description]


class News:
    """Of the lines that describe a screen, it announces those that have not been heard yet."""

    def __init__(self) -> None:
        self._heard: set[str] = set()

    def announce_new(self, spoken: Spoken, *, but: str = "") -> None:
        announce(*_lines(spoken, self._heard | {but}))
        self.take_as_heard(spoken)

    def forget(self, line: str) -> None:
        self._heard.discard(line)

    def take_as_heard(self, spoken: Spoken) -> None:
        pieces = (one.sentences if isinstance(one, Description) else [one] for one in spoken)
        self._heard = set(chain.from_iterable(pieces))


def _lines(spoken: Spoken, heard: set[str]) -> Iterator[str]:
    beside = " ".join(one for one in spoken if isinstance(one, str)).casefold()
    for one in spoken:
        if isinstance(one, Description):
            fresh = (s for s in one.sentences if s not in heard)
            if shown := " ".join(s for s in fresh if s.rstrip(".").casefold() not in beside):
                yield f"{one.caption} {shown}"
        elif one not in heard:
            yield one


def announce_again(spoken: Spoken) -> None:
    """How things stand, after whatever else was said last: an error, or the cat's answer."""
    standing = list(_lines(spoken, set()))
    captions = tuple(one.caption for one in spoken if isinstance(one, Description))
    latest = announcer().latest if announcer().latest_in is QApplication.activeWindow() else []
    others = (s for s in latest if s not in standing and not s.startswith(captions))
    announce(*others, *standing)
