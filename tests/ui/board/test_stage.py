import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from koci_sen_gui import art
from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import End
from koci_sen_gui.story import picks, tale_pocket
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.memory import situation_words
from koci_sen_gui.story.tale import ending_words
from koci_sen_gui.tables.builtin import builtin_pack
from koci_sen_gui.ui.board.words import kind_name
from koci_sen_gui.ui.document import dream_document
from koci_sen_gui.ui.widgets import svg_cache
from tests.dreams import advance, at, begun, in_phase, stacked
from tests.ui.player import LEFT, NO_KEYS, settle, words_in

SCENES = builtin_pack("wonder").scenes
FEAR = next(card for card, scene in SCENES.items() if scene.kind == "fear" and card[0] in "JQK")


def drag(player, spot, to):
    handle, start = player.window.windowHandle(), player.at(spot)
    end = player.at(to)
    QTest.mousePress(handle, LEFT, NO_KEYS, start)
    for point in (start + QPoint(0, 15), (start + end) / 2, end):
        QTest.mouseMove(handle, point)
    lifted = player.board.overlay.isVisible()
    QTest.mouseRelease(handle, LEFT, NO_KEYS, end)
    settle()
    return lifted


def test_the_table_paints_the_scenes_own_picture_and_keeps_only_that_one(player):
    player.start(at("situation", "6S 4H"))
    before = player.board.grab(player.board.picture.toRect()).toImage()
    player.next(until=in_phase("situation", 2))
    assert player.board.composition.scene == "wonder/scenes/4H"
    assert player.board.grab(player.board.picture.toRect()).toImage() != before
    assert SCENES["4H"].title["en"] in player.board.figures.picture.accessibleName()
    [(kept, *_)] = svg_cache._backdrop
    halves = art.backdrop_halves(player.board.composition, rim="")
    assert kept.startswith("".join(halves).removesuffix("</g></svg>"))


def test_the_situation_stands_once_on_whichever_side_tells_it(player):
    player.start(at("situation"))
    opening = situation_words(player.dream, player.dream.telling(1, player.game.current), "en")[:40]
    for on_the_table in (False, True, False):
        assert opening in (words_in(player.night) if on_the_table else player.editor.toPlainText())
        assert opening not in (
            player.editor.toPlainText() if on_the_table else words_in(player.night)
        )
        player.press("F9")


def test_the_journey_card_and_the_three_cards_are_dragged(player):
    player.start(begun().dream)
    board = player.board
    assert not drag(player, board.journey_buttons[1], board.figures.picture)
    assert not drag(player, board.deck_button, board.field_buttons["hope"])
    assert drag(player, board.journey_buttons[0], board.journey_buttons[3])
    assert (player.dream.played, player.guidance) == (0, "Let the card go over the picture.")
    assert drag(player, board.journey_buttons[0], board.figures.picture)
    assert player.game.phase == "situation"
    assert drag(player, board.deck_button, board.field_buttons["hope"])
    assert player.game.phase == "first_card"


@pytest.mark.parametrize("face_up", [True, False])
def test_only_a_face_up_card_shows_its_kind_of_challenge(player, face_up):
    player.start(at("situation", f"6S {FEAR}", face_up=face_up))
    named = kind_name("fear", player.context.tr) in player.board.journey_buttons[1].accessibleName()
    assert (named, ("badge", 1) in player.board.sprites.items) == (face_up, face_up)


def test_nothing_gives_the_verdict_away_while_the_cards_turn(player, qtbot):
    player.context.settings.motion = True
    player.start(at("face_down", deck="7H KH 5C"))

    def told():
        board = player.board
        return {
            "face card brings" in words_in(player.night),
            "face card brings" in player.editor.toPlainText(),
            "ally" in words_in(board).split("\n"),
            ("figure", "1.KH.ally") in board.sprites.items,
            ("badge", 0) in board.sprites.items,
            board.composition.cat.mood == "glad",
        }

    player.night.take_next_action()
    assert (player.game.current.won, told()) == (True, {False})
    qtbot.waitUntil(lambda: told() == {True})
    motion = player.board.sprites.motion
    qtbot.waitUntil(lambda: motion.state() == motion.State.Stopped)


def test_no_key_waits_for_the_turning_cards(player):
    player.context.settings.motion = True
    player.start(at("face_down", deck="7H KH 5C"))
    player.night.take_next_action()
    player.type("Hurrah")
    assert player.text("scene-1.after") == "Hurrah"
    player.press("Ctrl+[")
    player.night.take_next_action()
    player.next()
    assert (len(player.game.challenges), player.game.phase) == (2, "situation")


