"""What a screen reader is told of the table: the cards first, and then what they mean."""

from collections.abc import Iterator

from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.story.wording import card_name
from koci_sen_gui.ui.board import words
from koci_sen_gui.ui.document.dream_document import DreamDocument


def cards_spoken(document: DreamDocument) -> Iterator[str]:
    game, tr = document.dream.game, document.context.tr
    if game.end or not (now := game.current):
        return
    if now.card:
        number, count = len(game.challenges), game.options.length
        place = tr("Journey Card {number} of {count}", number=number, count=count)
        yield f"{place}: {card_name(now.card, tr)}"
    choosing = now.phase is Phase.FIRST_CARD
    if choosing:
        yield words.hand_spoken(game, 0, tr)
    for field in Kind:
        if now.slot_on(field) is not None or (choosing and field is not Kind.FEAR):
            yield words.field_spoken(game, field, tr, odds=document.context.settings.odds)
