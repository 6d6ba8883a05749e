"""A virtual X screen with a Polish keyboard: its windows, keys, mouse and pixels."""

import os
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

WIDTH, HEIGHT = 1366, 768

Point = tuple[int, int]
Found = TypeVar("Found")


def expect(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The playthrough failed: {complaint}")


def eventually(condition: Callable[[], Found], seconds: float) -> Found:
    """What the condition gave last."""
    deadline = time.monotonic() + seconds
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


def wait_for(condition: Callable[[], Found | None], complaint: str) -> Found:
    expect(found := eventually(condition, 90), complaint)
    assert found
    return found


class Screen:
    def __init__(self, display: str, pixels: Path) -> None:
        self._pixels = pixels
        self.variables = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}

    def xdo(self, *words: object) -> str:
        command, variables = ["xdotool", *map(str, words)], os.environ | self.variables
        done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
        return done.stdout

    def windows(self) -> list[str]:
        """Those of the app and its installer, the topmost last."""
        return self.xdo("search", "--onlyvisible", "--class", "koci").split()

    def await_windows(self, count: int, complaint: str) -> None:
        wait_for(lambda: len(self.windows()) == count, complaint)

    def press(self, *keys: str) -> None:
        # With no window manager, nothing else hands the focus to the topmost window.
        for window in self.windows()[-1:]:
            self.xdo("windowfocus", window)
        self.xdo("sleep", 0.1, "key", "--delay", 100, *keys)

    def drag(self, start: Point, end: Point) -> None:
        (x, y), (to_x, to_y) = start, end
        self.xdo("mousemove", x, y, "sleep", 0.05, "mousedown", 1)
        for step in range(1, 5):
            there = x + (to_x - x) * step // 4, y + (to_y - y) * step // 4
            self.xdo("sleep", 0.03, "mousemove", *there)
        self.xdo("sleep", 0.05, "mouseup", 1)

    def rows(self) -> list[bytes]:
        """Each pixel is blue, green, red and a spare byte."""
        pixels, length = self._pixels.read_bytes()[-WIDTH * HEIGHT * 4 :], WIDTH * 4
        return [pixels[start : start + length] for start in range(0, len(pixels), length)]

    def save(self, png: Path) -> None:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        def line(row: bytes) -> bytes:
            made = bytearray(1 + WIDTH * 3)
            made[1::3], made[2::3], made[3::3] = row[2::4], row[1::4], row[0::4]
            return bytes(made)

        head = b"IHDR" + struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0)
        data = b"IDAT" + zlib.compress(b"".join(map(line, self.rows())))
        png.parent.mkdir(parents=True, exist_ok=True)
        png.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (head, data, b"IEND"))))


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-fbdir", folder]
        command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        quiet = subprocess.DEVNULL  # It complains of each display number that is taken.
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
            assert server.stdout
            try:
                display = f":{server.stdout.readline().strip()}"
                # Real keys for Polish letters; xdotool would otherwise remap a spare key for each.
                subprocess.run(["setxkbmap", "-display", display, "pl"], check=True)
                yield Screen(display, Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()
