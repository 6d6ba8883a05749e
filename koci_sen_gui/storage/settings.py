"""What the app remembers about the player."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from koci_sen_gui.files import unreadable, write_atomically
from koci_sen_gui.i18n import Message, later
from koci_sen_gui.storage.migrations import SETTINGS_STEPS, Stored, migrated

SETTINGS_FORMAT = 2
_FILE = "settings.json"
_DAMAGED = "settings.damaged.json"
_Offset = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
_Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Settings(msgspec.Struct, kw_only=True):
    format: int = SETTINGS_FORMAT
    language: str = ""
    """Empty until the player chooses one: the system's is used."""
    last_dream: str = ""
    last_length: Annotated[int, msgspec.Meta(ge=5, le=15)] = 5
    from_book: bool = False
    real_cards: bool = False
    with_tale: bool = True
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
    place: tuple[_Offset, _Offset] | None = None
    """The corner of the window's frame; None until the window has been closed once."""
    maximised: bool = False
    split: Annotated[float, msgspec.Meta(gt=0, lt=1)] = 0.63
    folders: dict[str, str] = {}
    """Where each file dialog was last used, by its purpose."""

    copy_untold: bool = False
    """The open dream went on as a copy, and the notice may not have been seen."""
    hints_shown: set[str] = set()
    personal_words: set[str] = set()
    met: set[str] = set()
    """Rows and scenes that the player has seen, so that rolls can favour the rest."""


def load_settings(data_folder: Path) -> Settings:
    return _read(data_folder / _FILE)[0]


def settings_problem(data_folder: Path) -> Message | None:
    """Why defaults stand in for the player's settings. Ask before they are next saved."""
    return _read(data_folder / _FILE)[1]


def _read(path: Path) -> tuple[Settings, Message | None]:
    """A wrong value costs only itself, and a damaged file is kept beside the new one."""
    try:
        data = path.read_bytes()
    except FileNotFoundError:
        return Settings(), None
    except OSError as error:
        problem = unreadable(str(path), error).message
        return Settings(), later("{problem} The default settings are in use.", problem=problem)
    stored: Stored = {}
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        text = data.decode("utf-8-sig")
        stored = migrated(msgspec.json.decode(text, type=Stored), SETTINGS_STEPS)
        return msgspec.convert(stored, Settings), None
    with suppress(OSError):
        write_atomically(path.with_name(_DAMAGED), data)
    sound = {}
    for name, value in stored.items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            sound[name] = value
    return msgspec.convert(sound, Settings), later(
        "Your settings in “{name}” are damaged, so defaults replace what could not be read. "
        "The damaged file is kept as “{kept}”.",
        name=path,
        kept=_DAMAGED,
    )


def save_settings(data_folder: Path, settings: Settings) -> None:
    """A newer release's settings are left alone. A failure costs no words, so it is quiet."""
    if settings.format <= SETTINGS_FORMAT:
        with suppress(OSError):
            write_atomically(
                data_folder / _FILE, msgspec.json.encode(settings, order="deterministic")
            )
