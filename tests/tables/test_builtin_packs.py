"""The shipped packs are sound, and the check that says so finds each planted fault."""

import shutil

import pytest
import tomlkit

from koci_sen_gui import art
from koci_sen_gui.tables.builtin import FIRST_PACK, PACKS_FOLDER, builtin_pack
from scripts.check_packs import GENDERED, check, main

HEARTS, SETUP, CHARACTERS = "wonder/hearts.toml", "wonder/setup.toml", "wonder/characters.toml"
FIRST = builtin_pack(FIRST_PACK)
WHALE = FIRST.scenes["4H"].situation["en"]
LAUGH = FIRST.scenes["5H"].with_keepsake["en"]


@pytest.fixture
def packs(tmp_path):
    return shutil.copytree(PACKS_FOLDER, tmp_path / "packs")


def plant(path, dotted_key, value):
    """Set a key of a TOML file, or remove it when `value` is None."""
    document = node = tomlkit.parse(path.read_text(encoding="utf-8")).unwrap()
    *parents, key = dotted_key.split(".")
    for parent in parents:
        node = node[parent]
    if value is None:
        del node[key]
    else:
        node[key] = value
    path.write_text(tomlkit.dumps(document), encoding="utf-8")


def problems_at(packs, file, row):
    return " | ".join(found.problem for found in check(packs) if found[:2] == (file, row))


def test_the_shipped_packs_are_clean(capsys):
    assert main([]) == 0, capsys.readouterr().out


@pytest.mark.parametrize(
    ("table", "drawn"),
    [
        ("cat_coat", art.COATS),
        ("cat_eyes", art.EYES),
        ("cat_mark", art.MARKS),
        ("door_what", art.DOORS),
    ],
)
def test_the_first_pack_rolls_exactly_what_can_be_drawn(table, drawn):
    assert sorted(FIRST.tables[table]) == sorted(drawn)


@pytest.mark.parametrize(
    ("file", "row", "key", "value", "problem"),
    [
        (HEARTS, "scenes.4H", "", None, "missing card"),
        ("eerie/clubs.toml", "scenes.KC", "", None, "missing card"),
        (HEARTS, "scenes.11H", "", {"kind": "fear"}, "not a card"),
        ("wonder/pack.toml", "sample", "", "XR", "not a card"),
        ("wonder/spades.toml", "scenes.2S", ".kind", "fear", "suit is strength"),
        (HEARTS, "scenes.4H.won", ".pl", None, "pl: missing language"),
        ("bedtime/pack.toml", "line", ".en", " ", "en: missing language"),
        (CHARACTERS, "tables.ally.goat.detail", "", None, "en: missing language"),
        (SETUP, "tables.cat_eyes", ".green", None, "5 rows, expected 6"),
        (SETUP, "tables.cat_ears", "", {"a": {"text": {"en": "a"}}}, "unknown table"),
        (HEARTS, "scenes.4H.lost", ".en", "Where is {dog} now?", "unknown placeholder {dog}"),
        (HEARTS, "scenes.4H.lost", ".en", "Where is {ally now?", "unknown placeholder {"),
        (HEARTS, "scenes.4H.situation", ".en", WHALE + " {ally}", "misplaced placeholder {ally}"),
        (HEARTS, "scenes.5H.with_keepsake", ".en", LAUGH + " {ally}", "misplaced placeholder"),
        (HEARTS, "scenes.5H.with_keepsake", ".en", WHALE, "missing placeholder {keepsake}"),
        (CHARACTERS, "tables.echo.parcel.text", ".pl", "Cisza.", "missing placeholder"),
        (HEARTS, "scenes.4H.situation", ".en", "A whale. Why?", "en: 3 words"),
        (HEARTS, "scenes.4H.situation", ".pl", "morze " * 60, "pl: 60 words"),
        (HEARTS, "scenes.4H.won", ".pl", "Co tam zobaczyłaś?", "gendered form „zobaczyłaś”"),
        (HEARTS, "scenes.4H.won", ".pl", "Kto woła “hej”?", "pl: wrong or unpaired quotation"),
        (HEARTS, "scenes.4H.won", ".pl", "Kto woła „hej?", "pl: wrong or unpaired quotation"),
        (HEARTS, "scenes.4H.won", ".en", 'Who says "hi"?', "en: wrong or unpaired quotation"),
        (HEARTS, "scenes.4H.won", ".en", "Who says “it's me”?", "en: wrong or unpaired quotation"),
        (
            "wonder/spades.toml",
            "scenes.2S.situation",
            ".en",
            WHALE.replace("whale", "walrus").replace("potato", "turnip"),
            f"en: near-twin of {HEARTS}: scenes.4H.situation",
        ),
        (
            "eerie/clubs.toml",
            "scenes.2C.title",
            ".pl",
            FIRST.scenes["4H"].title["pl"],
            f"pl: near-twin of {HEARTS}: scenes.4H.title",
        ),
        (
            SETUP,
            "tables.place_what.kite-villages.text",
            ".pl",
            "sady, w których drzewa rodzą cukier",
            f"pl: near-twin of {SETUP}: tables.place_what.salt-orchards.text",
        ),
    ],
)
def test_a_planted_fault_is_named_by_file_and_row(packs, file, row, key, value, problem):
    plant(packs / file, row + key, value)
    assert problem in problems_at(packs, file, row)


def test_a_pack_needs_places_of_its_own(packs):
    plant(packs / "eerie/setup.toml", "tables.place_what", None)
    assert problems_at(packs, "eerie/pack.toml", "tables.place_what") == "missing table"


def test_too_few_callbacks(packs):
    plant(packs / HEARTS, "scenes.9H.with_antagonist", None)
    plant(packs / HEARTS, "scenes.JH.with_antagonist", None)
    assert "too few callbacks: 6" in problems_at(packs, "wonder/pack.toml", "with_antagonist")


@pytest.mark.parametrize("content", [b"[scenes", b"\xff", b"[scenes.AH]\nkind = 'joy'"])
def test_an_unreadable_file_is_a_finding(packs, content):
    (packs / HEARTS).write_bytes(content)
    assert "cannot be read" in problems_at(packs, HEARTS, "the whole file")


def test_a_finding_is_printed_and_fails_the_command(packs, capsys):
    plant(packs / HEARTS, "scenes.4H.won.pl", None)
    assert main([str(packs)]) == 1
    assert f"{HEARTS}: scenes.4H.won: pl: missing language\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words",
    [
        "Co zgubiłeś?",
        "Dokąd poszłabyś?",
        "Prosi, żebyś tu został.",
        "Co byś zrobiła?",
        "Będziesz tu czekał.",
        "Powinnaś iść.",
        "Idziesz sam.",
        "Sama nie wiesz.",
        "Zrób to sam.",
        "Jesteś już gotowa.",
        "Gotowy?",
        "Czujesz się bardzo mały.",
        "Budzisz się zmęczony.",
        "Bądź dzielny.",
        "Wszedł/a.",
        "Drogi(a).",
        "{ally} się zgubiła.",
    ],
)
def test_gendered_polish_is_recognised(words):
    assert GENDERED.search(words)


@pytest.mark.parametrize(
    "words",
    [
        "Widzisz ten sam dom.",
        "Łódka sama się rozkłada.",
        "Zupa jest gotowa.",
        "Zostajesz sam na sam z kotem.",
        "Kot zgubił dzwonek.",
        "{ally} woła kota.",
        "{antagonist} wysyła list.",
    ],
)
def test_polish_without_the_players_gender_passes(words):
    assert not GENDERED.search(words)
