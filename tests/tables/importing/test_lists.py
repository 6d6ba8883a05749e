import pytest

from koci_sen_gui.tables.importing import read_file

CLEAN = [(1, 2, "Fog"), (3, 3, "Warm rain"), (4, 6, "Snow, in July")]


@pytest.mark.parametrize("dash", [*"-‐‑‒–—−", " - ", " – ", "--", " to ", " do ", ".."])
@pytest.mark.parametrize("mark", [" ", ". ", ") ", ": ", "\t", " – ", "\xa0", ".\t", "\n", " | "])
def test_ranges_take_any_dash_and_any_mark(read, dash, mark):
    found = read(f"1{dash}2{mark}Fog\n3{mark}Warm rain\n4{dash}6{mark}Snow, in July\n")
    assert (found.spans, found.warnings, found.weights) == (CLEAN, [], [2, 1, 3])


@pytest.mark.parametrize(
    "heading",
    [
        "Weather (d6)",
        "Weather [k6]:",
        "d6 Weather",
        "K6 Weather",
        "Weather\n\n1k6",
        "# Weather",
        "Weather\nd6 Result",
        "Weather\n=======",
        "Weather\nRzut Wynik",
    ],
)
def test_a_heading_names_the_table(read, heading):
    found = read(f"{heading}\n1-2 Fog\n3 Warm rain\n4-6 Snow, in July")
    assert (list(found.tables), found.spans, found.warnings) == (["Weather"], CLEAN, [])


@pytest.mark.parametrize("bullet", ["", "- ", "* ", "•\t", "•", "– "])
def test_a_plain_list_keeps_rows_that_begin_with_numbers(read, bullet):
    rows = ["A key", "3 blind mice", "d6 goblins", "Salt, pepper; ink", "7 dwarfs", "Name"]
    found = read("\r\n".join(bullet + row for row in rows))
    assert found.spans == [(n, n, row) for n, row in enumerate(rows, 1)]
    assert not found.warnings


@pytest.mark.parametrize(
    ("last", "span"), [("91-00", (91, 100)), ("91–100", (91, 100)), ("91+", (91, 100))]
)
def test_00_is_a_hundred(read, last, span):
    found = read(f"d100\n01-90 Nothing\n{last} A whale")
    assert (found.spans, found.warnings) == ([(1, 90, "Nothing"), (*span, "A whale")], [])
    assert read("01-99 Nothing\n00 A whale").spans[1] == (100, 100, "A whale")


def test_a_table_may_count_from_zero(read):
    found = read("d100\n00-49 Left\n50-99 Right")
    assert (found.weights, found.warnings) == ([50, 50], [])


@pytest.mark.parametrize("heading", ["", "d66\n", "Rzeczy (k66)\n", "2k6\n"])
def test_d66_has_36_results_and_no_gaps(read, heading):
    found = read(f"{heading}11-16 A\n21-33 B\n34 C\n35-66 D")
    assert (found.weights, found.warnings) == ([6, 9, 1, 20], [])


def test_a_gap_in_d66_is_named(read):
    assert read("d66\n11-16 A\n23-66 B").warnings == [
        "Row 3: there is a gap next to “B”: no row has 21–22."
    ]


def test_two_dice_keep_their_odds(read):
    found = read("2d6\n2 Rare\n3-6 Low\n7 Common\n8-12 High")
    assert (found.weights, found.warnings) == ([1, 14, 6, 15], [])


def test_wrapped_lines_join_their_row(read):
    found = read(
        "1. A hall with\n12 doors and\nAunt Kettle\n2. A ﬂooded lan\xad\nding with\n3 boats\n\n"
        "3. czarno-\n-biały kot\n4. The year\n1999 again"
    )
    assert found.texts == [
        "A hall with 12 doors and Aunt Kettle",
        "A flooded landing with 3 boats",
        "czarno-biały kot",
        "The year 1999 again",
    ]
    assert not found.warnings


def test_what_is_doubtful_in_a_pdf_is_named(read):
    found = read("1 A hall with\n12 doors\n2 Stara la-\ntarnia.\n\n47\nThe Big Book\n3 Rain")
    assert found.texts == ["A hall with 12 doors", "Stara latarnia.", "Rain"]
    assert sorted(found.warnings) == [
        "Row 2: “12 doors” is taken as the rest of the row above.",
        "Row 4: a word split across two lines is joined as “latarnia.”.",
        "Row 6: “47” belongs to no row and is left out.",
        "Row 7: “The Big Book” belongs to no row and is left out.",
    ]


