import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Jokers, Phase
from koci_sen_gui.rules.moves import Choice, IllegalMove, Lay, Reveal
from koci_sen_gui.story.cast import arrivals, cast, rename
from koci_sen_gui.story.chapters import Narration, Prompt, Writing, chapters, recollections, twists
from koci_sen_gui.story.dream import BOOK_PACK, Line, Step
from koci_sen_gui.story.looks import look
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import plain
from koci_sen_gui.story.recap import recap
from koci_sen_gui.story.setup import choose_pack, new_dream
from koci_sen_gui.story.wording import member_name, verdict_words
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from tests.dreams import advance, begun, in_phase, random_walk, stacked

EN, PL = Translator("en"), Translator("pl")
WONDER = builtin_pack("wonder")


def prompts(dream, number, tr=EN):
    chapter = next(c for c in chapters(dream, tr) if c.key == f"scene-{number}")
    return " ".join(part.text for part in chapter.parts if isinstance(part, Narration | Prompt))


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_undo_and_replay_neither_reshuffle_nor_reroll(seed):
    play = advance(begun(seed, length=8, jokers=Jokers.HOUSE_RULE))
    told, steps = chapters(play.dream, EN), play.dream.played
    for _ in range(steps):
        play.undo()
    assert (play.dream.game.challenges, play.can_undo) == ((), False)
    for _ in range(steps):
        play.redo()
    assert chapters(play.dream, EN) == told
    for _ in range(steps):
        play.undo()
    assert chapters(advance(play).dream, EN) == told


def test_prose_of_an_undone_scene_stays_and_joins_it_again():
    play = advance(begun(), in_phase(Phase.SETTLED, 1), write=lambda key: f"words for {key}")
    before = chapters(play.dream, EN)[-1]
    while play.can_undo:
        play.undo()
    waiting = chapters(play.dream, EN)[-1]
    assert (waiting.card, waiting.parts) == (None, (Writing("scene-1"), Writing("scene-1.after")))
    assert chapters(advance(play, in_phase(Phase.SETTLED, 1)).dream, EN)[-1] == before


@pytest.mark.parametrize(
    ("journey", "deck", "english", "polish"),
    [
        (
            "6S",
            "7H 2D 5C",
            "Strength 1 + Hope 7 beats Fear 5. Won.",
            "Siła 1 + Nadzieja 7 to więcej niż Strach 5. Wygrana.",
        ),
        (
            "6C",
            "4H 3S 5C",
            "Neither Hope 4 nor Strength 3 beats Fear 5. Lost.",
            "Ani Nadzieja 4, ani Siła 3 nie wystarcza na Strach 5. Przegrana.",
        ),
        ("6S", "7H 2S 5C", "Strength 2 does not beat Fear 5.", "Siła 2 to za mało na Strach 5."),
    ],
)
def test_a_verdict_explains_itself(journey, deck, english, polish):
    play = advance(stacked(begun(), journey, deck), in_phase(Phase.FIRST_CARD, 1))
    play.move(*(Lay(slot, field) for slot, field in enumerate(Kind)))
    assert [verdict_words(play.dream.game.current, tr) for tr in (EN, PL)] == [english, polish]


def test_a_second_antagonist_is_the_first_come_back_unless_the_player_says_otherwise():
    play = advance(stacked(begun(), "2S 3S", "2H 3H KC 4H 5H QC"), in_phase(Phase.SETTLED, 2))
    first, second = arrivals(play.dream)
    assert (first.returns, second.returns, second.member.key) == (False, True, first.key)
    play.dream.characters[second.key].same_as = ""
    assert [member.role for member in cast(play.dream)].count("antagonist") == 2


def test_bringing_someone_back_drops_the_later_scenes_that_could_be_redone():
    play = advance(stacked(begun(), "2S", "2H 3H KC"), in_phase(Phase.SITUATION, 2))
    play.undo()
    play.bring_back(arrivals(play.dream)[0].key, "encounter")
    assert (play.can_redo, cast(play.dream)[-1].role) == (False, "antagonist")
    rename(play.dream, "encounter", "")
    assert [member.key for member in cast(play.dream)] == ["dreamer", "cat", "encounter"]


