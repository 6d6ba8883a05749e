"""Starting the window: once for each data folder, and with a plain sentence if it cannot be."""

import gc
import os
from pathlib import Path

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.storage.lock import Inbox, take_lock
from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf


def run(
    shelf: Shelf, settings: Settings, language: str, seed: int | None, file: Path | None
) -> int:
    if file and not os.environ.get("KOCI_SEN_NO_TERMINAL"):  # Else the window says what is wrong.
        from koci_sen_gui.storage.archive import unpack

        unpack(file, file.name)  # A bad file is refused on the command line that named it.
    shelf.dreams.mkdir(parents=True, exist_ok=True)
    inbox = Inbox(shelf.data_folder)
    if (lock := take_lock(shelf.data_folder)) is None:
        inbox.knock(file)
        return 0
    with lock:
        gc.disable()  # Nearly all that launch makes is kept, so collecting would only slow it.
        try:
            from koci_sen_gui.ui.application import run_window
        except ImportError as error:
            from koci_sen_gui.ui.system import why_no_window

            raise Refusal(why_no_window(str(error))) from None
        return run_window(shelf, settings, language, seed, file, inbox)
