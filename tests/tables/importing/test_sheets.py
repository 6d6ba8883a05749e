import pytest

TEXTS = ["Zażółć gęślą jaźń", "Śnieg, źrebię; ćma", "Mówi „dość”"]
CLEAN = [(1, 2, TEXTS[0]), (3, 3, TEXTS[1]), (4, 6, TEXTS[2])]
LINES = ["k6|Wynik", f"1-2|{TEXTS[0]}", f'3|"{TEXTS[1]}"', f"4-6|{TEXTS[2]}"]
SHEET = "\n".join(LINES)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_any_usual_separator_and_encoding(read, separator, name, encoding):
    found = read(SHEET.replace("|", separator).replace("\n", "\r\n").encode(encoding), name)
    assert (found.spans, found.warnings) == (CLEAN, [])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [(name, "Zażółć gęślą jaźń") for name in ("iso8859-2", "cp852", "mac-latin2")]
    + [("cp1252", "Crème à la façon de Noël"), ("iso8859-2", "Śpiący książę")],
)
def test_a_rarer_encoding_is_read_and_named(read, encoding, text):
    found = read(f"d2;Text\n1-2;{text}".encode(encoding), "a.csv")
    assert found.texts == [text]
    assert encoding in found.warnings[0]


@pytest.mark.parametrize(
    "lines",
    [
        ["Pogoda||", "||", *LINES],
        ["Pogoda, czyli aura", "", *LINES],
        ["sep=;", *LINES],
        ["", LINES[0], "|", LINES[1], "", *LINES[2:], "|", "|"],
        [f"|{line}||" for line in LINES],
        ["|".join(reversed(line.split("|"))) for line in LINES],
        [" RZUT | TEKST ", *LINES[1:]],
        ["Kostka losu|Pogoda", *LINES[1:]],
        LINES[1:],
        [*LINES[:2], LINES[0], *LINES[2:]],
        [LINES[0], f'="1-2"|{TEXTS[0]}', f'3,00| "{TEXTS[1]}" ', f"'4-6|{TEXTS[2]}"],
        ["Do|Tekst|Od", f"2|{TEXTS[0]}|1", f'|"{TEXTS[1]}"|3', f"6|{TEXTS[2]}|4"],
        ["Waga|Tekst", f"2|{TEXTS[0]}", f'|"{TEXTS[1]}"', f"3|{TEXTS[2]}"],
    ],
)
def test_an_ordinary_sheet_reads_as_a_clean_one(read, lines):
    found = read("\n".join(lines).replace("|", ";"), "a.csv")
    assert found.tables == {"a": [{"from": a, "to": b, "text": text} for a, b, text in CLEAN]}
    assert not found.warnings


def test_empty_rows_do_not_count_towards_the_limit(read):
    assert read(SHEET.replace("|", ";") + "\n;" * 200_000, "a.csv").spans == CLEAN


def test_one_column_keeps_its_commas(read):
    rows = ["a red, wet door", "a tall, thin man", "ink, mostly"]
    assert read("\n".join(["Tekst", *rows]), "a.csv").texts == rows
    assert read("\n".join(f'"{row}"' for row in rows), "a.csv").texts == rows


def test_columns_hold_around_an_empty_cell_and_the_gap_and_overlap_are_named(read):
    found = read("d8,Name,Mood,Hat\n1-2,Owl,,tall\n4-5,Fox,sly,\n5-7,Elk,shy,red\n8,,sad,", "a.csv")
    assert found.rows == [
        {"from": 1, "to": 2, "text": "Owl", "hat": "tall"},
        {"from": 4, "to": 5, "text": "Fox", "mood": "sly"},
        {"from": 5, "to": 7, "text": "Elk", "mood": "shy", "hat": "red"},
    ]
    assert found.warnings == [
        "Row 3: there is a gap next to “Fox”: no row has 3.",
        "Row 4: “Elk” overlaps “Fox” in row 3: both have 5.",
        "Row 5: “8 sad” has no text and is left out.",
    ]


@pytest.mark.parametrize(
    "dates",
    [
        ("2-Jan", "4-Mar"),
        ("01.lut", "03.kwi"),
        ("Jan-02", "Mar-04"),
        ("1/2/2025", "3/4/2025"),
        ("2025-02-01", "2025-04-03"),
        ("01.02.2025", "03.04.2025"),
        ("45689", "45750"),
    ],
)
def test_ranges_turned_into_dates_are_repaired_aloud(read, dates):
    found = read(f"d6;Text\n{dates[0]};A\n{dates[1]};B\n5;C\n6;D", "a.csv")
    assert found.spans == [(1, 2, "A"), (3, 4, "B"), (5, 5, "C"), (6, 6, "D")]
    assert [warning[:6] for warning in found.warnings] == ["Row 2:", "Row 3:"]
    assert dates[1] in found.warnings[1]
    assert "3–4" in found.warnings[1]


def test_a_month_and_year_is_repaired_too(read):
    found = read("d100;Text\n10-Jan;A\nlis.40;B\n41-99;C\n0;D", "a.csv")
    assert found.spans == [(1, 10, "A"), (11, 40, "B"), (41, 99, "C"), (100, 100, "D")]


def test_a_date_that_its_neighbours_do_not_settle_is_named(read):
    found = read("d6;Text\n1;A\n9-Aug;B\n2-6;C", "a.csv")
    assert (found.texts, found.weights) == (["A", "B", "C"], [1, 1, 5])
    assert found.warnings[0].startswith(
        "Row 3: “9-Aug” is a date, and the neighbouring rows do not"
    )


