import pytest

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.rules import DECK, JOKERS
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.card_names import parse_card

TYPED = {
    "10H": ["10h", " 10 ♥️ ", "Dziesiątka kier", "ten of hearts", "H10", "TH"],
    "QS": ["QS", "q♠", "dama pik", "D pik", "DAMA PIKOWA", "the Queen of Spades", "pik dama"],
    "AD": ["as karo", "A♦"],
    "AS": ["as", "as pik"],
    "KH": ["król kier", "krol  KIER", "kro\u0301l kier"],
    "KD": ["KD", "k karo"],
    "7C": ["siódemka trefl", "7t"],
    "JH": ["W♥", "walet kier"],
    "XR": ["red joker", "XR", "joker czerwony"],
    "XB": ["czarny joker", "czarny dżoker"],
}


@pytest.mark.parametrize("code", TYPED)
def test_cards_as_people_type_them(code):
    assert {str(parse_card(text)) for text in TYPED[code]} == {code}


@pytest.mark.parametrize("text", ["", "joker", "5k", "DK", "11h", "1h", "dama", "QS KH", "kot"])
def test_what_is_no_card_or_could_be_two(text):
    assert parse_card(text) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_known_by_its_code_and_by_the_name_that_the_app_gives_it(language):
    for card in DECK + JOKERS:
        assert parse_card(card_name(card, Translator(language))) == parse_card(str(card)) == card
