from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.advice import Caution, can_end, caution, suggestion
from koci_sen_gui.rules.deal import shuffle
from koci_sen_gui.rules.game import End, Game, Jokers, Options, Phase
from koci_sen_gui.rules.moves import (
    Choice,
    DieShows,
    IllegalMove,
    JokerRuling,
    Lay,
    ReadScene,
    Reason,
    legal_moves,
    play,
)
from tests.rules.games import after, holding, laid, reveal

OPTIONS = st.builds(
    Options,
    st.integers(5, 15),
    st.booleans(),
    st.sampled_from(Jokers),
    st.booleans(),
    st.booleans(),
)


def played(options, seed, choose):
    """Yields each state of a dealt game; `choose` makes the player's moves."""
    deal, dice = shuffle(options, seed), Random(seed)
    game = Game(options, deal.journey if options.face_up else ())
    while not game.end:
        if game.phase is Phase.READING:
            kind = dice.choice(list(Kind))
            moves = [ReadScene(kind, dice.randint(2, 6) if kind is Kind.HOPE else None)]
        else:
            moves = [supplied] if (supplied := deal.supply(game)) else choose(game, dice)
        game = after(game, *moves)
        yield game


def at_random(game, dice):
    return [dice.choice([move for move in legal_moves(game) if move is not Choice.WAKE_NOW])]


def as_suggested(game, _):
    return suggestion(game) or [JokerRuling(won=True)]


def never_again(game, _):
    return [Choice.ACCEPT_LOSS] if game.phase is Phase.FAILED else suggestion(game)


def always_again(game, _):
    if game.phase is Phase.FAILED:
        return [Choice.ROLL_DIE if game.current.first_try else Choice.TRY_AGAIN]
    return suggestion(game)


def reason(game, move):
    with pytest.raises(IllegalMove) as refusal:
        play(game, move)
    return refusal.value.reason


def test_the_first_card_goes_on_hope_or_strength():
    game = holding("7S")
    assert legal_moves(game) == [Choice.WAKE_NOW, Lay(0, Kind.HOPE), Lay(0, Kind.STRENGTH)]
    assert reason(game, Lay(0, Kind.FEAR)) is Reason.FIRST_CARD_NEVER_ON_FEAR
    assert reason(game, Lay(1, Kind.FEAR)) is Reason.FIRST_CARD_GOES_FIRST
    assert reason(game, Choice.DRAW) is Reason.NOT_NOW


def test_the_others_take_the_empty_fields_unseen():
    game = after(holding("7S"), Lay(0, Kind.STRENGTH), Lay(2, Kind.HOPE))
    assert reason(game, Lay(1, Kind.STRENGTH)) is Reason.FIELD_IS_TAKEN
    assert game.current.drawn == (Card.parse("7S"), None, None)
    game = after(game, Lay(1, Kind.FEAR), *reveal("3H 6C"))
    assert [str(game.current.card_on(field)) for field in Kind] == ["3H", "7S", "6C"]
    assert game.current.won


def test_try_again_keeps_fear_and_comes_once_before_the_die():
    game = laid("2H 2S 9C")
    assert reason(game, Choice.ROLL_DIE) is Reason.TRY_AGAIN_COMES_FIRST
    game = after(game, Choice.TRY_AGAIN, *reveal("3H 4S"))
    assert [str(game.current.card_on(field)) for field in Kind] == ["3H", "4S", "9C"]
    assert reason(game, Choice.TRY_AGAIN) is Reason.ALREADY_TRIED_AGAIN
    rolling = play(game, Choice.ROLL_DIE)
    assert (rolling.deck_count, rolling.current.drawn[-1]) == (47 - 6, None)
    assert reason(rolling, DieShows(7)) is Reason.OUT_OF_RANGE
    assert [play(rolling, DieShows(value)).current.won for value in (5, 6)] == [False, True]
    assert reason(play(rolling, DieShows(5)), Choice.ROLL_DIE) is Reason.NOT_NOW


def test_a_face_card_at_the_second_try_settles_it():
    game = after(laid("2H 2S 9C"), Choice.TRY_AGAIN, *reveal("3H KC"))
    assert game.current.won
    assert game.current.verdict.entrances[0].role == "enemy"


