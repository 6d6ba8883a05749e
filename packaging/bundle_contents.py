"""What a bundle leaves out of all that PyInstaller would put in."""

import re
import sys
from collections.abc import Iterable
from pathlib import PurePath

from koci_sen_gui.i18n import LANGUAGES

Entry = tuple[str, str, str]
"""PyInstaller's: the path in the bundle, the source (or a link's target), and the kind."""

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("PySide6.QtMultimedia", "PySide6.QtMultimediaWidgets"),  # Speech needs only the library.
    *("PIL.ImageFont", "PIL._imagingft", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageQt"),
    *("lxml.isoschematron", "lxml.objectify"),
    "multiprocessing",  # PyInstaller would import it at every start.
    # Each would tie the bundle to a system library whose version differs between distributions.
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "readline", "curses", "sqlite3"),
    # Installed beside the app for the checks, and optional to the libraries that name them.
    *("babel", "numpy", "pygments", "pytest", "rich", "setuptools", "tkinter", "unittest"),
]
QT_PLUGINS = {
    "platforms": "xcb|wayland|offscreen|windows|cocoa",
    "platforminputcontexts": "compose|ibus",
    "platformthemes": "xdgdesktopportal",
    "imageformats": "svg|jpeg",
    "iconengines": "svg",
    "printsupport": "",
    "texttospeech": "speechd|winrt|darwin",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}
_UNUSED_LIBRARIES = re.compile(
    # PyInstaller adds these for the plugins that we drop.
    r"Qt6?(Qml|Quick|VirtualKeyboard|OpenGL|EglFS|WlShell|MultimediaWidgets|FFmpeg)|opengl32sw"
    r"|^(lib)?(av(codec|format|util)|sw(resample|scale))\b|^lib(ssl|crypto)\b"
    # Windows 10 has its own.
    r"|^(api-ms-win-.*|ucrtbase|icuuc|icudt\d*|icuuc\d+)\.dll$",
    re.IGNORECASE,
)


def is_used(path: str) -> bool:
    parts = PurePath(path).parts
    if "PySide6" in parts and "plugins" in parts:
        kind, name = parts[-2:]
        return kind in QT_PLUGINS and bool(re.search(QT_PLUGINS[kind], name))
    if parts[-1] == "direct_url.json":  # It names a folder of the building machine.
        return False
    if path.endswith(".qm"):
        return parts[-1] in {f"qtbase_{language}.qm" for language in LANGUAGES}
    return not any(map(_UNUSED_LIBRARIES.search, parts))


def is_linux_library(path: str, source: str) -> bool:
    """The player's own copy fits their drivers, fonts and printers; ours might not."""
    ours = "site-packages" in PurePath(source).parts or path.startswith("libpython")
    return sys.platform == "linux" and not ours


def kept(entries: Iterable[Entry]) -> list[Entry]:
    return [
        (path, source, kind)
        for path, source, kind in entries
        if is_used(path) and not (kind == "BINARY" and is_linux_library(path, source))
    ]
