"""The catalogues, for the window, the book and the command line.

English stands in the source. Each other language is a folder of gettext files in
`translations/`.
"""

import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple

from koci_sen_gui.catalogues import compiled
from koci_sen_gui.locations import TRANSLATIONS

LANGUAGES = {"pl": "Polski", "en": "English"}


class Message(NamedTuple):
    """Words whose language is chosen later, by whoever shows them."""

    text: str
    values: dict[str, object]


def later(text: str, /, **values: object) -> Message:
    return Message(text, values)


class Refusal(Exception):
    """Something the player asked for cannot be done; the message names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(Translator("en").say(message))
        self.message = message


class Translator:
    """Call it as `tr("Hello, {name}", name=name)`: the extractor looks for that name."""

    def __init__(self, language: str) -> None:
        self.language = language if language in LANGUAGES else "en"
        self._catalogue = _catalogue(self.language)

    def __call__(self, text: str, /, **values: object) -> str:
        # Under the empty text, gettext keeps the catalogue's header.
        return self._fill(text and self._catalogue.gettext(text), values)

    def within(self, context: str, text: str, /, **values: object) -> str:
        """For a short text that is translated in more than one way."""
        return self._fill(self._catalogue.pgettext(context, text), values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._fill(self._catalogue.ngettext(one, many, n), {"n": n, **values})

    def say(self, message: Message | str) -> str:
        return message if isinstance(message, str) else self(message.text, **message.values)

    def _fill(self, text: str, values: dict[str, object]) -> str:
        if not values and "{" not in text:
            return text
        return text.format_map(
            {name: self.say(v) if isinstance(v, Message) else v for name, v in values.items()}
        )


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    return GNUTranslations(BytesIO(compiled(TRANSLATIONS, language)))


def system_language() -> str:
    """The first of the system's languages that the app speaks; otherwise English."""
    for name in system_locales():
        if name[:2].lower() in LANGUAGES:
            return name[:2].lower()
    return "en"


def system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    import locale

    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import subprocess

        command = ["defaults", "read", "-g", "AppleLanguages"]
        listed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        return re.findall(r"[a-z]{2}[\w-]*", listed)
    return [locale.getlocale()[0] or ""]
