"""Kill the real app at random moments of typing and play, and see what is lost.

    python -m scripts.kill_at_random [--kills 200] [--seed 1]

It fails if a dream does not open afterwards, or lacks a word typed over a second before the kill.
"""

import argparse
import re
import sys
import time
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer

from koci_sen_gui.storage.settings import Settings, save_settings
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.prose import text_of
from koci_sen_gui.tables.builtin import FIRST_PACK
from scripts.desktop import App, display
from scripts.read_dreams import simulated

_NUMBERS = count()


def fresh_dream(app: App, seed: int) -> Dream:
    dream = simulated(FIRST_PACK, "en", seed)
    dream.history, dream.played, dream.step = [], 0, Step.DREAMER
    app.shelf.add(dream, {})
    save_settings(app.shelf.data_folder, Settings(last_dream=dream.id))
    return dream


def type_until_killed(app: App, dice: Random) -> dict[str, float]:
    """Each word typed, with how long before the kill its last letter was sent."""
    sent, killed = {}, list[float]()

    def kill() -> None:
        killed.append(time.monotonic())
        app.kill()

    timer = Timer(dice.uniform(0.2, 2.6), kill)
    timer.start()
    while not killed:
        if dice.random() < 0.12:
            app.xdo("key", "ctrl+Return")
        word = f"w{next(_NUMBERS)}x"
        app.xdo("type", "--delay", 25, f"{word} ")
        sent[word] = time.monotonic()
    timer.join()
    return {word: killed[0] - moment for word, moment in sent.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    dice, oldest_lost, checked, dreams = Random(asked.seed), 0.0, 0, 0
    with TemporaryDirectory() as folder, display() as environment:
        app, dream, kept = App(environment, Path(folder)), None, set[str]()
        for _ in range(asked.kills):
            if dream is None or dream.state is not State.PLAYING:
                dream, kept, dreams = fresh_dream(app, dreams), set(), dreams + 1
            ages = type_until_killed(app.start(), dice)
            dream = app.shelf.load(dream.id)[0]
            saved = set(re.findall(r"w\d+x", " ".join(map(text_of, dream.prose.values()))))
            if not kept <= saved:
                sys.exit(f"words that had been saved are gone: {kept - saved}")
            kept |= saved & ages.keys()
            oldest_lost = max([oldest_lost, *(ages[word] for word in ages.keys() - saved)])
            checked += len(ages)
    print(
        f"{asked.kills} kills over {dreams} dreams and {checked} words: every dream "
        f"opened; the oldest word lost was typed {oldest_lost:.2f} s before its kill"
    )
    return int(oldest_lost > 1)


if __name__ == "__main__":
    sys.exit(main())
