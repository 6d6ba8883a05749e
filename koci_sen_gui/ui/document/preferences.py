"""The settings that show in the window, each with a signal for the views that it concerns."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from koci_sen_gui.storage.settings import Settings


class Preferences(QObject):
    language_changed = Signal()
    theme_changed = Signal()
    story_only_changed = Signal()
    spelling_changed = Signal()
    cards_changed = Signal()
    packs_changed = Signal()
    """The player's own packs may have been edited."""
    changed = Signal()
    """After any of them, and for those that are only looked up when needed."""

    def __init__(self, settings: Settings, save: Callable[[], None]) -> None:
        super().__init__()
        self._settings, self._save = settings, save

    def set(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._save()
        signals = {
            "language": self.language_changed,
            "text_percent": self.theme_changed,
            "dark_paper": self.theme_changed,
            "story_only": self.story_only_changed,
            "spelling": self.spelling_changed,
            "odds": self.cards_changed,
            "four_colour": self.cards_changed,
        }
        if name in signals:
            signals[name].emit()
        self.changed.emit()
