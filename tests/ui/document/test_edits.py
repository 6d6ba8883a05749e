"""Every kind of edit is saved, and those of the player's words are undone exactly."""

import pkgutil
from copy import deepcopy
from importlib import import_module

import pytest
from msgspec.structs import replace

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.cards import DECK
from koci_sen_gui.rules.game import Options
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.storage.shelf import Shelf
from koci_sen_gui.story import edits, picks
from koci_sen_gui.story.dream import Character, Draft, Line, Step
from koci_sen_gui.story.edits import belongings, keeping, moves, pictures, set_up, words
from koci_sen_gui.story.edits.base import Edit, UndoableEdit
from koci_sen_gui.story.edits.climax import ChooseHelper, ChooseToken
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import plain
from koci_sen_gui.story.setup import choose_pack, new_dream
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, Scene, typed
from koci_sen_gui.ui.document.dream_document import DreamDocument
from tests.dreams import at, begun

ALLY = "1.KH.ally"
OWN_LINE = set_up.SetUpLine(Step.DOOR, 2)


def setting_up():
    dream = new_dream("en", 1)
    choose_pack(dream, Play(dream, builtin_pack, set()).roller, "wonder")
    dream.lines[Step.DOOR].append(Line())
    return dream


def playing():
    return replace(at("settled", deck="KH 2D 5C"), threads=["a red thread"])


def undone():
    dream = playing()
    return replace(dream, played=dream.played - 1)


def in_a_scene():
    return at("situation")


def reading():
    play = begun(pack="my-book", find_pack=lambda _: Pack(1, {}))
    play.move(Choice.GO_ON)
    return play.dream


CASES = [
    (playing, words.WriteProse({"scene-1": plain("Zażółć")})),
    (playing, words.Retitle("title", "A dream")),
    (playing, words.Retitle("scene-1", "A chapter")),
    (playing, words.SetThreads(("one", "two"))),
    (playing, words.PinThread("another")),
    (playing, words.RewordThread("a red thread", "a blue one")),
    (playing, words.SettleThread("a red thread")),
    (playing, words.Describe("cat", typed("hums"))),
    (playing, belongings.AddThing("a spoon")),
    (playing, belongings.SetTokens((("own.0", typed("a spoon")),))),
    (playing, belongings.RenameToken("keepsake", "a spoon")),
    (playing, belongings.RestoreKeepsake(typed("a spoon"), "")),
    (playing, belongings.AddCharacter("Bob")),
    (playing, belongings.SetOwnCharacter("1.0.own", Character(typed("Bob")), "hums")),
    (playing, words.SetCharacter(ALLY, Character(typed("Bob")))),
    (playing, words.Rename(ALLY, "Bob")),
    (playing, words.Rename("cat", "Bob")),
    (playing, words.RestoreName("cat", typed("Bob"), "")),
    (playing, words.Describe(ALLY, typed("hums"))),
    (playing, words.RollCharacter(ALLY, "ally")),
    (playing, words.BringBack(ALLY, "encounter")),
    (playing, words.WriteNote(ALLY, "Owes me a spoon")),
    (playing, moves.MakeMoves((Choice.GO_ON,))),
    (playing, moves.UndoMove()),
    (lambda: begun(real_cards=True, face_up=True).dream, moves.LayOutJourney(DECK[:5])),
    (playing, ChooseToken("keepsake")),
    (playing, ChooseHelper("cat")),
    (undone, moves.RedoMove()),
    (in_a_scene, moves.SwapScene()),
    (reading, moves.DraftScene("6S", Draft(title="A ferry"))),
    (reading, moves.ReadFromBook(Scene(Kind.FEAR))),
    (playing, moves.AskForNudge("en")),
    (playing, moves.AskYesOrNo("en")),
    (playing, moves.RollOnTable("Own", {"1": Row(typed("rain"))}, "en")),
    (setting_up, set_up.ChoosePack("eerie")),
    (setting_up, set_up.UseRealCards(True)),
    (setting_up, set_up.DreamAgain(begun(seed=7).dream, "eerie")),
    (setting_up, set_up.StartAfresh()),
    (setting_up, set_up.ChooseTale(False)),
    (setting_up, set_up.Surprise()),
    (setting_up, set_up.AddRolledLine(Step.CAT, "whim")),
    (setting_up, set_up.SetOptions(Options(9))),
    (setting_up, set_up.GoToStep(Step.CAT)),
    (setting_up, set_up.WriteLine(OWN_LINE, typed("it creaks"))),
    (playing, set_up.WriteLine(set_up.ClosingLine("ending"), typed("Home."))),
    (setting_up, set_up.RollLine(set_up.SetUpLine(Step.CAT, 0))),
    (setting_up, set_up.HeadLine(OWN_LINE, "Its sound")),
    (setting_up, set_up.AddLine(Step.CAT)),
    (setting_up, set_up.RemoveLine(OWN_LINE)),
    (setting_up, set_up.Borrow(begun(seed=7).dream, Step.CAT)),
    (setting_up, set_up.ChooseLook("cat_coat", "starry")),
    (playing, pictures.PickPicture(picks.COVER, "wonder/scenes/7H")),
    (playing, keeping.Sign("Marta")),
    (playing, keeping.Dedicate("For you")),
    (playing, keeping.SetLanguage("pl")),
]
WITH_THE_NEXT_SAVE = [
    keeping.MoveCaret("scene-1", 3),
    keeping.StampTime(5),
    keeping.ContinueAsCopy("a-copy"),
]


