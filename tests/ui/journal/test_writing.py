import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from koci_sen_gui.storage.codec import decode, encode
from koci_sen_gui.story.prose import Paragraph, Span, Style, joined, plain
from koci_sen_gui.ui.journal.formats import paragraph_of
from koci_sen_gui.ui.journal.view import JournalView
from tests.dreams import at, begun, finished
from tests.ui.player import LEFT, NO_KEYS, settle

LETTERS = st.characters(
    codec="utf-8", exclude_characters="\r\u2028\u2029\ufdd0\ufdd1"
) | st.sampled_from("ż🐈 \xa0\n\t<&*")
SPANS = st.lists(
    st.builds(Span, st.text(LETTERS, max_size=8), *[st.booleans()] * 4), max_size=4
).map(joined)
PARAGRAPHS = st.one_of(
    st.builds(
        Paragraph, SPANS, st.sampled_from([Style.BODY, Style.QUOTE, Style.BULLET, Style.NUMBER])
    ),
    st.builds(Paragraph, SPANS, st.just(Style.PICTURE), st.just("0123456789abcdef.png")),
    st.just(Paragraph(style=Style.BREAK)),
)


def read_whole(view):
    """Everything on the page, read from Qt's document without any shortcut."""
    return [
        (e.item, tuple(map(paragraph_of, view.page.blocks(e.start, e.end))))
        for e in view.page.sections
    ]


def test_any_rich_text_goes_from_editor_to_file_to_editor_unchanged(player):
    player.start(at("settled"))

    @given(st.lists(PARAGRAPHS, min_size=1, max_size=6).map(tuple))
    def check(prose):
        player.dream.prose["scene-1"] = ()
        player.editor.refresh()
        player.editor.go_to("scene-1")
        player.editor.insert_prose(prose)
        reopened = JournalView(player.context, decode(encode(player.dream), "d"))
        entry = reopened.page.writing("scene-1")
        assert tuple(map(paragraph_of, reopened.page.blocks(entry.start, entry.end))) == prose

    check()


KEYS = [
    *(
        "Backspace",
        "Delete",
        "Ctrl+Backspace",
        "Ctrl+Delete",
        "Shift+Delete",
        "Return",
        "Shift+Return",
    ),
    *("Left", "Right", "Up", "Down", "Home", "End", "Ctrl+Home", "Ctrl+End", "Ctrl+Left", "PgUp"),
    *(
        "Shift+Up",
        "Shift+Down",
        "Shift+Left",
        "Shift+Right",
        "Ctrl+A",
        "Ctrl+X",
        "Ctrl+C",
        "Ctrl+V",
        "Ctrl+E",
    ),
    *(
        "Ctrl+B",
        "Ctrl+Shift+L",
        "Ctrl+Shift+C",
        "Ctrl+Shift+B",
        "Ctrl+Z",
        "Ctrl+Shift+Z",
        "Ctrl+[",
        "Ctrl+]",
        "Ctrl+D",
    ),
]


class FreshView(JournalView):
    beside_the_table = True


@pytest.mark.parametrize("story_only", [False, True])
def test_no_keys_can_touch_protected_text_or_part_the_page_from_the_dream(player, story_only):
    player.context.settings.story_only, player.context.settings.spelling = story_only, False
    dream = at("settled")
    dream.prose["scene-1"] = (
        *plain("one\ntwo"),
        Paragraph(style=Style.PICTURE, picture="0123456789abcdef.png"),
    )
    player.start(dream)
    gestures = (
        st.sampled_from(KEYS)
        | st.sampled_from(["a", " ", "-", '"', "🐈"])
        | st.tuples(st.floats(0, 1), st.floats(0, 1))
    )

    @settings(max_examples=40)
    @given(st.lists(gestures, min_size=8, max_size=20))
    def check(sequence):
        for gesture in sequence:
            if isinstance(gesture, tuple):
                last = player.editor.document().characterCount() - 1
                player.editor.setTextCursor(
                    player.editor.page.cursor(*(round(share * last) for share in gesture))
                )
            elif len(gesture) == 1:
                player.type(gesture)
            else:
                player.press(gesture)
        player.window.document.collect()
        assert read_whole(player.editor) == read_whole(FreshView(player.context, player.dream))

    check()


