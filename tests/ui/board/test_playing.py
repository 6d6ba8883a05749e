import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import End, Jokers
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.tables.pack import Pack, Row, typed
from koci_sen_gui.ui.board.sprites import MOTION_MS
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.widgets.growing_field import GrowingField
from tests.dreams import advance, at, begun, in_phase, stacked
from tests.ui.player import settle, words_in

LOSING = "2S 2H 9C 3H 4S"


def actions(player):
    return [one.text() for one in player.night.bar.buttons if one.isVisible()]


def lit(player):
    return [field for field, outline in player.board.outlines.items() if outline.pen().width() > 2]


def test_ctrl_enter_alone_plays_a_dream_and_stops_at_the_closing_page(player):
    player.start()
    for press in range(60):
        player.press("Ctrl+Enter" if press % 2 else "Ctrl+Return")
    assert (player.game.end, len(player.game.challenges)) == (End.ENDING, 5)
    assert player.front is player.window
    assert "The ending" in words_in(player.night)


def test_holding_ctrl_enter_acts_once(player):
    player.start(begun().dream)
    for repeat in (False, True, True, True):
        QTest.simulateEvent(
            player.editor,
            True,
            Qt.Key.Key_Return.value,
            Qt.KeyboardModifier.ControlModifier,
            "\r",
            repeat,
        )
    assert (player.dream.played, player.text("scene-1")) == (1, "")


def test_a_challenge_by_dragging(player):
    player.start(at("situation", "6H"))
    player.click(player.board.deck_button)
    assert [part.text() for part in player.board.captions[None]] == ["Story Deck", ""]
    player.lift(0, Kind.HOPE)
    assert lit(player) == [Kind.HOPE, Kind.STRENGTH]
    assert [player.board.captions[f][1].text() for f in Kind] == [
        "worth 7\n» better odds «",
        "other suit: 1",
        "",
    ]
    player.let_go()
    player.lift(2, Kind.FEAR)
    assert lit(player) == [Kind.STRENGTH, Kind.FEAR]
    player.let_go()
    player.drag(1, Kind.STRENGTH)
    verdict = f"Hope 7 beats difficulty {player.game.current.difficulty}. Won."
    assert verdict in words_in(player.night)
    assert verdict in player.editor.toPlainText()


@pytest.mark.parametrize(
    ("slot", "target", "why"),
    [
        (0, Kind.FEAR, "never goes on Fear"),
        (2, Kind.HOPE, "face-up card goes first"),
        (0, QPoint(300, 200), "field that lights up"),
    ],
)
def test_a_wrong_drop_glides_back_and_says_why(player, qtbot, slot, target, why):
    player.context.settings.motion = True
    player.start(at("first_card"))
    game, item = player.game, player.board.sprites.items["story", 1, slot]
    home = item.pos()
    player.drag(slot, target)
    assert why in player.guidance
    qtbot.waitUntil(lambda: item.pos() == home)
    assert (player.game, item.isVisible()) == (game, True)


def test_a_challenge_by_clicks(player):
    player.start(at("first_card"))
    player.click(player.board.hand_buttons[0])
    assert lit(player) == [Kind.HOPE, Kind.STRENGTH]
    for field in (Kind.STRENGTH, Kind.FEAR, Kind.HOPE):
        player.click(player.board.field_buttons[field])
    assert player.game.current.laid == (Kind.STRENGTH, Kind.FEAR, Kind.HOPE)


def test_a_challenge_by_keys(player):
    player.start(at("first_card", "6H"))
    player.press("F6")
    for _ in range(30):
        if not player.board.hand_buttons[0].hasFocus():
            player.press("Shift+Tab")
    unfocused = player.board.field_buttons[Kind.HOPE].geometry()
    before = player.board.grab(unfocused).toImage()
    player.press("Space")
    assert player.board.field_buttons[Kind.HOPE].hasFocus()
    assert player.board.grab(unfocused).toImage() != before
    player.press("Tab", "Return", "Ctrl+3", "Ctrl+1")
    assert player.game.current.laid == (Kind.STRENGTH, Kind.FEAR, Kind.HOPE)


def test_choices_after_a_loss_appear_just_when_allowed(player):
    player.context.settings.odds = True
    player.start(at("face_down", deck=LOSING))
    player.next()
    again, accept = actions(player)
    assert (again.startswith("Try Again · wins "), accept) == (True, "Accept the loss")
    player.click(again)
    assert actions(player) == ["Roll the die · wins 17%", "Accept the loss"]
    player.click("Accept the loss")
    assert (actions(player), player.game.current.won) == (["Turn the next card"], False)


