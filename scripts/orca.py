"""The real Orca on a private display and private buses, and what it says there."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from scripts.desktop import display, wait_for

assert sys.platform == "linux"

_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{[^\n]*\}|None)$", re.S | re.M)
_LINE_BY_LINE = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"


class AnotherOrca(Exception):
    """Orca runs once for each user, and the one that runs is not ours to stop."""


class Orca:
    def __init__(self, environment: dict[str, str], log: Path) -> None:
        self.environment, self._log = environment, log
        self._read = 0
        self._said: list[str] = []

    @property
    def said(self) -> list[str]:
        """Every utterance so far."""
        with self._log.open("rb") as log:
            log.seek(self._read)
            fresh = log.read().decode(errors="surrogateescape")
        if found := list(_SPEECH.finditer(fresh)):
            self._read += len(fresh[: found[-1].end()].encode(errors="surrogateescape"))
            self._said += [" ".join(one[1].split()) for one in found]
        return self._said


@contextmanager
def running(environment: dict[str, str], *command: str) -> Iterator[subprocess.Popen[str]]:
    """In a process group of its own, so that whatever it starts ends with it."""
    with subprocess.Popen(
        command,
        env=environment,
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def private_session(environment: dict[str, str], home: str) -> dict[str, str]:
    """Nothing in it leads to the user's own buses, sound or settings."""
    foreign = ("DBUS_", "AT_SPI_", "XDG_", "WAYLAND_", "PULSE_", "SPEECHD_", "SESSION_MANAGER")
    kept = {name: value for name, value in environment.items() if not name.startswith(foreign)}
    return kept | {"HOME": home, "XDG_RUNTIME_DIR": home, "GSETTINGS_BACKEND": "memory"}


@contextmanager
def _our_turn() -> Iterator[None]:
    import fcntl

    with Path(tempfile.gettempdir(), f"koci-sen-orca-{os.getuid()}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        others = ["pgrep", "-u", str(os.getuid()), "-x", "orca"]
        try:  # That of an earlier run may take a moment to go.
            wait_for(lambda: subprocess.call(others, stdout=subprocess.DEVNULL), 20, 0.5)
        except TimeoutError:
            raise AnotherOrca from None
        yield


@contextmanager
def orca(log: Path) -> Iterator[Orca]:
    """It makes no sound. Programs that it is to read take its `environment`."""
    with ExitStack() as stack:
        stack.enter_context(_our_turn())
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        environment = private_session(stack.enter_context(display()), home)
        environment |= {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "SPEECHD_CMD": "/bin/false"}

        def start(*command: str) -> str:
            """Returns the first line that it prints."""
            output = stack.enter_context(running(environment, *command)).stdout
            assert output
            return output.readline().strip()

        environment["DBUS_SESSION_BUS_ADDRESS"] = start(
            "dbus-run-session", "--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; exec cat >&2"
        )
        start("openbox", "--sm-disable", "--startup", "echo ready")
        Path(home, "orca-customizations.py").write_text(_LINE_BY_LINE)
        log.write_bytes(b"")
        options = ("--user-prefs", home, "--disable", "braille", "--debug-file", str(log))
        stack.enter_context(running(environment | {"LANGUAGE": "en"}, "orca", *options))
        listener = Orca(environment, log)
        wait_for(lambda: b"Starting registry" in log.read_bytes(), 120, 0.2)
        yield listener
