"""What the game itself says around the packs' words, and when it keeps quiet."""

import pytest

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story import tale
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import arrivals, named_in
from koci_sen_gui.story.chapters import Prompt, chapters
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.entrances import entrance_words
from koci_sen_gui.story.memory import echo_words, situation_words
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.story.pacing import LONG_TURN, fits, word_count
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import typed
from scripts.read_dreams import as_read, simulated
from tests.dreams import advance, begun, in_phase, stacked
from tests.story.test_tale import EN, forced, told, with_tale


def first_scene(deck, journey="9S"):
    return advance(stacked(with_tale(), journey, deck), in_phase(Phase.SETTLED, 1)).dream


def trait(arrival):
    return arrival.member.detail["en"]


def test_in_a_crowd_whoever_decides_is_described_and_the_rest_if_there_is_room():
    dream = first_scene("QH 2D KS")
    ally, antagonist = sorted(arrivals(dream), key=lambda a: a.entrance.role == "antagonist")
    roomy, tight = (entrance_words(dream, 1, EN, "word " * n) for n in (0, LONG_TURN))
    assert roomy.index(trait(ally)) < roomy.index(trait(antagonist))
    assert trait(antagonist) in tight and ally.member.name["en"] in tight
    assert trait(ally) not in tight


@pytest.mark.parametrize("deck", ["QH 2D 3D", "2H 2D KS"])
def test_the_one_question_is_about_the_newcomer_who_decided_it(deck):
    dream = first_scene(deck)
    scene = next(chapter for chapter in chapters(dream, EN) if chapter.key == "scene-1")
    _, question = (part.text for part in scene.parts if isinstance(part, Prompt))
    assert arrivals(dream)[0].member.name["en"] in question
    assert question.count("?") == 1


def test_only_an_antagonist_met_twice_has_a_last_reckoning():
    seen = set()
    for seed in range(40):
        dream = simulated("wonder", "en", seed, 5, tale="houses-leave")
        foes = [a for a in arrivals(dream) if a.entrance.role == "antagonist"]
        back = {named_in(dream.telling(n, c)) for n, c in enumerate(dream.game.challenges, 1)}
        twice = [a.member.name["en"] for a in foes if a.returns or a.member.key in back]
        words = " ".join(tale.reckoning_words(dream, "en")).strip().lower()
        assert bool(words) == bool(twice) == any(name.lower() in words for name in twice)
        seen.add((bool(foes), bool(twice)))
    assert {(True, False), (True, True)} <= seen


def test_no_echo_or_second_wording_makes_a_long_turn_longer():
    optional = 0
    for seed in range(30):
        dream = simulated("wonder", "en", seed)
        for number, challenge in enumerate(dream.game.challenges, 1):
            telling = dream.telling(number, challenge)
            scene, lead_in = telling.scene, tale.lead_in_words(dream, number, "en")
            assert not (lead_in and telling.echoes)
            if telling.beat or scene.spends_keepsake:
                continue
            optional += bool(telling.recalls or telling.echoes)
            said = echo_words(dream, telling, "en"), situation_words(dream, telling, "en")
            if not fits(scene.title["en"], lead_in, *said, scene.challenge["en"]):
                assert word_count(*said) <= word_count(scene.situation["en"]) + 4
                assert not telling.echoes
    assert optional


def test_the_ending_names_two_losses_at_most():
    dream = advance(forced(with_tale(real_cards=True), False, False, False, False, False)).dream
    whole = dream.tale
    costs = [clue.cost["en"] for clue in (*whole.early, *whole.late)]
    assert sum(cost in told(dream, "closing") for cost in costs) == 2
    assert "Much is lost for good" in told(dream, "closing")


def test_a_name_after_the_losses_begins_a_sentence():
    names = {"cost": "The inn is lost.", "encounter": "the crane"}
    assert filled("{cost} {encounter} waits.", names) == "The inn is lost. The crane waits."


def test_a_keepsake_given_up_stays_spent_to_the_end_and_is_never_called_back():
    scenes = builtin_pack("wonder").scenes
    giving = next(code for code, s in scenes.items() if s.spends_keepsake and code[-1] == "S")
    calling = [code for code, s in scenes.items() if s.with_keepsake and code != giving]
    calling = [code for code in calling if code not in ("10H", "2D", "3D")][:4]
    play = stacked(with_tale(), " ".join([giving, *calling]), "10H 2D 3D")
    dream = decode(encode(advance(play).dream), "")
    keepsake = next(token for token in pocket.pocket(dream) if token.key == pocket.KEEPSAKE)
    assert keepsake.spent
    assert pocket.KEEPSAKE not in [token.key for token in pocket.token_choices(dream)]
    for tr in map(Translator, LANGUAGES):
        name = keepsake.name[tr.language].lower()
        keys = [c.key for c in chapters(dream, tr) if name in told(dream, c.key, tr).lower()]
        assert keys == ["dreamer", "scene-1"]
    while play.can_undo:
        play.undo()
    assert not pocket.pocket(play.dream)[-1].spent


def test_a_typed_trouble_need_not_be_a_clause():
    dream = begun().dream
    assert "The trouble is that" in opening_words(dream, Step.PLACE, EN)
    dream.line("place_amiss").text = typed("too much rain")
    assert opening_words(dream, Step.PLACE, EN).endswith("Something is amiss: too much rain.")


def test_a_printed_dream_keeps_the_cards_apart_and_shows_the_choice():
    dream = simulated("wonder", "en", 1, 5, tale="houses-leave")
    lines = as_read(dream, EN).splitlines()
    asides = " ".join(line for line in lines if line.startswith(" "))
    assert asides.count("[Challenge of") == "".join(lines).count("Challenge of") == 5
    assert f"what to use: ✓ {pocket.chosen_token(dream).name['en']} / " in asides
    assert f"who helps: ✓ {pocket.chosen_helper(dream).name['en']} / " in asides
