"""Restoring a backup over the shelf that it was made of, and onto an empty one.

python -m benchmarks.restore [--rounds 5]
"""

import argparse
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.dreams import under_way
from koci_sen_gui.storage import backup
from koci_sen_gui.storage.shelf import Shelf

COUNTS = (100, 400)
CASES = ("The same shelf", "Every dream changed since", "An empty shelf")


def seconds_to_restore(count: int, folder: Path) -> list[float]:
    """CPU time for each of the cases."""
    shelf, file, dream = Shelf(folder / "shelf"), folder / "all.zip", under_way(5, 5, 1200)
    for number in range(count):
        shelf.add(replace(dream, id=str(number + 1), title=f"Dream {number}"), {})
    backup.back_up(shelf, file)

    def timed(onto: Shelf, dreams_after: int) -> float:
        start = time.process_time()
        outcome = backup.restore(onto, file)
        spent = time.process_time() - start
        assert (outcome, len(onto.ids())) == ((count, []), dreams_after)
        return spent

    same = timed(shelf, count)
    for dream_id in shelf.ids():
        shelf.rename(dream_id, "Changed")
    return [same, timed(shelf, 2 * count), timed(Shelf(folder / "empty"), count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds: dict[int, list[list[float]]] = {count: [] for count in COUNTS}
    for _ in range(parser.parse_args().rounds):
        for count in COUNTS:
            with TemporaryDirectory() as folder:
                rounds[count].append(seconds_to_restore(count, Path(folder)))
    for index, case in enumerate(CASES):
        few, many = (median(times[index] for times in rounds[count]) for count in COUNTS)
        print(f"| {case} | {few:.2f} s | {many:.2f} s | {many / few:.1f} |")


if __name__ == "__main__":
    main()
