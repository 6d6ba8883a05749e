"""The game as pictures in places. It is given no hidden card, so it can show none."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QRectF

from koci_sen_gui import art
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.game import Challenge, Game
from koci_sen_gui.rules.judging import DIE_FACES, FIELD_SUITS
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.looks import look
from koci_sen_gui.ui.board.geometry import CardRow, JourneyRow
from koci_sen_gui.ui.board.sprites import Pose
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture, cat_of
from koci_sen_gui.ui.widgets.theme import FIELD_COLOURS

Posed = Iterator[tuple[Hashable, Pose]]


def story_key(game: Game, slot: int) -> Hashable:
    return "story", len(game.challenges), slot


def _square(centre_x: float, top: float, size: float) -> QRectF:
    return QRectF(round(centre_x - size / 2), round(top), round(size), round(size))


def journey_poses(dream: Dream, context: Context, row: JourneyRow, deck: QRectF) -> Posed:
    game = dream.game
    yield "door", Pose(art.door_svg(look(dream, "door_what")), row.door)
    for index, (card, rect) in enumerate(zip(game.journey, row.cards, strict=True)):
        won = game.challenges[index].won if index < len(game.challenges) else None
        dealt_from = Pose(card_picture(context, None, rect.width()), deck, opacity=0)
        yield (
            ("journey", index),
            Pose(
                card_picture(context, card, rect.width()),
                rect,
                z=1,
                opacity=0.7 if won is False else 1,
                is_card=True,
                enters_from=dealt_from,
                delay=0 if game.challenges else 0.5 * index / len(row.cards),
            ),
        )
        if won is not None:
            size = max(17, rect.width() * 0.38)
            badge = (RESOURCES / "icons" / ("won.svg" if won else "lost.svg")).read_text("utf-8")
            place = _square(rect.center().x(), rect.bottom() - size * 0.4, size)
            yield (
                ("badge", index),
                Pose(badge, place, z=2, enters_from=Pose(badge, place, opacity=0)),
            )

    cat, size = cat_of(dream), row.cat_size
    if game.challenges:
        under = row.cards[len(game.challenges) - 1]
        place = _square(under.center().x(), under.top() - size - 2, size)
    else:
        place = _square(row.door.right(), row.door.bottom() - size, size)
    resting = art.cat_svg(cat, "asleep" if game.end else "sitting")
    yield "cat", Pose(resting, place, z=3, on_the_way=(art.cat_svg(cat, "walking"),))


def card_poses(game: Game, context: Context, row: CardRow, chosen: int | None) -> Posed:
    """`chosen` is the card that a click or a key has picked up."""
    width = row.deck.width()
    back = card_picture(context, None, width)
    for layer in range(min(game.deck_count, 1 + game.deck_count // 10)):
        yield ("deck", layer), Pose(back, row.deck.translated(2 * layer, 2 * layer), z=-layer / 10)
    for field, rect in row.fields.items():
        emblem = art.suit_svg(FIELD_SUITS[field], FIELD_COLOURS[field])
        place = _square(rect.center().x(), rect.center().y() - width * 0.25, width * 0.5)
        yield ("emblem", field), Pose(emblem, place, opacity=0.4)

    now = game.current or Challenge()
    lying = {now.slot_on(field): field for field in Kind}
    from_deck = Pose(back, row.deck)
    for slot, card in enumerate(now.drawn[:5]):
        svg = card_picture(context, card, width)
        if slot in lying:
            pose = Pose(svg, row.fields[lying[slot]], z=4 + slot)
        elif now.first_try:  # Discarded by Try Again.
            pose = Pose(
                svg,
                row.hand.translated(0, slot * 6),
                z=2 + slot / 10,
                angle=9 * slot - 6,
                opacity=0.3,
            )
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


def _in_hand(svg: str, hand: QRectF, slot: int, *, first_is_laid: bool) -> Pose:
    if slot == 0:
        return Pose(svg, hand, z=12)
    side = -1 if slot == 1 else 1
    shift = hand.width() * (0.15 if first_is_laid else 0.11)
    return Pose(svg, hand.translated(side * shift, 3), z=9 + slot, angle=side * 6)
