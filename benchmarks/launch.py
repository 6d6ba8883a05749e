"""From starting a process to a finished window that takes keys, and the memory after it.

    python -m benchmarks.launch [--rounds 60] [--bundle dist/koci-sen/koci-sen]

It watches Xvfb's frame buffer, so every program is timed alike, from outside. A first run shows
what the finished window looks like; a timed run waits for that picture, presses a key, and
waits for the key to show. KPat takes part when it is installed.
"""

import argparse
import mmap
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from operator import ne
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.dreams import under_way
from koci_sen_gui.storage.settings import Settings, save_settings
from scripts.desktop import FROM_CHECKOUT, ROOT, App, display, wait_for, xdotool

WIDTH, HEIGHT = 1366, 768
FOCUS = ("search", "--onlyvisible", "--limit", 1, "--name", ".", "windowfocus")
CARET_PIXELS = 30
BARE_WINDOW = f"""
from PySide6.QtWidgets import QApplication, QMainWindow, QTextEdit
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QTextEdit())
window.setWindowTitle("Bare")
window.resize({WIDTH}, {HEIGHT})
window.show()
app.exec()
"""


class Program(NamedTuple):
    command: list[str]
    key: str
    alike: float = 0.98
    """How much of the finished picture must be there."""
    wiped: Path | None = None
    """A folder that is removed after each run, so that every run is the first."""


class Screen:
    def __init__(self, folder: Path) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            buffer = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._pixels = memoryview(buffer)[-WIDTH * HEIGHT * 4 :].cast("I")

    def sample(self, step: int = 1009) -> list[int]:
        return [pixel & 0xFFFFFF for pixel in self._pixels[::step]]

    def whole(self) -> bytes:
        return self._pixels.tobytes()

    def changed_since(self, before: bytes) -> int:
        now, row = self.whole(), WIDTH * 4
        rows = ((before[i : i + row], now[i : i + row]) for i in range(0, len(now), row))
        changed = [(memoryview(a).cast("I"), memoryview(b).cast("I")) for a, b in rows if a != b]
        return sum(sum(map(ne, a, b)) for a, b in changed[:30])

    def shows(self, finished: list[int], alike: float) -> bool:
        pairs = [(a, b) for a, b in zip(finished, self.sample(), strict=True) if a]
        return sum(a == b for a, b in pairs) >= alike * len(pairs)


@contextmanager
def running(program: Program, environment: dict[str, str], screen: Screen) -> Iterator[int]:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        program.command,
        env=environment,
        cwd=ROOT,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
    )
    try:
        yield process.pid
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        if program.wiped:
            shutil.rmtree(program.wiped)
        wait_for(lambda: not any(screen.sample()))


@contextmanager
def session_bus(environment: dict[str, str]) -> Iterator[str]:
    """Every desktop has one. Without it, each Qt program would stop to try to start its own."""
    command = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as bus:
        assert bus.stdout
        try:
            yield bus.stdout.readline().strip()
        finally:
            bus.terminate()


def family(pid: int) -> list[int]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *(member for child in children for member in family(int(child)))]


def resident_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def timed(
    program: Program, finished: list[int], environment: dict[str, str], screen: Screen
) -> tuple[float, float, float]:
    """The seconds by the clock and of processor time, and the megabytes."""
    began = time.perf_counter()
    with running(program, environment, screen) as pid:
        wait_for(lambda: screen.shows(finished, program.alike), pause=0.002)
        before = screen.whole()
        xdotool(environment, *FOCUS, "key", "--window", 0, "--delay", 0, program.key)
        wait_for(lambda: screen.changed_since(before) > CARET_PIXELS, pause=0.002)
        seconds = time.perf_counter() - began
        processor = sum(map(cpu_seconds, family(pid)))
        time.sleep(0.25)
        return seconds, processor, max(map(resident_mb, family(pid)))


def ours(environment: dict[str, str], folder: Path, others: int, language: str = "en") -> Program:
    app, dream = App(environment, folder), under_way(10, 6, 1200)
    for _ in range(1 + others):
        app.shelf.add(dream, {})
    hints = {"scene", "worth", "drag"}
    save_settings(
        folder, Settings(language=language, last_dream=dream.id, hints_shown=hints, place=(0, 0))
    )
    return Program(app.command(), "m")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--bundle", type=Path, help="a built program, to be timed as well")
    asked = parser.parse_args()
    with (
        TemporaryDirectory() as name,
        display(f"{WIDTH}x{HEIGHT}", "-fbdir", name, "-nocursor") as screen_only,
        session_bus(environment := screen_only | {"HOME": name, "XDG_RUNTIME_DIR": name}) as bus,
    ):
        folder = Path(name)
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app is compiled.
        screen = Screen(folder)
        programs = {
            "bare PySide6 window": Program([sys.executable, "-c", BARE_WINDOW], "m"),
            "Koci sen": ours(environment, folder / "one", 0),
            "Koci sen, 1,000 dreams": ours(environment, folder / "many", 999),
            "Koci sen, in Polish": ours(environment, folder / "pl", 0, "pl"),
            "Koci sen, the very first screen": Program(
                App(environment, folder / "new").command(), "shift+Tab", wiped=folder / "new"
            ),
        }
        if asked.bundle:
            options = ours(environment, folder / "bundle", 0).command[len(FROM_CHECKOUT) :]
            programs["Koci sen, bundled"] = Program([str(asked.bundle.absolute()), *options], "m")
        if kpat := shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games"):
            # Its deal is animated, so it need not finish that to count as shown.
            command = ["dbus-run-session", kpat, "--gametype", "klondike"]
            programs["KPat"] = Program(command, "alt+g", alike=0.7)
        xdotool(environment, "mousemove", WIDTH - 1, HEIGHT - 1)
        finished = {}
        for label, program in programs.items():
            with running(program, environment, screen) as pid:
                time.sleep(5)
                finished[label] = screen.sample()
                os.killpg(pid, signal.SIGTERM)  # Closed in good order, as on the evening before.
                time.sleep(1)
        results: dict[str, list[tuple[float, ...]]] = {label: [] for label in programs}
        for _ in range(asked.rounds):
            for label, program in programs.items():
                results[label].append(timed(program, finished[label], environment, screen))
        floor = [median(column) for column in zip(*results["bare PySide6 window"], strict=True)]
        for label, runs in results.items():
            seconds, processor, memory = (median(column) for column in zip(*runs, strict=True))
            print(
                f"{label}: {seconds * 1000:.0f} ms ({seconds / floor[0]:.2f} times the floor), "
                f"processor {processor * 1000:.0f} ms ({processor / floor[1]:.2f} times), "
                f"{memory:.0f} MB ({memory / floor[2]:.2f} times)"
            )

        with running(programs["Koci sen"], environment, screen) as pid:
            time.sleep(2)
            xdotool(environment, *FOCUS)
            time.sleep(2)
            before = cpu_seconds(pid)
            time.sleep(20)
            print(f"untouched, caret blinking: {(cpu_seconds(pid) - before) * 5:.2f}% of a core")


if __name__ == "__main__":
    main()
