from koci_sen_gui.rules import Kind
from koci_sen_gui.story.dream import BOOK_PACK, Step
from koci_sen_gui.tables.pack import in_language
from tests.dreams import begun
from tests.ui.player import words_in


def test_real_cards_and_a_real_die(player):
    player.start(begun(real_cards=True).dream).next()
    player.type("smok\n")
    assert "“smok” is not a card" in player.guidance
    player.type("szóstka pik\n")
    player.type("Written at once.")
    assert player.text("scene-1") == "Written at once."
    player.next()
    player.type("6s\n")
    assert player.guidance == "That card is out already: 6 of spades."
    player.type("dama pik\n")
    player.click("Undo the move")
    player.type("2s")
    player.press("Ctrl+Return", "Ctrl+2", "Ctrl+Return")
    assert "field of Hope" in player.guidance
    player.type("as karo\n")
    with player.answering("8 of clubs"):
        player.click("Pick…")
    player.click("Try Again")
    player.type("3h\n4s\n")
    player.click("Roll the die")
    player.type("9\n")
    assert "1 to 6" in player.guidance
    player.click("5")
    assert "Strength 4 + die 5 beats Fear 8. Won." in words_in(player.night)
    assert player.game.deck_count == 47 - 6


def test_the_book_is_entered_by_playing(player):
    def begin_with_the_book():
        player.next(until=lambda _: player.dream.step is Step.TABLE)
        player.next()

    player.start().click("More choices")
    player.click("I have the book")
    begin_with_the_book()
    assert "pages 26–29" in player.guidance
    player.next()
    assert "Choose the kind" in player.guidance
    player.click("Hope")
    player.press("Tab", "Up", "Tab")
    player.type("Z podręcznika")
    player.next()
    card = player.game.current.card
    assert (player.game.current.kind, player.game.current.difficulty) == (Kind.HOPE, 5)
    assert (
        in_language(player.context.packs.find(BOOK_PACK).scenes[str(card)].title, "en")
        == "Z podręcznika"
    )

    player.restart().press("Ctrl+N")
    begin_with_the_book()
    assert (player.game.current.card, player.game.phase, player.night.form) == (
        card,
        "situation",
        None,
    )
    assert "Z podręcznika" in words_in(player.night)
