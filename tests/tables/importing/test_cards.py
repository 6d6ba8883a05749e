"""Lines and rows that begin with a card are scenes."""

import pytest

from koci_sen_gui.tables.importing import read_text

SCENES = [
    ("AH", "A gate hums, softly", "hope", 3),
    ("10S", "The ice sings", "strength", None),
    ("QC", "Owls (three) vote", "fear", None),
]


def scenes(found):
    return [(r["card"], r["situation"], r["kind"], r["difficulty"]) for r in found.rows]


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.csv"])
@pytest.mark.parametrize("mark", [" ", ": ", " – ", ". ", "\t", "\n"])
@pytest.mark.parametrize(
    "cards",
    [
        ("A♥", "10♠", "Q♣"),
        ("♥️A", "10 ♠️", "- D♣"),
        ("AH", "10s", "qc"),
        ("A of Hearts", "Ten of spades", "The Queen of Clubs"),
        ("As kier", "10 pik", "dama trefl"),
    ],
)
def test_lines_that_begin_with_cards(read, cards, mark, name):
    words = ("A gate hums, softly (Hope 3)", "[Siła] The ice sings", "Owls (three) vote – fear")
    found = read(
        "\n".join(card + mark + text for card, text in zip(cards, words, strict=True)), name
    )
    assert (scenes(found), found.warnings) == (SCENES, [])


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_ranks_take_their_suit_from_the_heading(read, name):
    found = read("## Hearts\n- A: Mist, Hope 3\n- 2: Hail (Fear)\n\n## Pik\nK Ice (Siła)", name)
    cards = [row["card"] + row["situation"] for rows in found.tables.values() for row in rows]
    assert (cards, found.warnings) == (["AHMist", "2HHail", "KSIce"], [])


def test_one_pasted_line_is_a_scene():
    (table,) = read_text("7♦ A gate hums (Nadzieja 5)", "Pasted text").tables
    assert (list(table.scenes), table.scenes["7D"].scene.difficulty) == (["7D"], 5)


def test_wrapped_lines_join_their_scene_and_strays_are_named(read):
    found = read(
        "Mine\nA♥ A gate hums,\nsoftly (Hope 3)\n\nSpades\n10♠ The ice sings (Strength)\n"
        "Q♣ Owls (three) vote (Fear)\nA♥ Again (Fear)"
    )
    assert scenes(found) == SCENES
    assert [warning[:6] for warning in found.warnings] == ["Row 1:", "Row 5:", "Row 8:"]


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ";"), ("a.txt", ";"), ("a.txt", "\t")])
@pytest.mark.parametrize(
    "sheet",
    [
        "AH|{}|hope|3\n10S|{}|strength|\nQC|{}|fear|",
        "A♥|Hope 3|{}\n10♠|Strength|{}\nQ♣|Fear|{}",
        "A|hearts|{}|Hope|3\n10|spades|{}|Strength|–\nQ|clubs|{}|Fear|–",
        "Mine\nAH|{}|hope|3\n10S|{}|strength|\nQC|{}|fear|",
        "Draw|What happens|Test\nAH|{}|Hope 3\n10S|{}|Strength\nQC|{}|Fear",
        "Card|Text|Difficulty\nAH|{}|3\n10S|{} (Strength)|\nQC|{} (Fear)|",
        "AH|{0}|Hope 3|QC|{2}|Fear\n10S|{1}|Strength|||",
        "Card|Text|Kind|Card|Text|Kind\nAH|{0}|Hope 3|QC|{2}|Fear\n10S|{1}|Strength|||",
        "AH|10S|QC\n{}|{}|{}\nHope 3|Strength|Fear",
    ],
)
def test_rows_need_no_known_header(read, sheet, name, separator):
    found = read(sheet.replace("|", separator).format(*(scene[1] for scene in SCENES)), name)
    assert (scenes(found), found.warnings) == (SCENES, [])


@pytest.mark.parametrize(
    "sheet",
    [
        "|Hearts|Spades|Clubs\nA|{} (Hope 3)||\n10||{} (Strength)|\nQ|||{} (Fear)",
        "|A|10|Q\n♥|{} (Hope 3)||\n♠||{} (Strength)|\n♣|||{} (Fear)",
        "Mine\nAH|10S|QC\n{}|{}|{}\nHope 3|Strength|Fear",
        "1. AH {} (Hope 3)\n2. 10S {} (Strength)\n3. QC {} (Fear)",
    ],
)
def test_other_layouts_of_a_deck(read, sheet):
    found = read(sheet.replace("|", "\t").format(*(scene[1] for scene in SCENES)))
    assert (scenes(found), found.warnings) == (SCENES, [])


def test_a_guess_between_columns_of_words_is_named(read):
    found = read("AH\tGate\tA gate hums all night.\tOpen it.\tFear")
    assert [found.rows[0][key] for key in ("title", "situation", "challenge")] == [
        "Gate",
        "A gate hums all night.",
        "Open it.",
    ]
    assert found.warnings[0] == "Row 1: the column with “Gate” is taken as “Title”."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("card,suit,description\nA,hearts,Mist\n2,hearts,Hail", "no Kind or Difficulty column"),
        ("A of Hearts: Mist\n2 of Hearts: Hail", "no Kind or Difficulty column"),
        ("card,kind,text\nAH,hope,Mist\n2H,hope,Hail", "no Difficulty column"),
    ],
)
def test_a_missing_column_is_named_once(read, text, cause):
    found = read(text)
    assert scenes(found) == [("AH", "Mist", "hope", 4), ("2H", "Hail", "hope", 4)]
    (warning,) = found.warnings
    assert cause in warning


@pytest.mark.parametrize(
    "text",
    [
        "A heart of stone\nA club with nails\nA spade to dig with",
        "As night falls\nAt the gate\nAh, well",
        "Ace of spades\nQueen of hearts\nKing of clubs",
        "d6 goblins\nd8 rats\nd4 owls",
        "Hearts\n1. Warm\n2. Cold\n3. Brave",
        "Hearts:\nA warm one\nA cold one\nA glass one",
        "C2 Cellar\nC3 Attic\nC4 Hall",
        "1 Sword\n2 Club with nails\n3 Spade and bucket",
        "A key\nQueen of hearts in a hurry\nA bell",
        "1\tClub\theavy\n2\tHeart\twarm\n3\tSpade\tsharp",
        "Name\tTrait\nQueen of Hearts\tloud\nKing of Clubs\tshy\nJack of Spades\tsly",
    ],
)
def test_rows_that_only_sound_like_cards_stay_rows(read, text):
    assert len(read(text).texts) == 3
