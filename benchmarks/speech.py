"""Records the real app reading a scene, through speech-dispatcher and a private PulseAudio.

    python -m benchmarks.speech [FOLDER]   also keeps the recordings there

It needs pulseaudio, pulseaudio-utils, speech-dispatcher and speech-dispatcher-espeak-ng.
"""

import math
import os
import statistics
import sys
import tempfile
import threading
import time
import wave
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.ui.aloud.passages import scene
from scripts.desktop import App, display, wait_for
from scripts.orca import private_session, running

_RATE, _SILENT = 22_050, 200


class Recording:
    def __init__(self, pipe: int) -> None:
        self.chunks: list[tuple[float, array[int]]] = []
        self.last_sound = 0.0
        threading.Thread(target=self._listen, args=(pipe,), daemon=True).start()

    def _listen(self, pipe: int) -> None:
        with os.fdopen(os.dup(pipe), "rb") as source:
            while len(data := source.read(440)) == 440:
                self.chunks.append((now := time.monotonic(), samples := array("h", data)))
                if max(samples) > _SILENT:
                    self.last_sound = now

    def await_sound(self, since: float) -> float:
        wait_for(lambda: self.last_sound > since, pause=0.005)
        return self.last_sound

    def await_silence(self) -> float:
        wait_for(lambda: time.monotonic() - self.last_sound > 2, 120)
        return self.last_sound

    def between(self, start: float, end: float) -> "array[int]":
        return array("h", (s for at, chunk in self.chunks if start <= at <= end for s in chunk))


@contextmanager
def speech_server() -> Iterator[tuple[dict[str, str], Recording]]:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        environment = private_session(stack.enter_context(display()), home)
        sound, speech = Path(home, "sound"), Path(home, "speech")
        environment |= {
            "PULSE_SERVER": f"unix:{sound}",
            "SPEECHD_ADDRESS": f"unix_socket:{speech}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        modules = ("-Lmodule-null-sink", f"-Lmodule-native-protocol-unix socket={sound}")
        stack.enter_context(
            running(environment, "pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        )
        wait_for(sound.exists)
        listen = ("parec", "-d", "null.monitor", "--channels=1", "--latency-msec=10")
        recorder = stack.enter_context(running(environment, *listen, f"--rate={_RATE}"))
        assert recorder.stdout
        recording = Recording(recorder.stdout.fileno())
        wait_for(lambda: recording.chunks)
        serve = ("speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", str(speech))
        stack.enter_context(running(environment, *serve))
        wait_for(speech.exists)
        yield environment, recording


def measure(app: App, recording: Recording, language: str) -> "array[int]":
    def press(key: str) -> float:
        app.xdo("key", "--delay", 0, key)
        return time.monotonic()

    app.start("--seed", 1, "--lang", language)
    app.xdo("key", "--delay", 500, *["ctrl+Return"] * 8)
    wait_for(lambda: app.dream and app.dream.game.challenges)
    assert app.dream
    words = sum(len(one.text.split()) for one in scene(app.dream, Translator(language)))
    asked = press("ctrl+r")
    begun = recording.await_sound(asked)
    samples = recording.between(begun, recording.await_silence())
    starts, stops = [], []
    for _ in range(5):
        again = press("ctrl+r")
        starts.append(recording.await_sound(again) - again)
        time.sleep(2)
        recording.await_sound(time.monotonic())
        stopped = press("ctrl+r")
        stops.append(recording.await_silence() - stopped)
    level = 20 * math.log10(math.sqrt(statistics.fmean(s * s for s in samples)) / 32768)
    print(
        f"{language}: {words} words in {len(samples) / _RATE:.1f} s at {level:.0f} dBFS; first"
        f" sound after {begun - asked:.1f} s, later {statistics.median(starts):.2f} s; silent"
        f" {statistics.median(stops):.2f} s after the key (at most {max(stops):.2f} s)"
    )
    return samples


def main() -> None:
    with speech_server() as (environment, recording):
        for language in LANGUAGES:
            app = App(environment, Path(environment["HOME"], language))
            try:
                samples = measure(app, recording, language)
            finally:
                app.kill()
            for folder in sys.argv[1:]:
                with wave.open(str(Path(folder, f"{language}.wav")), "wb") as file:
                    file.setparams((1, 2, _RATE, 0, "NONE", ""))
                    file.writeframes(samples)


if __name__ == "__main__":
    main()