@pytest.mark.parametrize(("codes", "kind"), [("2H 2S 9C", Kind.FEAR), ("9H 9S KC", Kind.HOPE)])
def test_fear_and_an_antagonist_allow_no_second_try(codes, kind):
    game = laid(codes, kind)
    assert game.current.won is False
    assert legal_moves(game) == [Choice.GO_ON, Choice.WAKE_NOW]


def test_a_card_that_is_out_or_a_joker_that_is_not_in_is_refused():
    game = after(holding("7S"), *(Lay(slot, field) for slot, field in enumerate(Kind)))
    assert [reason(game, move) for move in reveal("7S 2D XR")] == [
        Reason.CARD_IS_OUT,
        Reason.CARD_IS_OUT,
        Reason.NO_JOKER_HERE,
    ]
    turning = play(Game(Options(jokers=Jokers.HOUSE_RULE)), Choice.GO_ON)
    assert reason(turning, *reveal("XR")) is Reason.NO_JOKER_HERE


def test_the_own_joker_rule_asks_only_when_a_joker_is_up():
    assert laid("2H 9S 3C", jokers=Jokers.OWN_RULE).current.won
    game = laid("XR KS 3C", jokers=Jokers.OWN_RULE)
    assert game.phase is Phase.JOKER
    lost = play(game, JokerRuling(won=False)).current
    assert (lost.won, len(lost.verdict.entrances)) == (False, 1)


def test_wake_now_closes_the_dream_at_any_point():
    game = play(holding("7S"), Choice.WAKE_NOW)
    assert (game.end, legal_moves(game)) == (End.CHOSE_TO_WAKE, [])
    assert reason(game, Choice.GO_ON) is Reason.DREAM_IS_OVER


def test_the_last_card_wakes_the_dreamer_whichever_way_it_leaves():
    woken_by = set()
    for seed in range(90):
        *_, before, last = played(Options(12 + seed % 3), seed, always_again)
        if last.end is End.DECK_RAN_OUT:
            move = always_again(before, None)[0]
            assert (caution(before, move), last.deck_count, last.current.won) == (
                Caution.WAKES,
                0,
                None,
            )
            woken_by.add(move)
    assert woken_by == {Choice.DRAW, Choice.TRY_AGAIN, Choice.ROLL_DIE}


@pytest.mark.parametrize(
    ("options", "ends"),
    [
        (Options(12), True),
        (Options(13), False),
        (Options(13, jokers=Jokers.HOUSE_RULE), True),
        (Options(14, jokers=Jokers.HOUSE_RULE), False),
        (Options(15, long_night=True), True),
    ],
)
def test_which_journeys_can_end(options, ends):
    *_, last = played(options, 1, never_again)
    assert can_end(options) == (last.end is End.ENDING) == ends


def test_in_the_long_night_journey_cards_come_back_in_order():
    options = Options(15, long_night=True)
    *_, last = played(options, 1, never_again)
    drawn = [card for challenge in last.challenges for card in challenge.drawn]
    assert drawn[37:] == list(shuffle(options, 1).journey[:8])


@given(OPTIONS, st.integers(0, 10**6))
def test_every_card_exists_once_and_every_game_ends(options, seed):
    deal = shuffle(options, seed)
    assert Counter(deal.journey + deal.deck) == Counter(options.cards)
    states = list(played(options, seed, at_random))
    assert len(states) < 300
    for game in states:
        settled = [c.card for c in game.challenges if c.won is not None and options.long_night]
        order, drawn = [*deal.deck, *settled], [card for c in game.challenges for card in c.drawn]
        assert all(seen in (None, dealt) for seen, dealt in zip(drawn, order, strict=False))
        assert game.deck_count == len(order) - len(drawn) >= (0 if game.end else 1)


@given(OPTIONS, st.integers(0, 10**6))
def test_spare_cards_tell_exactly_whether_the_ending_can_be_reached(options, seed):
    states = list(played(options, seed, as_suggested))
    assert (states[-1].end is End.ENDING) == can_end(options)
    states = list(played(options, seed, at_random))
    assert (states[-1].end is End.ENDING) == all(game.spare >= 0 for game in states)


def test_a_seed_pins_the_deal():
    deal = shuffle(Options(), 7)
    assert (" ".join(map(str, deal.journey + deal.deck[:3])), deal.dice) == (
        "9H 9S 7H 9C 8C 4C 5H 10C",
        (1, 2, 2, 2, 3),
    )
