from random import Random

import pytest

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.cards import DECK, JOKERS
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.tables.card_names import is_prose, parse_cards


@pytest.mark.parametrize("between", [" ", ", "])
@pytest.mark.parametrize("language", ["en", "pl", ""])
def test_any_run_of_cards_is_read_back_and_never_taken_for_prose(language, between):
    for seed in range(20):
        cards = Random(seed).sample(DECK + JOKERS, 54)
        line = between.join(
            card_name(c, Translator(language)) if language else str(c) for c in cards
        )
        assert parse_cards(line) == (cards, "")
        assert not any(is_prose(line[:typed]) for typed in range(40))


def test_cards_need_no_space_before_a_number():
    assert [str(card) for card in parse_cards("3h10s9c")[0]] == ["3H", "10S", "9C"]


@pytest.mark.parametrize("text", ["The whale sings", "A potem kot mruczy", "Dama podaje mi list"])
def test_a_few_words_of_a_story_are_prose(text):
    assert is_prose(text)
