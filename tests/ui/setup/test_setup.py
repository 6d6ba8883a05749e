import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from koci_sen_gui.rules.game import Jokers, Options
from koci_sen_gui.story.dream import BOOK_PACK, Step
from koci_sen_gui.story.looks import look
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, typed
from tests.dreams import finished
from tests.ui.player import words_in


def go_to(player, step):
    player.next(until=lambda _: player.dream.step is step)
    return player.night.dialog


def lines(player):
    return [editor.field.text() for editor in player.night.dialog.editors]


def with_the_book(player):
    player.click("More choices")
    player.click("I have the book")
    return player


def test_a_step_s_question_leads_to_its_place_in_the_journal(player):
    player.start()
    assert "What do you hear from the other side?" in words_in(go_to(player, Step.DOOR))
    player.click("Answer in the journal")
    assert player.editor.hasFocus()
    player.type("Rain")
    assert player.text("door") == "Rain"


def test_the_question_makes_way_where_the_lines_need_the_room(player):
    player.start(size=(1024, 640))
    dialog = go_to(player, Step.CAT)
    player.click("More")
    for _ in range(3):
        player.click("Add a line")
    assert "Answer in the journal" not in words_in(dialog)


def test_full_screen_writing_outlasts_the_set_up(player):
    player.start()
    go_to(player, Step.ENCOUNTER)
    player.press("F11", "Ctrl+Return")
    assert (player.dream.step, player.night.isVisible()) == (Step.TABLE, False)
    player.press("F11")
    assert player.night.width() > player.journal.width() > 340


def test_an_untouched_launch_leaves_no_dream_behind(player):
    assert player.start().restart().context.shelf.entries() == []


def test_each_step_opens_rolled_and_names_its_page_when_asked(player):
    player.start()
    for step, page, count in [
        ("dreamer", "6", 4),
        ("cat", "8", 5),
        ("door", "8", 2),
        ("place", "9", 3),
        ("encounter", "9–10", 3),
    ]:
        dialog = go_to(player, Step(step))
        assert "page" not in words_in(dialog).lower()
        player.click("More")
        assert f"rulebook page {page}\n" in words_in(dialog)
        assert len([line for line in lines(player) if line]) == count


def test_a_pack_is_chosen_by_its_picture_and_then_tells_its_themes(player):
    eerie = builtin_pack("eerie")
    player.start().click(eerie.name["en"])
    assert player.night.dialog.choices["eerie"].isChecked()
    shown = words_in(player.night)
    assert all(text["en"] in shown for text in (eerie.line, eerie.themes))
    player.click("More choices")
    assert eerie.scenes[eerie.sample].situation["en"] in words_in(player.night)
    go_to(player, Step.PLACE)
    assert lines(player)[0] in [row.text["en"] for row in eerie.tables["place_what"].values()]


def test_lines_are_rolled_picked_and_written_and_the_cat_follows(player):
    dialog = go_to(player.start(), Step.CAT)
    coat, drawn = lines(player)[1], dialog.picture.svg
    player.click("Roll again: Coat")
    assert (lines(player)[1] != coat, dialog.picture.svg != drawn) == (True, True)
    with player.answering(lambda _: player.press("End", "Return")):
        player.click("Pick from the table: Coat")
    assert look(player.dream, "cat_coat") == list(builtin_pack("wonder").tables["cat_coat"])[-1]
    player.click(dialog.editors[1].field)
    player.press("Ctrl+A")
    player.type("czarne jak węgiel")
    assert look(player.dream, "cat_coat") == "black"
    calico = builtin_pack("wonder").tables["cat_coat"]["calico"].text["en"]
    with player.answering(lambda _: (player.click(calico), player.click("Done"))):
        player.click("Choose the look…")
    assert (look(player.dream, "cat_coat"), lines(player)[1]) == ("calico", "czarne jak węgiel")


def test_a_roll_never_costs_written_words(player):
    player.click(go_to(player.start(), Step.CAT).editors[0].field)
    player.press("Ctrl+A")
    player.type("Mój kot")
    player.click("Roll all again")
    assert lines(player)[0] == "Mój kot"
    player.click("Roll again: Name")
    assert lines(player)[0] != "Mój kot"
    player.press("Ctrl+Z")
    assert lines(player.restart())[0] == "Mój kot"


def test_it_is_the_same_cat_after_back_a_restart_and_another_language(player):
    go_to(player.start(), Step.CAT)
    player.click("Roll all again")
    cat, drawn, rows = (
        lines(player),
        player.night.dialog.picture.svg,
        [line.row for line in player.dream.lines[Step.CAT]],
    )
    for name in ("Back", "Next", "Next", "Back"):
        player.click(name)
    assert lines(player) == lines(player.restart()) == cat
    player.click("PL · EN")
    assert lines(player)[1] == builtin_pack("wonder").tables["cat_coat"][rows[1]].text["pl"]
    assert player.night.dialog.picture.svg == drawn


def test_a_long_journey_warns_and_preselects_the_long_night(player):
    dialog = go_to(player.start(), Step.JOURNEY)
    assert ("Jokers\n" in words_in(dialog), "long night" in words_in(dialog)) == (False, False)
    player.click("Long\n11–15 cards\nover an hour")
    dialog.length.setFocus()
    player.press("Up", "Up")
    assert (dialog.long_night.isChecked(), "never reach" in dialog.warning.text()) == (True, True)
    assert dialog.long_night.isVisible()
    dialog.jokers.setFocus()
    player.press("Down")
    assert not dialog.long_night.isChecked()
    player.click("Deal them face up")
    player.click("Helpers prevail")
    go_to(player, Step.ENCOUNTER)
    player.next()
    assert player.game.options == Options(13, True, Jokers.HOUSE_RULE, True, False)
    assert None not in player.game.journey
    player.restart().press("Ctrl+N")
    assert go_to(player, Step.JOURNEY).long_night.isVisible()
    assert player.dream.options == Options(13, long_night=True)