def test_polish_letters_are_only_ever_letters(player):
    player.start(at("first_card"))
    game, letters = player.game, "ąćęłńóśźżĄĆĘŁŃÓŚŹŻ"
    player.type(letters)
    player.type(letters, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    assert (player.text("scene-1"), player.game) == (letters * 2, game)
    keys = [key.toString() for action in player.window.menus.actions for key in action.shortcuts()]
    assert (len(set(keys)), [key for key in keys if "Alt" in key]) == (len(keys), [])


def test_an_input_method_cannot_write_over_protected_text(player):
    player.start(at("situation"))
    before = player.editor.toPlainText()
    player.editor.setTextCursor(player.editor.page.cursor(3, 0))
    for text, back in (("猫", 0), ("x", 9)):
        event = QInputMethodEvent()
        event.setCommitString(text, -back, back)
        QApplication.sendEvent(player.editor, event)
    assert (player.text("dreamer"), player.editor.toPlainText().replace("猫", "")) == ("猫", before)


def test_emphasis_styles_and_breaks(player):
    player.start(at("situation"))
    for key, word in (("Ctrl+B", "b"), ("Ctrl+I", "i"), ("Ctrl+U", "u"), ("Ctrl+Shift+X", "s")):
        player.press(key)
        player.type(word)
        player.press(key)
    player.type("\n")
    player.click("List")
    player.type("one\ntwo\n\nsaid")
    player.click("Quotation")
    player.click("Scene break")
    player.type("after")
    emphasised = (
        Span("b", bold=True),
        Span("i", italic=True),
        Span("u", underline=True),
        Span("s", strike=True),
    )
    assert player.restart().prose("scene-1") == (
        Paragraph(emphasised),
        *plain("one\ntwo", Style.BULLET),
        *plain("said", Style.QUOTE),
        Paragraph(style=Style.BREAK),
        *plain("after"),
    )
    assert player.journal.toolbar.status.text() == "Saved · 5 words"


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", "\"It's 'odd'--isn't it---\" well-known...", "“It’s ‘odd’–isn’t it—” well-known…"),
        ("pl", '- Tak - mówi "czarno-biały" kot', "– Tak – mówi „czarno-biały” kot"),
    ],
)
def test_punctuation_follows_the_language(player, language, typed, printed):
    player.start(at("situation", language=language)).type(typed)
    assert player.text("scene-1") == printed


def test_a_typed_marker_begins_a_list_and_alt_types_nothing(player):
    player.start(at("situation")).type("1. one\n\n- two 1. ")
    player.type(
        "t",
        Qt.KeyboardModifier.AltModifier
        if sys.platform != "darwin"
        else Qt.KeyboardModifier.ControlModifier,
    )
    assert player.prose("scene-1") == (*plain("one", Style.NUMBER), *plain("two 1. ", Style.BULLET))


def test_arrows_go_from_chapter_to_chapter_and_ctrl_j_comes_back(player):
    player.start(at("situation"))
    while player.editor.textCursor().position() > player.editor.page.writing("encounter").end:
        player.press("Up")
    player.type("earlier")
    player.press("Right")
    player.type("now")
    player.press("Ctrl+Home", "Ctrl+J")
    player.type("!")
    assert (player.text("encounter"), player.text("scene-1")) == ("earlier", "now!")


def test_ctrl_z_follows_the_focus_and_no_undone_move_takes_prose(player):
    player.start(begun().dream).next()
    player.type("kept")
    player.next()
    player.press("Ctrl+Z")
    assert (player.text("scene-1"), player.dream.played) == ("", 2)
    player.press("Ctrl+Shift+Z", "F6", "Ctrl+Z", "Ctrl+Z")
    assert (player.text("scene-1"), player.dream.played, "kept" in player.editor.toPlainText()) == (
        "kept",
        0,
        True,
    )


def test_selecting_everything_and_typing_can_be_undone(player):
    player.start(dream := finished())
    player.press("Ctrl+A")
    player.type("x")
    assert player.window.document.parcel().dream.words == 1
    player.press("Ctrl+Z", "Ctrl+Z")
    assert {key: prose for key, prose in player.dream.prose.items() if prose} == dream.prose


def test_words_typed_at_the_table_go_to_the_journal(player):
    player.start(at("situation")).click(player.board.deck_button)
    player.type("Ja też")
    assert (player.text("scene-1"), player.dream.played) == ("Ja też", 2)


def test_a_paste_keeps_emphasis_and_lists_and_drops_the_rest(player):
    player.start(at("situation")).paste(
        text="plain",
        html='<b style="font-weight:normal"><p style="color:red;font:40px Comic Sans">'
        'a <em>b</em> <a href="x">c</a>'
        '<img src="file:///picture.png"></p><ul><li><b>d</b></li></ul><ol><li>e &lt;i&gt;</li></ol>'
        "<p>·&nbsp;&nbsp;&nbsp;&nbsp; f</p><blockquote>g</blockquote></b>",
    )
    assert player.prose("scene-1") == (
        Paragraph((Span("a "), Span("b", italic=True), Span(" c"))),
        Paragraph((Span("d", bold=True),), Style.BULLET),
        *plain("e <i>", Style.NUMBER),
        *plain("f", Style.BULLET),
        *plain("g", Style.QUOTE),
    )
    assert not any(
        leftover in player.editor.toHtml() for leftover in ("#ff0000", "Comic", "<img", "href")
    )


