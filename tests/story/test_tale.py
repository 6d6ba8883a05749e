"""A dream with a tale is one story, whatever the cards and the player do."""

import re
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from koci_sen_gui.i18n import LANGUAGES, Translator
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
from koci_sen_gui.story.memory import situation_words
from koci_sen_gui.story.setup import choose_tale
from koci_sen_gui.story.tale_plan import beats, clues
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import DEEDS, OPEN_TALE, Pack, Tale, typed
from scripts.read_dreams import simulated, stretches
from scripts.tale_checks import tale_texts
from tests.dreams import advance, begun, in_phase, random_walk, stacked

EN = Translator("en")
TALES = [(pack, tale_id) for pack in BUILTIN_PACKS for tale_id in builtin_pack(pack).tales]
WONDER = builtin_pack("wonder")
SPRING = WONDER.tales["spring-late"]


def with_tale(pack="wonder", tale_id="spring-late", seed=1, **options):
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


def clue_of(dream, number, language):
    """A retold scene has it in its own outcome."""
    challenge = dream.game.challenges[number - 1]
    scene = dream.telling(number, challenge).scene
    own = "" if scene.with_errand else (scene.won if challenge.won else scene.lost)[language]
    return tale.clue_words(dream, number, language)[0] or own


def check_one_story(dream):
    turned = [c for c in dream.game.challenges if c.card]
    played = [dream.telling(n, c).beat for n, c in enumerate(turned, 1)]
    length = dream.options.length
    trail = ["trail"] if length == 7 or length >= 10 else []
    order = ["sign", *trail, "turn", *(["setback", "eve"] if length >= 8 else []), "climax"]
    found = list(filter(None, played))
    assert found == (order if len(turned) == length else order[: len(found)])
    settled = [n for n, c in enumerate(turned, 1) if c.won is not None]
    assert [t.scene for t in pocket.pocket(dream) if t.scene] == [
        n for n in settled if dream.telling(n, turned[n - 1]).scene.token_won
    ]
    for language in LANGUAGES:
        text = told(dream, tr=Translator(language))
        assert "{" not in text
        news = [clue_of(dream, n, language) for n in settled if not played[n - 1]]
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
    assert list(placed.values()) == [*whole.early, *whole.late, whole.aftermath]


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_every_branch_is_reached(pack, tale_id):
    """Challenges and deeds go with their scenes; wakings have a test of their own."""
    elsewhere = ("hope", "strength", "fear", "challenge", "title", "goal", *DEEDS)
    unseen = {
        path: max(re.split(r"\{\w+\}", text["en"]), key=len)
        for path, _, text in tale_texts(builtin_pack(pack).tales[tale_id])
        if not path.endswith(elsewhere) and not re.search("token|waking", path)
    }
    for seed in range(400):
        length = (5, 10, 15)[seed % 3]
        play = with_tale(pack, tale_id, seed, length=length, long_night=length > 11)
        if length == 15:  # Having met the retold scenes brings the cards' own.
            for clue, kind in product(clues(play.dream.tale, 15).values(), Kind):
                play.roller.meet(getattr(clue, kind).card)
        text = told(advance(play).dream)
        if not (unseen := {path: words for path, words in unseen.items() if words not in text}):
            break
    assert unseen == {}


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


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_one_result_changes_its_clue_its_token_and_how_the_next_scene_opens(pack, tale_id):
    play, seen = forced(with_tale(pack, tale_id, real_cards=True), True), []
    for won in (True, False):
        dream = forced(back_to(play, 1), won, True).dream
        token = pocket.pocket(dream)[1].name["en"]
        seen.append((clue_of(dream, 2, "en"), token, tale.lead_in_words(dream, 3, "en")))
        assert told(dream, "scene-3").startswith(seen[-1][2])
    assert all(first and second and first != second for first, second in zip(*seen, strict=True))


@pytest.mark.parametrize(("pack", "tale_id"), TALES)
def test_no_scene_gives_the_same_token_won_or_lost(pack, tale_id):
    scenes, whole = builtin_pack(pack).scenes, builtin_pack(pack).tales[tale_id]
    episodes = [getattr(clue, kind) for clue in clues(whole, 15).values() for kind in Kind]
    retold = [tale.retold(scenes[episode.card], episode) for episode in episodes if episode.card]
    for scene in (*retold, whole.sign, whole.trail, whole.turn, whole.setback, whole.eve):
        assert all(scene.token_won[code] != scene.token_lost[code] for code in LANGUAGES)


def test_a_cards_own_scene_is_told_as_an_errand():
    play = forced(with_tale(real_cards=True, length=11), True, True, True, False)
    scene, clue = WONDER.scenes["5C"], SPRING.early[1]
    parts = (clue.errand, scene.with_errand, scene.errand_lost, clue.lost)
    assert told(play.dream, "scene-4") == " ".join(part["en"] for part in parts)


