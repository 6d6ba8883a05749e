from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.advice import Caution, better_field, caution, chance, suggestion
from koci_sen_gui.rules.game import Jokers, Options, Phase
from koci_sen_gui.rules.moves import Choice, DieShows, Lay, Reveal, verdict_on
from koci_sen_gui.rules.odds import chance_of_die, chance_of_trying_again, chance_on
from tests.dreams import advance, begun, stacked
from tests.rules.games import after, holding, laid, reveal
from tests.rules.test_moves import never_again, played


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(map(bool, outcomes)), len(outcomes))


def by_playing_out(game):
    """Turn up every pair of unseen cards through the rules."""
    return share(
        after(game, Reveal(a), Reveal(b)).current.won for a, b in permutations(game.unseen, 2)
    )


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(
    ("first", "field"), [("7H", Kind.HOPE), ("3D", Kind.STRENGTH), ("KS", Kind.STRENGTH)]
)
def test_first_card_against_brute_force(kind, first, field):
    game = holding(first, kind, game=laid("QH 9S 10C", journey="5H"))
    others = [Lay(slot, f) for slot, f in enumerate((f for f in Kind if f is not field), 1)]
    assert chance_on(game, field) == by_playing_out(after(game, Lay(0, field), *others))


def test_try_again_and_the_die_against_brute_force():
    game = laid("2H 2S 7C")
    assert chance_of_trying_again(game) == by_playing_out(after(game, Choice.TRY_AGAIN))
    game = after(game, Choice.TRY_AGAIN, *reveal("3H 4S"))
    rolls = (after(game, Choice.ROLL_DIE, DieShows(value)).current.won for value in range(1, 7))
    assert chance_of_die(game) == share(rolls) == Fraction(1, 2)


def test_jokers_are_likelier_because_the_hidden_journey_cannot_hold_them():
    game = holding("5H", Kind.FEAR, length=15, jokers=Jokers.HOUSE_RULE)
    few = tuple(map(Card.parse, ["XR", "XB", "9S", "2C", "KD", "6C", "3H"]))

    class Late(type(game)):
        unseen, journey = few, (None, None)

    worlds = [order for order in permutations(few) if not any(c.is_joker for c in order[:2])]
    wins = (
        verdict_on(game, dict(zip(Kind, (Card.parse("5H"), *order[2:4]), strict=True))).won
        for order in worlds
    )
    assert chance_on(Late(game.options, (), game.challenges), Kind.HOPE) == share(wins)


def test_cards_known_to_be_under_the_deck_make_the_chance_a_certainty():
    states = list(played(Options(15, long_night=True), 3, never_again))
    last_choice = [game for game in states if game.phase is Phase.FIRST_CARD][-1]
    assert chance_on(last_choice, states[-1].current.laid[0]) == states[-1].current.won


def test_the_hidden_order_changes_neither_odds_nor_advice():
    games = [
        advance(stacked(begun(seed), "6S", "7H"), lambda game: game.phase is Phase.FIRST_CARD).dream
        for seed in range(4)
    ]
    assert len({dream.deal.deck[1:3] for dream in games}) == 4
    assert len({(chance_on(d.game, Kind.HOPE), suggestion(d.game)) for d in games}) == 1


def test_the_better_field_is_the_likelier_and_a_tie_has_none():
    assert [better_field(holding(card)) for card in ("9S", "QH")] == [Kind.STRENGTH, None]
    assert better_field(holding("9H", Kind.HOPE)) is Kind.HOPE


def test_a_die_that_cannot_win_stays_legal_but_is_not_suggested():
    game = after(laid("2H 2S 10C"), Choice.TRY_AGAIN, *reveal("3H 4S"))
    assert caution(game, Choice.ROLL_DIE) is Caution.CANNOT_WIN
    assert suggestion(game) == (Choice.ACCEPT_LOSS,)
    assert after(game, Choice.ROLL_DIE, DieShows(6)).current.won is False


def test_trying_again_is_suggested_only_while_the_ending_stays_in_reach():
    assert suggestion(laid("2H 2S 7C", length=12)) == (Choice.TRY_AGAIN,)
    game = laid("2H 2S 7C", length=13, jokers=Jokers.HOUSE_RULE)
    assert (game.spare, caution(game, Choice.TRY_AGAIN)) == (1, Caution.ENDING_OUT_OF_REACH)
    assert suggestion(game) == (Choice.ACCEPT_LOSS,)


def test_no_chance_is_claimed_under_a_joker_rule_that_the_app_does_not_know():
    game = holding("7H", jokers=Jokers.OWN_RULE)
    assert chance(game, Lay(0, Kind.HOPE)) is None
    assert chance(replace(game, options=Options()), Lay(0, Kind.HOPE)) > 0
