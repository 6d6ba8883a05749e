"""Asking for a file to open, or for where to save one.

Each dialog opens where `folders` says that it was last used for its `purpose`, and notes it there.
"""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget


def file_to_open(
    parent: QWidget, title: str, kinds: str, folders: dict[str, str], purpose: str
) -> Path | None:
    """`kinds` is a filter such as `Pictures (*.png *.jpg)`."""
    start = _start(folders.get(purpose))
    chosen, _ = QFileDialog.getOpenFileName(parent.window(), title, str(start), kinds)
    return _noted(chosen, folders, purpose)


def file_to_save(
    parent: QWidget, title: str, name: str, folders: dict[str, str], purpose: str
) -> Path | None:
    """`name` is the one suggested; the file chosen has the same extension."""
    suffix, start = Path(name).suffix, _start(folders.get(purpose))
    while True:
        chosen, _ = QFileDialog.getSaveFileName(
            parent.window(), title, str(start / name), f"*{suffix}"
        )
        if not chosen or chosen.lower().endswith(suffix):
            return _noted(chosen, folders, purpose)
        name = chosen + suffix
        if not Path(name).exists():  # Otherwise ask again, so that replacing it is confirmed.
            return _noted(name, folders, purpose)


def _noted(chosen: str, folders: dict[str, str], purpose: str) -> Path | None:
    if not chosen:
        return None
    folders[purpose] = str(Path(chosen).parent)
    return Path(chosen)


def _start(last: str | None) -> Path:
    if last and os.path.isdir(last):  # noqa: PTH112 (`Path.is_dir` raises for one out of reach)
        return Path(last)
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
