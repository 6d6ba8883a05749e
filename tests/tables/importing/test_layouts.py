"""One table gives the same rows, however it is laid out."""

import pytest

from koci_sen_gui.i18n import Refusal

BIRDS = ["Wren", "Rook", "Swift", "Heron", "Finch", "Owl"]


def markdown(sheet):
    header, *rows = (f"| {line.replace(',', ' | ')} |" for line in sheet.split("\n"))
    return "\n".join([header, "|-" * (header.count("|") - 1) + "|", *rows])


@pytest.fixture(params=["csv", "tabs", "markdown"])
def sheet(request, read):
    return {
        "csv": lambda text: read(text, "a.csv"),
        "tabs": lambda text: read(text.replace(",", "\t")),
        "markdown": lambda text: read(markdown(text), "a.md"),
    }[request.param]


def texts(found):
    return {name: [row["text"] for row in rows] for name, rows in found.tables.items()}


@pytest.mark.parametrize(
    "text",
    [
        ",,,,,\n1,Wren,3,Swift,5,Finch\n2,Rook,4,Heron,6,Owl",
        "1,Wren,3,Swift,5,Finch\n2,Rook,4,Heron,6,Owl",
        "1,Wren,2,Rook\n3,Swift,4,Heron\n5,Finch,6,Owl",
        "1,Wren,5,Finch\n2,Rook,6,Owl\n3,Swift,,\n4,Heron,,",
        "d6,Bird,,\n1,Wren,4,Heron\n2,Rook,5,Finch\n3,Swift,6,Owl",
        "Luck,Bird,Luck,Bird\n1,Wren,4,Heron\n2,Rook,5,Finch\n3,Swift,6,Owl",
        "1. Wren,4. Heron\n2. Rook,5. Finch\n3. Swift,6. Owl",
        "1) Wren,2) Rook\n3) Swift,4) Heron\n5) Finch,6) Owl",
        "Bird\n1. Wren\n2. Rook\n3. Swift\n4. Heron\n5. Finch\n6. Owl",
        "1,2,3,4,5,6\nWren,Rook,Swift,Heron,Finch,Owl",
        "d6,1,2,3,4,5,6\nBird,Wren,Rook,Swift,Heron,Finch,Owl",
        "1,2,3\nWren,Rook,Swift\n4,5,6\nHeron,Finch,Owl",
        "k6,1,2,3\nPtak,Wren,Rook,Swift\nk6,4,5,6\nPtak,Heron,Finch,Owl",
        "1,2,3,4,5\nWren,Rook,Swift,Heron,Finch\n6,,,,\nOwl,,,,",
    ],
)
def test_folded_and_sideways_tables_are_set_upright(sheet, text):
    found = sheet(text)
    assert found.rows == [{"from": n, "to": n, "text": t} for n, t in enumerate(BIRDS, 1)]
    assert not found.warnings


def test_a_sideways_table_keeps_its_ranges_and_details(sheet):
    found = sheet("d8,1-3,4-7,8\nBird,Wren,Rook,Owl\nMood,shy,loud,wise")
    assert found.rows[1] == {"from": 4, "to": 7, "text": "Rook", "mood": "loud"}
    assert (found.weights, found.warnings) == ([3, 4, 1], [])


@pytest.mark.parametrize(
    "text",
    ["1,A,5,E\n2,B,6,F\n3,C,8,G\n4,D,9,H", "1,2,3,4,5,6,8,9\nA,B,C,D,E,F,G,H"],
)
def test_a_gap_is_named_in_any_layout(sheet, text):
    found = sheet(text)
    assert found.texts == list("ABCDEFGH")
    assert [warning[-14:] for warning in found.warnings] == [" no row has 7."]


