"""The Qt application around the window: start-up, signals from the system, and errors."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QObject,
    QSettings,
    QSocketNotifier,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QWidget

from koci_sen_gui import art
from koci_sen_gui.i18n import Message, Translator
from koci_sen_gui.storage.lock import Inbox
from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.ui.crash_handler import CrashHandler
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.widgets.dialogs import show_message
from koci_sen_gui.ui.widgets.garbage import collect_on_this_thread
from koci_sen_gui.ui.widgets.style import apply_theme
from koci_sen_gui.ui.widgets.svg_cache import read_cache, release_cache, svg_pixmap, write_cache
from koci_sen_gui.ui.window.main_window import MainWindow

ARGUMENTS = ["koci-sen", "-style", "fusion"]
"""The style that style.qss is written over, on every system."""
_SETTLED_MS = 300


def run_window(
    shelf: Shelf,
    settings: Settings,
    language: str,
    seed: int | None,
    file: Path | None,
    inbox: Inbox,
) -> int:
    app = _start_qt(Translator(language))
    # Qt's file dialog keeps a file of its own, which belongs in the data folder too.
    for kind in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(kind, QSettings.Scope.UserScope, str(shelf.data_folder))
    app.setApplicationName("Koci sen")
    app.setDesktopFileName("koci-sen")
    read_cache(shelf.data_folder)
    app.aboutToQuit.connect(lambda: write_cache(shelf.data_folder))
    window = MainWindow(Context(shelf, settings, language, seed))
    sys.excepthook = CrashHandler(window)
    app.commitDataRequest.connect(lambda: window.document.autosave.save_now())
    window.show()
    QTimer.singleShot(_SETTLED_MS, lambda: _after_launch(window, inbox))
    if file:
        QTimer.singleShot(0, lambda: window.bring_to_front(file))
    if sys.platform == "darwin":
        app.installEventFilter(_FinderOpens(window))
    _save_on_signals(window)
    gc.freeze()
    collect_on_this_thread(app)
    return app.exec()


def show_refusal(problem: Message, language: str) -> None:
    """Why the window cannot open, for a player who has no terminal to read it in."""
    context = Context(Shelf(Path()), Settings(), language)  # Nothing is read from this shelf.
    app = QApplication.instance() or _start_qt(context.tr)
    app.setApplicationName("Koci sen")
    apply_theme(context.theme, language)
    unseen = QWidget()
    unseen.setGeometry(unseen.screen().availableGeometry())
    show_message(unseen, context, context.tr("Koci sen cannot start"), context.tr.say(problem))


def _after_launch(window: MainWindow, inbox: Inbox) -> None:
    """What nobody misses for a moment."""
    from koci_sen_gui.ui.window.doorbell import Doorbell

    QApplication.setWindowIcon(QIcon(svg_pixmap(art.icon_svg(), 128, 128, 1)))
    release_cache()
    Doorbell(window, inbox)


def _start_qt(tr: Translator) -> QApplication:
    def instead_of_aborting(kind: QtMsgType, _: object, complaint: str) -> None:
        if kind is QtMsgType.QtFatalMsg:
            from koci_sen_gui.ui.system_check import why_no_window

            print(f"koci-sen: {tr.say(why_no_window(complaint))}", file=sys.stderr, flush=True)
            os._exit(2)

    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(ARGUMENTS)
    qInstallMessageHandler(None)
    return app


class _FinderOpens(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # It also hands over every path on the command line, the program's own among them.
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(".kocisen"):
            self._window.bring_to_front(Path(event.file()))
        return False


def _save_on_signals(window: MainWindow) -> None:
    """Python hears a signal only while it runs, so the signal also wakes Qt through a pipe."""
    if sys.platform == "win32":  # It has no such signals; `commitDataRequest` stands in.
        return

    def stop(*_: object) -> None:
        QTimer.singleShot(0, window.quit_at_once)

    listening, ringing = os.pipe()
    os.set_blocking(ringing, False)
    signal.set_wakeup_fd(ringing)
    notifier = QSocketNotifier(listening, QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: os.read(listening, 64))
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, stop)
