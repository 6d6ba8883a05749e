"""What the game itself says around the packs' words, and when it keeps quiet."""

import pytest
from msgspec.structs import replace

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import arrivals, arrivals_in, cast, rename
from koci_sen_gui.story.chapters import chapters
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.entrances import entrance_words
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import OPEN_TALE, typed
from scripts.read_dreams import as_read, simulated
from tests.dreams import advance, begun, in_phase, stacked
from tests.story.test_tale import EN, forced, told, with_tale


def first_scene(deck, tale_id="spring-late"):
    play = stacked(with_tale(tale_id=tale_id), "9H", deck)
    return advance(play, in_phase(Phase.SETTLED, 1)).dream


def name_in_a_tale(dream, arrival):
    is_short = dream.tale and arrival.member.key == Step.ENCOUNTER
    return pocket.encounter_name(dream) if is_short else arrival.member.name


def deed(dream, field, language="en"):
    """The first scene's, without its subject."""
    return getattr(dream.telling(1, dream.game.challenges[0]).scene, field)[language].split(" ", 1)[
        1
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("deck", "field"), [("QH 2D 3D", "aid"), ("10H KS 3D", "blunder"), ("2H 2D KS", "rival")]
)
def test_a_newcomer_comes_in_and_then_acts_in_the_scenes_own_terms(deck, field, language):
    dream = first_scene(deck, tale_id=OPEN_TALE)
    (newcomer,) = dream.characters.values()
    words = entrance_words(dream, 1, Translator(language))
    assert words.startswith(newcomer.entrance[language].removesuffix("{deed}"))
    assert words.lower().endswith(deed(dream, field, language).lower())


def test_a_newcomer_whom_the_player_renames_loses_the_old_entrance():
    dream = first_scene("QH 2D 3D", tale_id=OPEN_TALE)
    ((key, ally),) = dream.characters.items()
    rename(dream, key, "Uncle Jan")
    coming = f"Along comes Uncle Jan, who {ally.detail['en']}."
    assert entrance_words(dream, 1, EN) == f"{coming} The newcomer {deed(dream, 'aid')}"


def test_a_scene_without_deeds_still_says_which_way_it_went():
    for deck, ending in (("QH 2D 3D", "and it works."), ("2H 2D KS", "spoils it all.")):
        dream = first_scene(deck)
        for telling in dream.tellings.values():
            telling.scene = replace(telling.scene, aid={}, rival={})
        assert entrance_words(dream, 1, EN).endswith(ending)


def test_the_first_antagonist_is_the_tales_own():
    dream = first_scene("2H 2D KS")
    (foe,) = dream.characters.values()
    assert foe.name == builtin_pack("wonder").tables["antagonist"][dream.tale.foe].text
    name, (telling,) = foe.name["en"], dream.tellings.values()
    entrance = foe.entrance["en"].removesuffix(" {deed}")
    for situation, coming in (("It snows.", entrance), (name, name)):
        telling.situation = {"en": situation}
        assert entrance_words(dream, 1, EN) == f"{coming} {deed(dream, 'rival')}"


def test_a_foe_whom_the_scene_before_has_shown_makes_no_entrance():
    dreams = (simulated("wonder", "en", seed, tale="spring-late") for seed in range(60))
    dream, foe = next(
        (dream, arrival)
        for dream in dreams
        for arrival in arrivals(dream)
        if arrival.entrance.role == "antagonist" and not arrival.returns and arrival.scene > 1
    )
    name, entrance = foe.member.name["en"], dream.characters[foe.key].entrance["en"]
    for telling in dream.tellings.values():
        telling.situation = {"en": "It snows."}
    coming = entrance.removesuffix("{deed}")
    assert coming in entrance_words(dream, foe.scene, EN)
    dream.telling(foe.scene - 1, dream.game.challenges[foe.scene - 2]).situation = {"en": name}
    assert coming not in entrance_words(dream, foe.scene, EN)


def test_two_cards_of_one_side_bring_one_person_who_acts_once():
    for deck, field in (("QH KH 3D", "aid"), ("10H KS QC", "rival")):
        dream = first_scene(deck)
        assert len(arrivals(dream)) == 2
        (newcomer,) = arrivals_in(dream, 1)
        words = entrance_words(dream, 1, EN)
        assert not newcomer.returns and words.endswith(deed(dream, field))
        assert words.lower().count(newcomer.member.name["en"].lower()) == 1


