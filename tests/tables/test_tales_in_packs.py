"""Tales in a pack's file and workbook, and the checks of the shipped ones."""

import shutil

import pytest
from msgspec.structs import replace

from koci_sen_gui.i18n import Refusal
from koci_sen_gui.rules import Kind
from koci_sen_gui.tables.builtin import PACKS_FOLDER, builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, Scene, Tale, typed
from koci_sen_gui.tables.pack_file import decode, encode
from koci_sen_gui.tables.tale_cells import with_tale_row
from scripts.check_packs import check
from scripts.polish_slots import is_singular_nominative, slot_faults
from tests.tables.test_builtin_packs import plant

WORD = typed("word")
TALE, HEARTS = "wonder/tale-houses-leave.toml", "wonder/hearts.toml"


@pytest.mark.parametrize(
    ("content", "number"),
    [
        ({"scenes": {"AS": Scene(Kind.FEAR, title=WORD)}}, 1),
        ({"scenes": {"AS": Scene(Kind.FEAR, token_lost=WORD)}}, 2),
        ({"tables": {"place_what": {"a": Row(WORD, travelling=WORD)}}}, 2),
        ({"tales": {"open": Tale(goal=WORD)}}, 2),
        ({"tales": builtin_pack("wonder").tales}, 2),
    ],
)
def test_a_pack_is_format_2_only_if_it_uses_a_new_field(content, number):
    pack = Pack(3 - number, WORD, **content)
    assert decode(encode(pack, ""), "") == replace(pack, format=number)


def test_a_fault_in_a_tale_is_named():
    with pytest.raises(Refusal, match=r"tales\.open\.goal"):
        decode(b"format = 2\n[tales.open]\ngoal = 3", "")


@pytest.mark.parametrize("path", ["goal", "gaol.en", "early.x.won.en", "turn.title.en.en", ""])
def test_a_sheets_row_that_fits_no_field_changes_nothing(path):
    plain = {"open": {}}
    with pytest.raises(ValueError, match=r"."):
        with_tale_row(plain, "open", path, "words")
    assert plain == {"open": {}}


@pytest.mark.parametrize(
    ("words", "is_sound"),
    [
        ("{helper} staje od nawietrznej.", True),
        ("Za całe palenisko musi wystarczyć {token}.", True),
        ("Przed tobą {landmark}.", True),
        ("„Idź” – mówi {host}.", True),
        ("Oddajesz {token}.", False),
        ("Oddajesz znalezisko: {token}.", False),
        ("Tereska idzie z {helper}.", False),
        ("Tereska bierze {token}.", False),
        ("{host} się zgubiła.", False),
        ("{host} zmęczona siada.", False),
        ("{helper} stają w drzwiach.", False),
    ],
)
def test_a_polish_slot_is_a_subject_that_nothing_agrees_with(words, is_sound):
    assert (not list(slot_faults(words, needs_verb=True))) == is_sound


def test_what_fills_a_polish_slot_is_a_singular_nominative():
    assert is_singular_nominative("za ciasna obróżka")
    assert not is_singular_nominative("stare buty")
    assert not is_singular_nominative("chusteczkę")


def test_planted_faults_are_named(tmp_path):
    packs = shutil.copytree(PACKS_FOLDER, tmp_path / "p", ignore=shutil.ignore_patterns("*.svg"))
    tale = "tales.houses-leave"
    faults = [
        (TALE, f"{tale}.call", ".pl", "Idziesz do {encounter}. Po co?", "follows the preposition"),
        (TALE, f"{tale}.turn.won", ".en", "Why?", "asks without first telling"),
        (TALE, f"{tale}.sign.won", ".en", "Here is {token}. Why?", "misplaced placeholder"),
        (TALE, f"{tale}.climax.situation", ".en", "Go. Why?", "missing placeholder {token}"),
        (TALE, f"{tale}.ending.won_won", "", None, "missing language"),
        (TALE, f"{tale}.late", "", None, "0 clues"),
        (HEARTS, "scenes.4H.token_won", ".en", "a b c d e f", "6 words"),
        (HEARTS, "scenes.4H.won", ".en", "Who is it now?", "asks without first telling"),
    ]
    for file, row, key, value, _ in faults:
        plant(packs / file, row + key, value)
    plant(packs / HEARTS, "scenes.5H.host", None)
    found = check(packs)
    for file, row, _, _, problem in [*faults, ("wonder", "scenes.5H", "", "", "missing host")]:
        assert any(f[:2] == (file, row) and problem in f.problem for f in found), row
