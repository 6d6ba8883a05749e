"""The set-up reads as prose, whoever wrote its lines."""

import re

import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.edits.set_up import RollLine, SetUpLine, WriteLine
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.story.setup import choose_tale
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import typed
from tests.dreams import begun
from tests.story.test_tale import set_trouble, told, with_tale

EN, PL = Translator("en"), Translator("pl")


def meeting(who, doing, wants):
    dream = begun().dream
    for line, row in zip(dream.lines[Step.ENCOUNTER], (who, doing, wants), strict=True):
        line.text = builtin_pack("wonder").tables[line.table][row].text
    return dream


@pytest.mark.parametrize("tale", [False, True])
@pytest.mark.parametrize("tr", [EN, PL])
@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_every_shipped_row_runs_on_word_for_word_and_without_a_colon(pack, tr, tale):
    play, tables = begun(pack=pack, tale=tale), builtin_pack(pack).tables
    for step, lines in play.dream.lines.items():
        for number, line in enumerate(lines):
            for row_id, row in tables.get(line.table, {}).items():
                WriteLine(SetUpLine(step, number), row.text, row_id).apply(play)
                words = opening_words(play.dream, step, tr)
                assert all(words.count(other.text[tr.language]) for other in lines), words
                assert not re.search(r"[:{]|,[,.]|\.\.", words), words


def test_a_row_has_its_own_sentence_until_a_line_in_it_is_typed_over():
    play = with_tale()
    dream, where = play.dream, play.dream.line("door_where")
    own = builtin_pack("wonder").tables["door_where"][where.row].told["en"]
    what = dream.line("door_what").text["en"]
    words = opening_words(dream, Step.DOOR, EN)
    assert words.replace(",", "") == own.format(where=where.text["en"], what=what).replace(",", "")
    number = dream.lines[Step.DOOR].index(dream.line("door_what"))
    WriteLine(SetUpLine(Step.DOOR, number), typed("two gates")).apply(play)
    assert opening_words(dream, Step.DOOR, EN).endswith(
        f"{where.text['en']}. It turns out to be two gates."
    )


def test_the_first_encounter_wants_what_the_tale_needs():
    play, pack = with_tale(), builtin_pack("wonder")
    wants = play.dream.line("encounter_wants")
    for tale_id in ("spring-late", "river-sulks"):
        set_trouble(play, tale_id)
        assert pack.tales[tale_id].request["en"] in told(play.dream, "encounter")
    choose_tale(play.dream, play.roller, False)
    assert wants.text == pack.tables["encounter_wants"][wants.row].text


def test_a_want_that_the_player_chooses_stays_and_leads_to_the_call():
    play, bridge = with_tale(), "But there is a more pressing matter. "
    wants = SetUpLine(Step.ENCOUNTER, 2)
    assert bridge not in told(play.dream, "encounter")
    RollLine(wants).apply(play)
    assert wants.of(play.dream).text != play.dream.tale.request
    assert bridge in told(play.dream, "encounter")
    WriteLine(wants, typed("a biscuit")).apply(play)
    set_trouble(play, "river-sulks")
    assert "a biscuit" in told(play.dream, "encounter")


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
