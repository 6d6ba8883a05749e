"""The rules in our own words, and which part of them applies to a dream just now."""

from typing import NamedTuple

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.story.dream import Dream, Step


class Labelled(NamedTuple):
    """A ruling on a point that the game leaves open, or a house rule of ours."""

    label: str
    text: str


class Example(NamedTuple):
    cards: tuple[tuple[str, str], ...]
    """A card's code (empty for a back, a digit for the die) and the words beneath it."""


class Part(NamedTuple):
    title: str
    content: tuple[str | Labelled | Example, ...]


def part_for(dream: Dream) -> str:
    game, now = dream.game, dream.game.current
    if dream.step is not Step.TABLE:
        return "long" if dream.step is Step.JOURNEY else "dream"
    if game.end:
        return "end"
    if now and any(card.is_joker for card in now.face_up.values()):
        return "jokers"
    if now and now.verdict and now.phase is Phase.SETTLED:
        return "faces" if now.verdict.entrances else "winning"
    if game.phase in (Phase.FAILED, Phase.ROLLING):
        return "again"
    laying = (Phase.DRAWN, Phase.FIRST_CARD, Phase.FACE_DOWN, Phase.TURNING)
    return "laying" if game.phase in laying else "scene"


def rule_book(tr: Translator) -> dict[str, Part]:
    def ruling(text: str) -> Labelled:
        return Labelled(tr("Ruling"), text)

    def house(text: str) -> Labelled:
        return Labelled(tr("House rule"), text)

    def on(field: str, worth: int) -> str:
        return f"{field} {worth}"

    hope, strength, fear = tr("Hope"), tr("Strength"), tr("Fear")
    return {
        "dream": Part(
            tr("A dream"),
            (
                tr(
                    "You follow a cat through a Door and write down what happens on the other "
                    "side. Nobody wins or loses the game: whatever the cards do, you end up with "
                    "a story."
                ),
                Example(
                    (("4D", tr("won")), ("QC", tr("lost")), ("6S", tr("now")), ("", ""), ("", ""))
                ),
                tr(
                    "First you find out who you are, what the cat and the Door are like, what "
                    "Place lies beyond and whom you meet there. Then a row of Journey Cards is "
                    "dealt, one for each scene. The other cards make the Story Deck."
                ),
                tr(
                    "Where the game leaves a point open, our decision is marked as a ruling. What"
                    " we have added is marked as a house rule."
                ),
            ),
        ),
        "scene": Part(
            tr("A scene"),
            (
                tr(
                    "Turn the next Journey Card. It gives you a Situation and a Challenge of "
                    "Hope, Strength or Fear. A jack, queen or king in the Journey is a scene like"
                    " any other."
                ),
                Example((("9H", hope), ("6S", strength), ("3C", fear))),
                tr(
                    "Write how the Situation goes and how it joins your story. Play the "
                    "Challenge. Then write what comes of it. One sentence is enough, and so is "
                    "none."
                ),
                tr("Undo takes back any move, but the cards come again just as they came."),
            ),
        ),
        "laying": Part(
            tr("Laying the cards"),
            (
                tr(
                    "Draw three Story Cards. You see only the first: lay it on Hope or on "
                    "Strength, never on Fear."
                ),
                ruling(
                    tr(
                        "The other two go face down on whichever two fields are empty, and are "
                        "then turned up."
                    )
                ),
                tr(
                    "A card is worth its number on the field of its own suit: hearts on Hope, "
                    "spades on Strength, clubs on Fear. Anywhere else it is worth 1. Aces and "
                    "diamonds are always worth 1."
                ),
                Example((("7H", on(hope, 7)), ("9D", on(strength, 1)), ("5C", on(fear, 5)))),
            ),
        ),
        "winning": Part(
            tr("Winning and losing"),
            (
                tr("A Challenge of Hope is won when Hope is higher than the scene’s difficulty."),
                tr(
                    "A Challenge of Strength is won when Strength is higher than Fear. If the "
                    "card on Strength is red, add Hope to it. Here 1 + 7 beats 5:"
                ),
                Example((("7H", on(hope, 7)), ("2D", on(strength, 1)), ("5C", on(fear, 5)))),
                tr(
                    "A Challenge of Fear is won when Hope or Strength, each by itself, is higher "
                    "than Fear."
                ),
                tr("A tie is always a loss."),
            ),
        ),
        "faces": Part(
            tr("Face cards"),
            (
                tr(
                    "A jack, queen or king on a field brings someone into the dream and settles "
                    "the Challenge, whatever the numbers say."
                ),
                Example(
                    (
                        ("QH", f"{hope}: {tr('ally')}"),
                        ("JS", f"{strength}: {tr('enemy')}"),
                        ("KC", f"{fear}: {tr('antagonist')}"),
                    )
                ),
                tr(
                    "On Hope it is an ally, and you win. On Strength a red card is an ally and a "
                    "black one an enemy; you win thanks to either. On Fear it is an antagonist, "
                    "who stays until you wake; you lose, and cannot Try Again."
                ),
                ruling(
                    tr(
                        "With several face cards everyone enters, and one on Fear outweighs the "
                        "others."
                    )
                ),
                house(tr("With “Helpers prevail” it does not, and you win.")),
                ruling(
                    tr(
                        "Someone you have met may come back in place of a newcomer. An antagonist"
                        " does so unless you choose otherwise, and in a tale so do its ally and"
                        " its enemy."
                    )
                ),
            ),
        ),
        "again": Part(
            tr("Try Again and the die"),
            (
                tr(
                    "After losing a Challenge of Hope or Strength you may Try Again: two new "
                    "cards replace those on Hope and Strength, and Fear stays. A Challenge of "
                    "Fear gives no second try."
                ),
                Example((("", hope), ("", strength), ("8C", on(fear, 8)), ("4", tr("The die")))),
                ruling(
                    tr(
                        "You may Try Again once in a Challenge. The new cards are laid unseen and"
                        " judged like the first, face cards too."
                    )
                ),
                tr(
                    "If you still fall short, you may discard the top Story Card to roll the die,"
                    " and add it to the value that you are using."
                ),
                ruling(
                    tr(
                        "The die is rolled once, and only after Try Again. The discarded card "
                        "stays unseen and brings nobody."
                    )
                ),
            ),
        ),
        "end": Part(
            tr("The end"),
            (
                tr(
                    "When the last Journey Card’s Challenge is over, won or lost, the dream "
                    "reaches its ending. Roll one or invent it."
                ),
                Example((("", tr("Story Deck")),)),
                tr(
                    "If the Story Deck runs out first, you wake with a start. That is a story "
                    "too, with a last page of its own."
                ),
                ruling(
                    tr(
                        "You wake the moment the last card leaves the deck, and the Challenge "
                        "stays unsettled. Used cards are never shuffled back."
                    )
                ),
                house(tr("“Wake now”, in the Play menu, closes a dream at any point.")),
            ),
        ),
        "tale": Part(
            tr("One tale"),
            (
                Labelled(
                    tr("Our addition"),
                    tr(
                        "“One tale” joins the scenes with an errand, a turn and a climax. It "
                        "changes words, never cards. “Loose scenes” is the game’s own way: each "
                        "card gives its scene, and you do the joining."
                    ),
                ),
                Example(
                    (
                        ("4D", tr("the sign")),
                        ("9H", tr("a clue")),
                        ("6S", tr("the turn")),
                        ("3C", tr("a clue")),
                        ("8H", tr("the climax")),
                    )
                ),
                tr(
                    "The first one you meet gives you the errand. Scenes bring clues, and tokens "
                    "for your pocket. At the climax you choose a token to use and someone to help."
                ),
                tr(
                    "The turn decides the price, and the climax whether the trouble is mended. "
                    "Won or lost, the tale has an ending."
                ),
            ),
        ),
        "long": Part(
            tr("Long Journeys"),
            (
                tr(
                    "Each Challenge costs at least three cards. Ten scenes nearly always reach "
                    "the ending; eleven or twelve need thrift; thirteen or more empty a deck of "
                    "52 too soon."
                ),
                Example((("6S", tr("Journey Card")), ("", tr("Story Deck")))),
                house(
                    tr(
                        "In “The long night” a Journey Card goes under the Story Deck once its "
                        "Challenge is settled, and can be drawn like any other."
                    )
                ),
            ),
        ),
        "jokers": Part(
            tr("Jokers"),
            (
                Example((("XR", tr("red joker")), ("XB", tr("black joker")))),
                house(
                    tr(
                        "Two jokers join the Story Deck. Each is worth 10 on any field, Fear "
                        "included, and brings one of the cat’s whims. The red one on Strength "
                        "adds Hope."
                    )
                ),
                tr(
                    "If you own the book, choose “my own joker rule”: when a joker is on the "
                    "table, the app sends you to page 32 and asks whether you won."
                ),
            ),
        ),
    }
