"""What a Linux system must have, and installing it with the system's package manager."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from checkout import say
from koci_sen_gui.ui.system_check import DEBIAN_PACKAGES

INSTALL = {
    "apt-get": "apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300",
    "dnf": "dnf install -y",
    "zypper": "zypper --non-interactive install",
    "pacman": "pacman -S --needed --noconfirm",
}


class Need(NamedTuple):
    """A library or a program, and the package that holds it, where we know one."""

    name: str
    apt: str
    dnf: str = ""
    zypper: str = ""
    pacman: str = ""

    def package(self, manager: str) -> str:
        return dict(zip(INSTALL, self[1:], strict=True)).get(manager, "")

    def is_met(self) -> bool:
        if self is VENV:
            importlib.invalidate_caches()
            return importlib.util.find_spec(self.name) is not None
        if self.name.startswith("/"):
            return Path(self.name).exists()
        if ".so." not in self.name:
            return bool(shutil.which(self.name) or shutil.which(self.name, path="/usr/sbin"))
        try:
            ctypes.CDLL(self.name)
        except OSError:
            return False
        return True


_ARCH_PACKAGES = {
    "libegl1": "libglvnd",
    "libgl1": "libglvnd",
    "libglib2.0-0": "glib2",
    "libfontconfig1": "fontconfig",
    "libdbus-1-3": "dbus",
    "libxkbcommon0": "libxkbcommon",
    "libxkbcommon-x11-0": "libxkbcommon-x11",
    "libxcb-cursor0": "xcb-util-cursor",
    "libxcb-icccm4": "xcb-util-wm",
    "libxcb-keysyms1": "xcb-util-keysyms",
    "libxcb-shape0": "libxcb",
    "libcups2": "libcups",
    "libpulse0": "libpulse",
    "libva2": "libva",
    "libva-drm2": "libva",
}


def _library(name: str, debian: str) -> Need:
    rpm = f"{name}()(64bit)"  # dnf and zypper find a package by a library that it holds.
    return Need(name, debian, rpm, rpm, _ARCH_PACKAGES.get(debian, ""))


VENV = Need("ensurepip", f"python3.{sys.version_info.minor}-venv")
WINDOW = [_library(name, debian) for name, debian in DEBIAN_PACKAGES.items()]
DESKTOP_VALIDATORS = [
    Need("desktop-file-validate", *["desktop-file-utils"] * 4),
    Need("appstreamcli", "appstream", "appstream", "AppStream", "appstream"),
    Need("update-mime-database", *["shared-mime-info"] * 4),
]
VIRTUAL_SCREEN = [
    Need("xvfb-run", "xvfb", "xorg-x11-server-Xvfb", "xvfb-run", "xorg-server-xvfb"),
    Need("xauth", "xauth", "xorg-x11-xauth", "xauth", "xorg-xauth"),
    Need("xdotool", *["xdotool"] * 4),
]
POPPLER = Need("pdftotext", "poppler-utils", "poppler-utils", "poppler-tools", "poppler")
SCREEN_READER = [
    Need("orca", *["orca"] * 4),
    Need("openbox", *["openbox"] * 4),
    Need("dbus-run-session", "dbus", "dbus-daemon", "dbus-1", "dbus"),
    Need("/usr/share/dbus-1/services/org.a11y.Bus.service", *["at-spi2-core"] * 4),
    Need("pgrep", "procps", "procps-ng", "procps", "procps-ng"),
]
SPEECH = [
    _library("libpulse.so.0", "libpulse0"),
    _library("libva.so.2", "libva2"),
    _library("libva-drm.so.2", "libva-drm2"),
]
TESTS = [
    *SCREEN_READER,
    *SPEECH,
    *VIRTUAL_SCREEN,
    *DESKTOP_VALIDATORS,
    POPPLER,
    Need("cupsd", *["cups"] * 4),
    Need("lpadmin", "cups-client", "cups-client", "cups-client", "cups"),
    Need("epubcheck", "epubcheck"),
    Need(
        "/usr/share/i18n/locales/tr_TR", "locales", "glibc-locale-source", "glibc-i18ndata", "glibc"
    ),
    Need("java", "default-jre-headless"),
]


def provide(needs: Iterable[Need]) -> bool:
    """Installs what is missing. Where it cannot, it says what to do and returns False."""
    missing = [need for need in needs if sys.platform == "linux" and not need.is_met()]
    manager = next((name for name in INSTALL if shutil.which(name)), "") if missing else ""
    if unknown := [need for need in missing if not need.package(manager)]:
        names = ", ".join(f"{need.name} (Debian’s {need.apt})" for need in unknown)
        say(f"Install these with your system’s package manager: {names}.")
    if packages := sorted({need.package(manager) for need in missing} - {""}):
        commands = [[*INSTALL[manager].split(), *packages]]
        if manager == "apt-get":
            commands.insert(0, ["apt-get", "update"])
        say(f"Installing system packages: {' '.join(packages)}")
        if not _run_as_root(commands):
            typed = "; ".join(shlex.join(["sudo", *command]) for command in commands)
            say(f"They could not be installed. Run this, then try again:\n    {typed}")
            return False
    return not unknown


def _run_as_root(commands: list[list[str]]) -> bool:
    """Whether the last one succeeded: one broken apt source need not stop an install."""
    prefix = ["env", "DEBIAN_FRONTEND=noninteractive"]
    if sys.platform != "win32" and os.geteuid() != 0:
        # Ask for the password once, and only if someone is there to type it.
        ask = ["sudo", *([] if sys.stdin.isatty() else ["-n"]), "true"]
        if not shutil.which("sudo") or subprocess.call(ask):
            return False
        prefix = ["sudo", *prefix]
    statuses = [subprocess.call([*prefix, *command], stdout=sys.stderr) for command in commands]
    return statuses[-1] == 0
