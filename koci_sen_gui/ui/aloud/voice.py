"""The system's voices, through Qt."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QObject, QSettings, Signal
from PySide6.QtTextToSpeech import QTextToSpeech

from koci_sen_gui.ui.aloud.passages import Passage

_State = QTextToSpeech.State
_WINDOWS_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices\Tokens"


def engines() -> list[str]:
    names = QTextToSpeech.availableEngines()
    if "winrt" in names:
        # It has the voices that Windows' Settings add. With none, it crashes as it starts.
        voices = QSettings(_WINDOWS_VOICES, QSettings.Format.NativeFormat).childGroups()
        return ["winrt"] if voices else []
    return [name for name in names if name != "mock"]  # That one is for tests, and is silent.


class Voice(QObject):
    """Making one can block for seconds, in any thread."""

    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._left: list[Passage] = []
        self._wanted = self._begun = False
        self._speech: QTextToSpeech | None = None
        self._locales: dict[str, tuple[QTextToSpeech, QLocale]] = {}
        for engine in (QTextToSpeech(name, self) for name in engines()):
            engine.stateChanged.connect(self._follow_state)
            # For American English, Qt would take speech-dispatcher's Caribbean voice.
            usual = QLocale("en_GB") if engine.engine() == "speechd" else engine.locale()
            for locale in sorted(engine.availableLocales(), key=usual.__ne__):
                self._locales.setdefault(
                    QLocale.languageToCode(locale.language()), (engine, locale)
                )

    def speaks(self, language: str) -> bool:
        return language in self._locales

    def read(self, passages: Sequence[Passage]) -> None:
        self._left, self._wanted = list(passages), True
        self._go_on()

    def stop(self) -> None:
        self._wanted = False
        if self._speech:
            self._speech.stop(QTextToSpeech.BoundaryHint.Immediate)

    def _go_on(self) -> None:
        if not self._left:
            self._wanted = False
            self.finished.emit()
            return
        text, language = self._left.pop(0)
        self._speech, locale = self._locales[language]
        if self._speech.locale() != locale:
            self._speech.setLocale(locale)
        self._begun = False
        # An engine that cannot change its language keeps the one that it had.
        if self._speech.locale().language() == locale.language():
            self._speech.say(text)
        else:
            self._fail()

    def _follow_state(self, state: QTextToSpeech.State) -> None:
        if not self._wanted:
            return
        if state is _State.Speaking:
            self._begun = True
        elif state is _State.Error:
            self._fail()
        elif state is _State.Ready and self._begun:  # And not the end of one that was stopped.
            self._go_on()

    def _fail(self) -> None:
        if self._wanted and self._speech:
            self._wanted = False
            self.failed.emit(self._speech.errorString())
