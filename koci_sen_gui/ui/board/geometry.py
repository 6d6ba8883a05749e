"""Where things lie on a table of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from koci_sen_gui import art
from koci_sen_gui.rules import Kind
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO

MARGIN = 18
FIELD_RIM = 7
SMALLEST_CARD = 76
_USUAL_WIDTH, _USUAL_HEIGHT = 860, 738
_CARDS_ACROSS = 6.5
_INSET = 12
_EMPTY_SKY = 95


class JourneyRow(NamedTuple):
    cards: tuple[QRectF, ...]
    right: int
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
    """In the picture's sky, from the left."""
    card_width = int(min((width - 2 * _INSET) / length / 1.2, max(28, height * 0.044)))
    step = min((width - 2 * _INSET) / length, card_width * 1.36)
    cards = tuple(
        QRectF(round(_INSET + step * index), _INSET, card_width, round(card_width * CARD_RATIO))
        for index in range(length)
    )
    return JourneyRow(cards, round(cards[-1].right()), round(cards[-1].bottom()) + _INSET)


def picture_frame(width: int, room: int, journey_bottom: int) -> QRectF:
    """As wide as the table. With less room it gives up its empty sky first, and then shrinks."""
    wide = min(width, room * art.WIDTH // (art.HEIGHT - _EMPTY_SKY))
    wide -= (width - wide) % 2
    high = wide * art.HEIGHT // art.WIDTH
    spare = room - high
    top = spare // 2 if spare > 2.5 * journey_bottom else min(0, spare)
    return QRectF((width - wide) // 2, top, wide, high)


def card_size(width: int, height: int, least_pitch: int) -> int:
    """Only the window decides it, so that the cards never change from scene to scene."""
    return max(SMALLEST_CARD, min(_widest_card(width, least_pitch), int(height * 0.142)))


def _widest_card(width: int, least_pitch: int) -> int:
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