def name_of(value):
    return getattr(value, "__name__", type(value).__name__)


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}


@pytest.fixture
def opened(context):
    documents = []

    def open_dream(dream):
        documents.append(DreamDocument(context, dream, context.shelf.add(dream, {})))
        return documents[-1]

    yield open_dream
    for document in documents:
        document.close()


def on_disk(document):
    dream, _ = Shelf(document.context.shelf.data_folder).load(document.dream.id)
    return dream


def same(first, second):
    """But for the time, the rolls asked for, and places to write that hold nothing."""
    first, second = (
        replace(d, modified=0, rolls=0, prose={k: p for k, p in d.prose.items() if p})
        for d in (first, second)
    )
    return first == second


def test_every_kind_of_edit_has_a_case():
    for module in pkgutil.iter_modules(edits.__path__):
        import_module(f"{edits.__name__}.{module.name}")
    kinds = {kind for kind in kinds_of(Edit) if not kind.__name__.startswith("_")}
    tried = {type(edit) for edit in (*WITH_THE_NEXT_SAVE, *(edit for _, edit in CASES))}
    assert kinds - tried == {UndoableEdit}


@pytest.mark.parametrize(("start", "edit"), CASES, ids=name_of)
def test_an_edit_is_announced_and_reaches_the_disk_by_itself(opened, qtbot, start, edit):
    document = opened(start())
    before = deepcopy(document.dream)
    with qtbot.waitSignal(document.changed, check_params_cb=lambda t: t == edit.touches):
        document.apply(edit)
    assert document.dream != before
    assert document.autosave.pending
    document.autosave.save_now()
    assert on_disk(document) == document.dream


def test_the_caret_and_the_time_go_with_the_next_save(opened, qtbot):
    document = opened(replace(playing(), modified=0))
    document.apply(WITH_THE_NEXT_SAVE[0])
    assert not document.autosave.pending
    document.apply(keeping.Sign("Marta"))
    qtbot.waitUntil(lambda: on_disk(document).author == "Marta")
    assert on_disk(document).caret == ("scene-1", 3) and on_disk(document).modified > 0


@pytest.mark.parametrize(
    ("start", "edit"), [case for case in CASES if isinstance(case[1], UndoableEdit)], ids=name_of
)
def test_words_are_undone_and_redone_exactly_and_that_is_saved(opened, start, edit):
    document = opened(start())
    before = deepcopy(document.dream)
    document.apply(edit)
    after = deepcopy(document.dream)
    document.autosave.save_now()
    for step, wanted in ((document.undo, before), (document.redo, after)):
        step()
        document.autosave.save_now()
        assert same(on_disk(document), wanted)
