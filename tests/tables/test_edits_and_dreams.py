"""Editing or deleting a pack never changes what a dream has rolled, nor stops it."""

import copy

import pytest

from koci_sen_gui.rules import DECK, Kind
from koci_sen_gui.storage import codec
from koci_sen_gui.storage.packs import Packs
from koci_sen_gui.story.dream import Step
from koci_sen_gui.story.looks import cat_look
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.setup import go_to
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.editing import with_rows, with_scenes
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from tests.dreams import advance, begun


@pytest.fixture
def packs(tmp_path):
    made = Packs(tmp_path)
    made.save("mine", builtin_pack("wonder"))
    return made


def rewrite_everything(packs):
    pack = with_scenes(Pack(1, {}), {str(card): Scene(Kind.FEAR) for card in DECK})
    for table in TABLES:
        pack = with_rows(pack, table, {"only": Row(typed("Changed"))})
    packs.save("mine", pack)


@pytest.mark.parametrize("change", [rewrite_everything, lambda packs: packs.remove("mine")])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_dream_keeps_its_past_and_reaches_its_end(packs, change, seed):
    play = begun(seed, pack="mine", find_pack=packs.find)
    advance(play, until=lambda game: len(game.challenges) == 3)
    before = copy.deepcopy(play.dream)
    change(packs)
    after = advance(play).dream
    assert after.game.end
    assert after.lines == before.lines
    assert after.game.challenges[:2] == before.game.challenges[:2]
    assert before.tellings.items() <= after.tellings.items()
    assert before.characters.items() <= after.characters.items()


def test_the_cat_stays_the_same_cat(packs):
    dream = begun(pack="mine", find_pack=packs.find).dream
    cat = copy.deepcopy(dream.lines[Step.CAT]), cat_look(dream)
    rewrite_everything(packs)
    reopened = Play(codec.decode(codec.encode(dream), ""), packs.find, set()).dream
    reopened.language = "pl"
    for step in (Step.DREAMER, Step.CAT, Step.DOOR, Step.CAT):
        go_to(reopened, step)
    assert all(line.text for line in cat[0])
    assert (reopened.lines[Step.CAT], cat_look(reopened)) == cat
