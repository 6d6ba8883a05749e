from collections import Counter
from random import Random

from koci_sen_gui.tables.rolling import roll


def counts(weights, **more):
    dice = Random(1)
    return Counter(roll(weights, dice, **more) for _ in range(2000))


def test_weights_count():
    assert 1400 < counts({"a": 3, "b": 1})["a"] < 1600


def test_unmet_rows_are_favoured_but_met_ones_stay_possible():
    assert 40 < counts({"a": 1, "b": 1}, met={"a"})["a"] < 200


def test_avoided_rows_come_only_when_nothing_else_is_left():
    assert set(counts({"a": 1, "b": 1}, avoid={"a"})) == {"b"}
    assert set(counts({"a": 1}, avoid={"a"})) == {"a"}
