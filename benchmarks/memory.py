"""The real app's memory while 50 dreams are played and written in, one after another.

python -m benchmarks.memory [--dreams 50]
"""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.launch import resident_mb
from koci_sen_gui.story.dream import State
from scripts.desktop import App, display, wait_for


def all_ended(app: App, count: int) -> bool:
    return [e.dream and e.dream.state for e in app.shelf.entries()] == [State.ENDED] * count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dreams", type=int, default=50)
    dreams = parser.parse_args().dreams
    with TemporaryDirectory() as folder, display() as environment:
        app = App(environment, Path(folder)).start()
        try:
            for played in range(1, dreams + 1):
                for _ in range(5):
                    app.xdo("key", "--delay", 30, *["ctrl+Return"] * 9, "type", "a few words ")
                wait_for(partial(all_ended, app, played), pause=0.2)
                if played in (1, 5) or played % 10 == 0:
                    print(f"after {played}: {resident_mb(app.process.pid):.1f} MB", flush=True)
                app.xdo("key", "ctrl+n")
        finally:
            app.kill()


if __name__ == "__main__":
    main()
