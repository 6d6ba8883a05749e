"""Dreams to measure with, and a window on one."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.settings import Settings
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.story.chapters import Writing, chapters
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import plain
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from scripts.desktop import display
from scripts.read_dreams import simulated

if TYPE_CHECKING:
    from koci_sen_gui.ui.window.main_window import MainWindow

_PARAGRAPH_WORDS = 60


def under_way(length: int, scene: int, words: int) -> Dream:
    """Holding the first card of `scene`, with the words spread over its chapters."""
    dream = simulated(FIRST_PACK, "en", 1, length)
    while (len(dream.game.challenges), dream.game.phase) != (scene, Phase.FIRST_CARD):
        dream.played -= 1
    del dream.history[dream.played :]
    scenes = builtin_pack(FIRST_PACK).scenes.values()
    vocabulary = [word for one in scenes for word in one.situation["en"].split() if word.isalpha()]
    parts = (part for chapter in chapters(dream, Translator("en")) for part in chapter.parts)
    keys, dice = [part.key for part in parts if isinstance(part, Writing)], Random(1)
    for key in keys:
        text = dice.choices(vocabulary, k=-(-words // len(keys)))
        starts = range(0, len(text), _PARAGRAPH_WORDS)
        dream.prose[key] = plain(
            "\n".join(" ".join(text[i : i + _PARAGRAPH_WORDS]) for i in starts)
        )
    return dream


@contextmanager
def window_on(dream: Dream, width: int, height: int) -> Iterator["MainWindow"]:
    """In this process, under Xvfb. It ends the process, since Qt cannot outlive its display."""
    with display(f"{width}x{height}") as environment, TemporaryDirectory() as folder:
        os.environ.update(environment)
        from PySide6.QtTest import QTest
        from PySide6.QtWidgets import QApplication

        from koci_sen_gui.ui.application import ARGUMENTS
        from koci_sen_gui.ui.document.context import Context
        from koci_sen_gui.ui.window.main_window import MainWindow

        QApplication(ARGUMENTS)
        shelf = Shelf(Path(folder))
        shelf.add(dream, {})
        window = MainWindow(Context(shelf, Settings(window=(width, height), place=(0, 0)), "en"))
        window.show()
        gc.freeze()  # As the app does.
        window.activateWindow()
        QTest.qWait(1000)
        yield window
        window.close()
    sys.stdout.flush()
    os._exit(0)