def test_a_choice_that_costs_the_ending_or_wakes_says_so_first(player):
    player.start(at("failed", deck=LOSING, length=13, jokers=Jokers.HOUSE_RULE))
    assert actions(player) == ["Accept the loss", "Try Again · costs the ending"]
    assert "too few cards" in player.night.bar.warning.text()
    player.click("Try Again · costs the ending")
    player.next(until=in_phase("situation", 13))
    assert (actions(player), "wake with a start" in player.night.bar.warning.text()) == (
        ["Draw three cards · wakes you"],
        True,
    )
    player.next()
    assert "The waking" in words_in(player.night)
    player.click("Undo the move")
    assert player.game.end is None


@pytest.mark.parametrize(
    ("phase", "target"),
    [
        ("situation", lambda p: p.board.deck_button),
        ("settled", lambda p: p.board.journey_buttons[1]),
        ("failed", lambda p: p.button("Try Again")),
        ("first_card", lambda p: p.board.field_buttons[Kind.HOPE]),
    ],
)
def test_a_triple_click_is_one_action(player, phase, target):
    player.start(at(phase, deck=LOSING))
    before = player.dream.played
    player.click(target(player), times=3)
    assert player.dream.played == before + 1


@pytest.mark.parametrize("how", ["Esc", "Ctrl+Z", "another window"])
def test_a_drag_can_be_cancelled(player, qtbot, how):
    player.start(at("face_down"))
    game = player.game
    player.lift(2, Kind.FEAR)
    assert player.board.overlay.isVisible()
    if how == "another window":
        qtbot.addWidget(other := QWidget())
        other.show()
        other.activateWindow()
        settle()
    else:
        player.press(how)
    player.let_go()
    assert (player.game, player.board.overlay.isVisible(), lit(player)) == (game, False, [])


def test_undo_and_redo_during_motion_leave_the_screen_matching_the_game(player, qtbot):
    player.context.settings.motion = True
    player.start(at("face_down"))
    sprites = player.board.sprites
    lines = len(player.board.scene().items()) - len(sprites.items)
    player.press("F6", "Ctrl+Return")
    for _ in range(10):
        player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert sprites.motion.state() == sprites.motion.State.Running
    assert sprites.motion.duration() == MOTION_MS <= 400
    qtbot.waitUntil(lambda: sprites.motion.state() == sprites.motion.State.Stopped)
    assert len(player.board.scene().items()) == len(sprites.items) + lines
    assert sorted(key[2] for key in sprites.items if key[0] == "story") == [0, 1, 2]
    for field, rect in player.board.cards.fields.items():
        key = ("story", 1, player.game.current.slot_on(field))
        assert sprites.items[key].sceneBoundingRect().center() == rect.center()
        assert sprites.poses[key].svg == card_picture(
            player.context, player.game.current.card_on(field), rect.width()
        )


def test_with_motion_off_nothing_moves(player):
    player.start(at("situation")).next()
    assert player.board.sprites.motion.state() == player.board.sprites.motion.State.Stopped


def test_a_newcomer_can_be_rewritten_rolled_or_replaced_by_someone_known(player):
    player.start(advance(stacked(begun(), "6S 7S", "KH 2D 5C QH 3D 6C"), in_phase("settled")).dream)
    player.next(until=in_phase("settled", 1))
    rolled = cast(player.dream)[-1].name
    assert player.night.findChild(GrowingField) is None
    player.click(player.board.figures.buttons["1.KH.ally"])
    player.click("Roll again")
    assert cast(player.dream)[-1].name != rolled
    player.click(player.night.findChild(GrowingField))
    player.press("Ctrl+A")
    player.type("Pani & Czapla")
    assert " Pani & Czapla, who " in player.editor.toPlainText()
    player.next(until=in_phase("settled", 2))
    player.click(player.board.figures.tags["2.QH.ally"])
    player.click("Bring back…")
    player.menu("Pani && Czapla")
    assert [member_name(m, player.context.tr) for m in cast(player.dream)[3:]] == ["Pani & Czapla"]


def test_an_antagonist_stays_in_view(player):
    player.start(at("settled", deck="2H 3H KC")).next()
    rival, figures = cast(player.dream)[-1], player.board.figures
    assert (
        f"{rival.name['en']}, antagonist".lower()
        in figures.buttons[rival.key].accessibleName().lower()
    )
    assert (player.board.sprites.items["figure", rival.key].isVisible(), figures.tags) == (True, {})


