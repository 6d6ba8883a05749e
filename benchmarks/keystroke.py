"""A keystroke in a 50,000-word dream, beside a bare QTextEdit with the same text and font.

python -m benchmarks.keystroke
"""

from statistics import mean, median
from time import perf_counter, thread_time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from benchmarks.dreams import under_way, window_on

TEXT = "the cat walks ahead and does not look back, so I follow it down the stairs "
ROUNDS = 3
BETWEEN_KEYS_MS = 80


def type_into(editor: QTextEdit, position: int) -> tuple[list[float], float]:
    """Each key until it is painted; and the thread's time for each key, timers included."""
    editor.window().raise_()
    editor.activateWindow()
    cursor = editor.textCursor()
    cursor.setPosition(position)
    editor.setTextCursor(cursor)
    QTest.qWait(700)
    size, times, began_all = editor.document().characterCount(), [], thread_time()
    for letter in TEXT:
        began = perf_counter()
        QTest.keyClick(editor.window().windowHandle(), Qt.Key(ord(letter.upper())))
        QApplication.processEvents()
        times.append((perf_counter() - began) * 1000)
        wait(BETWEEN_KEYS_MS)
    assert editor.document().characterCount() == size + len(TEXT)
    return times, (thread_time() - began_all) * 1000 / len(TEXT)


def wait(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def main() -> None:
    with window_on(under_way(10, 10, 50_000), 1366, 768) as window:
        ours, bare = window.workspace.journal.editor, QTextEdit()
        bare.setFont(ours.font())
        bare.setPlainText(ours.document().toPlainText())
        bare.resize(ours.size())
        bare.show()
        print(f"{window.document.dream.words} words")
        for place, key in (("at the end", "scene-10"), ("in the middle", "scene-3")):
            keys: dict[QTextEdit, list[float]] = {ours: [], bare: []}
            totals: dict[QTextEdit, list[float]] = {ours: [], bare: []}
            for _ in range(ROUNDS):
                entry = ours.page.writing(key)
                assert entry
                position = entry.end
                for editor in (ours, bare):
                    times, total = type_into(editor, position)
                    keys[editor] += times
                    totals[editor].append(total)
            for name, found, middle in (
                ("key to picture, median", keys, median),
                ("with saving and spelling, mean", totals, mean),
            ):
                a, b = middle(found[ours]), middle(found[bare])
                print(f"{place}, {name}: {a:.2f} ms, bare {b:.2f} ms, {a / b:.2f} times")


if __name__ == "__main__":
    main()