@pytest.mark.parametrize(("listening", "drawn"), [(False, 1), (True, 2)])
def test_a_verdict_that_is_hurried_past_is_told_only_to_a_screen_reader(
    player, monkeypatch, listening, drawn
):
    monkeypatch.setattr(dream_document, "is_listening", lambda: listening)
    player.context.settings.motion = True
    player.start(at("face_down", deck="7H KH 5C"))
    changes = []
    player.window.document.changed.connect(changes.append)
    player.night.take_next_action()
    player.press("Ctrl+Return")
    assert (len(player.game.challenges), len(changes)) == (2, drawn)
    assert "face card brings" in player.editor.toPlainText()
    assert ("figure", "1.KH.ally") in player.board.sprites.items
    player.type("Onwards")
    assert player.text("scene-2") == "Onwards"


def test_the_next_action_after_a_loss_is_the_one_that_the_verdict_offers(player):
    player.context.settings.motion = True
    player.start(at("face_down", "6S", "2S 2H 9C 3H 10S"))
    player.night.take_next_action()
    player.press("Ctrl+Return")
    assert player.game.current.first_try


@pytest.mark.parametrize(
    ("journey", "deck", "phase", "presses", "rule"),
    [
        ("6S", "7H 2D 5C", "first_card", 0, "A red card on Strength adds Hope."),
        ("6S", "5S 2H 5C", "failed", 0, "A tie loses."),
        (FEAR, "2S 2H 9C", "settled", 0, "Against Fear there is no second try."),
        ("6S", "2S 2H 9C 3H 5S", "failed", 1, "The die must show 5 or more."),
    ],
)
def test_a_rule_is_said_where_it_bites(player, journey, deck, phase, presses, rule):
    player.start(at(phase, journey, deck))
    for _ in range(presses):
        assert rule not in words_in(player.night)
        player.next()
    assert rule in words_in(player.night)


def test_the_journal_keeps_the_first_try(player):
    player.start(at("settled", deck="2S 2H 9C 3H 10S"))
    assert "First try: Strength 2 does not beat Fear 9." in player.editor.toPlainText()


def test_the_decks_arithmetic_shows_when_cards_run_short(player):
    player.start(at("situation", length=12))
    assert "3 to spare" in words_in(player.board)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("length", [5, 15])
def test_in_the_smallest_window_nothing_scrolls_or_shrinks(player, language, length):
    player.context.tr = Translator(language)
    dream = at("situation", deck="KH QS JC", length=length, long_night=True, language=language)
    player.start(dream, size=(1024, 640))

    def sizes():
        settle()
        scrolled = player.night.findChild(QScrollArea).verticalScrollBar().maximum()
        return scrolled, player.board.cards, player.board.picture.size()

    before = sizes()
    player.next(until=in_phase("settled", 1))
    tags = list(player.board.figures.tags.values())
    assert (len(tags), bool(player.night.note), before[0], sizes()) == (3, True, 0, before)
    for _ in range(3):
        player.press("Ctrl+K")
        assert sizes() == before
    player.click(player.context.tr("Close"))
    player.click(tags[0])
    assert (player.night.note.name.hasFocus(), sizes()) == (True, before)


def test_the_cat_answers_a_click(player):
    player.start(at("situation"))
    player.click(player.board.figures.buttons["cat"])
    nudges = builtin_pack("wonder").tables["hint_before"].values()
    assert player.night.note.words.text() in [row.text["en"] for row in nudges]
    assert player.board.composition.cat.mood == "glad"
    player.click("Close")
    assert player.board.composition.cat.mood == "calm"


def test_after_three_allies_one_of_them_comes_back_unless_asked_otherwise(player):
    deck = "KH 2D 5C QH 3D 6C JH 4D 7C KD 5D 8C"
    player.start(advance(stacked(begun(), "6S", deck), in_phase("settled", 4)).dream)
    assert list(player.board.figures.tags) == ["1.KH.ally"]
    player.click(player.board.figures.tags["1.KH.ally"])
    player.click("Someone else…")
    player.menu("Someone new")
    assert list(player.board.figures.tags) == [cast(player.dream)[-1].key] == ["4.KD.ally"]


def test_a_right_click_changes_the_picture_under_it(player):
    player.start(at("settled", deck="KH 2D 5C"))
    asked, point = [], player.board.figures.buttons["1.KH.ally"].geometry().center()
    player.night.picture_asked.connect(asked.append)
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    QApplication.sendEvent(player.board.viewport(), click)
    before = player.board.composition.figures
    with player.answering(lambda picker: (picker.grid.setFocus(), player.press("End", "Return"))):
        player.menu(player.front.actions()[0].text())
    assert (asked, player.board.composition.figures != before) == (
        [picks.member_slot("1.KH.ally")],
        True,
    )


