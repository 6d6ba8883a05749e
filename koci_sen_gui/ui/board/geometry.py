"""Where things lie on a table of a given size."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF

from koci_sen_gui.rules import Kind
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO

MARGIN = 18
SMALLEST_CARD = 76
_USUAL_WIDTH, _USUAL_HEIGHT = 860, 738
_CARDS_ACROSS = 6.5


class JourneyRow(NamedTuple):
    door: QRectF
    cards: tuple[QRectF, ...]
    step: float
    cat_size: int
    bottom: int


class CardRow(NamedTuple):
    deck: QRectF
    hand: QRectF
    fields: dict[Kind, QRectF]
    """Where a card lies on each field; the field's outline is a little larger."""
    pitch: float


def zoom_for(width: int, height: int) -> float:
    """A large window gets larger words as well as larger cards."""
    return round(max(0.9, min(width / _USUAL_WIDTH, height / _USUAL_HEIGHT, 2.6)), 1)


def journey_row(width: int, height: int, length: int) -> JourneyRow:
    step = (width - 2 * MARGIN) / (length + 1.3)
    card_width = int(min(step * 0.82, height * 0.068))
    step, card_height = min(step, card_width * 1.75), round(card_width * CARD_RATIO)
    cat_size = max(40, round(height * 0.068))
    top = cat_size + 8
    left = (width - step * (length + 1.3)) / 2
    door = QRectF(round(left), top + card_height - step * 1.2, step * 0.9, step * 1.2)
    cards = tuple(
        QRectF(
            round(left + step * (index + 1.8) - card_width / 2),
            top + round(4 * math.sin(index * 1.9)),
            card_width,
            card_height,
        )
        for index in range(length)
    )
    return JourneyRow(door, cards, step, cat_size, top + card_height + 14)


def widest_card(width: int, least_pitch: int) -> int:
    return int(
        min((width - 2 * MARGIN) / _CARDS_ACROSS, (width - 2 * MARGIN - 3 * least_pitch) / 2.65)
    )


def card_row(width: int, top: int, card_width: int, least_pitch: int) -> CardRow:
    """`least_pitch` keeps the fields' names apart when the text is large."""
    height = round(card_width * CARD_RATIO)
    pitch = max(card_width * 1.27, least_pitch, min(card_width * 1.5, width / 5.3))
    hand_room = card_width * 2.65
    spare = width - 2 * MARGIN - 3 * pitch - hand_room
    left, fields_left = MARGIN + max(0, spare / 3), width - MARGIN - max(0, spare / 3) - 3 * pitch

    def at(centre: float) -> QRectF:
        return QRectF(round(centre - card_width / 2), top, card_width, height)

    deck = at(left + card_width * 0.58)
    hand = at(min((deck.right() + fields_left) / 2 + 4, fields_left - card_width * 0.62))
    fields = {field: at(fields_left + pitch * (index + 0.5)) for index, field in enumerate(Kind)}
    return CardRow(deck, hand, fields, pitch)