@pytest.mark.parametrize(
    "text",
    [
        "Bird,Item\n1. Wren,1. a key\n2. Rook,2. a cup\n3. Owl,",
        "Bird,Item\n1 Wren,1 a key\n2 Rook,2 a cup\n3 Owl,",
        ",Bird,,Item\n1,Wren,1,a key\n2,Rook,2,a cup\n3,Owl,,",
    ],
)
def test_columns_that_each_count_from_one_are_tables(sheet, text):
    found = sheet(text)
    assert texts(found) == {"Bird": ["Wren", "Rook", "Owl"], "Item": ["a key", "a cup"]}
    assert not found.warnings


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("d2,Bird,Price,Coin\n1,Wren,10,tin\n2,Rook,25,gold", {"price": "10", "coin": "tin"}),
        ("d2,Bird,Brings\n1,Wren,1 twig\n2,Rook,2 rings", {"brings": "1 twig"}),
        ("Bird,Brings\nWren,7 twigs\nRook,2 rings", {"brings": "7 twigs"}),
        ("Bird,2020,2021\nWren,few,many\nRook,none,few", {"2020": "few", "2021": "many"}),
    ],
)
def test_other_numbers_do_not_make_a_layout(read, text, first):
    assert read(markdown(text), "a.md").rows[0] == {"from": 1, "to": 1, "text": "Wren"} | first


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize("rows", ["1. Wren\n2. Rook", "- Wren\n- Rook"])
def test_prose_before_a_table_is_neither_a_table_nor_its_name(read, name, rows):
    found = read(f"# My tables\n\nI roll on these when stuck.\n\n## Birds (d2)\n\n{rows}", name)
    assert texts(found) == {"Birds": ["Wren", "Rook"]}


def test_prose_before_a_plain_list_is_named(read):
    found = read("I roll on these when stuck.\n\nBirds:\nWren\nRook")
    assert texts(found) == {"Birds": ["Wren", "Rook"]}
    assert found.warnings == [
        "Row 1: “I roll on these when stuck.” belongs to no row and is left out."
    ]


def test_prose_between_the_tables_of_a_sheet_is_named(read):
    found = read("d2,Bird\n1,Wren\n2,Rook\nNow for towns.\nd2,Cat\n1,Tom\n2,Mru", "a.csv")
    assert texts(found) == {"Bird": ["Wren", "Rook"], "Cat": ["Tom", "Mru"]}
    assert found.warnings == ["Row 4: “Now for towns.” belongs to no row and is left out."]


def test_a_band_of_numbers_with_nothing_under_it_is_named(sheet):
    found = sheet("1,2\nWren,Rook\n3,4\n5,6\nFinch,Owl")
    assert found.texts == ["Wren", "Rook", "Finch", "Owl"]
    assert [warning.split(": ")[1][:15] for warning in found.warnings] == [
        "“3” has no text",
        "“4” has no text",
    ]


def test_a_sideways_table_without_cells_is_named(read):
    assert "lies sideways" in read("1-2 3-5 6\nWren Rook Owl").warnings[0]


def test_bare_lines_beside_a_table_are_taken_or_named(read):
    found = read(
        "# Birds\n|Bird|\n|-|\n|Wren|\n# Cats\nTom\nMru\n"
        "# Omens\nIt rains.\nIt snows.\nIt thaws.\n# Notes\nOne thought.\n\nAnother.",
        "a.md",
    )
    omens = ["It rains.", "It snows.", "It thaws."]
    assert texts(found) == {"Birds": ["Wren"], "Cats": ["Tom", "Mru"], "Omens": omens}
    assert [warning[:7] for warning in found.warnings] == ["Row 13:", "Row 15:"]


@pytest.mark.parametrize("rows", ["2-6. Low\n7-12. High", "|||\n|-|-|\n|2-6|Low|\n|7-12|High|"])
def test_the_dice_in_a_notes_heading_give_the_odds(read, rows):
    found = read(f"## Tide (2d6)\n\n{rows}", "a.md")
    assert (list(found.tables), found.weights, found.warnings) == (["Tide"], [15, 21], [])


@pytest.mark.parametrize("link", ["`dice: [[Lists#^birds]]`", "`dice: [[My/Lists^birds]]`"])
def test_a_roll_on_another_table_keeps_that_tables_name(read, link):
    assert read(f"|d1|Who|\n|-|-|\n|1|two {link}|", "a.md").texts == ["two birds"]


@pytest.mark.parametrize("text", ['{"rows": []}', '[\n {"text": "A"}]', '["A", "B"]', '[["A"]]'])
@pytest.mark.parametrize("name", ["a.json", "a.txt"])
def test_json_is_refused_by_name(read, text, name):
    with pytest.raises(Refusal, match="is JSON"):
        read(text, name)
