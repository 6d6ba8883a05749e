"""The game as pictures in places. It is given no hidden card, so it can show none."""

from collections.abc import Hashable, Mapping
from functools import cache

from PySide6.QtCore import QPointF, QRectF

from koci_sen_gui import art
from koci_sen_gui.art.drawings import Rect, placed
from koci_sen_gui.art.pen import oval, picture
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.game import Challenge, Game
from koci_sen_gui.rules.judging import DIE_FACES, FIELD_SUITS
from koci_sen_gui.ui.board.geometry import CardRow, JourneyRow
from koci_sen_gui.ui.board.sprites import Pose, Posed
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS, INK

_PILE_SCALE, _PILE_LAYERS = 0.7, 4


def story_key(game: Game, slot: int) -> Hashable:
    return "story", len(game.challenges), slot


def _square(centre_x: float, top: float, size: float) -> QRectF:
    return QRectF(round(centre_x - size / 2), round(top), round(size), round(size))


def journey_poses(
    game: Game, context: Context, row: JourneyRow, deck: QRectF, coming: Mapping[int, Kind]
) -> Posed:
    """A played card wears its result, and one that is `coming` its kind of Challenge."""
    for index, (card, rect) in enumerate(zip(game.journey, row.cards, strict=True)):
        won = game.challenges[index].won if index < len(game.challenges) else None
        dealt_from = Pose(card_picture(context, None, rect.width()), deck, opacity=0)
        yield (
            ("journey", index),
            Pose(
                card_picture(context, card, rect.width()),
                rect,
                z=1,
                is_card=True,
                enters_from=dealt_from,
                delay=0 if game.challenges else 0.5 * index / len(row.cards),
            ),
        )
        if won is not None or index in coming:
            badge = _kind_badge(coming[index]) if won is None else _result_badge(won)
            size = max(17, rect.width() * 0.5)
            place = _square(rect.center().x(), rect.bottom() - size * 0.25, size)
            yield (
                ("badge", index),
                Pose(badge, place, z=2, enters_from=Pose(badge, place, opacity=0)),
            )


@cache
def _result_badge(won: bool) -> str:
    return (RESOURCES / "icons" / ("won.svg" if won else "lost.svg")).read_text("utf-8")


@cache
def _kind_badge(kind: Kind) -> str:
    disc = oval(50, 50, 50, 50, INK) + oval(50, 50, 43, 43, FIELD_COLOURS[kind])
    return picture(
        100, 100, disc, placed(art.suit_svg(FIELD_SUITS[kind], INK), Rect(21, 21, 58, 58))
    )


def card_poses(
    game: Game, context: Context, row: CardRow, chosen: int | None, drawn_at: QRectF
) -> Posed:
    """`chosen` is the card that a click or a key has picked up; new cards come from `drawn_at`."""
    width = row.deck.width()
    back = card_picture(context, None, width)
    for layer in range(min(game.deck_count, 1 + game.deck_count // 10)):
        yield ("deck", layer), Pose(back, row.deck.translated(2 * layer, 2 * layer), z=-layer / 10)
    for field, rect in row.fields.items():
        emblem = art.suit_svg(FIELD_SUITS[field], FIELD_COLOURS[field])
        place = _square(rect.center().x(), rect.center().y() - width * 0.25, width * 0.5)
        yield ("emblem", field), Pose(emblem, place, opacity=0.4)

    yield from _discard_poses(game, context, row.hand)
    now = game.current or Challenge()
    lying = {now.slot_on(field): field for field in Kind}
    from_deck = Pose(back, drawn_at)
    for slot, card in enumerate(now.drawn):
        svg = card_picture(context, card, width)
        if slot in lying:
            pose = Pose(svg, row.fields[lying[slot]], z=4 + slot)
        elif now.first_try:  # It is among the discards.
            continue
        else:
            pose = _in_hand(svg, row.hand, slot, first_is_laid=bool(now.laid[0]))
            if slot == chosen:
                pose = pose._replace(rect=pose.rect.translated(0, -width * 0.12), z=20)
        yield story_key(game, slot), pose._replace(is_card=True, enters_from=from_deck)

    if now.die:
        size, over = width * 0.46, row.fields[now.kind]
        place = _square(over.right() - size * 0.3, over.center().y() - size / 2, size)
        thrown = Pose("", place.translated(row.hand.x() - over.x(), -size), angle=-400)
        faces = tuple(art.die_svg(face) for face in DIE_FACES)
        yield (
            ("die", len(game.challenges)),
            Pose(art.die_svg(now.die), place, 30, 8, on_the_way=faces, enters_from=thrown),
        )


def discards_in_view(game: Game) -> list[tuple[Hashable, Card | None]]:
    """Every Story Card that is played out, the latest last. Cards in hand take the pile's place."""
    now = game.current
    if game.end or now is None or (now.drawn and None in now.laid):
        return []
    lying = {now.slot_on(field) for field in Kind}
    return [
        (("story", number, slot), card)
        for number, challenge in enumerate(game.challenges, 1)
        for slot, card in enumerate(challenge.drawn)
        if challenge is not now or slot not in lying
    ]


def _discard_poses(game: Game, context: Context, hand: QRectF) -> Posed:
    """Smaller than a card in hand, so that nobody takes it for one."""
    place = QRectF(QPointF(), hand.size() * _PILE_SCALE)
    place.moveCenter(hand.center())
    place.moveBottom(hand.bottom())
    for layer, (key, card) in enumerate(discards_in_view(game)[-_PILE_LAYERS:]):
        svg, rise = card_picture(context, card, hand.width()), -2 * layer
        pose = Pose(svg, place.translated(rise, rise), z=2 + layer / 10, scale=_PILE_SCALE)
        yield key, pose._replace(enters_from=pose._replace(opacity=0))


def _in_hand(svg: str, hand: QRectF, slot: int, *, first_is_laid: bool) -> Pose:
    if slot == 0:
        return Pose(svg, hand, z=12)
    side = -1 if slot == 1 else 1
    shift = hand.width() * (0.15 if first_is_laid else 0.11)
    return Pose(svg, hand.translated(side * shift, 3), z=9 + slot, angle=side * 6)
