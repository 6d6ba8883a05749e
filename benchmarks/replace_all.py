"""Replace all, from the click until the page is laid out and painted, at two sizes of dream.

python -m benchmarks.replace_all
"""

from statistics import median
from time import thread_time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.dreams import under_way, window_on
from koci_sen_gui.story.prose import text_of

SIZES = (10_000, 100_000)
ROUNDS = 7
WANTED, INSTEAD = "the", "zzz"


def main() -> None:
    dreams = {size: under_way(10, 10, size) for size in SIZES}
    with window_on(under_way(10, 10, 100), 1366, 768) as window:
        journal = window.workspace.journal
        editor, bar = journal.editor, journal.open_find_bar()
        bar.wanted.setText(WANTED)
        bar.instead.setText(INSTEAD)
        times: dict[int, list[float]] = {size: [] for size in SIZES}
        counts = {}
        for _ in range(ROUNDS):
            for size, dream in dreams.items():
                editor.rewrite(dream.prose)
                QTest.qWait(1500)
                began = thread_time()
                bar.replace_all()
                editor.document().size()
                QApplication.processEvents()
                times[size].append(thread_time() - began)
                counts[size] = sum(text_of(p).lower().count(WANTED) for p in dream.prose.values())
                assert editor.toPlainText().lower().count(INSTEAD) == counts[size]
        for size in SIZES:
            print(f"{size} words, {counts[size]} replaced: {median(times[size]):.3f} s")
        print(f"{median(times[SIZES[1]]) / median(times[SIZES[0]]):.1f} times")


if __name__ == "__main__":
    main()
