"""What Qt needs of a Linux system, and what to tell a player who lacks it. Imports no Qt."""

import ctypes
import os
import sys

from koci_sen_gui.i18n import Message, later

DEBIAN_PACKAGES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libcups.so.2": "libcups2",
}


def missing_libraries() -> list[str]:
    missing = []
    for library in DEBIAN_PACKAGES if sys.platform == "linux" else ():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing


def _display() -> str:
    return os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")


def has_display() -> bool:
    return sys.platform != "linux" or bool(_display())


def why_no_window(detail: str) -> Message:
    """`detail` is Qt's or Python's own complaint, for when we know no better."""
    if missing := missing_libraries():
        return later(
            "The window needs system libraries that are missing: {names}. On Debian or Ubuntu, "
            "run: {command}",
            names=", ".join(missing),
            command=f"sudo apt install {' '.join(DEBIAN_PACKAGES[name] for name in missing)}",
        )
    if not has_display():
        return later("There is no display to open the window on. Start Koci sen from a desktop.")
    if sys.platform == "linux" and "platform plugin" in detail:
        return later("The window cannot be opened on the display “{name}”.", name=_display())
    return later("The window cannot be opened: {why}", why=detail.strip().partition("\n")[0])
