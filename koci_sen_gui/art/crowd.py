"""Where any number of figures stand, clear of the cat and the scene. Each list runs front first."""

import math

from koci_sen_gui.art.drawings import Rect

GROUND = 450
_BY_THE_CAT = (238, 4)
_AT_THE_FAR_EDGE = (985, 1196)
_HORIZON = 376


def allies_room(count: int) -> list[Rect]:
    return _rows(count, _BY_THE_CAT, 140, GROUND, _HORIZON)


def foes_room(enemies: int, antagonists: int) -> tuple[list[Rect], list[Rect]]:
    """Antagonists loom behind the enemies."""
    if not (enemies and antagonists):
        return (
            _rows(enemies, _AT_THE_FAR_EDGE, 145, GROUND, _HORIZON),
            _rows(antagonists, _AT_THE_FAR_EDGE, 205, GROUND, _HORIZON),
        )
    return (
        _rows(enemies, _AT_THE_FAR_EDGE, 115, GROUND + 20, GROUND - 25),
        _rows(antagonists, _AT_THE_FAR_EDGE[::-1], 190, _HORIZON + 12, _HORIZON - 12),
    )


def _rows(count: int, span: tuple[int, int], largest: int, front: int, back: int) -> list[Rect]:
    """Squares from the span's first end to its second, in rows that shrink into the distance."""
    if not count:
        return []
    across = max(2, math.ceil(math.sqrt(count)))
    rows = math.ceil(count / across)
    start, end = span
    width = abs(end - start)
    # A figure seldom fills its square, so neighbours may share a fifth of it.
    size = min(largest, width / (1 + 0.8 * (min(count, across) - 1)))
    rooms = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        depth = row / max(1, rows - 1)
        side = size * (1 - 0.14 * depth)
        along = 0 if count == 1 else (column + (across - in_row) / 2) / (across - 1)
        offset = along * (width - side)
        x = start + offset if start < end else start - side - offset
        feet = front + (10 if rows > 1 and front == GROUND else 0) - depth * (front - back)
        rooms.append(standing(x, feet, side))
    return rooms


def standing(x: float, feet: float, side: float) -> Rect:
    """The square of a figure whose feet are at that height."""
    return Rect(round(x), round(feet - side * 0.975), round(side), round(side))
