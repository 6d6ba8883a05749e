"""The set-up reads as prose, whoever wrote its lines."""

import re

import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import typed
from tests.dreams import begun

EN, PL = Translator("en"), Translator("pl")


def meeting(who, doing, wants):
    dream = begun(tale=True).dream
    for line, row in zip(dream.lines[Step.ENCOUNTER], (who, doing, wants), strict=True):
        line.text = builtin_pack("wonder").tables[line.table][row].text
    return dream


@pytest.mark.parametrize("tr", [EN, PL])
@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_every_shipped_row_runs_on_word_for_word_and_without_a_colon(pack, tr):
    dream, tables = begun(pack=pack).dream, builtin_pack(pack).tables
    for step, lines in dream.lines.items():
        for line in lines:
            for row in tables.get(line.table, {}).values():
                line.text = row.text
                words = opening_words(dream, step, tr)
                assert row.text[tr.language] in words
                assert not re.search(r":|,[,.]|\.\.", words), words


def test_the_first_encounter_closes_its_asides_and_ends_on_the_request():
    dream = meeting("lion", "burying", "read-letter")
    assert opening_words(dream, Step.ENCOUNTER, EN) == (
        "Nearby, a stone lion, stroked shiny by children, stops burying a trumpet that is still "
        "playing and asks you to read an old letter aloud."
    )
    assert opening_words(dream, Step.ENCOUNTER, PL) == (
        "Nieopodal kamienny lew, wygłaskany przez dzieci do połysku, zakopuje trąbkę, która wciąż "
        "gra. Zauważa cię i prosi o przeczytanie na głos listu sprzed lat."
    )


def test_typed_words_need_not_agree_with_a_verb():
    dream = meeting("lion", "teaching-stone", "swap-shoes")
    dream.line("encounter_who").text = typed("two sisters")
    assert opening_words(dream, Step.ENCOUNTER, EN).startswith("You come upon two sisters, teach")
    dream.line("dreamer_keepsake").text = typed("klucze")
    assert opening_words(dream, Step.DREAMER, PL).endswith("A w kieszeni, jak zawsze, klucze.")


def test_a_stored_row_in_an_earlier_wording_still_makes_a_sentence():
    dream = meeting("badger", "teaching-stone", "swap-shoes")
    dream.line("encounter_wants").text = {"en": "your shoes", "pl": "proponuje zamianę butów"}
    assert opening_words(dream, Step.ENCOUNTER, EN).endswith("swim and wants your shoes.")
    dream.line("place_mood").text = {"en": "mischief", "pl": "psoty wiszące w powietrzu"}
    assert "Od razu to czuć: psoty" in opening_words(dream, Step.PLACE, PL)
