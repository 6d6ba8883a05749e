"""The small pictures that stand on a book's white paper, put together from the dream's own."""

from collections.abc import Sequence

from koci_sen_gui import art
from koci_sen_gui.art.drawings import Rect, placed
from koci_sen_gui.art.motifs import CRESCENT, cat_silhouette, sparkles, star
from koci_sen_gui.art.palette import GOLD, LIGHT, LILAC
from koci_sen_gui.art.pen import at, dot, flat, marked, oval, picture, shape
from koci_sen_gui.rules import Card

_GROUND, _PAPER, _PRINT = "#ebe7f8", "#ece8f9", "#cfc7ef"
_MOST_FIGURES = 3
_EDGE, _FLOOR, _HEIGHT = 50, 222, 240
_PAW = oval(0, 0, 6, 7.5, LILAC) + "".join(
    dot(x, y, 2.9, LILAC) for x, y in ((6.5, -9), (11, -3.4), (11, 3.4), (6.5, 9))
)


def company(cat: art.Cat, others: Sequence[art.Drawing] = ()) -> str:
    """The cat on a patch of ground, with figures or a card before it. Alone, it leaves tracks."""
    tracks = 170 if cat.pose == "walking" and not others else 0
    x = _EDGE + tracks
    parts = [placed(art.cat_svg(*cat), Rect(x, _FLOOR - 176, 180, 180))]
    if tracks:
        parts += [at(_EDGE + 36 * n, _FLOOR - 12 + 13 * (n % 2), _PAW, scale=0.9) for n in range(5)]
    x += 180
    for other in others[:_MOST_FIGURES]:
        if isinstance(other, Card):
            card = placed(art.svg_of(other), Rect(-50, -140, 100, 140))
            parts.append(at(x + 52, _FLOOR - 4, card, turn=9 - 7 * (len(parts) % 3 - 1)))
            x += 120
        else:
            figure = art.figure_svg(other, facing_left=True)
            parts.append(placed(figure, Rect(x, _FLOOR - 210, 215, 215)))
            x += 205
    return _on_the_ground(x + _EDGE, _HEIGHT, *parts, ground=not tracks)


def moon() -> str:
    cloud = "M92 196a24 24 0 0 1 8-46a34 34 0 0 1 64-8a28 28 0 0 1 44 22a16 16 0 0 1-4 32Z"
    crescent = at(226, 112, shape(CRESCENT, LIGHT), scale=1.35)
    stars = sparkles(((84, 84, 13), (128, 46, 7), (292, 62, 16), (330, 150, 9), (48, 150, 6)))
    return picture(380, _HEIGHT, crescent, shape(cloud, _GROUND), stars)


def at_the_door(cat: art.Cat, door: art.Drawing) -> str:
    return _on_the_ground(
        440,
        340,
        placed(art.svg_of(door), Rect(160, 6, 240, 320)),
        placed(art.cat_svg(*cat), Rect(36, 160, 168, 168)),
    )


def _on_the_ground(width: int, height: int, *parts: str, ground: bool = True) -> str:
    patch = marked("drop", oval(width / 2, height - 20, width / 2 - 14, 18, _GROUND)) * ground
    stars = ((30, 96, 11), (52, 58, 6), (width - 24, 70, 9), (width - 14, 126, 5))
    return picture(width, height, patch, sparkles(stars, GOLD), *parts)


def endpaper() -> str:
    """Rows of small things from a dream, each row half a step along."""
    things = (
        at(0, 0, cat_silhouette(_PRINT, _PAPER), scale=0.52),
        at(0, 0, flat(CRESCENT, "#f3dca4"), scale=0.36),
        at(0, 0, _PAW.replace(LILAC, _PRINT), scale=1.25, turn=-70),
        flat(star(15), "#f6c6cf"),
    )
    rows = (
        at(x, y, things[(column + 2 * row + row // 2) % len(things)])
        + sparkles([(x + 60, y, 6)], "#ffffff")
        for row in range(11)
        for column in range(6 - row % 2)
        for x, y in [(120 * column + 60 * (row % 2), 85 * row)]
    )
    return picture(600, 850, marked("drop", flat("M0 0H600V850H0Z", _PAPER)), *rows)
