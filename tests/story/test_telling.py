"""A dream is told, not listed, and the cat remembers it."""

from itertools import pairwise, takewhile
from pathlib import Path
from zipfile import ZipFile

import pytest

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.phrases import told_and_asked
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story import oracle
from koci_sen_gui.story.again import dream_again, dream_to_follow
from koci_sen_gui.story.cast import arrivals, cast
from koci_sen_gui.story.chapters import Narration, Prompt, Writing, chapters
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.story.tale_pocket import BROUGHT, pocket
from koci_sen_gui.story.threads import reword_thread, settle_thread
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import in_language
from tests.dreams import advance, begun, in_phase, stacked

EN = Translator("en")


def narrated(dream, key=None, tr=EN):
    parts = (p for c in chapters(dream, tr) if key in (None, c.key) for p in c.parts)
    return " ".join(part.text for part in parts if isinstance(part, Narration))


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("It rains.", "Who minds? And why?"),
        ("“Who is there?” It rains.", "Why does she say “Go. Now”?"),
        ("„Kto tam?” – pyta kret.", "Co mówisz?"),
        ("She asks, “Well? Who?”", ""),
        ("“She keeps asking, ‘Is this right?’”", "Is it?"),
        ("„Wciąż pyta: «Dobrze?»”", "Co mówisz?"),
        ("", "Who minds?"),
        ("Why? It rains.", ""),
        ("", ""),
    ],
)
def test_narration_is_split_from_its_question(told, asked):
    assert told_and_asked(f"{told} {asked}") == (told, asked)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_opening_holds_every_line_word_for_word(language):
    with ZipFile(Path(__file__).parents[1] / "samples/dream-1.kocisen") as archive:
        stored = decode(archive.read("dream.json"), "")
    assert not stored.with_tale
    for dream in (stored, *(begun(s, pack=p).dream for p in BUILTIN_PACKS for s in range(4))):
        for step, lines in dream.lines.items():
            opening = narrated(dream, step, Translator(language))
            assert all(in_language(line.text, language) in opening for line in lines)
            assert "wants wants" not in opening and "wants asks" not in opening


@pytest.mark.parametrize("tale", [False, True])
def test_arrivals_are_told_and_each_question_has_a_place_for_its_answer(tale):
    returned = 0
    for seed in range(8):
        dream = advance(begun(seed, length=12, tale=tale)).dream
        for arrival in arrivals(dream):
            words = narrated(dream, f"scene-{arrival.scene}")
            assert arrival.returns or arrival.member.name["en"].lower() in words.lower()
            before = [a for a in takewhile(arrival.__ne__, arrivals(dream)) if not a.returns]
            allies = [a for a in before if a.entrance.role == "ally"]
            if arrival.entrance.role == "ally":
                enough = len(allies) >= (1 if tale else 3)
                assert arrival.returns == enough or arrival.member.key == "encounter"
                returned += arrival.returns
        assert "(ally)" not in narrated(dream)
        for chapter in chapters(dream, EN):
            kinds = [type(p) for p in chapter.parts if isinstance(p, Narration | Prompt | Writing)]
            assert all(after is Writing for kind, after in pairwise(kinds) if kind is Prompt)
        assert [type(part) for part in chapter.parts] == [Narration, Prompt, Writing]
    assert returned


def next_night(met, seed, earlier=None, length=10):
    dream = new_dream("en", seed, length)
    play = Play(dream, builtin_pack, met)
    if earlier:
        dream_again(dream, play.roller, earlier)
    else:
        choose_pack(dream, play.roller, "wonder")
    go_to(dream, Step.JOURNEY)
    go_to(dream, Step.TABLE)
    return advance(play).dream


def test_the_cat_brings_a_token_and_a_friend():
    first = next_night(set(), 1)
    second = next_night(set(), 2, first)
    for step in (Step.DREAMER, Step.CAT):
        assert second.lines[step] == first.lines[step]
    gift = next(token.name for token in pocket(second) if token.key == BROUGHT)
    assert gift in [token.name for token in pocket(first) if not token.spent]
    assert f"Between its paws lies {gift['en']}" in narrated(second, Step.CAT)
    friend = next(member for member in cast(second) if member.role == "ally")
    assert friend.name in [member.name for member in cast(first)]
    assert narrated(second).count("whom you know from another dream") == 1
    assert decode(encode(second), "") == second


def test_a_keepsake_that_was_given_up_does_not_come_back():
    first = advance(stacked(begun(), "9S", "10H 2D 3D")).dream
    keepsakes = (d.line("dreamer_keepsake").text for d in (first, next_night(set(), 1, first)))
    assert next(keepsakes) != next(keepsakes)


def test_only_a_finished_dream_is_followed_and_none_with_a_seed():
    done, going = next_night(set(), 1), begun().dream
    assert dream_to_follow([done, going], None) is done
    assert dream_to_follow([done], 7) is None
    assert dream_to_follow([going], None) is None


def test_no_scene_or_tale_returns_while_an_unmet_one_would_fit():
    pack, met, seen, tales = builtin_pack("wonder"), set(), set(), []
    for seed in range(12):
        dream = next_night(met, seed)
        tales.append(dream.tale_id)
        for number, challenge in enumerate(dream.game.challenges, 1):
            if not (told := dream.telling(number, challenge)).beat:
                fitting = {c for c, scene in pack.scenes.items() if scene.kind is challenge.kind}
                assert told.source not in seen or fitting <= seen
                seen.add(told.source)
    named = pack.tales.keys() - {"open"}
    assert set(tales[: len(named)]) == named


def test_the_cats_nudges_do_not_repeat():
    play = advance(begun(), in_phase(Phase.SITUATION))
    nudges = [oracle.nudge(play, EN) for _ in range(60)]
    assert len(set(nudges[:12])) == 12
    assert all(one != other for one, other in pairwise(nudges))


def test_a_thread_is_reworded_settled_and_loosened_again():
    dream = advance(begun()).dream
    dream.threads = ["a key", "a door"]
    reword_thread(dream, "a key", " a red  key")
    settle_thread(dream, "a door")
    assert chapters(dream, EN)[-1].parts[-2].text == "Loose threads: a red key"
    settle_thread(dream, "a door", settled=False)
    assert (dream.threads, dream.settled_threads) == (["a red key", "a door"], [])
