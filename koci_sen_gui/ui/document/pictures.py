"""Which picture shows a card, the cat or someone from the cast."""

from koci_sen_gui import art
from koci_sen_gui.rules import Card
from koci_sen_gui.storage.shelf import PICTURES
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.looks import cat_look
from koci_sen_gui.story.photos import Reader
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.story.wording import corner
from koci_sen_gui.ui.document.context import Context

_SMALL_CARD_BELOW = 76


def card_picture(context: Context, card: Card | None, width: float) -> str:
    """None is a card's back."""
    small = width < _SMALL_CARD_BELOW
    if card is None:
        return art.back_svg(small=small)
    four_colour = context.settings.four_colour
    return art.card_svg(card, corner(card, context.tr), four_colour=four_colour, small=small)


def reader(context: Context, dream: Dream) -> Reader:
    return lambda name: (context.shelf.folder(dream.id) / PICTURES / name).read_bytes()


def pictures_of(context: Context, dream: Dream) -> Pictures:
    """With the player's own among them."""
    return Pictures(dream, reader(context, dream))


def cat_of(dream: Dream) -> art.CatLook:
    return art.CatLook(*cat_look(dream))