def test_plain_text_is_pasted_as_it_is(player):
    player.start(at("situation")).paste(text="a <b>x</b> <smok> 1<2\r\n**b**\xa0c")
    assert player.restart().prose("scene-1") == plain("a <b>x</b> <smok> 1<2\n**b**\xa0c")


def test_search_correct_and_embolden_after_emoji(player, qtbot):
    player.start(at("situation", language="pl")).type("🐈🐈 kot śpii ")
    qtbot.waitUntil(lambda: bool(player.editor.extraSelections()), timeout=20_000)
    (mark,) = player.editor.extraSelections()
    assert mark.cursor.selectedText() == "śpii"
    player.editor.customContextMenuRequested.emit(player.editor.cursorRect(mark.cursor).center())
    player.menu("śpi")
    player.press("Ctrl+F")
    player.type("KOT")
    player.press("Esc", "Ctrl+B")
    assert player.restart().prose("scene-1") == (
        Paragraph((Span("🐈🐈 "), Span("kot", bold=True), Span(" śpi "))),
    )


def test_a_word_added_to_the_personal_list_stays_known(player, qtbot):
    player.start(at("situation")).type("purrfectish wrongg ")
    qtbot.waitUntil(lambda: len(player.editor.extraSelections()) == 2, timeout=20_000)
    mark, _ = player.editor.extraSelections()
    player.editor.customContextMenuRequested.emit(player.editor.cursorRect(mark.cursor).center())
    player.menu("Add “purrfectish” to my words")
    player.restart().type(" ")
    qtbot.waitUntil(
        lambda: (
            [mark.cursor.selectedText() for mark in player.editor.extraSelections()] == ["wrongg"]
        )
    )


def test_without_a_dictionary_it_says_how_to_get_one(player, qtbot):
    player.start(at("situation", language="zz")).type("word ")
    qtbot.waitUntil(player.journal.toolbar.no_dictionary.isVisible, timeout=20_000)
    settle()
    with player.answering("Close") as said:
        player.click("No dictionary")
    assert "hunspell" in said[0]


def test_replace_all_leaves_the_prompts_alone_and_is_one_step(player):
    player.start(at("situation")).type("The cat, the Cat.")
    player.press("Ctrl+F")
    player.type("cat")
    player.press("Tab")
    player.type("dog")
    player.click("Replace all")
    assert (player.text("scene-1"), player.editor.toPlainText().lower().count("dog")) == (
        "The dog, the Dog.",
        2,
    )
    player.press("Ctrl+Z")
    assert (player.text("scene-1"), player.dream.played) == ("The cat, the Cat.", 1)


def test_find_sees_through_typeset_marks(player):
    player.start(at("situation")).type('I DON\'T say "żółw" (ever).')
    for wanted, found in (("don't", "DON’T"), ('"ŻÓŁW" (', "“żółw” (")):
        player.press("Ctrl+J", "Ctrl+F")
        player.type(wanted)
        assert player.editor.textCursor().selectedText() == found


def test_cutting_everything_and_pasting_it_moves_only_prose(player):
    player.start(finished()).press("Ctrl+A", "Ctrl+X", "Ctrl+V")
    assert (player.window.document.parcel().dream.words, player.text("closing")) == (60, "")


def test_the_writing_view_gives_way_when_cards_are_drawn(player):
    player.start(begun().dream).press("F11", "Ctrl+Return")
    assert not player.night.isVisible()
    player.next()
    assert player.board.hand_buttons[0].isVisible()


def test_titles_can_be_changed(player):
    player.start(at("situation"))
    with player.answering(lambda _: player.type("<b>Mine</b>\n")):
        player.press("F2")
    player.press("Ctrl+Home")
    player.editor.verticalScrollBar().setValue(0)
    point = player.editor.viewport().mapTo(
        player.window, player.editor.cursorRect(player.editor.page.cursor(2)).center()
    )
    with player.answering(lambda _: player.type("Sen\n")):
        QTest.mouseDClick(player.window.windowHandle(), LEFT, NO_KEYS, point)
    player.restart()
    assert (player.night.stage.spoken[0], player.window.windowTitle()) == (
        "<b>Mine</b>",
        "Sen – Koci sen",
    )


def test_only_the_story_and_the_writing_view(player):
    player.start(finished()).press("F9")
    assert (
        "Challenge" in player.editor.toPlainText(),
        player.editor.toPlainText().count("Zażółć"),
    ) == (False, 12)
    player.press("F11")
    assert (
        player.window.isFullScreen(),
        player.night.isVisible(),
        player.window.menuBar().isVisible(),
    ) == (True, False, False)
    player.press("Ctrl+B")
    player.type("!")
    player.press("Esc")
    assert (player.prose("closing")[0].spans[-1], player.night.isVisible()) == (
        Span("!", bold=True),
        True,
    )
