"""Games with chosen cards, played through the rules alone."""

from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.game import Game, Options
from koci_sen_gui.rules.moves import Choice, Lay, ReadScene, Reveal, play


def reveal(codes):
    return [Reveal(Card.parse(code)) for code in codes.split()]


def after(game, *moves):
    for move in moves:
        game = play(game, move)
    return game


def holding(first, kind=Kind.STRENGTH, game=None, journey="2D", **options):
    """The first Story Card is up, in hand."""
    scene = ReadScene(kind, 4 if kind is Kind.HOPE else None)
    game = game or Game(Options(**options))
    return after(game, Choice.GO_ON, *reveal(journey), scene, Choice.DRAW, *reveal(first))


def laid(codes, kind=Kind.STRENGTH, **more):
    """The cards lie face up on Hope, Strength and Fear."""
    first, rest = codes.split(" ", 1)
    lays = [Lay(slot, field) for slot, field in enumerate(Kind)]
    return after(holding(first, kind, **more), *lays, *reveal(rest))
