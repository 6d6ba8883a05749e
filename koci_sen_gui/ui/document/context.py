"""What every part of the window is handed: the player's things, language and theme."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.storage.packs import Packs
from koci_sen_gui.storage.settings import Settings, save_settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.ui.document.preferences import Preferences
from koci_sen_gui.ui.widgets.theme import Appearance, Theme


class Context(Appearance):
    def __init__(
        self, shelf: Shelf, settings: Settings, language: str, seed: int | None = None
    ) -> None:
        self.shelf = shelf
        self.packs = Packs(shelf.data_folder)
        self.settings = settings
        self.tr = Translator(language)
        self.seed = seed
        self.preferences = Preferences(settings, self.save_settings)

    @property
    def theme(self) -> Theme:
        return Theme(self.settings.text_percent / 100, self.settings.dark_paper)

    def set_language(self, language: str) -> None:
        self.tr = Translator(language)
        self.preferences.set("language", language)

    def save_settings(self) -> None:
        save_settings(self.shelf.data_folder, self.settings)
