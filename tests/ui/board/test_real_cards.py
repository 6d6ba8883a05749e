import pytest
from msgspec.structs import replace

from koci_sen_gui.rules import Card
from koci_sen_gui.story.dream import BOOK_PACK
from koci_sen_gui.story.soundness import flaw
from tests.dreams import begun


def on_the_fields(player):
    return " ".join(map(str, player.game.current.face_up.values()))


def begin(player, **options):
    player.start(begun(real_cards=True, **options).dream).click(player.night.bar.form.held.field)


@pytest.mark.parametrize(
    "typed",
    [
        "6s 3h 5s 9c\n",
        "6s\n3h 5s 9c\n",
        "6s\n3h\n5s\n9c\n",
        "6s\n3h\n5s 9c\n",
        "6s\n3h\n3h 5s 9c\n",
        "6s\n5s\n3h 5s 9c\n",
        "szóstka pik, 3 kier, piątka pik; 9 trefl\n",
        "the six of spades three of hearts 5♠ 9 C\n",
    ],
)
def test_typed_cards_play_a_challenge_and_none_lands_in_the_journal(player, typed):
    begin(player)
    player.type(typed)
    assert (str(player.game.current.card), on_the_fields(player)) == ("6S", "3H 5S 9C")
    assert (player.game.phase, player.dream.words, player.text("scene-1")) == ("failed", 0, "")


def test_the_second_try_the_die_and_the_next_scene_are_typed_too(player):
    begin(player)
    player.type("6s 3h 5s 9c\n4h 7s\n")
    assert on_the_fields(player) == "4H 7S 9C"
    player.type("3\nQH KH 2d 3d")
    player.next()
    first, second = player.game.challenges
    assert (first.die, first.won, second.won, on_the_fields(player)) == (3, True, True, "KH 2D 3D")
    assert flaw(player.dream) is None


@pytest.mark.parametrize(
    ("typed", "why", "played"),
    [
        ("3h 5s 9c", "Journey Card comes first", 0),
        ("6s 3h 5z 9c", "“5z 9c” is not a card", 0),
        ("6s 3h 3h 9c", "out already: 3 of hearts", 1),
        ("6s KH 2d 3d 4d", "over without these", 2),
    ],
)
def test_a_wrong_line_says_why_and_stays_to_be_mended(player, typed, why, played):
    begin(player)
    player.type(f"{typed}\n")
    assert why in player.guidance
    assert (player.dream.played, bool(player.night.bar.form.held.field.text())) == (played, True)


def test_a_face_up_journey_is_typed_in_mended_and_kept(player):
    player.start(begun(real_cards=True, face_up=True).dream)
    player.type("6s 7s 8s 9s\n")
    assert "Typed: 4" in player.guidance
    player.type(" 6s\n")
    assert "twice: 6 of spades" in player.guidance
    player.press("Ctrl+A")
    player.type("2h 3h 4h 5h 6h\n6s 7s 8s 9s 10s\n3h 7s 9c\n")
    assert "out already: 7 of spades" in player.guidance
    player.type("3h 5s 9c\n")
    player.restart()
    assert " ".join(map(str, player.game.journey)) == "6S 7S 8S 9S 10S"
    assert on_the_fields(player) == "3H 5S 9C"
    row = player.dream.typed_journey
    for wrong in (row[:4], row[::-1], (*row[:4], Card.parse("3H"))):
        assert flaw(replace(player.dream, typed_journey=wrong))


def test_cards_wait_in_the_line_while_the_scene_is_read_from_the_book(player):
    begin(player, pack=BOOK_PACK, find_pack=player.context.packs.find)
    player.type("6s 3h 5s 9c\n")
    player.click("Fear")
    player.press("Ctrl+Return", "Ctrl+Return")
    assert (on_the_fields(player), player.game.current.won) == ("3H 5S 9C", False)


def test_cards_typed_in_the_journal_are_played_and_the_story_stays(player):
    player.start(begun(real_cards=True).dream).press("Ctrl+J")
    player.type("We met.\n6s\nIt rains hard today.\n3h 5s 9c\n")
    assert (str(player.game.current.card), on_the_fields(player)) == ("6S", "3H 5S 9C")
    told = [player.text(key) for key in ("encounter", "scene-1")]
    assert told == ["We met.", "It rains hard today."]


@pytest.mark.parametrize(
    ("real_cards", "line"),
    [(True, "Ah"), (True, "as"), (True, "6s!"), (True, "dama pik"), (False, "3h 5s 9c")],
)
def test_a_line_that_may_be_the_story_stays_in_the_journal(player, real_cards, line):
    player.start(begun(real_cards=real_cards).dream).press("Ctrl+J")
    player.type(f"{line}\n")
    assert (player.text("encounter").strip(), player.game.challenges) == (line, ())