def test_an_ally_who_decides_nothing_is_someone_already_met():
    dream = first_scene("QH 2D KS")
    ally, foe = sorted(arrivals(dream), key=lambda a: a.entrance.role == "antagonist")
    assert (ally.member.key, foe.returns) == (Step.ENCOUNTER, False)


def test_the_first_encounter_stays_in_their_own_picture_after_coming_back_as_an_ally():
    figures = Pictures(first_scene("QH 2D KS")).chapter(Step.ENCOUNTER).figures
    assert [figure.role for figure in figures] == [Step.ENCOUNTER]


@pytest.mark.parametrize("loose", [True, False])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_newcomer_and_whoever_decides_is_named_and_nobody_else(language, loose):
    for seed in range(30):
        dream = simulated("wonder", language, seed, loose=loose)
        for number, challenge in enumerate(dream.game.challenges[:9], 1):
            here = arrivals_in(dream, number)
            words = entrance_words(dream, number, Translator(language)).lower() if here else ""
            named = [a for a in here if name_in_a_tale(dream, a)[language].lower() in words]
            deciders = [a for a in named if (a.entrance.role == "antagonist") != challenge.won]
            assert bool(deciders) == bool(here)
            assert all(a in named for a in here if not a.returns)
            assert all(deciders == [a] for a in named if a.returns)
        roles = [member.role for member in cast(dream)]
        assert roles.count("ally") <= 3


@pytest.mark.parametrize("deck", ["QH 2D 3D", "10H KS 3D", "2H 2D KS"])
def test_a_newcomer_leaves_the_scene_its_own_question(deck):
    dream = first_scene(deck)
    challenge = dream.game.challenges[0]
    scene = dream.telling(1, challenge).scene
    assert told(dream, "scene-1").endswith((scene.won if challenge.won else scene.lost)["en"])


def test_a_tale_has_no_echoes_and_calls_nobody_back_in_a_cards_scene():
    def side_remarks(loose):
        dreams = [simulated("wonder", "en", seed, loose=loose) for seed in range(15)]
        scenes = [d.telling(n, c) for d in dreams for n, c in enumerate(d.game.challenges, 1)]
        own = [telling for telling in scenes if not telling.beat]
        return any(t.echoes for t in own), any(t.recalls for t in own)

    assert side_remarks(loose=True) == (True, True)
    assert side_remarks(loose=False) == (False, False)


@pytest.mark.parametrize("won", [True, False])
def test_the_ending_remembers_the_first_scene(won):
    dream = advance(forced(with_tale(real_cards=True), won, True, True, True, True)).dream
    fates = (dream.tale.climax.no_cost["en"], dream.tale.sign.cost["en"])
    assert [fate in told(dream, "closing") for fate in fates] == [won, not won]


def test_a_name_after_the_losses_begins_a_sentence():
    names = {"cost": "The inn is lost.", "encounter": "the crane"}
    assert filled("{cost} {encounter} waits.", names) == "The inn is lost. The crane waits."


def test_a_keepsake_given_up_stays_spent_to_the_end_and_is_never_called_back():
    scenes = builtin_pack("wonder").scenes
    giving = next(code for code, s in scenes.items() if s.spends_keepsake and code[-1] == "S")
    calling = [code for code, s in scenes.items() if s.with_keepsake and code != giving]
    calling = [code for code in calling if code not in ("10H", "2D", "3D")][:4]
    play = stacked(begun(), " ".join([giving, *calling]), "10H 2D 3D")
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
    assert "long you find that" in opening_words(dream, Step.PLACE, EN)
    dream.line("place_amiss").text = typed("too much rain")
    assert opening_words(dream, Step.PLACE, EN).endswith("Something is amiss: too much rain.")


def test_a_printed_dream_keeps_the_cards_apart_and_shows_the_choice():
    dream = simulated("wonder", "en", 1, 5, tale="spring-late")
    lines = as_read(dream, EN).splitlines()
    asides = " ".join(line for line in lines if line.startswith(" "))
    assert asides.count("[Challenge of") == "".join(lines).count("Challenge of") == 5
    assert f"what to use: ✓ {pocket.chosen_token(dream).name['en']} / " in asides
    assert f"who helps: ✓ {pocket.chosen_helper(dream).name['en']} / " in asides