def test_a_played_card_recalls_its_scene_and_leads_to_its_chapter(player):
    player.start(advance(stacked(begun(), "6S"), in_phase("situation", 4)).dream)
    point = player.board.journey_buttons[0].geometry().center()
    QApplication.sendEvent(player.board.viewport(), QHelpEvent(QEvent.Type.ToolTip, point, point))
    assert builtin_pack("wonder").scenes["6S"].title["en"] in QToolTip.text()
    QToolTip.hideText()
    player.click(player.board.journey_buttons[0])
    player.type("Here.")
    assert player.text("scene-1") == "Here."


def test_each_hint_is_shown_once(player):
    player.start(begun().dream)
    assert player.night.note is None
    player.next(until=lambda _: "drag the next card" in words_in(player.night))
    assert player.game.phase == "settled"
    player.restart()
    assert "drag the next card" not in words_in(player.night)
    player.next(until=in_phase("situation", 2))
    assert "No answer is wrong" in words_in(player.night)
    player.restart().next(until=in_phase("situation", 3))
    assert player.night.note is None


def test_the_cat_nudges_answers_and_rolls_into_the_journal(player):
    player.start(at("settled", "6H"))
    player.click("Ask the cat")
    nudge = player.night.note.words.text()
    assert nudge in [row.text["en"] for row in builtin_pack("wonder").tables["hint_won"].values()]
    player.click("Add to the journal")
    player.press("Ctrl+K")
    player.click("Yes or no?")
    player.type("Is it far?\n")
    player.click("Add to the journal")
    player.press("Ctrl+K")
    with player.answering("Choose"):
        player.click("Roll a table…")
    player.click("Add to the journal")
    first, answer, name, _ = player.text("scene-1.after").split("\n")
    assert (first, answer.startswith(("Is it far? Yes", "Is it far? No"))) == (nudge, True)
    assert name in [
        row.text["en"] for row in builtin_pack("wonder").tables["dreamer_name"].values()
    ]


def test_a_table_from_any_own_pack_can_be_rolled_mid_scene(player):
    player.context.packs.save(
        "mine", Pack(1, typed("Mine"), tables={"Weather": {"a": Row(typed("warm hail"))}})
    )
    player.start(at("situation")).press("Ctrl+K")
    with player.answering(lambda _: player.press("Return")):
        player.click("Roll a table…")
    assert player.night.note.words.text() == "Warm hail"


def test_another_scene(player):
    player.start(at("situation"))
    game, before = player.game, player.night.stage.spoken[0]
    player.click("Another scene")
    assert (
        player.game,
        before in words_in(player.night),
        before in player.editor.toPlainText(),
    ) == (game, False, False)


def test_a_die_that_cannot_win_still_warns_that_it_costs_the_ending(player):
    deck = "2S 2H 9C 3H 4S 2D  5S 5H 10C 6H 7C"
    player.start(at("failed", "6S 7S", deck, length=12, jokers=Jokers.HOUSE_RULE))
    player.press("Ctrl+4", "Ctrl+5")
    player.next(until=in_phase("failed", 2))
    player.press("Ctrl+4")
    assert (player.game.spare, actions(player)[1]) == (0, "Roll the die · cannot win")
    assert "too few cards" in player.night.bar.warning.text()


def test_the_own_joker_rule_names_the_page_and_asks(player):
    player.start(at("face_down", deck="XR 2D 5C", jokers=Jokers.OWN_RULE)).next()
    assert ("page 32" in player.guidance, "worth 10" in words_in(player.night)) == (True, False)
    player.click("It is lost")
    assert player.game.current.won is False


def test_wake_now_gives_a_closing_page_with_a_line_of_ones_own(player):
    player.start(at("first_card")).menu("Wake now")
    player.click("End it another way…")
    player.press("Ctrl+A")
    player.type("The kettle whistles.")
    assert (player.dream.state, "The kettle whistles." in player.editor.toPlainText()) == (
        "woke",
        True,
    )


def test_esc_in_the_journal_closes_the_cats_note_and_the_writing_goes_on(player):
    player.start(at("situation")).press("Ctrl+J", "Ctrl+K")
    assert player.night.note
    player.press("Esc")
    assert (player.night.note, player.editor.hasFocus()) == (None, True)
