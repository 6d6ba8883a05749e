"""What the app remembers about the player."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from koci_sen_gui.files import write_atomically
from koci_sen_gui.storage.migrations import SETTINGS_STEPS, Stored, migrated

SETTINGS_FORMAT = 2
_FILE = "settings.json"
_Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Settings(msgspec.Struct, kw_only=True):
    format: int = SETTINGS_FORMAT
    language: str = ""
    """Empty until the player chooses one: the system's is used."""
    last_dream: str = ""
    last_length: Annotated[int, msgspec.Meta(ge=5, le=15)] = 5
    author: str = ""

    motion: bool = True
    odds: bool = False
    four_colour: bool = False
    dark_paper: bool = False
    text_percent: Annotated[int, msgspec.Meta(ge=100, le=200)] = 100
    story_only: bool = False
    spelling: bool = True
    smart_punctuation: bool = True
    window: tuple[_Pixels, _Pixels] = (1366, 768)
    maximised: bool = False
    split: Annotated[float, msgspec.Meta(gt=0, lt=1)] = 0.63

    hints_shown: set[str] = set()
    personal_words: set[str] = set()
    met: set[str] = set()
    """Rows and scenes that the player has seen, so that rolls can favour the rest."""


def load_settings(data_folder: Path) -> Settings:
    """A wrong value costs only itself, and a damaged file is kept beside the new one."""
    path = data_folder / _FILE
    try:
        data = path.read_bytes()
    except OSError:
        return Settings()
    stored: Stored = {}
    with suppress(msgspec.DecodeError, UnicodeError):
        stored = migrated(msgspec.json.decode(data, type=Stored), SETTINGS_STEPS)
        return msgspec.convert(stored, Settings)
    with suppress(OSError):
        write_atomically(path.with_name("settings.damaged.json"), data)
    sound = {}
    for name, value in stored.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            sound[name] = value
    return msgspec.convert(sound, Settings)


def save_settings(data_folder: Path, settings: Settings) -> None:
    """A newer release's settings are left alone. A failure costs no words, so it is quiet."""
    if settings.format <= SETTINGS_FORMAT:
        with suppress(OSError):
            write_atomically(
                data_folder / _FILE, msgspec.json.encode(settings, order="deterministic")
            )
