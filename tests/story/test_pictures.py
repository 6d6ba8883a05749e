import io

import pytest
from msgspec.structs import replace
from PIL import Image

from koci_sen_gui import art
from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.story import gallery, picks
from koci_sen_gui.story.cast import cast, rename
from koci_sen_gui.story.chapters import chapters
from koci_sen_gui.story.descriptions import described, portrait_described, title_of
from koci_sen_gui.story.dream import Character
from koci_sen_gui.story.gallery import subject_of
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.story.soundness import flaw
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, builtin_pack
from koci_sen_gui.tables.pack import Scene, typed
from scripts.read_dreams import simulated
from tests.art.conftest import render  # noqa: F401
from tests.dreams import advance, begun, in_phase, stacked

EN, PL = Translator("en"), Translator("pl")
PLACE = art.drawings_in("wonder/places")[0]
FRIEND = art.drawings_in("wonder/figures/ally")[0]
PHOTO = "0123456789abcdef.jpg"


def whale(phase=Phase.SETTLED, **more):
    """The first scene is the whale's, and a queen brings someone."""
    return advance(stacked(begun(**more), "4H", "QH 9D 2C"), in_phase(phase, 1))


def roll(dream, table, name):
    line = dream.line(table)
    line.row, line.text = name.rpartition("/")[2], subject_of(name).text
    return line


@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_every_chapter_and_member_has_a_picture_and_words_for_it(pack):
    dream = advance(begun(5, pack=pack, length=8)).dream
    pictures = Pictures(dream)
    compositions = [pictures.chapter(chapter.key) for chapter in chapters(dream, EN)]
    assert len(set(map(art.picture_svg, compositions))) == len(compositions)
    for composition in (*compositions, pictures.cover()):
        assert described(dream, composition, EN) != described(dream, composition, PL)
    hours = [c.light.hour for c in compositions[6:-1]]
    assert hours == sorted(set(hours)) and hours[0] == 0
    for member in cast(dream):
        assert 'viewBox="0 0 100 100"' in pictures.portrait_svg(member)
        assert not portrait_described(pictures, member, PL).endswith(": ")


@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_the_rolled_keepsake_stands_by_the_bed_and_is_named(pack, render):  # noqa: F811
    dream = begun(pack=pack).dream
    bare = art.picture_svg(Pictures(dream).chapter("dreamer")._replace(keepsake=""))
    for row_id, row in builtin_pack(pack).tables["dreamer_keepsake"].items():
        name = f"{pack}/figures/dreamer_keepsake/{row_id}"
        assert name in gallery.subjects(pack)
        roll(dream, "dreamer_keepsake", name)
        shown = Pictures(dream).chapter("dreamer")
        assert shown.keepsake == name == Pictures(dream).chapter("cat").keepsake
        assert f"On the bedside table: {row.text['en']}" in described(dream, shown, EN)
        assert f"Na szafce nocnej: {row.text['pl']}" in described(dream, shown, PL)
    assert render(art.picture_svg(shown), 240, "white") != render(bare, 240, "white")


def test_a_typed_keepsake_leaves_the_bedside_table_bare():
    dream = begun().dream
    line = dream.line("dreamer_keepsake")
    line.row, line.text = "", typed("my lucky sock")
    shown = Pictures(dream).chapter("dreamer")
    assert [layer.key for layer in art.layers(shown)] == ["backdrop"]
    assert "bedside" not in described(dream, shown, EN)


def test_a_scene_opens_without_its_newcomers_or_its_result():
    dream = whale().dream
    before, after = map(Pictures(dream).chapter, ("scene-1", "scene-1.after"))
    assert before == Pictures(whale(Phase.SITUATION).dream).chapter("scene-1")
    assert (before.scene, before.figures, before.cat.mood) == ("wonder/scenes/4H", (), "calm")
    assert [figure.key for figure in after.figures] == list(dream.characters) != []
    assert after.cat.mood == ("glad" if dream.game.challenges[0].won else "sleepy")
    assert "A whale among the potatoes." in described(dream, after, EN)


def test_a_tales_scene_is_known_by_its_source_or_its_words(monkeypatch):
    name, beat = "wonder/tales/open-turn", builtin_pack("wonder").tales["open"].turn
    monkeypatch.setattr(gallery, "drawings_in", lambda folder: (name,) * (folder == "wonder/tales"))
    assert gallery.scene_picture("wonder", "open-turn", Scene(Kind.FEAR)) == name
    assert gallery.scene_picture("mine", "", Scene(Kind.FEAR, situation=beat.situation)) == name
    assert title_of(name, PL) == beat.title["pl"]


def test_a_waking_leaves_the_place():
    play = whale()
    play.move(Choice.WAKE_NOW)
    waking = Pictures(play.dream).chapter("closing")
    assert (waking.place, waking.cat.pose, waking.figures) == ("art/places/morning", "asleep", ())


def test_a_place_is_known_by_its_row_and_typed_words_get_the_plain_one():
    dream = begun().dream
    line = roll(dream, "place_what", PLACE)
    line.text = {"en": "as an earlier release worded it"}
    assert Pictures(dream).chapter("place").place == PLACE
    line.row, line.text = "", typed("my attic")
    assert Pictures(dream).chapter("place").place == art.PLAIN_PLACE


