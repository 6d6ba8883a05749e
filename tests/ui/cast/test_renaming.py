import pytest

from koci_sen_gui.story.cast import rename
from koci_sen_gui.story.prose import plain, text_of
from koci_sen_gui.story.renaming import NameSearch
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from tests.dreams import at
from tests.ui.player import words_in


@pytest.mark.parametrize(
    ("old", "new", "text", "wanted"),
    [
        ("Hope", "Bob", "Hope has hope, Hopeful. Hope’s", "Bob has hope, Hopeful. Bob’s"),
        ("the crane", "the stork", "The crane, the crane", "The stork, the stork"),
        ("Sprat", "Sir Sprat", "Sir Sprat is Sprat", "Sir Sprat is Sir Sprat"),
        ("Jan", "Olek", "Jan i wujek Jan, bez Jana", "Olek i wujek Jan, bez Jana"),
        ("(a+", r"\1", "x (a+ y", r"x \1 y"),
    ],
)
def test_only_the_name_itself_is_changed(old, new, text, wanted):
    prose, _ = NameSearch(old, [new, "wujek Jan"]).replace(plain(text), new)
    assert text_of(prose) == wanted


def renamed(player, language="en"):
    def edit(dialog):
        player.click(next(f for f in dialog.findChildren(GrowingField) if f.text() == "Filemon"))
        player.press("Ctrl+A")
        player.type("Bonifacy")
        assert player.journal.rename_offer.isHidden()
        player.press("Ctrl+Return")

    dream = at("settled", language=language)
    rename(dream, "cat", "Filemon")
    dream.prose |= {"cat": plain("Filemon śpi."), "scene-1": plain("Filemon, bez Filemona.")}
    player.context.set_language(language)
    player.start(dream)
    with player.answering(edit):
        player.journal.cast.open_dialog()
    return lambda: (player.text("cat"), player.text("scene-1"))


def test_the_new_name_is_carried_into_the_prose_as_one_step(player):
    texts = renamed(player)
    assert "“Filemon” in 2 places. Change it to “Bonifacy”?" in words_in(player.journal)
    player.click("Change it in the text")
    assert texts() == ("Bonifacy śpi.", "Bonifacy, bez Filemona.")
    assert player.journal.rename_offer.isHidden()
    player.press("Ctrl+Z")
    assert texts() == ("Filemon śpi.", "Filemon, bez Filemona.")


def test_polish_owns_up_to_inflection_and_the_offer_can_be_declined(player):
    texts = renamed(player, "pl")
    assert "Formy odmienione" in words_in(player.journal)
    player.click("Zostaw")
    player.type("Dalej")
    assert texts() == ("Filemon śpi.", "Filemon, bez Filemona.")
    assert player.journal.rename_offer.isHidden()
