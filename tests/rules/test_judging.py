from itertools import permutations

import pytest

from koci_sen_gui.rules import DECK, JOKERS, Card, HouseRules, Kind, judge


def verdict(kind, codes, **more):
    hope, strength, fear = map(Card.parse, codes.split())
    return judge(Kind(kind), hope=hope, strength=strength, fear=fear, **{"difficulty": 4, **more})


@pytest.mark.parametrize(
    ("kind", "wins"), [("strength", 78_003), ("fear", 63_423), ("hope", 51_612)]
)
def test_first_try_totals(kind, wins):
    layouts = permutations(DECK, 3)
    assert (
        sum(judge(Kind(kind), hope=h, strength=s, fear=f, difficulty=4).won for h, s, f in layouts)
        == wins
    )


@pytest.mark.parametrize(
    ("kind", "codes", "won", "may_try_again"),
    [
        ("hope", "5H AS 10C", True, False),
        ("hope", "4H 10S AC", False, True),  # A tie is lost.
        ("hope", "10D 10S AC", False, True),  # A diamond is worth 1.
        ("hope", "10S 9S AC", False, True),  # So is a card off its own field.
        ("strength", "AH 6S 5C", True, False),
        ("strength", "10H 5S 5C", False, True),  # A black card does not add Hope.
        ("strength", "7H 2D 5C", True, False),  # A red one does.
        ("strength", "4H 9H 5C", False, True),
        ("strength", "2C 2S 10H", True, False),
        ("fear", "6H AS 5C", True, False),
        ("fear", "AH 6S 5C", True, False),
        ("fear", "4H 4S 5C", False, False),  # The two are not added.
        ("fear", "5H 2D 5C", False, False),
        ("hope", "JS AS 10C", True, False),
        ("fear", "AH KC 10C", True, False),
        ("strength", "10H 10S QH", False, False),
        ("strength", "KH KS KC", False, False),
        ("hope", "XB AS AC", True, False),
        ("strength", "2H XR 10C", True, False),
        ("strength", "2H XB 10C", False, True),
        ("fear", "10H 10S XR", False, False),
    ],
)
def test_worked_examples(kind, codes, won, may_try_again):
    judged = verdict(kind, codes)
    assert (judged.won, judged.may_try_again) == (won, may_try_again)


@pytest.mark.parametrize(
    ("codes", "roles"),
    [
        ("KS 2S 2C", ["ally"]),
        ("2H QD 2C", ["ally"]),
        ("2H QC 2C", ["enemy"]),
        ("JH JS JD", ["ally", "enemy", "antagonist"]),
    ],
)
def test_every_face_card_brings_a_character(codes, roles):
    assert [entrance.role for entrance in verdict("hope", codes).entrances] == roles


def test_helpers_prevail_only_when_there_is_a_helper():
    rules = HouseRules(helpers_prevail=True)
    assert verdict("fear", "2H KS KC", house_rules=rules).won
    assert not verdict("fear", "10H 10S KC", house_rules=rules).won


def test_the_die_adds_to_the_value_in_use_but_not_against_fear():
    assert [verdict("hope", "2H AS AC", die=die).won for die in (2, 3)] == [False, True]
    assert [verdict("strength", "3H 2D 8C", die=die).won for die in (4, 5)] == [False, True]
    assert not verdict("fear", "4H 4S 5C", die=6).won


@pytest.mark.parametrize(
    ("more", "cause"), [({"die": 7}, "1 to 6"), ({"difficulty": None}, "difficulty")]
)
def test_bad_arguments_name_their_cause(more, cause):
    with pytest.raises(ValueError, match=cause):
        verdict("hope", "2H 2S 2C", **more)


def test_card_codes():
    assert len({*DECK, *JOKERS}) == 54
    assert all(Card.parse(str(card).lower()) == card for card in DECK + JOKERS)
    with pytest.raises(ValueError, match="'11H' is not a card"):
        Card.parse("11H")
