import json
import re
import signal
import site
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

from koci_sen_gui.rules import Kind
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.prose import text_of
from scripts.desktop import ROOT, wait_for
from tests.dreams import at, finished


def install(folder):
    """The built package in an environment of its own, which borrows only the libraries."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (libraries,) = folder.glob("lib/*/site-packages")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", libraries, ROOT], check=True)
    (libraries / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return [str(folder / "bin" / "python"), "-I", str(libraries / "bin" / "koci-sen")]


def test_a_ten_card_dream_from_install_to_pdf(app, player, tmp_path):
    app.program, app.folder = install(tmp_path / "environment"), tmp_path
    sentences = []

    def act(*words):
        before = app.dream.played
        app.xdo(*words)
        wait_for(lambda: app.dream.played == before + 1)

    def write():
        sentences.append(f"Zdanie {len(sentences) + 1}: Żółć źle ściąga gęślą dłoń.")
        app.xdo("key", "ctrl+j", "type", "--delay", 4, sentences[-1])

    app.start("--lang", "pl", "--seed", "11")
    app.xdo("key", "ctrl+Return", "ctrl+Return")
    wait_for(lambda: app.dream and app.dream.step is Step.JOURNEY)
    app.xdo("mousemove", 430, 505, "click", 1)
    wait_for(lambda: app.dream.options.length == 10)
    app.xdo("key", *["ctrl+Return"] * 5)
    wait_for(lambda: app.dream.step is Step.TABLE)
    for scene in range(1, 11):
        write()
        act("key", "ctrl+Return")
        write()
        act("key", "ctrl+Return")
        first, second = (Kind.HOPE, Kind.STRENGTH)[:: 1 if scene % 2 else -1]
        player.lay_cards(first)
        if scene == 5:
            app.xdo("key", "ctrl+q")
            assert app.process.wait(30) == 0
            app.start("--lang", "pl")
        player.lay_cards(Kind.FEAR, second)
        assert app.dream.game.current.laid == (first, second, Kind.FEAR)
        if app.dream.game.phase == "failed":
            act("key", "ctrl+6")
    write()
    act("key", "ctrl+Return")
    write()
    app.xdo("key", "ctrl+q")
    assert app.process.wait(30) == 0

    (listed,) = json.loads(app.run("list", "--json"))
    assert listed["state"] == "ended"
    app.run("export", listed["id"], "sen.pdf")
    printed = " ".join(
        " ".join(page.extract_text() for page in PdfReader(tmp_path / "sen.pdf").pages).split()
    )
    assert re.findall(r"Zdanie \d+: [^.]*\.", printed) == sentences


def resumed(app):
    app.shelf.add(dream := at("face_down"), {})
    app.start()
    return dream


def test_sigterm_in_a_challenge_keeps_text_deck_and_face_down_cards(app):
    dream = resumed(app)
    app.xdo("type", "ostatnie słowa")
    app.xdo("key", "ctrl+3")
    wait_for(lambda: app.dream.played > dream.played)
    app.process.send_signal(signal.SIGTERM)
    assert app.process.wait(30) == 0
    assert (text_of(app.dream.prose["scene-1"]), app.dream.deal) == ("ostatnie słowa", dream.deal)
    app.start().xdo("key", "ctrl+Return")
    wait_for(lambda: app.dream.game.current.drawn[:3] == dream.deal.deck[:3])


def test_a_kill_during_set_up_keeps_it_and_leaves_no_lock_in_the_way(app):
    app.start().xdo("key", "ctrl+Return", "type", "przed snem")
    wait_for(lambda: app.dream and text_of(app.dream.prose.get("dreamer", ())) == "przed snem")
    lines = app.dream.lines
    app.kill()
    app.start().xdo("key", "ctrl+Return")
    wait_for(lambda: app.dream.step is Step.JOURNEY)
    assert (app.dream.lines, text_of(app.dream.prose["dreamer"])) == (lines, "przed snem")


def test_nothing_is_written_outside_the_data_folder(app, private_home):
    resumed(app)
    app.xdo("type", "wrongg ")
    wait_for(lambda: "hunspell" in Path(f"/proc/{app.process.pid}/maps").read_text())
    app.xdo("key", "ctrl+shift+o")
    dialog = wait_for(lambda: app.xdo("search", "--onlyvisible", "--name", "Open a dream")).strip()
    app.xdo("windowfocus", "--sync", dialog, "key", "Escape")
    wait_for((app.shelf.data_folder / "QtProject.conf").exists)
    files = (path for path in private_home.rglob("*") if path.is_file())
    assert [path for path in files if ".cache" not in path.parts] == []  # The system's font cache.


def test_a_second_start_hands_its_file_to_the_first_window(app, tmp_path):
    first, other = resumed(app), finished(2)
    other.title = "Z pliku"
    (tmp_path / "inny.kocisen").write_bytes(archive.pack(Parcel(other, {})))
    app.xdo("type", "moje")
    wait_for(lambda: app.dream.words)
    app.run(tmp_path / "inny.kocisen")
    wait_for(lambda: "Z pliku" in app.xdo("getwindowname", app.window))
    assert (app.process.poll(), app.shelf.load(first.id)[0].words) == (None, 1)


def test_an_unusable_data_folder_is_explained_in_a_window(app):
    app.shelf.data_folder.parent.mkdir()
    app.shelf.data_folder.write_text("a file is in the way")
    app.start("--lang", "en")
    assert "cannot start" in app.xdo("getwindowname", app.window)
    app.xdo("key", "Return")
    assert app.process.wait(30) == 2
