"""Starting the window: once for each data folder, and with a plain sentence if it cannot be."""

import os
from pathlib import Path

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.lock import Inbox, take_lock
from koci_sen_gui.storage.settings import Settings


def run(
    data_folder: Path, settings: Settings, language: str, seed: int | None, file: Path | None
) -> int:
    if file and not os.environ.get("KOCI_SEN_NO_TERMINAL"):  # Else the window says what is wrong.
        from koci_sen_gui.storage.archive import unpack
        from koci_sen_gui.tables.importing.sources import SUFFIXES, read_file

        # A bad file is refused on the command line that named it.
        if file.suffix.lower() in SUFFIXES:
            read_file(file)
        else:
            unpack(file, file.name)
    data_folder.mkdir(parents=True, exist_ok=True)
    inbox = Inbox(data_folder)
    if (lock := take_lock(data_folder)) is None:
        inbox.knock(file)
        return 0
    with lock:
        try:
            from koci_sen_gui.storage.shelf import Shelf
            from koci_sen_gui.ui.application import run_window
        except ImportError as error:
            from koci_sen_gui.ui.system_check import why_no_window

            raise Refusal(why_no_window(str(error))) from None
        shelf = Shelf(data_folder)
        shelf.dreams.mkdir(exist_ok=True)
        return run_window(shelf, settings, language, seed, file, inbox)