def test_a_scene_calls_back_the_antagonist_under_their_current_name():
    card = next(
        c
        for c, s in WONDER.scenes.items()
        if s.with_antagonist and c not in ("2S", "2H", "3H", "KC")
    )
    play = advance(stacked(begun(), f"2S {card}", "2H 3H KC"), in_phase(Phase.SITUATION, 2))
    rename(play.dream, arrivals(play.dream)[0].key, "Pan {ally} <b>")
    assert all("Pan {ally} <b>" in prompts(play.dream, 2, tr) for tr in (EN, PL))


@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_whole_dreams_remember_and_never_repeat_a_name(pack):
    antagonists = 0
    for seed in range(12):
        dream = advance(begun(seed, pack=pack, length=10)).dream
        names = [member_name(member, EN).casefold() for member in cast(dream)]
        assert len(set(names)) == len(names)
        assert not any("{" in prompts(dream, n, tr) for n in (3, 7, 10) for tr in (EN, PL))
        met = [a for a in arrivals(dream) if a.entrance.role == "antagonist"]
        if len(met) == 1 and met[0].scene < 10:
            antagonists += 1
            later = " ".join(prompts(dream, n) for n in range(met[0].scene + 1, 11))
            assert member_name(met[0].member, EN).casefold() in later.casefold()
    assert antagonists


def test_the_recap_recalls_the_dream():
    play = advance(stacked(begun(), "2S 3S", "KH 3H 4H 5H 6H KC"))
    play.dream.threads.append("the red thread")
    facts = {fact.label: fact.text for fact in recollections(play.dream, EN)}
    ally, antagonist = arrivals(play.dream)[:2]
    assert facts["Your wish"] == play.dream.line("dreamer_wish").text["en"]
    assert member_name(ally.member, EN) in facts["On your side"]
    assert member_name(antagonist.member, EN) in facts["In your way"]
    assert facts["Loose threads"] == "the red thread"


def test_a_joker_draws_a_whim():
    play = stacked(begun(jokers=Jokers.HOUSE_RULE), "2S", "XR 2H 3H")
    game = advance(play, in_phase(Phase.SETTLED, 1)).dream.game
    (twist,) = twists(play.dream, 1, game.current, EN)
    assert any(row.text["en"] in twist for row in WONDER.tables["whim"].values())


def test_a_swap_is_free_keeps_kind_and_difficulty_and_can_be_undone():
    play = advance(stacked(begun(), "5H"), in_phase(Phase.SITUATION, 1))
    game, before = play.dream.game, prompts(play.dream, 1)
    assert play.swap_scene()
    swapped = play.dream.telling(1, game.current)
    assert (play.dream.game, WONDER.scenes[swapped.source].difficulty) == (
        game,
        game.current.difficulty,
    )
    assert prompts(play.dream, 1) != before
    play.move(Choice.DRAW)
    play.undo()
    assert play.dream.telling(1, game.current).source == swapped.source
    play.undo()
    assert (play.dream.game, prompts(play.dream, 1)) == (game, before)


def test_no_scene_is_told_twice_however_often_the_player_swaps():
    play = begun(length=15, long_night=True)
    while moves := suggestion(play.dream.game):
        play.move(*moves)
        if play.dream.game.phase is Phase.SITUATION:
            play.swap_scene()
    assert len({told.source for told in play.dream.tellings.values()}) == 15


def test_rolls_favour_what_the_player_has_not_met():
    def wishes(remembering):
        met, found = set(), set()
        for seed in range(24):
            dream = new_dream("en", seed)
            choose_pack(
                dream, Play(dream, builtin_pack, met if remembering else set()).roller, "wonder"
            )
            found.add(dream.line("dreamer_wish").row)
        return len(found)

    assert wishes(remembering=True) >= 22 > wishes(remembering=False)


