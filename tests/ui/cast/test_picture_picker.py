import pytest
from PIL import Image

from koci_sen_gui.story import picks
from koci_sen_gui.ui.cast import picture_grid
from koci_sen_gui.ui.cast.picture_picker import pick_picture
from tests.dreams import at
from tests.ui.player import words_in

ALLY = picks.member_slot("1.KH.ally")


@pytest.fixture
def pick(player):
    def run(slot, *answers):
        with player.answering(*answers) as said:
            pick_picture(player.window, player.window.document, slot)
        return said

    player.start(at("settled", deck="KH 2D 5C"))
    return run


def test_a_picture_is_found_by_its_words_taken_back_and_brought_back_by_undo(player, pick):
    pick(picks.COVER, lambda _: player.type("POTATOES whale\n"))
    assert player.dream.looks["cover"] == "wonder/scenes/4H"
    pick(picks.COVER, "Back to the original")
    assert "cover" not in player.dream.looks
    player.click(player.editor)
    player.press("Ctrl+Z")
    assert player.dream.looks["cover"] == "wonder/scenes/4H"


def test_a_search_that_finds_nothing_says_so_and_chooses_nothing(player, pick):
    def search(dialog):
        player.type("qqq\n")
        assert "No picture has these words." in words_in(dialog)
        player.press("Escape")

    pick(ALLY, search)
    assert ALLY.key not in player.dream.looks


def test_only_the_pictures_in_view_are_drawn(player, pick, monkeypatch):
    drawn = set()
    monkeypatch.setattr(picture_grid, "draw_svg", lambda painter, svg, rect: drawn.add(svg))
    pick(ALLY, "Cancel")
    assert 0 < len(drawn) < 30 < 300 < len(picks.choices(player.dream, ALLY))


def test_an_own_file_is_kept_with_the_dream_and_a_bad_one_is_named(player, pick, tmp_path):
    Image.new("RGB", (60, 40), "red").save(good := tmp_path / "Burek.png")
    (bad := tmp_path / "notes.png").write_text("no picture")

    def refused(dialog):
        with player.answering(bad, "Close") as said:
            player.click("From a file…")
        assert "“notes.png” is damaged" in said[1]
        with player.answering(good):
            player.click("From a file…")

    pick(ALLY, refused)
    assert list(player.window.document.parcel().pictures) == [player.dream.looks[ALLY.key]]