def test_an_own_pack_has_the_pictures_only_while_it_has_the_words():
    dream = whale(pack="mine", find_pack=lambda _: builtin_pack("wonder")).dream
    line = roll(dream, "place_what", PLACE)
    assert Pictures(dream).chapter("scene-1")[:2] == (PLACE, "wonder/scenes/4H")
    (told,) = dream.tellings.values()
    told.scene = replace(told.scene, situation=told.scene.situation | {"pl": "Smok."})
    line.text = line.text | {"en": "my attic"}
    assert Pictures(dream).chapter("scene-1")[:2] == (art.PLAIN_PLACE, Card.parse("4H"))


def test_a_character_stored_without_a_picture_is_matched_by_name_and_keeps_it_when_renamed():
    dream = whale().dream
    key = cast(dream)[-1].key
    dream.characters[key] = Character(typed("Bob"))
    assert Pictures(dream).figure(cast(dream)[-1]).drawing == "art/court/QH"
    dream.characters[key] = Character(subject_of(FRIEND).text)
    for name in ("Bob", "", "Rob"):
        assert Pictures(dream).figure(cast(dream)[-1]).drawing == FRIEND
        rename(dream, key, name)


def test_the_first_encounter_keeps_its_picture_when_renamed():
    dream = begun().dream
    roll(dream, "encounter_who", FRIEND)
    rename(dream, "encounter", "Bob")
    assert Pictures(dream).chapter("encounter").figures[0].drawing == FRIEND


def test_a_choice_stays_with_its_scene_and_can_be_taken_back():
    play = whale(Phase.SITUATION)
    dream, slot = play.dream, picks.scene_slot(play.dream, 1)
    other = picks.choices(dream, slot)[0]
    picks.pick(dream, slot, other)
    assert Pictures(dream).chapter("scene-1").scene == other != "wonder/scenes/4H"
    play.swap_scene()
    assert picks.picked(dream, picks.scene_slot(dream, 1)) == ""
    picks.pick(dream, slot, "")
    assert dream.looks == {}


def test_everything_on_offer_has_a_title():
    dream = begun().dream
    for slot in (picks.COVER, picks.member_slot("encounter")):
        assert all(title_of(name, PL) for name in picks.choices(dream, slot))


def test_a_name_that_is_not_on_offer_is_refused_or_passed_over():
    dream = begun().dream
    usual = Pictures(dream).chapter("place")
    with pytest.raises(ValueError, match="no such picture"):
        picks.pick(dream, picks.PLACE, FRIEND)
    dream.looks["place_what"] = "art/../art/icon"
    assert Pictures(dream).chapter("place") == usual
    dream.looks["place_what"] = "../elsewhere.png"
    assert flaw(dream)


def test_a_photo_can_stand_for_anything_and_counts_among_the_dreams_pictures(render):  # noqa: F811
    dream = whale().dream
    Image.new("RGB", (900, 700), "#00ff00").save(data := io.BytesIO(), "JPEG")
    pictures = Pictures(dream, {PHOTO: data.getvalue()}.get)
    slots = (picks.member_slot(cast(dream)[-1].key), picks.scene_slot(dream, 1), picks.PLACE)
    greens = [0]
    for slot in slots:
        picks.pick(dream, slot, PHOTO)
        image = render(art.picture_svg(pictures.chapter("scene-1.after")), 240, "white")
        greens.append(sum(n for n, (r, g, _) in image.getcolors(1 << 16) if g - r > 180))
        assert greens[-1] > greens[-2] + 100
    picks.pick(dream, picks.COVER, PHOTO)
    assert render(art.book_cover_svg(pictures.cover()), 60).getpixel((30, 70))[1] > 240
    assert dream.pictures == {PHOTO}


@pytest.mark.parametrize("data", [None, b"not a picture"])
def test_a_lost_or_damaged_photo_gives_way_to_the_drawing(data):
    dream = begun().dream
    usual = Pictures(dream).chapter("place")
    picks.pick(dream, picks.PLACE, "f" * 16 + ".png")
    assert Pictures(dream, lambda name: data).chapter("place") == usual


def test_a_foe_whom_the_scene_draws_is_not_at_the_edge_too():
    dreams = (simulated("wonder", "en", seed, tale="river-sulks") for seed in range(30))
    dream = next(d for d in dreams if any(m.role == "antagonist" for m in cast(d, 7)))
    foe = f"wonder/figures/antagonist/{dream.tale.foe}"
    setback, eve = (Pictures(dream).chapter(f"scene-{number}") for number in (7, 9))
    assert setback.scene == "wonder/tales/river-sulks-setback"
    assert foe not in [figure.drawing for figure in setback.figures]
    assert foe in [figure.drawing for figure in eve.figures]


@pytest.mark.parametrize("pack", BUILTIN_PACKS)
def test_a_scene_draws_no_figure_but_its_own_tales_foe(pack):
    for tale_id, tale in builtin_pack(pack).tales.items():
        own = [name for name in art.drawings_in(f"{pack}/tales") if f"/{tale_id}-" in name]
        assert own
        assert set(map(art.figure_shown_in, own)) <= {"", f"{pack}/figures/antagonist/{tale.foe}"}