def test_plain_lists_wrap_too(read):
    long = "A staircase that goes on climbing long after the"
    found = read(f"{long}\nhouse has ended\nA key\nA bell")
    assert found.texts == [f"{long} house has ended", "A key", "A bell"]
    assert len(found.warnings) == 1
    assert read("• A key\n  of ice\n• A bell").texts == ["A key of ice", "A bell"]


@pytest.mark.parametrize(
    "text",
    [
        "1 A  4 D\n2 B  5 E\n3 C  6 F",
        "1. A 2. B 3. C 4. D 5. E 6. F",
        "1 A 4 D\n2 B 5 E\n3 C 6 F",
        "1\tA\t4\tD\n2\tB\t5\tE\n3\tC\t6\tF",
        "1. A\n1. B\n1. C\n1. D\n1. E\n1. F",
        "⚀ A\n⚁ B\n⚂ C\n⚃ D\n⚄ E\n⚅ F",
        "1. A 2. B\n3. C\n4. D\n5. E\n6. F",
    ],
)
def test_columns_and_run_on_lines_unfold(read, text):
    found = read(text)
    assert (found.spans, found.warnings) == ([(n, n, t) for n, t in enumerate("ABCDEF", 1)], [])


@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_several_tables_in_one_list(read, between):
    found = read(f"Cats\n1. Tom\n2. Old and\nwise{between}Dogs\n1. Rex\n2. Azor")
    assert {name: [row["text"] for row in rows] for name, rows in found.tables.items()} == {
        "Cats": ["Tom", "Old and wise"],
        "Dogs": ["Rex", "Azor"],
    }


def test_gaps_and_overlaps_are_named_and_every_row_stays(read):
    found = read("d10\n1-2 A\n4-6 B\n6 C\n8-7 D")
    assert found.spans == [(1, 2, "A"), (4, 6, "B"), (6, 6, "C"), (7, 8, "D")]
    assert found.warnings == [
        "Row 5: “8-7” runs backwards and is read as 7–8.",
        "Row 3: there is a gap next to “B”: no row has 3.",
        "Row 4: “C” overlaps “B” in row 3: both have 6.",
        "Row 5: there is a gap next to “D”: no row has 9–10.",
    ]


@pytest.mark.parametrize(
    "rows",
    [
        ["A sword (1d8)", "A rope", "A club (1d6)", "A cup"],
        ["Kot", "Pies", "1 mysz", "2 sowy", "Lis", "Wilk", "Sowa"],
        ["1-eyed Tom", "3-legged Rex", "Azor"],
        ["Ada, 3", "Ben, no", "Cy, 1"],
    ],
)
def test_a_plain_list_is_not_mistaken_for_anything_else(read, rows):
    found = read("\n".join(rows))
    assert (found.texts, found.warnings) == (rows, [])


def test_a_possible_footer_is_named(read):
    assert read("1—Fog\n2—Rain\nPrinted in Poland").warnings == [
        "Row 3: “Printed in Poland” is taken as the rest of the row above."
    ]


def test_a_list_may_count_down(read):
    found = read("3. C\n2. B\n1. A")
    assert (found.spans, found.warnings) == ([(3, 3, "C"), (2, 2, "B"), (1, 1, "A")], [])


@pytest.mark.parametrize("word", ["or", "and", "lub", "albo", "i"])
def test_two_numbers_joined_by_a_word_are_one_row(read, word):
    found = read(f"1 {word} 2 Fog\n3 {word} 4 Rain\n5 {word} 6 Snow")
    assert found.spans == [(1, 2, "Fog"), (3, 4, "Rain"), (5, 6, "Snow")]


@pytest.mark.parametrize(("less", "more"), [("or less", "or more"), ("lub mniej", "lub więcej")])
@pytest.mark.parametrize(("die", "lowest"), [("d12", 1), ("2d6", 2)])
def test_an_open_range_runs_to_the_end_of_the_dice(read, less, more, die, lowest):
    found = read(f"{die}\n4 {less} Fog\n5-9 Rain\n10 {more} Snow")
    assert found.spans == [(lowest, 4, "Fog"), (5, 9, "Rain"), (10, 12, "Snow")]
    assert found.warnings == []


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "01-50% rain\n51-99% sun\n100% hail",
            [(1, 50, "rain"), (51, 99, "sun"), (100, 100, "hail")],
        ),
        ("25% rain\n75% sun", [(1, 1, "25% rain"), (2, 2, "75% sun")]),
    ],
)
def test_a_range_may_end_in_per_cent(tmp_path, text, rows):
    (tmp_path / "weather.txt").write_text(text)
    (table,) = read_file(tmp_path / "weather.txt").as_json()
    assert [(row["from"], row["to"], row["text"]) for row in table["rows"]] == rows
