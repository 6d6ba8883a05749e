from functools import reduce

import pytest

from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.moves import Choice, Lay, play
from koci_sen_gui.rules.real_cards import meant_by
from tests.dreams import begun


@pytest.mark.parametrize("seed", range(8))
def test_naming_three_cards_as_they_lie_gives_the_same_verdict(seed):
    """The long night's last cards are known beforehand, so their order of drawing counts."""
    dealt = begun(seed, length=15, long_night=True)
    named = 0
    while not (game := dealt.dream.game).end:
        dealt.move(*suggestion(game))
        if suggestion(game) == (Choice.DRAW,) and not dealt.dream.game.end:
            dealt.move(*suggestion(dealt.dream.game))
            (_, one), (_, other) = ((m.slot, m.field) for m in suggestion(dealt.dream.game))
            dealt.move(Lay(1 + seed % 2, one), Lay(2 - seed % 2, other))
            now = dealt.dream.game.current
            moves, used = meant_by(game, list(now.face_up.values()))
            typed = reduce(play, moves, game).current
            assert (used, typed.face_up, typed.verdict) == (3, now.face_up, now.verdict)
            named += 1
    assert named >= 13
