import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from koci_sen_gui.cli import main
from koci_sen_gui.i18n import Refusal, Translator
from koci_sen_gui.tables import pack_file
from koci_sen_gui.tables.importing.taking import taken
from koci_sen_gui.tables.pack import Pack

NAMES = st.sampled_from(["a.txt", "a.csv", "a.tsv", "a.md", "a.toml", "a.xlsx", "a"])
PIECES = [
    *'\n\n\n\n\n,,;;\t\t||"  -–.:#*`^\\\xad²٣',
    *("1", "2", "3", "11", "00", "0", "1-2", "6-4", "2-Jan", "1. ", "2. ", "- ", "|-|-|\n"),
    *("d6", "k66", "2d6", "d0", "Text", "text.pl", "Waga", "od", "do", "id", "table", "Opis"),
    *("A♥", "QS", "Hearts", "K", "(Hope 3)", "Fear", "1. Wren", "It rains."),
    *("card", "kind", "difficulty", "10H", "hope", "Żółw", "kot", "[[a|b]]", "sep=;", "# A"),
]
WORDS = st.text("abcżół ,;\"'|-", min_size=1, max_size=12).map(
    lambda text: f"Kot {text} może być mały."
)


def check_rows_or_refusal(read, content, name):
    try:
        found = read(content, name)
    except Refusal as refusal:
        assert name in Translator("pl").say(refusal.message)
        return
    assert found.tables or found.reading.about
    pack = Pack(1, {})
    for table in found.reading.tables:
        assert all(entry.text and 0 <= entry.low <= entry.high for entry in table.entries)
        pack = taken(pack, table, table.name)
    assert pack_file.decode(pack_file.encode(pack, name), name) == pack
    assert all(found.warnings)


@settings(max_examples=200)
@given(st.binary(max_size=200), NAMES)
def test_any_bytes_give_rows_or_a_refusal(read, content, name):
    check_rows_or_refusal(read, content, name)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), min_size=6, max_size=50).map("".join), NAMES)
def test_any_jumble_of_table_parts_gives_rows_or_a_refusal(read, content, name):
    check_rows_or_refusal(read, content, name)


@given(
    st.lists(st.tuples(st.integers(1, 9), WORDS), min_size=2, max_size=12),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16", "cp1250"]),
    st.booleans(),
)
def test_what_a_csv_writer_saves_is_read_back(read, rows, separator, encoding, swapped):
    expected, last = [], 0
    for weight, text in rows:
        expected.append((last + 1, last + weight, text))
        last += weight
    lines = [("Roll", "Result"), *((f"{a}-{b}", text) for a, b, text in expected)]
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(line[:: -1 if swapped else 1] for line in lines)
    found = read(out.getvalue().encode(encoding), "a.csv")
    assert (found.spans, found.warnings) == (expected, [])


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [("a.txt", "", "{n}. Row"), ("a.csv", "Roll,Text", "{n},Row"), ("a.md", "|A|\n|-|", "|Row|")],
)
def test_ten_thousand_rows_are_the_limit(read, name, header, row):
    lines = [header, *(row.format(n=n) for n in range(1, 10_002))]
    assert len(read("\n".join(lines[:-1]), name).rows) == 10_000
    with pytest.raises(Refusal, match="more than 10,000 rows"):
        read("\n".join(lines), name)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a" * (5 * 2**20 + 1), "larger than 5 MB"),
        (b"a\n" * 2_000_000, "10,000 rows"),
        (b"a" * 10_001, "10,000 characters"),
        (b" \n\n", "no rows"),
        (b"| |\n|-|", "no rows"),
        (b"%PDF-1.7 ...", "copy the table"),
        (b"<!DOCTYPE html><table>", "copy the table"),
        (bytes(range(256)), "copy the table"),
    ],
    ids=range(8),
)
def test_refusals_name_their_cause(read, content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)


def test_the_command_prints_rows_and_warns_on_stderr(tmp_path, capsys):
    (tmp_path / "pogoda.csv").write_text("k3;Wynik\n1;Mgła\n3;Śnieg", "cp1250")
    assert main(["--lang", "pl", "tables", "read", str(tmp_path / "pogoda.csv")]) == 0
    out, err = capsys.readouterr()
    rows = [{"from": 1, "to": 1, "text": "Mgła"}, {"from": 3, "to": 3, "text": "Śnieg"}]
    assert json.loads(out) == [{"name": "pogoda", "rows": rows}]
    assert err == "koci-sen: Wiersz 3: luka przy „Śnieg”: żaden wiersz nie obejmuje 2.\n"
    assert main(["tables", "read", str(tmp_path / "gone.csv")]) == 2
    assert "no such file" in capsys.readouterr().err