@pytest.mark.parametrize("chooses", [False, True])
def test_the_climax_uses_the_token_and_the_helper_chosen_or_else_the_first(player, chooses):
    player.start(advance(begun(tale=True), in_phase("situation", 5)).dream)
    tokens, helpers = (
        tale_pocket.token_choices(player.dream),
        tale_pocket.helper_choices(player.dream),
    )
    if chooses:
        player.night.stage.climax.held.token.setFocus(Qt.FocusReason.TabFocusReason)
        player.press("Down", "Tab", "Down")
    player.next(until=in_phase("settled", 5))
    told = player.editor.toPlainText().lower().rpartition("chapter 5")[2]
    assert (
        tokens[chooses].name["en"].lower().split(" ", 1)[1] in told,
        helpers[chooses].name["en"].lower() in told,
    ) == (True, True)
    assert player.night.stage.climax.held is None
    player.next()
    ending = ending_words(player.dream, "en")[0]
    assert (words_in(player.night) + player.editor.toPlainText()).count(ending) == 1
    player.press("F9")
    assert ending in words_in(player.night)


def test_a_waking_looks_unlike_an_ending(player):
    player.start(advance(begun()).dream)
    ending = (player.board.backgroundBrush().color(), player.board.composition.place)
    player.press("Ctrl+[")
    player.menu("Wake now")
    waking = (player.board.backgroundBrush().color(), player.board.composition.place)
    assert (player.game.end, ending[0] != waking[0], ending[1] != waking[1]) == (
        End.CHOSE_TO_WAKE,
        True,
        True,
    )


def test_after_the_book_the_buttons_stay_and_the_way_on_is_to_dream_again(player, tmp_path):
    player.start(advance(begun()).dream)
    finished, buttons = player.dream.id, player.night.bar.buttons
    with player.answering(lambda dialog: dialog.reject()):
        player.click(buttons[0])
    assert "collect your book" in player.guidance
    places = [(one.text(), player.at(one)) for one in buttons]

    def save(dialog):
        with player.answering(tmp_path / "book.pdf"):
            player.click("Save as PDF…")
        player.qtbot.waitUntil(dialog.saved.isVisible, timeout=30_000)
        dialog.reject()

    with player.answering(save):
        player.click(buttons[0])
    assert player.guidance == "Your book is made. Dream again whenever you like."
    assert [(one.text(), player.at(one)) for one in buttons] == places
    player.next()
    assert player.dream.id == finished
    player.click("Dream again")
    assert player.dream.id != finished


def test_tab_follows_the_order_of_play(player):
    player.start(at("first_card"))
    board, stops = player.board, []
    board.journey_buttons[0].setFocus()
    while (focus := QApplication.focusWidget()) is not player.night.bar.buttons[0]:
        assert focus not in stops
        stops.append(focus)
        player.press("Tab")
    assert stops == [
        *board.journey_buttons,
        board.figures.picture,
        board.figures.buttons["cat"],
        player.editor,
        board.deck_button,
        *board.hand_buttons,
        *board.field_buttons.values(),
    ]


def test_a_resumed_table_reads_no_pack_until_its_picture_is_to_be_described(player):
    dream = advance(stacked(begun(tale=True), "6S 4H", "KH 2D 5C"), in_phase("first_card", 2)).dream
    builtin_pack.cache_clear()
    player.start(dream)
    assert builtin_pack.cache_info().currsize == 0
    player.board.figures.picture.setFocus()
    assert "Beside the cat" in player.board.figures.picture.accessibleName()


def test_the_discards_of_earlier_scenes_lie_in_a_pile_until_cards_are_in_hand(player):
    def pile():
        poses, hand = player.board.sprites.poses, player.board.cards.hand
        return [k[1:] for k, pose in poses.items() if k[0] == "story" and hand.contains(pose.rect)]

    player.start(at("settled", "6H", "7H 2D 5C"))
    assert (pile(), "Discards" in words_in(player.board)) == ([], False)
    player.next()
    assert (pile(), "Discards" in words_in(player.board)) == ([(1, 0), (1, 1), (1, 2)], True)
    player.next()
    assert all(scene == 2 for scene, _ in pile())
    assert "Discards" not in words_in(player.board)


def test_undo_is_offered_once_a_card_is_laid(player):
    player.start(at("first_card"))
    assert "Undo the move" not in words_in(player.night)
    player.next()
    assert "Undo the move" in words_in(player.night)


def test_the_challenge_stands_once_until_it_is_settled_or_the_table_is_hidden(player):
    player.start(at("situation"))
    goal = player.dream.telling(1, player.game.current).scene.challenge["en"]

    def sides():
        return goal in words_in(player.night), goal in player.editor.toPlainText()

    player.type("One")
    assert sides() == (True, False)
    player.press("F11")
    assert sides() == (False, True)
    player.type(" two")
    player.press("F11")
    player.next(until=in_phase("settled", 1))
    assert (sides(), player.text("scene-1")) == ((False, True), "One two")