def test_editing_or_deleting_a_pack_changes_nothing_rolled_and_the_dream_can_end():
    own = {
        "pack": Pack(
            1,
            typed("Mine"),
            scenes={"2S": Scene(Kind.FEAR, title=typed("My scene"))},
            tables={"cat_name": {"a": Row(typed("Filemon"))}},
        )
    }
    play = stacked(begun(pack="mine", find_pack=lambda _: own["pack"]), "2S")
    told = chapters(advance(play, in_phase(Phase.SITUATION, 1)).dream, PL)
    assert (told[-1].title, play.dream.line("cat_name").text) == ("My scene", typed("Filemon"))
    own["pack"] = Pack(1, {})
    play.undo()
    play.move(Choice.GO_ON)
    assert chapters(play.dream, PL) == told
    assert advance(play).dream.state == "ended"


def test_with_real_cards_a_slip_is_undone_and_the_right_scene_follows():
    play = begun(real_cards=True)
    play.move(Choice.GO_ON)
    play.move(Reveal(Card.parse("2S")))
    play.undo()
    play.move(Reveal(Card.parse("3S")))
    assert chapters(play.dream, EN)[-1].title == WONDER.scenes["3S"].title["en"]
    play.move(Choice.DRAW)
    with pytest.raises(IllegalMove, match="CARD_IS_OUT"):
        play.move(Reveal(Card.parse("3S")))


def test_with_the_book_only_an_unknown_card_is_asked_for():
    book = Pack(1, {}, scenes={"3S": Scene(Kind.FEAR)})
    play = stacked(begun(pack=BOOK_PACK, find_pack=lambda _: book), "2S 3S")
    play.move(Choice.GO_ON)
    assert play.dream.game.phase is Phase.READING
    play.read_from_book(Scene(Kind.HOPE, 8))
    assert advance(play, in_phase(Phase.SITUATION, 2)).dream.game.current.kind is Kind.FEAR


@pytest.mark.parametrize("real_cards", [False, True])
def test_every_state_of_a_random_game_can_be_told(real_cards):
    play = begun(4, real_cards=real_cards, length=15, long_night=True, jokers=Jokers.OWN_RULE)
    for dream in random_walk(play, 4):
        assert all(chapter.title for chapter in chapters(dream, PL))


def test_changing_the_pack_keeps_written_lines_and_the_shared_cat():
    play = begun()
    dream, coat = play.dream, play.dream.line("cat_coat")
    dream.lines[Step.PLACE][0] = Line("place_what", typed("my attic"))
    choose_pack(dream, play.roller, "eerie")
    assert (dream.line("place_what").text, dream.line("cat_coat")) == (typed("my attic"), coat)
    assert dream.line("encounter_who").row in builtin_pack("eerie").tables["encounter_who"]


@pytest.mark.parametrize(
    ("table", "words", "picture"),
    [
        ("cat_coat", "Czarne jak smoła", "black"),
        ("cat_coat", "black and white", "tuxedo"),
        ("cat_coat", "nie do opisania", "ginger"),
        ("cat_eyes", "żółte", "amber"),
        ("cat_mark", "a feather behind the ear", "feather"),
        ("door_what", "stara winda", "lift"),
        ("door_what", "a round window", "stained-glass"),
    ],
)
def test_written_lines_get_a_fitting_picture(table, words, picture):
    dream = begun().dream
    dream.line(table).text, dream.line(table).row = typed(words), ""
    assert look(dream, table) == picture


def test_a_recap_comes_only_after_a_day():
    dream = advance(begun(), in_phase(Phase.SITUATION, 2)).dream
    dream.prose["scene-1"] = plain("I took the oar.")
    assert recap(dream, dream.modified + 3600, EN) == []
    facts = recap(dream, dream.modified + 86_400, EN)
    assert (facts[0].text.startswith("Chapter 2"), facts[-1].text) == (True, "I took the oar.")
    assert recap(replace(dream, step=Step.CAT), dream.modified + 86_400, EN) == []
