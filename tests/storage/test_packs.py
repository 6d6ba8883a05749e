import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.rules import Kind
from koci_sen_gui.storage.packs import Packs, new_pack_id
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from koci_sen_gui.tables.pack_file import decode, encode

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-1.toml"
EMPTY, MINE = Pack(1, {}), Pack(1, typed("Mój"), scenes={"2C": Scene(Kind.FEAR)})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "Łukasz Żółć" / "packs").mkdir(parents=True)
    return tmp_path / "Łukasz Żółć" / "packs"


@pytest.fixture
def packs(folder):
    return Packs(folder.parent)


def test_a_pack_in_format_1_opens_and_is_written_the_same(packs, folder):
    (folder / "harbour.toml").write_bytes(SAMPLE.read_bytes())
    pack = packs.find("harbour")
    assert pack.scenes["10H"].difficulty == 4
    assert pack.tables["Pogoda w porcie"]["fog"] == Row(typed("Mgła"), weight=3)
    assert tomllib.loads(encode(pack, "").decode()) == tomllib.loads(SAMPLE.read_text("utf-8"))


def test_a_saved_pack_is_found_at_once_and_after_a_restart(packs, folder):
    assert (packs.own(), packs.find("my-book")) == ([], EMPTY)
    for pack in (MINE, builtin_pack("wonder")):
        packs.save("my-book", pack)
        assert packs.find("my-book") == Packs(folder.parent).find("my-book") == pack
    assert packs.own() == ["my-book"]


@given(st.text().filter(str.strip), st.text().filter(str.strip), st.text())
def test_any_words_and_names_survive_the_file(words, table, row_id):
    pack = Pack(1, typed(words), tables={table: {row_id: Row(typed(words))}})
    assert decode(encode(pack, ""), "") == pack


@pytest.mark.parametrize(
    "pack_id", ["../outside", "..", "", "a/b", "a\\b", "nul", "a\0", "x" * 999]
)
def test_an_id_is_never_a_path(packs, folder, pack_id):
    (folder.parent / "outside.toml").write_bytes(SAMPLE.read_bytes())
    assert packs.find(pack_id) == EMPTY
    with pytest.raises(Refusal):
        packs.save(pack_id, MINE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "at format"),
        ("format = 1\nname.en = 'cut", "not valid TOML"),
        ("format = 1\n\nname = = 2", "line 3"),
        ("format = 1\n[scenes.2H]\nkind = 'hope'", "at scenes.2H.difficulty"),
        ("format = 1\n[scenes.2H]\nkind = 'luck'", "at scenes.2H.kind"),
        ("format = 1\n[scenes.1Z]\nkind = 'fear'", "“1Z” is not a card"),
        ("format = 1\n[tables.ally.a]\ntext.en = ' '", "ally.a has no text"),
        ("format = 1\n[tables.ally.a]\ntext.en = 'A'\nweight = 0", "at tables.ally.a.weight"),
        ("format = 1\n" + "a." * 100_000 + "a = 1", "not valid TOML"),
        ("format = 1\na = " + "[" * 100_000, "not valid TOML"),
    ],
    ids=range(10),
)
def test_a_damaged_pack_is_named_and_kept(packs, folder, content, cause):
    (folder / "my-book.toml").write_text(content, "utf-8")
    assert (packs.find("my-book"), packs.own()) == (EMPTY, [])
    assert cause in str(packs.problems()[0])
    packs.save("my-book", MINE)
    assert packs.find("my-book") == MINE
    assert (folder / "removed" / "my-book-1.toml").read_text("utf-8") == content


def test_a_pack_from_a_newer_release_is_left_untouched(packs, folder):
    (folder / "my-book.toml").write_text("format = 3\nnovelty = 1")
    with pytest.raises(Refusal, match="newer release"):
        packs.save("my-book", MINE)
    assert (folder / "my-book.toml").read_text() == "format = 3\nnovelty = 1"


def test_what_could_not_be_read_back_is_not_saved(packs):
    packs.save("mine", MINE)
    with pytest.raises(Refusal, match="no text"):
        packs.save("mine", Pack(1, {}, tables={"ally": {"a": Row({})}}))
    with pytest.raises(Refusal):
        packs.save("wonder", MINE)
    assert packs.find("mine") == MINE


def test_a_removed_pack_is_gone_but_its_file_is_kept(packs, folder):
    pack_id = new_pack_id()
    packs.save(pack_id, MINE)
    packs.remove(pack_id)
    assert (packs.own(), packs.find(pack_id)) == ([], EMPTY)
    assert [decode(path.read_bytes(), "") for path in (folder / "removed").iterdir()] == [MINE]
