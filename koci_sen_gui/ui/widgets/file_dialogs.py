"""Asking for a file to open, or for where to save one."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    """`kinds` is a filter such as `Pictures (*.png *.jpg)`."""
    name, _ = QFileDialog.getOpenFileName(parent.window(), title, str(_documents()), kinds)
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, name: str) -> Path | None:
    """`name` is the one suggested; the file chosen has the same extension."""
    suffix = Path(name).suffix
    while True:
        chosen, _ = QFileDialog.getSaveFileName(
            parent.window(), title, str(_documents() / name), f"*{suffix}"
        )
        if not chosen or chosen.lower().endswith(suffix):
            return Path(chosen) if chosen else None
        name = chosen + suffix
        if not Path(name).exists():  # Otherwise ask again, so that replacing it is confirmed.
            return Path(name)


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
