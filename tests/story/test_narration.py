"""What the game itself says around the packs' words, and when it keeps quiet."""

import pytest

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story import tale
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import arrivals, arrivals_in, cast
from koci_sen_gui.story.chapters import chapters
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.entrances import entrance_words
from koci_sen_gui.story.memory import situation_words
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.story.pacing import QUIET_TURN
from koci_sen_gui.story.tale_plan import clues
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import typed
from scripts.read_dreams import as_read, simulated
from tests.dreams import advance, begun, in_phase, stacked
from tests.story.test_tale import EN, forced, told, with_tale


def first_scene(deck, journey="9S"):
    return advance(stacked(with_tale(), journey, deck), in_phase(Phase.SETTLED, 1)).dream


def trait(arrival):
    return arrival.member.detail["en"]


def test_a_crowd_enters_in_one_sentence_and_only_whoever_decides_is_described():
    dream = first_scene("QH JD KS")
    *allies, antagonist = sorted(arrivals(dream), key=lambda a: a.entrance.role == "antagonist")
    words = entrance_words(dream, 1, EN)
    assert words.endswith(f"{antagonist.member.name['en']}, who {trait(antagonist)}.")
    assert words.count(".") == 1 and len(allies) == 2
    for ally in allies:
        assert ally.member.name["en"].lower() in words.lower() and trait(ally) not in words


def test_a_helper_is_described_only_if_the_tale_leaves_room():
    dream = first_scene("QH 2D 3D")
    roomy, tight = (entrance_words(dream, 1, EN, "word " * n) for n in (0, QUIET_TURN))
    (ally,) = arrivals(dream)
    assert trait(ally) in roomy and trait(ally) not in tight
    assert ally.member.name["en"].lower() in tight.lower()


@pytest.mark.parametrize("loose", [True, False])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_newcomer_and_whoever_decides_is_named_and_nobody_else(language, loose):
    for seed in range(30):
        dream = simulated("wonder", language, seed, loose=loose)
        for number, challenge in enumerate(dream.game.challenges[:9], 1):
            here = arrivals_in(dream, number)
            words = entrance_words(dream, number, Translator(language)).lower() if here else ""
            named = [a for a in here if a.member.name[language].lower() in words]
            deciders = [a for a in named if (a.entrance.role == "antagonist") != challenge.won]
            assert bool(deciders) == bool(here)
            assert all(a in named for a in here if not a.returns)
            assert all(deciders == [a] for a in named if a.returns)
        roles = [member.role for member in cast(dream)]
        assert roles.count("ally") <= 3 and (loose or roles.count("enemy") <= 1)


@pytest.mark.parametrize("deck", ["QH 2D 3D", "2H 2D KS"])
def test_a_newcomer_leaves_the_scene_its_own_question(deck):
    dream = first_scene(deck)
    challenge = dream.game.challenges[0]
    scene = dream.telling(1, challenge).scene
    assert told(dream, "scene-1").endswith((scene.won if challenge.won else scene.lost)["en"])


def test_the_chosen_helper_keeps_the_credit_at_the_climax():
    dreams = (simulated("wonder", "en", seed, 5) for seed in range(40))
    helped = [d for d in dreams if d.game.challenges[-1].won and arrivals_in(d, 5)]
    assert helped
    for dream in helped:
        dream.chosen_helper = Step.CAT
        cat = pocket.cat_name(dream)["en"]
        assert entrance_words(dream, 5, EN).startswith(f"{cat} does not let you down")


def test_only_an_antagonist_who_stood_in_the_setback_has_a_last_reckoning():
    seen = set()
    for seed in range(40):
        dream = simulated("wonder", "en", seed, 5 + seed % 2 * 5, tale="houses-leave")
        foes = [m.name["en"].lower() for m in cast(dream) if m.role == "antagonist"]
        setback = dream.game.challenges[7:8]
        opening = situation_words(dream, dream.telling(8, *setback), "en") if setback else ""
        stood = [name for name in foes if name in opening.lower()]
        words = " ".join(tale.reckoning_words(dream, "en")).strip().lower()
        assert bool(words) == bool(stood) == any(name in words for name in stood)
        seen.add((bool(foes), bool(stood)))
    assert {(True, False), (True, True)} <= seen


def test_a_tale_has_no_echoes_and_calls_nobody_back_in_a_cards_scene():
    def side_remarks(loose):
        dreams = [simulated("wonder", "en", seed, loose=loose) for seed in range(15)]
        scenes = [d.telling(n, c) for d in dreams for n, c in enumerate(d.game.challenges, 1)]
        own = [telling for telling in scenes if not telling.beat]
        return any(t.echoes for t in own), any(t.recalls for t in own)

    assert side_remarks(loose=True) == (True, True)
    assert side_remarks(loose=False) == (False, False)


def test_the_ending_names_only_the_latest_loss():
    dream = advance(forced(with_tale(real_cards=True), False, False, False, False, False)).dream
    first, *_, last = (clue.cost["en"].lower() for clue in clues(dream.tale, 5).values())
    ending = told(dream, "closing").lower()
    assert last in ending and first not in ending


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
