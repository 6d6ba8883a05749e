"""Where the game's words meet a pack's, a tale reads as one text about people already met."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import arrivals, arrivals_in, cast
from koci_sen_gui.story.chapters import Narration, Prompt, chapters
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from scripts.read_dreams import simulated
from tests.dreams import advance
from tests.story.test_narration import first_scene
from tests.story.test_tale import EN, told, with_tale


@cache
def dreams(pack, loose=False):
    return [simulated(pack, "en", seed, 10 - seed % 3 // 2 * 5, loose=loose) for seed in range(24)]


@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_no_sentence_opens_in_lower_case(pack, loose):
    for dream in dreams(pack, loose):
        for tr in map(Translator, LANGUAGES):
            parts = (part for chapter in chapters(dream, tr) for part in chapter.parts)
            for text in (part.text for part in parts if isinstance(part, Narration | Prompt)):
                openings = re.findall(r"(?:^|(?<!\b[A-Z])[.!?] )[„“]?(\w)", text)
                assert not any(map(str.islower, openings)), text


@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_a_tale_has_one_companion_and_one_foe_and_no_new_helper_at_its_climax(pack):
    roles = set()
    for dream in dreams(pack):
        foe = builtin_pack(pack).tables["antagonist"][dream.tale.foe].text
        allies = [m for m in cast(dream) if m.role == "ally" and m.key != "encounter"]
        assert len(allies) <= 1 and all(ally.scene < dream.options.length for ally in allies)
        for arrival in arrivals(dream):
            role = arrival.entrance.role
            assert (arrival.member.name == foe) == (role != "ally")
            roles |= {role} - {"ally"}
        assert sum(member.name == foe for member in cast(dream)) <= 1
        keys = [helper.key for helper in pocket.helper_choices(dream)]
        assert len(keys) == len(set(keys))
    assert roles == {"enemy", "antagonist"}


def test_the_player_can_still_ask_for_someone_new():
    plays = (advance(with_tale(seed=seed)) for seed in range(40))
    play = next(p for p in plays if [a.entrance.role for a in arrivals_in(p.dream, 5)] == ["ally"])
    (helper,) = arrivals_in(play.dream, 5)
    assert helper.member.key == pocket.chosen_helper(play.dream).key
    play.bring_back(helper.key, "")
    assert play.dream.characters[helper.key].name["en"] in told(play.dream, "scene-5")


def test_a_host_is_offered_only_under_a_name_that_the_scene_used():
    dream = first_scene("10H 9D 2D")
    ((key, telling),) = dream.tellings.items()
    for name, offered in (("the cuckoo", True), ("the sixth cuckoo", False)):
        scene = replace(telling.scene, host={"en": name}, won={"en": "The cuckoo’s clock strikes."})
        dream.tellings[key] = replace(telling, scene=scene)
        assert bool(pocket.friends(dream, 5)) == offered


def test_a_tie_says_that_it_loses():
    ties = [
        (challenge, challenge.first_try)
        for dream in (*dreams("wonder"), *dreams("eerie"))
        for challenge in dream.game.challenges
        if challenge.first_try
    ]
    said = [wording.explanation(challenge, verdict, EN) for challenge, verdict in ties]
    assert any("a tie loses" in words for words in said)
    for words in said:
        if numbers := [int(number) for number in re.findall(r"\d+", words)]:
            ours = max(numbers[:-1]) if words.startswith("Neither") else sum(numbers[:-1])
            assert ("a tie loses" in words) == (ours == numbers[-1]), words
