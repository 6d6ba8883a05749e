from koci_sen_gui.ui.widgets.growing_field import GrowingField
from tests.dreams import at


def test_someone_is_renamed_given_notes_and_clicked_into_the_text(player):
    def edit(dialog):
        name, trait, notes = dialog.findChildren(GrowingField)[3:6]
        player.click(name)
        player.press("Ctrl+A")
        player.type("Mruczek")
        player.click(trait)
        player.press("Ctrl+A")
        player.type("chrapie")
        player.click(notes)
        player.type("lubi śledzie")
        player.click("Done")

    player.start(at("settled", deck="KH 2D 5C"))
    with player.answering(edit) as said:
        player.click("The cast…")
    assert "ally · met in chapter 1, " in said[0]
    assert [*player.dream.line("cat_manner").text.values()] == ["chrapie"]
    player.restart().type("Oto")
    player.click("Mruczek, the cat")
    player.type(".")
    assert (player.text("scene-1.after"), player.dream.notes) == (
        "Oto Mruczek.",
        {"cat": "lubi śledzie"},
    )


def test_a_pinned_phrase_stays_in_view_and_comes_back_at_the_end(player):
    player.start(at("situation")).type("a red key")
    player.press("Ctrl+Shift+Left", "Ctrl+Shift+Left", "Ctrl+L")
    assert player.button("red key, loose thread")
    player.next(until=lambda game: game.end)
    assert "Loose threads: red key" in player.editor.toPlainText()
