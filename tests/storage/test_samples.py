"""The samples of format 2 open whole, and the docs name all that is stored or offered."""

import json
import re
import tomllib
import zipfile
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from koci_sen_gui.cli import main
from koci_sen_gui.rules.moves import Choice, legal_moves
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.codec import encode
from koci_sen_gui.storage.settings import Settings, load_settings, save_settings, settings_problem
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.play import Play
from koci_sen_gui.tables import pack_file
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack
from tests.dreams import advance, begun

SAMPLES = Path(__file__).parents[1] / "samples"
DOCS = Path(__file__).parents[2] / "docs"
PACK = (SAMPLES / "pack-2.toml").read_bytes()


def stored_dream(number):
    with zipfile.ZipFile(SAMPLES / f"dream-{number}.kocisen") as sample:
        return json.loads(sample.read("dream.json"))


def keys_of(kind):
    """Of every class that is stored inside it, too."""

    def within(part):
        if isinstance(part, inspect.Field):
            yield part.name
        if isinstance(part, msgspec.Struct):
            part = msgspec.structs.astuple(part)
        for inner in part if isinstance(part, tuple) else ():
            yield from within(inner)

    return set(within(inspect.type_info(kind)))


def keys_in(stored):
    return set(re.findall(r'"(\w+)":', json.dumps(stored)))


def test_the_second_dream_format_opens_whole_and_can_be_finished():
    dream, pictures = archive.unpack(SAMPLES / "dream-2.kocisen", "sample")
    assert stored_dream(2).items() <= json.loads(encode(dream)).items()
    assert (len(pictures), dream.prose["scene-1"][1].size, len(dream.game.journey)) == (2, 50, 8)
    play = Play(dream, builtin_pack, set())
    while not dream.game.end:
        play.move(next(move for move in legal_moves(dream.game) if move is not Choice.WAKE_NOW))
    assert (dream.state, dream.telling(8, dream.game.current).beat) == ("ended", "climax")


def test_the_second_dream_format_makes_a_book(tmp_path):
    assert main(["export", str(SAMPLES / "dream-2.kocisen"), str(tmp_path / "sen.md")]) == 0
    book = (tmp_path / "sen.md").read_text("utf-8")
    assert all(words in book for words in ("Pani Łyżka", "Ćma", "mokra wełna", "![Mapa"))


def test_the_second_settings_format_opens_whole(tmp_path):
    stored = (SAMPLES / "settings-2.json").read_bytes()
    (tmp_path / "settings.json").write_bytes(stored)
    assert settings_problem(tmp_path) is None
    save_settings(tmp_path, load_settings(tmp_path))
    saved = json.loads((tmp_path / "settings.json").read_bytes())
    assert json.loads(stored).items() <= saved.items()


def test_the_second_pack_format_opens_whole_and_its_tale_is_told():
    pack = pack_file.decode(PACK, "sample")
    assert tomllib.loads(pack_file.encode(pack, "").decode()) == tomllib.loads(PACK.decode())
    dream = advance(begun(pack="harbour", find_pack=lambda _: pack, tale=True)).dream
    assert (dream.state, dream.tale) == ("ended", pack.tales["dark-lamps"])


def test_every_stored_key_is_in_a_sample():
    settings = json.loads((SAMPLES / "settings-2.json").read_bytes())
    in_packs = keys_in(tomllib.loads(PACK.decode()))
    assert keys_of(Settings) - keys_in(settings) == set()
    assert keys_of(Pack) - in_packs == set()
    assert keys_of(Dream) - keys_in([stored_dream(1), stored_dream(2)]) - in_packs == set()


@pytest.mark.parametrize(
    ("kind", "page"), [(Dream, "formats.md"), (Settings, "formats.md"), (Pack, "packs.md")]
)
def test_every_stored_key_is_in_the_docs(kind, page):
    code = " ".join(re.findall("`+([^`]+)`+", (DOCS / page).read_text("utf-8")))
    told_elsewhere = keys_of(Pack) if kind is Dream else set()
    assert keys_of(kind) - told_elsewhere - set(re.findall(r"\w+", code)) == set()


@pytest.mark.parametrize("command", [[], ["list"], ["export"], ["tables"]])
def test_every_flag_is_in_the_docs(command, capsys):
    with pytest.raises(SystemExit):
        main([*command, "--help"])
    flags = set(re.findall(r"--[\w-]+", capsys.readouterr().out))
    listed = set(re.findall(r"--[\w-]+", (DOCS / "formats.md").read_text("utf-8")))
    assert "--lang" in flags
    assert flags - listed == set()
