import zipfile
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Kind
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.editing import table_named, tidy, with_scenes
from koci_sen_gui.tables.importing import read_file
from koci_sen_gui.tables.importing.taking import suggested_table, taken
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from koci_sen_gui.tables.spreadsheet import to_spreadsheet

TRAPS = [
    *("=1+1", "+48 600", "-x", "@home", "{=A1}", "1-2", "2-Jan", "007", "1e5", "TRUE", "'a", "1"),
    *("https://example.com", "<r>x</r>", "<b>&amp;", "_x000A_", "a\nb", "a  b", "Text", "d6", "🐈"),
    *("Table", "Weight", "Row id", "1. a", "10H", "Allies", "Koci sen", "format", "Card"),
]
WORDS = st.sampled_from(TRAPS) | st.text(max_size=8).map(tidy).map(tidy).filter(bool)
TEXTS = st.lists(st.tuples(st.sampled_from(["und", "pl", "en", "de"]), WORDS), max_size=3).map(dict)
ROWS = st.builds(Row, TEXTS.filter(bool), TEXTS, st.integers(1, 1_000_000))
SCENES = st.builds(Scene, st.just(Kind.FEAR), title=TEXTS, with_ally=TEXTS) | st.builds(
    Scene, st.just(Kind.HOPE), st.integers(1, 10), situation=TEXTS
)
PACKS = st.builds(
    Pack,
    st.just(1),
    TEXTS,
    line=TEXTS,
    scenes=st.dictionaries(st.sampled_from(["AS", "10H", "QD"]), SCENES),
    tables=st.dictionaries(
        WORDS.map(table_named) | st.just("cat_name"),
        st.dictionaries(WORDS, ROWS, min_size=1, max_size=4),
        max_size=3,
    ),
)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("export") / "pack.xlsx"


def check_round_trip(pack, file, language):
    file.write_bytes(to_spreadsheet(pack, Translator(language)))
    reading = read_file(file)
    back = reading.about
    for found in reading.tables:
        back = taken(back, found, suggested_table(found, reading))
    assert (back, reading.warnings) == (pack, [])
    assert [list(rows) for rows in back.tables.values()] == [list(r) for r in pack.tables.values()]


@pytest.mark.parametrize("pack_id", BUILTIN_PACKS)
@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_shipped_pack_imports_back_unchanged(file, pack_id, language):
    check_round_trip(builtin_pack(pack_id), file, language)


@given(PACKS, st.sampled_from(["pl", "en"]))
def test_any_pack_imports_back_unchanged(file, pack, language):
    check_round_trip(with_scenes(pack, {}), file, language)


def test_no_cell_is_a_formula_a_date_or_a_link(file):
    rows = {f"r{n}": Row(typed(trap), typed(trap)) for n, trap in enumerate(TRAPS)}
    pack = replace(Pack(1, typed("=A1")), tables={"=B2": rows})
    check_round_trip(pack, file, "en")
    with zipfile.ZipFile(BytesIO(file.read_bytes())) as archive:
        sheet = archive.read("xl/worksheets/sheet2.xml").decode()
        assert 'numFmtId="49"' in archive.read("xl/styles.xml").decode()
    assert "<f" not in sheet
    assert "hyperlink" not in sheet
    assert sheet.count('t="s"') == 5 + 4 * len(TRAPS)
