import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from koci_sen_gui.cli import main
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.storage.shelf import Shelf
from tests.dreams import begun, finished

ROOT = Path(__file__).parent.parent


@pytest.fixture
def run(tmp_path, capsys):
    def run(*words):
        return main([*map(str, words), "--data-dir", str(tmp_path / "data")]), *capsys.readouterr()

    return run


@pytest.fixture
def dream(tmp_path):
    made = finished(language="pl")
    made.title = "Mój\nsen \x1b[31m"
    Shelf(tmp_path / "data").add(made, {})
    return made


def test_list(run, dream, tmp_path):
    woken = begun(2)
    woken.move(Choice.WAKE_NOW)
    for other in (woken.dream, begun(3).dream):
        Shelf(tmp_path / "data").add(other, {})
    status, out, _ = run("list", "--json")
    assert (status, [row["state"] for row in json.loads(out)]) == (0, ["playing", "woke", "ended"])
    assert json.loads(out)[2] == {
        "id": dream.id,
        "title": dream.title,
        "state": "ended",
        "words": 60,
    }
    assert (
        run("list", "--lang", "pl")[1].splitlines()[2]
        == f"{dream.id}  Mój sen  [31m  (wyśniony do końca, 60 słów)"
    )


def test_listing_an_empty_shelf_writes_nothing(run, tmp_path):
    assert run("list", "--json")[:2] == (0, "[]\n")
    assert not (tmp_path / "data").exists()


def test_export_by_id_and_by_file(run, dream, tmp_path):
    assert run("export", dream.id, tmp_path / "sen.kocisen")[0] == 0
    assert run("export", tmp_path / "sen.kocisen", tmp_path / "sen.md")[0] == 0
    assert "Zażółć gęślą jaźń in closing" in (tmp_path / "sen.md").read_text("utf-8")
    assert run("export", dream.id, tmp_path / "sen.PDF", "--paper", "letter")[0] == 0
    assert PdfReader(tmp_path / "sen.PDF").pages[0].mediabox[2:] == [612, 792]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["export", "nothing", "out.pdf"], "no dream “nothing”"),
        (["export", "..", "out.pdf"], "no dream"),
        (["export", "gone.kocisen", "out.pdf"], "no such file"),
        (["export", "ID", "out.txt"], "must end in"),
        (["export", "ID", ".pdf"], "must end in"),
        (["export", "ID", "out.md", "--booklet"], "Only a PDF"),
        (["export", "ID", "no/folder/out.pdf"], "no such file or folder"),
        (["export", "ID"], "missing arguments: OUT"),
        (["tables", "read", "gone.csv"], "gone.csv"),
        (["--seed", "x"], "not a whole number"),
        (["--lang", "pl", "list", "--what"], "nieznane argumenty"),
        (["gone.kocisen"], "no such file"),
    ],
)
def test_a_refusal_is_one_line_and_status_2(run, dream, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    status, out, error = run(*(dream.id if word == "ID" else word for word in words))
    assert (status, out, error.count("\n"), cause in error) == (2, "", 1, True), error


def app(*words, flags=(), **environment):
    command = [sys.executable, *flags, "-m", "koci_sen_gui", *map(str, words)]
    return subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )


@pytest.mark.parametrize("word", ["--help", "--version", "list"])
def test_quick_commands_never_import_qt(word):
    done = app(word, flags=("-X", "importtime"))
    assert (done.returncode, "koci_sen_gui.cli" in done.stderr, "PySide6" in done.stderr) == (
        0,
        True,
        False,
    )


def test_the_system_language_is_the_default():
    assert app("--help", LANGUAGE="", LC_ALL="pl_PL.UTF-8").stdout.startswith("użycie:")
    assert app("--help", LANGUAGE="de:fr").stdout.startswith("usage:")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_gets_a_plain_sentence():
    done = app(QT_QPA_PLATFORM="xcb", DISPLAY="", WAYLAND_DISPLAY="")
    assert (done.returncode, done.stderr.count("\n"), "no display" in done.stderr) == (2, 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems bundle Qt's libraries")
@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libxcb-cursor.so.0", "libxcb-cursor0")]
)
def test_a_missing_library_gets_the_command_that_installs_it(tmp_path, library, package):
    (tmp_path / library).write_text("not a library")
    done = app(QT_QPA_PLATFORM="xcb", DISPLAY="", LD_LIBRARY_PATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n"), f"apt install {package}" in done.stderr) == (
        2,
        1,
        True,
    )


def test_the_documented_example_runs():
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "formats.md").read_text("utf-8"), re.DOTALL
    )
    names = {}
    exec(example, names)
    assert (names["verdict"].won, names["verdict"].may_try_again) == (True, False)


def listed_into(output, folder):
    command = [sys.executable, "-m", "koci_sen_gui", "list", "--lang", "en", "--data-dir", folder]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    return done.returncode, done.stderr


def test_a_closed_pipe_is_no_fault(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert listed_into(pipe, tmp_path) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_is_not_blamed_on_the_data_folder(tmp_path):
    with Path("/dev/full").open("w") as full:
        status, said = listed_into(full, tmp_path)
    assert (status, said.count("\n"), "“stdout”" in said) == (2, 1, True)


def test_a_read_only_data_folder_is_named_as_the_cause(run, tmp_path, monkeypatch):
    (tmp_path / "data" / "app.lock").mkdir(parents=True)  # It cannot be written, even by root.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / "data")
    monkeypatch.setattr("koci_sen_gui.ui.system_check.has_display", lambda: False)
    status, _, err = run()
    assert (status, "The data folder is read-only" in err, "app.lock" in err) == (2, True, False)
