"""A dream with a tale is one story, whatever the cards and the player do."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import LENGTHS, Phase
from koci_sen_gui.rules.moves import Choice, Lay, Reveal
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story import tale
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import add_character, cast
from koci_sen_gui.story.chapters import Narration, Prompt, chapters
from koci_sen_gui.story.dream import BOOK_PACK, Line
from koci_sen_gui.story.setup import choose_tale
from koci_sen_gui.story.tale_plan import beats, clues
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import OPEN_TALE, Pack, Tale, typed
from scripts.read_dreams import simulated, stretches
from tests.dreams import advance, begun, in_phase, random_walk, stacked

EN = Translator("en")
TALES = [(pack, tale_id) for pack in BUILTIN_PACKS for tale_id in builtin_pack(pack).tales]
WONDER = builtin_pack("wonder")
HOUSES = WONDER.tales["houses-leave"]


def with_tale(pack="wonder", tale_id="houses-leave", seed=1, **options):
    play = begun(seed, pack=pack, tale=True, **options)
    set_trouble(play, tale_id)
    return play


def set_trouble(play, tale_id):
    line, rows = play.dream.line("place_amiss"), play.roller.pack.tables["place_amiss"]
    own = tale_id == OPEN_TALE
    line.text, line.row = (typed("it rains"), "") if own else (rows[tale_id].text, tale_id)
    play.follow_set_up()


def told(dream, key=None, tr=EN):
    parts = (p for c in chapters(dream, tr) if key in (None, c.key) for p in c.parts)
    return " ".join(part.text for part in parts if isinstance(part, Narration | Prompt))


def check_one_story(dream):
    turned = [c for c in dream.game.challenges if c.card]
    played = [dream.telling(n, c).beat for n, c in enumerate(turned, 1)]
    length = dream.options.length
    order = ["sign", "turn", "setback", "climax"] if length >= 8 else ["turn", "climax"]
    found = list(filter(None, played))
    assert found == (order if len(turned) == length else order[: len(found)])
    settled = [n for n, c in enumerate(turned, 1) if c.won is not None]
    assert [t.scene for t in pocket.pocket(dream) if t.scene] == [
        n for n in settled if dream.telling(n, turned[n - 1]).scene.token_won
    ]
    for language in LANGUAGES:
        text = told(dream, tr=Translator(language))
        assert "{" not in text
        found = {n: tale.clue_words(dream, n, language) for n in settled if not played[n - 1]}
        news = [words for n, (words, asks) in found.items() if asks or n < len(turned)]
        once = [tale.call_words(dream, language)[0], *news, tale.ending_words(dream, language)[0]]
        assert all(once)
        assert [text.count(words) for words in once] == [1] * len(once)
        assert sorted(once, key=text.index) == once
    assert decode(encode(dream), "") == dream


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_careful_or_reckless_a_dream_of_any_length_is_one_story(pack, tale_id):
    for length in LENGTHS:
        options = {"length": length, "long_night": length > 11}
        check_one_story(advance(with_tale(pack, tale_id, length, **options)).dream)
        *_, reckless = random_walk(with_tale(pack, tale_id, -length, **options), length)
        check_one_story(reckless)


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_waking_at_any_move_closes_the_tale(pack, tale_id):
    play = with_tale(pack, tale_id)
    closings = []
    while not play.dream.game.end:
        play.move(Choice.WAKE_NOW)
        check_one_story(play.dream)
        closings.append(told(play.dream, "closing"))
        play.undo()
        play.move(*suggestion(play.dream.game))
    assert len(set(closings)) == 3
    assert closings[-1] == told(play.dream, "closing")


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_every_clue_has_its_length_and_the_needful_ones_have_all(pack, tale_id):
    whole = builtin_pack(pack).tales[tale_id]
    for length in LENGTHS:
        placed = clues(whole, length)
        assert sorted([*placed, *beats(whole, length)]) == list(range(1, length + 1))
        assert all(c in placed.values() for c in (*whole.early, *whole.late) if c.needful)
    assert list(placed.values()) == [*whole.early, *whole.late]


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
@pytest.mark.parametrize("length", [5, 10])
def test_a_tale_is_at_most_30_percent_longer_than_loose_scenes(pack, tale_id, length):
    tales = [simulated(pack, "en", seed, length, tale=tale_id) for seed in range(10)]
    loose = [simulated(pack, "en", seed, length, loose=True) for seed in range(10)]
    for tr in map(Translator, LANGUAGES):
        ours, theirs = (sum(sum(stretches(d, tr)) for d in dreams) for dreams in (tales, loose))
        assert ours / theirs <= 1.3


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
@pytest.mark.parametrize("length", [5, 10])
def test_there_is_little_to_read_between_two_turns(pack, tale_id, length):
    dreams = [simulated(pack, "en", seed, length, tale=tale_id) for seed in range(20)]
    for tr in map(Translator, LANGUAGES):
        counts = [count for dream in dreams for count in stretches(dream, tr)]
        assert max(counts) <= 90
        assert sum(count > 80 for count in counts) <= len(counts) / 100
        assert sum(counts) / len(counts) <= 55


@pytest.mark.parametrize("seed", range(12))
def test_the_cards_and_results_are_the_same_without_a_tale(seed):
    options = {"length": 5 + seed % 11, "face_up": seed % 2 == 0}
    plays = with_tale(seed=seed, **options), begun(seed, **options)
    for ours, theirs in zip(*(random_walk(play, seed) for play in plays), strict=True):
        assert ours.game == theirs.game
    assert ours.tale and not theirs.tale


def forced(play, *results):
    """With real cards, win or lose each next Challenge; the Journey is of clubs."""
    for won in results:
        number = len(play.dream.game.challenges)
        hope = f"{number + 2}H" if won else f"{number + 2}S"
        cards = [f"{number + 2}C", hope, f"{number + 2}D", ["AH", "AS", "AD", "7D", "8D"][number]]
        play.move(Choice.GO_ON)
        while (game := play.dream.game).phase is not Phase.SETTLED:
            if game.phase is Phase.FAILED:
                play.move(Choice.ACCEPT_LOSS)
            elif game.phase is Phase.FIRST_CARD:
                play.move(Lay(0, Kind.HOPE))
            else:
                play.move(*(suggestion(game) or [Reveal(Card.parse(cards.pop(0)))]))
        assert game.current.won is won
    return play


def back_to(play, scenes):
    while len(play.dream.game.challenges) > scenes:
        play.undo()
    return play


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_the_turn_and_the_climax_choose_the_ending_after_an_undo_too(pack, tale_id):
    play = forced(with_tale(pack, tale_id, real_cards=True), True, True)
    endings = set()
    for turn in (True, False):
        for climax in (True, False):
            forced(back_to(play, 2), turn, True, climax).move(Choice.GO_ON)
            name = "_".join("won" if won else "lost" for won in (turn, climax))
            written = getattr(play.dream.tale.ending, name)["en"]
            ending = told(play.dream, "closing")
            assert all(piece in ending for piece in re.split(r"\{\w+\}", written))
            endings.add(ending)
    assert len(endings) == 4


def test_one_result_changes_its_clue_its_token_and_what_it_costs_later():
    play = forced(with_tale(real_cards=True), True, True, True)
    dream, scene, clue = play.dream, WONDER.scenes["2C"], HOUSES.early[0]
    host = scene.host["en"]
    assert told(dream, "scene-2").startswith(filled(clue.won["en"], {"host": host}))
    assert told(dream, "scene-1").endswith(scene.won["en"])
    assert pocket.pocket(dream)[0].name == scene.token_won
    forced(play, True, True).move(Choice.GO_ON)
    assert HOUSES.climax.no_cost["en"] in told(dream, "closing")
    assert dream.line("dreamer_wish").text["en"] in told(dream, "closing")
    pocket.rename_token(dream, pocket.pocket(dream)[0].key, "my glue")
    forced(back_to(play, 0), False, False, True, True, True).move(Choice.GO_ON)
    assert told(dream, "scene-2").startswith(filled(clue.lost["en"], {"host": host}))
    assert pocket.pocket(dream)[0].name == scene.token_lost
    assert HOUSES.early[-1].cost["en"].lower() in told(dream, "closing").lower()


def test_the_player_chooses_the_token_and_the_helper():
    play = forced(with_tale(real_cards=True), True, False, True, True)
    dream = play.dream
    assert not tale.awaits_choice(dream)
    play.move(Choice.GO_ON)
    play.move(Reveal(Card.parse("6C")))
    assert tale.awaits_choice(dream)
    assert not play.can_swap
    assert dream.telling(5, dream.game.current).source == "houses-leave-climax"
    for name in (WONDER.scenes["2C"].token_won, pocket.encounter_name(dream)):
        assert name["en"] in told(dream, "scene-5")
    dream.chosen_token = pocket.add_thing(dream, "a {cat} spoon?")
    dream.chosen_helper = add_character(dream, typed("Uncle Jan"), {})
    assert "How does a {cat} spoon? get" in told(dream, "scene-5")
    assert "Uncle Jan hangs on" in told(dream, "scene-5")
    forced(back_to(play, 4), True).move(Choice.GO_ON)
    assert "a {cat} spoon?" in told(dream, "scene-5")
    assert [token.key for token in pocket.pocket(dream) if token.spent] == [dream.chosen_token]
    pocket.rename_token(dream, dream.chosen_token, "")
    assert WONDER.scenes["2C"].token_won["en"] in told(dream, "scene-5")


def test_the_setback_is_the_antagonists_doing_if_there_is_one():
    seen = set()
    for seed in range(25):
        dream = advance(with_tale(seed=seed, length=8)).dream
        setback = dream.telling(7, dream.game.challenges[6])
        met = any(m.role == "antagonist" for m in cast(dream, before_scene=7))
        assert (
            ("Someone who does well" in told(dream, "scene-7"))
            == (not met)
            == (not setback.recalls)
        )
        assert ("eyeing the key" in told(dream, "closing")) or not met
        seen.add(met)
    assert seen == {True, False}


def test_a_spent_keepsake_stays_spent():
    for deck, spent in (("10H 2D 3D", True), ("4D 5D KS", False)):
        play = stacked(begun(), "9S 5H", deck)
        dream = advance(play, in_phase(Phase.SITUATION, 2)).dream
        keepsake = pocket.pocket(dream)[-1]
        assert keepsake.name["en"] in told(dream, "scene-1")
        assert keepsake.spent == spent == (keepsake.name["en"] not in told(dream, "scene-2"))
        assert (keepsake not in pocket.token_choices(dream)) == spent


def test_the_tale_follows_the_trouble_until_a_card_is_turned():
    play = with_tale()
    set_trouble(play, OPEN_TALE)
    assert play.dream.tale == WONDER.tales[OPEN_TALE]
    choose_tale(play.dream, play.roller, False)
    assert play.dream.tale is None
    choose_tale(play.dream, play.roller, True)
    scenes = told(advance(play).dream, "scene-3")
    set_trouble(play, "houses-leave")
    assert told(play.dream, "scene-3") == scenes
    while play.can_undo:
        play.undo()
    play.follow_set_up()
    assert not play.can_redo
    assert "my key" in told(advance(play).dream, "scene-3")
    check_one_story(play.dream)


@pytest.mark.parametrize("seed", range(4))
def test_any_line_can_change_at_any_time(seed):
    play, dice = with_tale(seed=seed), Random(seed)
    lines = [line for step in play.dream.lines.values() for line in step]

    def change(line):
        new = dice.choice([play.roller.line(line.table), Line(text=typed("Mój?")), Line()])
        line.text, line.row = new.text, new.row
        play.follow_set_up()
        assert new.text.get("en", "") in told(play.dream)

    for _ in random_walk(play, seed):
        change(dice.choice(lines))
    for line in lines:
        change(line)
        check_one_story(play.dream)


def test_a_pack_without_tales_borrows_none():
    for pack_id in ("mine", BOOK_PACK):
        play = begun(pack=pack_id, find_pack=lambda _: Pack(1, {}), tale=True)
        play.move(Choice.GO_ON)
        assert play.dream.tale is None


def test_a_dream_keeps_its_tale_when_the_pack_loses_it():
    packs = {"wonder": WONDER}
    play = advance(with_tale(find_pack=packs.get), in_phase(Phase.SETTLED, 1))
    packs["wonder"] = replace(WONDER, tales={})
    play.follow_set_up()
    assert "The House teeters" in told(advance(play).dream, "scene-5")
    assert play.dream.tale == HOUSES


def test_a_half_written_tale_can_be_played():
    pack = Pack(2, {}, tales={OPEN_TALE: Tale(call=typed("Go."), early=HOUSES.early[:1])})
    dream = advance(begun(pack="mine", find_pack=lambda _: pack, tale=True)).dream
    assert "Go." in told(dream, "encounter")
    assert "hooded stranger" in told(dream, "scene-2")
    assert told(dream, "closing") == "What becomes of your wish?"
