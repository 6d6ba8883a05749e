"""Loading Qt's native libraries on another core, while Python reads the app's own modules."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from koci_sen_gui.ui.head_start.bindings import is_known_pyside

# None of these calls into Python as it loads, so none needs the interpreter's lock.
_MODULES = ("QtCore.abi3.so", "QtGui.abi3.so", "QtWidgets.abi3.so", "QtSvg.abi3.so")
_X11 = "Qt/lib/libQt6XcbQpa.so.6"


@contextmanager
def loading_libraries() -> Iterator[None]:
    """After `import_pyside`. What fails here fails again when Qt needs it, and is named then."""
    if sys.platform != "linux" or not is_known_pyside():
        yield
        return
    import ctypes

    folder = Path(sys.modules["PySide6"].__path__[0])
    names = _MODULES if "WAYLAND_DISPLAY" in os.environ else (*_MODULES, _X11)

    def load() -> None:
        dlopen = ctypes.CDLL(None).dlopen  # `CDLL` itself would hold the lock; a call gives it up.
        for name in names:
            dlopen(bytes(folder / name), os.RTLD_NOW)
        with suppress(OSError):
            ctypes.CDLL("libfontconfig.so.1").FcInit()

    thread = Thread(target=load)
    thread.start()
    try:
        yield
    finally:
        thread.join()
