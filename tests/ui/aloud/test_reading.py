import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtTextToSpeech import QTextToSpeech

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story import chapters
from koci_sen_gui.story.prose import plain
from koci_sen_gui.ui.aloud import passages, voice
from koci_sen_gui.ui.document import autosave
from tests.dreams import advance, at, begun
from tests.ui.player import words_in


@pytest.fixture
def read(monkeypatch):
    """What is read by Qt's silent engine, which has English and no Polish."""
    texts, say = [], QTextToSpeech.say
    monkeypatch.setattr(voice, "engines", lambda: ["mock"])
    monkeypatch.setattr(QTextToSpeech, "say", lambda self, t: (texts.append(t), say(self, t)))
    return texts


def speaking(player):
    engines = player.window.findChildren(QTextToSpeech)
    return any(engine.state() is QTextToSpeech.State.Speaking for engine in engines)


def notice(player):
    return words_in(player.window.notice)


def narration(dream, key):
    (chapter,) = [c for c in chapters.chapters(dream, Translator("en")) if c.key == key]
    return [part.text for part in chapter.parts if isinstance(part, chapters.Narration)]


def test_one_key_reads_the_scene_and_stops_it(player, read, qtbot):
    player.start(at("situation"))
    notices = []
    player.window.reader.noticed.connect(lambda words: notices.append((words, len(read))))
    player.press("Ctrl+R")
    qtbot.waitUntil(lambda: speaking(player))
    assert (notices, notice(player)) == ([("The voice is starting…", 0)], "")
    assert narration(player.dream, "scene-1")[0] in read[0]
    player.type("Purr")
    player.next()
    assert (speaking(player), player.text("scene-1")) == (True, "Purr")
    player.press("Ctrl+R")
    assert not speaking(player)
    player.click("Read aloud")
    assert (speaking(player), len(notices), player.editor.hasFocus()) == (True, 1, True)
    player.click("Stop reading")
    assert not speaking(player)


def test_words_are_on_disk_before_an_engine_can_crash(player, monkeypatch, qtbot):
    monkeypatch.setattr(autosave, "SAVE_AFTER_MS", 60_000)
    player.start(at("situation"))
    file, on_disk = player.context.shelf.file(player.dream.id), []
    monkeypatch.setattr(voice, "engines", lambda: on_disk.append(file.read_bytes()) or [])
    player.type("Purrrr")
    player.press("Ctrl+R")
    qtbot.waitUntil(lambda: bool(on_disk))
    assert b"Purrrr" in on_disk[0]


def test_after_the_verdict_it_reads_what_came_of_it_and_never_a_scene_that_has_gone(
    player, read, qtbot
):
    player.start(at("settled")).press("Ctrl+R")
    qtbot.waitUntil(lambda: speaking(player))
    first, *_, last = narration(player.dream, "scene-1")
    assert (first in read[0], last in read[0]) == (False, True)
    player.next()
    assert not speaking(player)


def test_a_finished_dream_is_read_from_its_beginning_until_a_dialog_opens(player, read, qtbot):
    dream = advance(begun(), write=lambda key: f"My words in {key}.").dream
    player.start(dream).click("Read the dream aloud")
    qtbot.waitUntil(lambda: speaking(player))
    pieces = (narration(dream, "dreamer")[0], "in encounter.", "in scene-1.after.", "in closing.")
    places = [read[0].index(piece) for piece in pieces]
    assert places == sorted(places) and "Challenge of" not in read[0]
    with player.answering("Close"):
        player.menu("About Koci sen")
    assert not speaking(player)


def test_the_link_comes_back_when_the_reading_ends(player, read, qtbot):
    player.start().press("Ctrl+R")
    changes = []
    player.window.reader.reading_changed.connect(changes.append)
    qtbot.waitUntil(lambda: changes == [False], timeout=30_000)
    assert read == ["A cat is waiting by your bed."]


@pytest.mark.parametrize("language", ["pl", "en"])
def test_polish_is_never_read_in_an_english_voice(player, read, qtbot, language):
    dream = at("situation", language=language)
    dream.prose["scene-1"] = plain("Idę za kotem i słyszę, jak śpiewa wieloryb.")
    player.context.set_language(language)
    player.start(dream).press("Ctrl+Shift+R")
    missing = {"pl": "nie ma polskiego głosu", "en": "no Polish voice"}[language]
    qtbot.waitUntil(lambda: missing in notice(player))
    assert read == []
    assert sys.platform != "linux" or "apt install speech-dispatcher" in notice(player)


def test_a_polish_name_leaves_a_sentence_english():
    dream = at("situation")
    dream.prose["scene-1"] = plain("Łucja and Michał wave.")
    assert [one.language for one in passages.whole_dream(dream, Translator("en"))] == ["en"]


def test_with_no_engine_or_no_library_it_says_what_is_missing(player, qtbot, monkeypatch):
    monkeypatch.setattr(QTextToSpeech, "availableEngines", lambda: ["mock"])
    player.start(at("situation")).press("Ctrl+R")
    qtbot.waitUntil(lambda: "no English voice" in notice(player))
    monkeypatch.delitem(sys.modules, voice.__name__)
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    player.click("Read aloud")
    qtbot.waitUntil(lambda: "PySide6.QtTextToSpeech" in notice(player))
    assert player.button("Read aloud")


@pytest.mark.skipif(sys.platform != "linux", reason="a file stands in for Windows' registry")
def test_windows_engine_is_started_only_once_a_voice_is_installed(monkeypatch, tmp_path):
    monkeypatch.setattr(QTextToSpeech, "availableEngines", lambda: ["sapi", "mock", "winrt"])
    monkeypatch.setattr(voice, "_WINDOWS_VOICES", registry := str(tmp_path / "voices"))
    assert voice.engines() == []
    QSettings(registry, QSettings.Format.NativeFormat).setValue("Paulina/Language", "415")
    assert voice.engines() == ["winrt"]


def test_the_launch_loads_none_of_it(tmp_path):
    program = f"""
import sys, pathlib
from koci_sen_gui.ui.application import *
app = QApplication(ARGUMENTS)
window = MainWindow(Context(Shelf(pathlib.Path({str(tmp_path)!r})), Settings(), "en"))
window.show()
window.menus.fill()
print([name for name in sys.modules if "aloud" in name or "Speech" in name])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
