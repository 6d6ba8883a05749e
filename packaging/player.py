"""All that the checks of an installed app know of its window. They see its pixels and its saves.

- Ctrl+Enter alone plays a whole dream, and Ctrl+J puts the caret where the player writes next.
- The fields of Hope, Strength and Fear are three like outlines in a row, on a darker ground.
- The cards in hand lie to their left, at the same height.
"""

import json
import time
from functools import reduce
from itertools import groupby
from operator import and_
from pathlib import Path
from typing import Any

from screen import WIDTH, Point, Screen, eventually, expect, wait_for

SENTENCE = "Zażółć gęślą jaźń"
FIELDS = ("hope", "strength", "fear")
# The book, the shelf, the rules: their code is loaded only when they open.
DIALOG_KEYS = ("ctrl+shift+p", "ctrl+o", "F1")
_MOST_STEPS = 120
_WITH_ALT_GR = str.maketrans("ąćęłńóśźż", "acelnosxz")
_EVERY = 3
"""Of so many rows of pixels, one is looked at."""


def find_fields(rows: list[bytes]) -> dict[str, Point] | None:
    """Their middles: where six upright lines, spaced as three cards' sides, share most rows."""
    lines = [0] * (WIDTH + 400)  # For each column, a bit for each row in which it is on a line.
    for bit, row in enumerate(rows[::_EVERY]):
        light = [sum(pixel) for pixel in zip(row[0::4], row[1::4], row[2::4], strict=True)]
        for x in range(5, WIDTH - 5):
            beside = max(light[x - 5], light[x + 5])
            if beside < 380 and light[x] > beside + 30:
                for near in (x - 1, x, x + 1):
                    lines[near] |= 1 << bit
    tall = {x for x, bits in enumerate(lines) if bits.bit_count() >= 15}
    shared, left, width, pitch = max(
        (
            (reduce(and_, (lines[side] for side in sides)), x, width, pitch)
            for x in tall
            for width in range(60, 240)
            if x + width in tall
            for pitch in range(width + 6, width * 3 // 2)
            if x + pitch in tall
            if tall.issuperset(sides := [x + n * pitch + w for n in range(3) for w in (0, width)])
        ),
        key=lambda found: found[0].bit_count(),
        default=(0, 0, 0, 0),
    )
    heights = [bit * _EVERY for bit in range(shared.bit_length()) if shared >> bit & 1]
    if len(heights) < 12:
        return None
    y = heights[len(heights) // 2]
    return {field: (left + n * pitch + width // 2, y) for n, field in enumerate(FIELDS)}


class Player:
    def __init__(self, screen: Screen, data_folder: Path) -> None:
        self.screen, self._data_folder = screen, data_folder
        self._fields: dict[str, Point] = {}
        self.drags = 0

    @property
    def dream(self) -> dict[str, Any]:
        """The latest, as saved."""
        files = self._data_folder.glob("dreams/*/dream.json")
        dreams = [json.loads(file.read_bytes()) for file in files]
        return max(dreams, key=lambda dream: dream["modified"], default={})

    @property
    def snapshot(self) -> dict[str, Any]:
        dream = self.dream
        return dream["history"][dream["played"] - 1] if dream.get("played") else {}

    @property
    def challenge(self) -> dict[str, Any]:
        return self.snapshot.get("challenge") or {}

    @property
    def prose(self) -> str:
        return json.dumps(self.dream.get("prose"), ensure_ascii=False)

    def go_on(self) -> None:
        before = self.dream
        self.screen.press("ctrl+Return")
        eventually(lambda: self.dream != before, 3)  # Not every step changes the dream.

    def write(self, words: str) -> None:
        self.screen.press("ctrl+j")
        before, typed = self.prose, ""
        # Wine asks whether AltGr is down when it gets round to a key, so wait before each change.
        for plain, letters in groupby(words, str.isascii):
            typed += (run := "".join(letters))
            if not plain:
                self.screen.xdo("keydown", "ISO_Level3_Shift")
            self.screen.xdo("type", run.translate(_WITH_ALT_GR))
            self._await_prose(typed, before)
            self.screen.xdo("keyup", "ISO_Level3_Shift")

    def _await_prose(self, words: str, before: str) -> None:
        wait_for(lambda: self.prose.count(words) > before.count(words), f"“{words}” is not saved")

    def lay_cards(self, *order: str) -> None:
        """Drags cards from the hand to these fields."""
        if not any(self.challenge["laid"]):  # A card hides the outline of its field.
            self._fields = wait_for(lambda: find_fields(self.screen.rows()), "no fields are shown")
        for field in order:
            self._lay(field)
            self.drags += 1

    def _lay(self, field: str) -> None:
        fields = self._fields
        (x, y), pitch = fields["hope"], fields["strength"][0] - fields["hope"][0]
        # A drag from the bare table does nothing, so feel for the card, from the likeliest place.
        for away in (1.2, 1.5, 0.9, 1.8, 2.1) * 2:
            self.screen.drag((max(0, round(x - away * pitch)), y), fields[field])
            if eventually(lambda: field in self.challenge["laid"], 3):
                return
        expect(False, f"no card could be dragged to {field}")

    def play_a_dream(self) -> None:
        """From the first screen to the closing page, writing before each Challenge."""
        for _ in range(_MOST_STEPS):
            if self.snapshot.get("end"):
                break
            if self.challenge.get("phase") == "first_card":
                self.write(f"Scena {self.snapshot['scenes']}: żółw. ")
                self.lay_cards("hope", "fear", "strength")
            else:
                self.go_on()
        expect(self.snapshot.get("end"), "the dream never ended")
        expect(self.drags, "no card was dragged")
        self.write(f"{SENTENCE}. ")

    def correct_a_word(self) -> None:
        """Takes the first suggestion, which only a Polish dictionary can make."""
        self.write("księżyć ")
        self.screen.press("Left", "Left", "Left", "Menu")
        time.sleep(3)
        self.screen.xdo("key", "--delay", 200, "Down", "Return")
        wait_for(lambda: "księżyc" in self.prose, "a misspelt word could not be corrected")

    def open_dialogs(self) -> None:
        for key in DIALOG_KEYS:
            self.screen.press(key)
            self.screen.await_windows(2, f"{key} opened nothing")
            time.sleep(3 if key == DIALOG_KEYS[0] else 1)  # The book's preview is being drawn.
            self.screen.press("Escape")
            self.screen.await_windows(1, f"what {key} opened did not close")

    def play_and_quit(self) -> None:
        self.screen.await_windows(1, "no window opened")
        self.play_a_dream()
        self.correct_a_word()
        self.open_dialogs()
        self.quit()

    def quit(self) -> None:
        self.screen.press("ctrl+q")
        self.screen.await_windows(0, "the window did not close")