def test_with_the_book_a_step_takes_any_lines_under_own_headings(player):
    with_the_book(player.start())
    player.click(go_to(player, Step.PLACE).findChild(QLineEdit))
    player.type("Pogoda")
    player.press("Tab")
    player.type("mgła")
    player.click("Add a line")
    player.type("Zapach")
    player.press("Tab")
    player.type("dym")
    assert "Pogoda: mgła\nZapach: dym" in player.restart().editor.toPlainText()


@pytest.mark.parametrize("into_the_heading", [False, True])
def test_with_the_book_what_is_typed_at_the_door_reaches_the_journal(player, into_the_heading):
    with_the_book(player.start())
    dialog = go_to(player, Step.DOOR)
    if into_the_heading:
        player.click(dialog.findChild(QLineEdit))
    player.type("a hatch in the floor")
    player.next()
    assert "hatch in the floor" in player.editor.toPlainText()


def test_a_new_dream_can_start_with_an_earlier_cat(player):
    earlier = finished(9)
    earlier.looks["cat_coat"] = "starry"
    player.start(earlier).press("Ctrl+N")
    go_to(player, Step.CAT)
    player.click("More")
    with player.answering("Choose"):
        player.click("From an earlier dream…")
    assert (player.dream.lines[Step.CAT], look(player.dream, "cat_coat")) == (
        earlier.lines[Step.CAT],
        "starry",
    )


@pytest.mark.parametrize(
    ("step", "line"),
    [("door", "What it looks like"), ("place", "What it is"), ("encounter", "Who")],
)
def test_the_picture_and_its_words_follow_a_roll(player, step, line):
    picture = go_to(player.start(), Step(step)).picture
    seen, heard = picture.grab().toImage(), picture.accessibleName()
    player.click(f"Roll again: {line}")
    assert (picture.grab().toImage() != seen, picture.height() > 280) == (True, True)
    assert step == "door" or picture.accessibleName() != heard


def test_the_tale_is_on_at_first_and_loose_scenes_are_remembered(player):
    dialog = go_to(player.start(), Step.JOURNEY)
    assert (dialog.tale.isChecked(), "Our addition" in words_in(dialog)) == (True, True)
    player.click("Loose scenes")
    player.click("Surprise me")
    assert player.dream.tale is None
    player.restart().press("Ctrl+N")
    assert not go_to(player, Step.JOURNEY).tale.isChecked()
    player.click("One tale")
    assert player.dream.tale_id == player.dream.line("place_amiss").row


def test_a_new_dream_remembers_the_book_and_real_cards_and_shows_it(player):
    with_the_book(player.start()).click("Real cards")
    player.restart().press("Ctrl+N")
    assert (player.dream.from_book, player.dream.real_cards) == (True, True)
    assert all(player.button(name).isChecked() for name in ("I have the book", "Real cards"))
    player.click("Small Wonders")
    player.click("Real cards")
    player.restart().press("Ctrl+N")
    assert (player.dream.pack, player.dream.real_cards) == ("wonder", False)


def enter_into_the_book(player, **tables):
    rows = {
        table: {str(n): Row(typed(words)) for n, words in enumerate(entered, 1)}
        for table, entered in tables.items()
    }
    player.context.packs.save(BOOK_PACK, Pack(1, typed("My book"), tables=rows))


def test_tables_entered_into_the_book_are_rolled_at_their_steps(player):
    enter_into_the_book(player, cat_coat=["mossy", "rusty"], Weather=["drizzle"])
    go_to(with_the_book(player.start()), Step.CAT)
    name, coat, own = lines(player)
    assert (name, coat in ("mossy", "rusty"), own) == ("", True, "")
    assert player.night.dialog.editors[0].findChildren(QAbstractButton) == []
    player.click("Roll again: Coat")
    assert {coat, lines(player)[1]} == {"mossy", "rusty"}
    with player.answering("Choose"):
        player.click("Roll on a table of yours…")
    assert "Weather: drizzle" in player.restart().editor.toPlainText()


def test_a_table_entered_during_the_set_up_is_rolled_at_once(player):
    go_to(with_the_book(player.start()), Step.DOOR)
    player.type("it creaks")
    with player.answering(
        lambda d: (enter_into_the_book(player, door_what=["a hatch"]), d.reject())
    ):
        player.menu("Edit packs and tables…")
    assert lines(player) == ["a hatch", "it creaks"]


def test_arrow_keys_choose_a_pack_and_never_one_out_of_sight(player):
    choices = player.start().night.dialog.choices
    player.click("Small Wonders")
    player.press("Right")
    assert player.dream.pack == "bedtime"
    for key in ("Right", "Right", "Down", "Left", "Up", "Up"):
        player.press(key)
        assert choices[player.dream.pack].isVisible()


def test_an_own_pack_is_among_the_further_choices(player):
    tables = {"cat_name": {"1": Row(typed("Pasztet"))}}
    player.context.packs.save("mine", Pack(1, typed("Rain & snow"), tables=tables))
    assert "Rain" not in words_in(player.start().night)
    player.click("More choices")
    player.click("Rain && snow")
    go_to(player, Step.CAT)
    assert lines(player)[0] == "Pasztet"
