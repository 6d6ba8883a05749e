import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from koci_sen_gui.i18n import Refusal, Translator
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Jokers
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.codec import Damaged, FromNewerRelease, decode, encode
from koci_sen_gui.storage.settings import Settings, load_settings, save_settings
from koci_sen_gui.story.chapters import chapters
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import plain, text_of
from koci_sen_gui.tables.builtin import builtin_pack
from tests.dreams import advance, begun, finished, random_walk

SAMPLES = Path(__file__).parent.parent / "samples"
SAVED = encode(finished(length=10))


@settings(max_examples=20)
@given(
    st.integers(0, 10**6), st.integers(5, 15), st.sampled_from(Jokers), st.booleans(), st.booleans()
)
def test_every_state_of_any_game_is_saved_and_opens_unchanged(
    seed, length, jokers, long_night, real
):
    play = begun(seed, real_cards=real, length=length, jokers=jokers, long_night=long_night)
    for step, dream in enumerate(random_walk(play, seed)):
        if step % 17 == 0 or dream.game.end:  # The check goes over the whole history each time.
            assert decode(encode(dream), "d") == dream


def test_the_first_format_still_opens_whole_and_can_be_finished():
    dream, pictures = archive.unpack(SAMPLES / "dream-1.kocisen", "sample")
    assert (dream.title, dream.threads, len(pictures)) == ("Próbny sen", ["czerwona nitka"], 1)
    assert text_of(dream.prose["scene-1"]).startswith("Zażółć 🐈 gęślą")
    assert (len(dream.game.challenges), dream.game.phase, dream.played) == (
        6,
        "face_down",
        len(dream.history) - 1,
    )
    with zipfile.ZipFile(SAMPLES / "dream-1.kocisen") as sample:
        stored = json.loads(sample.read("dream.json"))
    assert (stored | {"format": 2}).items() <= json.loads(encode(dream)).items()
    assert advance(Play(dream, builtin_pack, set())).dream.state == "ended"


def test_the_first_settings_format_still_opens(tmp_path):
    stored = (SAMPLES / "settings-1.json").read_bytes()
    (tmp_path / "settings.json").write_bytes(stored)
    save_settings(tmp_path, load_settings(tmp_path))
    saved = json.loads((tmp_path / "settings.json").read_bytes())
    assert (json.loads(stored) | {"format": 2}).items() <= saved.items()


def test_one_bad_setting_costs_only_itself_and_newer_settings_are_left_alone(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"text_percent": 9000, "language": "pl"}')
    assert load_settings(tmp_path) == Settings(language="pl")
    assert "9000" in (tmp_path / "settings.damaged.json").read_text()
    file.write_text(newer := '{"format": 3, "unknown": 1}')
    save_settings(tmp_path, load_settings(tmp_path))
    assert file.read_text() == newer


def test_a_stored_verdict_stands_whatever_the_rules_say_now():
    stored = json.loads(SAVED)
    settled = next(
        m["challenge"] for m in stored["history"] if m["challenge"]["phase"] == "settled"
    )
    settled["verdict"]["won"] = flipped = not settled["verdict"]["won"]
    assert decode(json.dumps(stored).encode(), "d").game.challenges[0].won is flipped


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda d: d["deal"]["deck"].__setitem__(0, d["deal"]["deck"][1]), "one deck"),
        (lambda d: d["deal"]["deck"].reverse(), "could not have been played"),
        (lambda d: d["options"].update(length=99), "one deck"),
        (lambda d: d.update(played=999), "could not have been played"),
        (lambda d: d["history"][0].update(challenge={}), "could not have been played"),
        (lambda d: d["history"].pop(3), "could not have been played"),
        (lambda d: d["history"][0].update(end="ending"), "could not have been played"),
        (lambda d: d["deal"]["deck"].append("11H"), r"\$\.deal\.deck"),
        (lambda d: d["prose"].update(cat=[{"picture": "../../secret.png"}]), "outside its folder"),
        (lambda d: d["prose"].update(attic=[]), "cannot exist"),
    ],
)
def test_an_impossible_dream_is_refused_with_its_cause(spoil, cause):
    stored = json.loads(SAVED)
    spoil(stored)
    with pytest.raises(Damaged, match=cause):
        decode(json.dumps(stored).encode(), "d")


@settings(max_examples=300)
@given(st.data())
def test_any_changed_value_gives_a_refusal_or_a_dream_that_plays(data):
    stored = holder = json.loads(SAVED)
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 5))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(
        st.sampled_from([None, 0, 3, -1, True, "", "fear", "settled", "KH", [], {}])
    )
    try:
        dream = decode(json.dumps(stored).encode(), "d")
    except Refusal:
        return
    play = Play(dream, lambda _: builtin_pack("wonder"), set())
    for played in (0, 2, 7, 99):
        dream.played = min(played, len(dream.history))
        assert all(chapter.title for chapter in chapters(dream, Translator("pl")))
        suggestion(play.dream.game)


@given(st.binary())
def test_any_bytes_give_a_refusal(data):
    with pytest.raises(Refusal):
        decode(data, "d")


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(FromNewerRelease, match="newer release"):
        decode(b'{"format": 3, "anything": []}', "d")


def test_half_a_surrogate_pair_does_not_stop_a_save():
    dream = begun().dream
    dream.prose["cat"] = plain("żółw \ud83d kot")
    assert text_of(decode(encode(dream), "d").prose["cat"]) == "żółw ? kot"