@pytest.mark.parametrize("kind", Kind)
def test_a_retold_scene_keeps_its_cards_challenge_and_takes_another_scenes_picture(kind):
    card = next(
        card for card, scene in WONDER.scenes.items() if scene.kind is kind and card[0] == "9"
    )
    play = forced(with_tale(real_cards=True), True)
    play.move(Choice.GO_ON)
    play.move(Reveal(Card.parse(card)))
    now, episode = play.dream.game.current, getattr(SPRING.early[-1], kind.value)
    assert (now.kind, now.difficulty) == (kind, WONDER.scenes[card].difficulty)
    assert play.dream.telling(2, now).source == episode.card
    assert told(play.dream, "scene-2") == episode.situation["en"]
    assert play.swap_scene()
    assert told(play.dream, "scene-2").startswith(SPRING.early[-1].errand["en"])
    play.undo()
    assert told(play.dream, "scene-2") == episode.situation["en"]


def test_a_scene_already_met_is_retold_only_when_no_other_is_left():
    retold = SPRING.early[-1].fear.card
    for met, again in (([retold], False), (WONDER.scenes, True)):
        play = with_tale(real_cards=True)
        for card in met:
            play.roller.meet(card)
        dream = forced(play, True, True).dream
        assert (dream.telling(2, dream.game.current).source == retold) == again


@pytest.mark.parametrize("won", [True, False])
def test_the_climax_remembers_the_eve(won):
    dreams = (advance(with_tale(seed=seed, length=8)).dream for seed in range(30))
    dream = next(dream for dream in dreams if dream.game.challenges[6].won is won)
    long = SPRING.after_eve
    outcome = long.won if dream.game.challenges[7].won else long.lost
    texts = (long.after_win if won else long.after_loss, long.situation, outcome)
    pieces = [piece for text in texts for piece in re.split(r"\{\w+\}", text["en"])]
    assert all(piece in told(dream, "scene-8") for piece in pieces)


def test_a_typed_wish_need_not_be_an_infinitive():
    play = with_tale()
    play.move(Choice.WAKE_NOW)
    dream = play.dream
    assert f"want {dream.line('dreamer_wish').text['en']}" in told(dream, "closing")
    dream.line("dreamer_wish").text = typed("Pies.")
    assert "want one thing: Pies" in told(dream, "closing")
    assert "chcesz jednego: Pies" in told(dream, "closing", Translator("pl"))


def test_the_player_chooses_the_token_and_the_helper():
    play = forced(with_tale(real_cards=True), True, False, True, True)
    dream = play.dream
    assert not tale.awaits_choice(dream)
    play.move(Choice.GO_ON)
    play.move(Reveal(Card.parse("6C")))
    assert tale.awaits_choice(dream)
    assert not play.can_swap
    assert dream.telling(5, dream.game.current).source == "spring-late-climax"
    latest = SPRING.late[-1].fear.token_won["en"].replace("a ", "the ", 1)
    for name in (latest, pocket.cat_name(dream)["en"]):
        assert name in told(dream, "scene-5")
    dream.chosen_token = pocket.add_thing(dream, "a {cat} spoon?")
    dream.chosen_helper = add_character(dream, typed("Uncle Jan"), {})
    assert "Uncle Jan" in told(dream, "scene-5")
    forced(back_to(play, 4), True).move(Choice.GO_ON)
    assert "a {cat} spoon?" in told(dream, "scene-5")
    assert [token.key for token in pocket.pocket(dream) if token.spent] == [dream.chosen_token]
    pocket.rename_token(dream, dream.chosen_token, "")
    assert latest in told(dream, "scene-5")


def test_the_setback_is_the_antagonists_doing_if_there_is_one():
    seen = set()
    for seed in range(25):
        dream = advance(with_tale(seed=seed, length=8)).dream
        setback = dream.telling(5, dream.game.challenges[4])
        foes = [m.name["en"] for m in cast(dream, before_scene=5) if m.role == "antagonist"]
        opening = situation_words(dream, setback, "en")
        assert (opening == SPRING.setback.situation["en"]) == (not foes) == (not setback.recalls)
        assert all(name in opening for name in foes)
        seen.add(bool(foes))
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
    set_trouble(play, "spring-late")
    assert told(play.dream, "scene-3") == scenes
    while play.can_undo:
        play.undo()
    play.follow_set_up()
    assert not play.can_redo
    assert "In her mitten" in told(advance(play).dream, "scene-3")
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
    dream = advance(play).dream
    assert dream.telling(5, dream.game.current).scene.title == SPRING.climax.title
    assert play.dream.tale == SPRING


def test_a_half_written_tale_can_be_played():
    pack = Pack(2, {}, tales={OPEN_TALE: Tale(call=typed("Go."), early=SPRING.early[1:2])})
    dream = advance(begun(pack="mine", find_pack=lambda _: pack, tale=True)).dream
    assert "Go." in told(dream, "encounter")
    assert SPRING.early[1].errand["en"] in told(dream, "scene-1")
    assert told(dream, "closing") == "What becomes of your wish?"
