"""The catalogues, for the window, the book and the command line.

English stands in the source. Each other language is a folder of gettext files in
`translations/`, read as they are, so no compiled copy can go stale or missing.
"""

import json
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from gettext import c2py
from typing import NamedTuple

from koci_sen_gui.locations import TRANSLATIONS

LANGUAGES = {"pl": "Polski", "en": "English"}

_ENTRY = (
    r'\n(?:msgctxt "(.*)"\n)?msgid "(.*)"\n(?:msgid_plural .*\n)?msgstr(?:\[0\])? "(?!\\f)(.+)"'
)
_NEXT_FORM = r'"\nmsgstr\[[1-9]\] "'
"""It is replaced by an escaped form feed, so that a plural's forms are read as one string."""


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
        self._entries, self._plural_form = _catalogue(self.language)

    def __call__(self, text: str, /, **values: object) -> str:
        return self._fill(self._entries.get(("", text), [text])[0], values)

    def within(self, context: str, text: str, /, **values: object) -> str:
        """For a short text that is translated in more than one way."""
        return self._fill(self._entries.get((context, text), [text])[0], values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        forms = self._entries.get(("", one))
        text = forms[self._plural_form(n)] if forms else one if n == 1 else many
        return self._fill(text, {"n": n, **values})

    def say(self, message: Message | str) -> str:
        return message if isinstance(message, str) else self(message.text, **message.values)

    def _fill(self, text: str, values: dict[str, object]) -> str:
        if not values and "{" not in text:
            return text
        return text.format_map(
            {name: self.say(v) if isinstance(v, Message) else v for name, v in values.items()}
        )


@cache
def _catalogue(language: str) -> tuple[dict[tuple[str, str], list[str]], Callable[[int], int]]:
    if language == "en":
        return {}, lambda n: n != 1
    files = sorted((TRANSLATIONS / language).glob("*.po"))
    text = "".join(f"\n{path.read_text('utf-8')}" for path in files).replace('"\n"', "")
    entries = {
        (_unescaped(context), _unescaped(english)): _unescaped(forms).split("\f")
        for context, english, forms in re.findall(_ENTRY, re.sub(_NEXT_FORM, r"\\f", text))
    }
    rule = re.search(r"plural=([^;]+)", entries.pop(("", ""), [""])[0])
    return entries, c2py(rule[1] if rule else "n != 1")


def _unescaped(quoted: str) -> str:
    return str(json.loads(f'"{quoted}"')) if "\\" in quoted else quoted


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