def test_stray_quotes_and_separators_swallow_nothing(read):
    found = read('d4,Text\n1,"Open\n2,"Hi" she says\n3,red, wet\n4,"two\nlines"', "a.csv")
    assert found.texts == ['"Open', '"Hi" she says', "red, wet", "two\nlines"]
    assert [warning[:6] for warning in found.warnings] == ["Row 2:", "Row 4:"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Cats,\nd2,Text\n1,Tom\n2,Mru\n,\nDogs,\nd2,Text\n1,Rex\n2,Azor",
        "d2,Cats,,d2,Dogs\n1,Tom,,1,Rex\n2,Mru,,2,Azor",
        "d2,Cats\n1,Tom\n2,Mru\nd2,Dogs\n1,Rex\n2,Azor",
        "Table,Text\nCats,Tom\n,Mru\nDogs,Rex\nDogs,Azor",
    ],
)
def test_several_tables_on_one_sheet(read, sheet):
    found = read(sheet, "a.csv")
    texts = {name: [row["text"] for row in rows] for name, rows in found.tables.items()}
    assert (texts, found.warnings) == ({"Cats": ["Tom", "Mru"], "Dogs": ["Rex", "Azor"]}, [])


def test_a_grid_of_six_by_six_is_a_d66(read):
    lines = [",".join([str(a), *(f"r{a}{b}" for b in range(1, 7))]) for a in range(1, 7)]
    for corner in ("d66", ""):
        found = read("\n".join([f"{corner},1,2,3,4,5,6", *lines]), "a.csv")
        assert (len(found.rows), found.spans[7], found.warnings) == (36, (22, 22, "r22"), [])


def test_a_column_of_ages_is_not_the_die(read):
    assert read("Name,Age\nAda,40\nBen,7", "a.csv").rows == [
        {"from": 1, "to": 1, "text": "Ada", "age": "40"},
        {"from": 2, "to": 2, "text": "Ben", "age": "7"},
    ]


SCENES = [
    {"card": "10H", "title": "Prom", "situation": "Pada.", "challenge": "Płyń."}
    | {"kind": "hope", "difficulty": 4},
    {"card": "AS", "title": "Most", "situation": "Wieje.", "challenge": "Idź."}
    | {"kind": "strength", "difficulty": None},
]


@pytest.mark.parametrize(
    "sheet",
    [
        "card;title;situation;challenge;kind;difficulty\n"
        "10H;Prom;Pada.;Płyń.;hope;4\nAS;Most;Wieje.;Idź.;strength;",
        "Moje sceny\n\nTRUDNOŚĆ;Rodzaj;Wyzwanie;Sytuacja;Tytuł;Karta\n"
        "4,0;Nadzieja;Płyń.;Pada.;Prom;dziesiątka kier\n–;SIŁA;Idź.;Wieje.;Most;as pik",
        "Kolor;Figura;Nazwa;Opis;Cel;Typ\n"
        "kier;10;Prom;Pada.;Płyń.;Wyzwanie Nadziei (4)\n♠;As;Most;Wieje.;Idź.;sila",
    ],
)
def test_scenes_in_polish_or_english(read, sheet):
    found = read(sheet, "a.csv")
    assert (found.rows, found.warnings) == (SCENES, [])


def test_further_scene_columns_give_further_keys(read):
    found = read("Card,Kind,Situation,situation.pl,Won\nq♣,Fear,Rain.,Pada.,Who?", "a.csv")
    assert found.rows[0].items() >= {"situation": "Rain.", "situation.pl": "Pada."}.items()
    assert found.reading.tables[0].scenes["QC"].scene.won == {"und": "Who?"}


def test_each_doubtful_scene_is_named(read):
    rows = "2H,hope,,a\n2H,fear,,b\nDK,fear,,c\n3H,luck,,d\n4H,hope,11,e\n5S,,,f\n6C,fear,3,g"
    found = read(f"card,kind,difficulty,title\n{rows}", "a.csv")
    assert [row["title"] for row in found.rows] == ["a", "f", "g"]
    causes = ["no difficulty", "in row 2", "“DK”", "“luck”", "“11”", "no kind", "only Hope"]
    for row, (warning, cause) in enumerate(zip(found.warnings, causes, strict=True), 2):
        assert warning.startswith(f"Row {row}:")
        assert cause in warning


@pytest.mark.parametrize("heading", ["Pogoda (k6)", "What you see:"])
def test_one_column_loses_a_heading_with_a_die_or_a_colon(read, heading):
    found = read(f"{heading}\nFog\nRain\nSnow", "a.csv")
    assert found.texts == ["Fog", "Rain", "Snow"]
    assert found.warnings == [f"Row 1: “{heading}” is taken as the heading."]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("first", ["Cat names", "Imiona kotów", "KOTY", "Who is it?"])
def test_a_first_row_that_may_be_a_heading_is_kept_and_named(read, first, name):
    found = read(f"{first}\nTom\nBo\nAl", name)
    assert found.texts == [first, "Tom", "Bo", "Al"]
    assert found.warnings == [f"Row 1: “{first}” may be a heading, but is taken as a row."]


@pytest.mark.parametrize("rows", [["Tom", "Bo", "Al"], ["Sword (d8)", "Axe (d6)", "Stick"]])
def test_a_first_row_like_the_rest_is_simply_a_row(read, rows):
    found = read("\n".join(rows), "a.csv")
    assert (found.texts, found.warnings) == (rows, [])
