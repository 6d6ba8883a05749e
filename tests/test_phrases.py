from koci_sen_gui.phrases import filled


def test_a_name_takes_a_capital_after_a_slot_that_holds_a_whole_sentence():
    names = {"cost": "Nothing is lost.", "who": "the mole"}
    assert filled("{cost} {who} waves.", names) == "Nothing is lost. The mole waves."
