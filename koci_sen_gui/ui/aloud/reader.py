"""Starting and stopping the reading, and saying why there is no voice."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.edits.base import Touched
from koci_sen_gui.ui.aloud import passages
from koci_sen_gui.ui.aloud.passages import Passage
from koci_sen_gui.ui.document.controller import DreamController
from koci_sen_gui.ui.widgets.timers import delayed

if TYPE_CHECKING:
    from koci_sen_gui.ui.aloud.voice import Voice

_TO_BE_SEEN_MS = 80
_DEBIAN_PACKAGES = "speech-dispatcher speech-dispatcher-espeak-ng"
_DEBIAN_LIBRARIES = "libpulse0 libva2 libva-drm2"


class Reader(QObject):
    reading_changed = Signal(bool)
    noticed = Signal(str)
    notice_outdated = Signal(str)

    def __init__(self, window: QWidget, controller: DreamController) -> None:
        super().__init__(window)
        self._controller, self._context = controller, controller.context
        self._voice: Voice | None = None
        self._passages: list[Passage] = []
        self._notice = ""
        self._starting = delayed(self, _TO_BE_SEEN_MS, self._start_voice)
        self._follows_the_scene = False
        window.installEventFilter(self)
        controller.opened.connect(self._follow_dream)
        self._context.preferences.language_changed.connect(self.stop)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.stop)  # A speech server would talk on.
        self._follow_dream()

    def read_scene(self) -> None:
        self._toggle(passages.scene)

    def read_dream(self) -> None:
        self._toggle(passages.whole_dream)

    def stop(self) -> None:
        self._starting.stop()
        if self._passages:
            self._passages = []
            if self._voice:
                self._voice.stop()
            self._show_notice("")
            self.reading_changed.emit(False)

    def _toggle(self, choose: Callable[[Dream, Translator], list[Passage]]) -> None:
        if self._passages:
            self.stop()
            return
        document = self._controller.document
        document.suspense.end()
        document.collect()
        self._passages = choose(document.dream, self._context.tr)
        self._follows_the_scene = choose is passages.scene
        self.reading_changed.emit(True)
        if self._voice:
            self._read(self._voice)
        else:
            self._show_notice(self._context.tr("The voice is starting…"))
            self._starting.start()

    def _start_voice(self) -> None:
        # The system's engine runs inside the app, and a faulty one can hang it or end it.
        self._controller.document.autosave.save_now()
        try:
            from koci_sen_gui.ui.aloud.voice import Voice
        except ImportError as error:
            self._give_up(_no_library(error, self._context.tr))
            return
        self._voice = Voice(self)
        self._voice.finished.connect(self.stop)
        self._voice.failed.connect(self._explain_failure)
        self._read(self._voice)

    def _read(self, voice: "Voice") -> None:
        self._show_notice("")
        if unspoken := [one.language for one in self._passages if not voice.speaks(one.language)]:
            self._give_up(_no_voice(unspoken[0], self._context.tr))
        else:
            voice.read(self._passages)

    def _explain_failure(self, cause: str) -> None:
        self._give_up(f"{self._context.tr('The voice has stopped working.')} {cause}".strip())

    def _give_up(self, why: str) -> None:
        """The next try starts afresh, and finds a voice that has been installed since."""
        self.stop()
        if self._voice:
            self._voice.deleteLater()
            self._voice = None
        self._show_notice(why)

    def _show_notice(self, words: str) -> None:
        if self._notice:
            self.notice_outdated.emit(self._notice)
        self._notice = words
        if words:
            self.noticed.emit(words)

    def _follow_dream(self) -> None:
        self.stop()
        self._controller.document.changed.connect(self._follow_edit)

    def _follow_edit(self, touched: Touched) -> None:
        """Cards can be laid while the scene is read, but a scene that has gone is not read on."""
        if self._passages and self._follows_the_scene and touched & Touched.TOLD:
            now = passages.scene(self._controller.document.dream, self._context.tr)
            if now != self._passages:
                self.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.Close):
            self.stop()  # Behind a dialog, the key that stops it is out of reach.
        return False


def _no_voice(language: str, tr: Translator) -> str:
    missing = {
        "pl": tr("This computer has no Polish voice to read with."),
        "en": tr("This computer has no English voice to read with."),
    }.get(language) or tr("This computer has no voice for this language.")
    remedies = {
        "win32": tr("Add one in Settings, under Time & language, Speech."),
        "darwin": tr("Add one in System Settings, under Accessibility, Spoken Content."),
    }
    return f"{missing} {remedies.get(sys.platform) or _install(_DEBIAN_PACKAGES, tr)}"


def _no_library(error: ImportError, tr: Translator) -> str:
    missing = tr("Reading aloud needs a library that is missing ({cause}).", cause=error)
    if sys.platform == "linux" and not isinstance(error, ModuleNotFoundError):
        return f"{missing} {_install(f'{_DEBIAN_PACKAGES} {_DEBIAN_LIBRARIES}', tr)}"
    return f"{missing} {tr('Install Koci sen again.')}"


def _install(packages: str, tr: Translator) -> str:
    return tr("On Debian or Ubuntu, run: {command}", command=f"sudo apt install {packages}")
