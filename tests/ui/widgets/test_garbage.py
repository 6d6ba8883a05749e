import gc
import threading
import weakref

from PySide6.QtCore import QObject

from koci_sen_gui.ui.widgets.garbage import collect_on_this_thread


def test_a_cycle_is_freed_by_the_window_s_thread_however_much_another_allocates(qtbot):
    owner, cycle, freed_on, kept = QObject(), QObject(), [], []
    gc.enable()
    collect_on_this_thread(owner)
    cycle.itself = cycle
    weakref.finalize(cycle, lambda: freed_on.append(threading.current_thread()))
    del cycle
    busy = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.main_thread()]
