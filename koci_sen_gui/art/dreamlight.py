"""The light behind every Door. Doors are drawn about x = 0 and stand on y = 290."""

from koci_sen_gui.art.motifs import sparkles
from koci_sen_gui.art.palette import WHITE
from koci_sen_gui.art.pen import fade, line, polygon


def arch(half_width: float, top: float, bottom: float = 290) -> str:
    """The path of a round-headed doorway."""
    spring = top + half_width
    curve = f"A{half_width} {half_width} 0 0 1 {half_width} {spring}"
    return f"M{-half_width} {bottom}V{spring}{curve}V{bottom}Z"


def opening(path: str) -> str:
    """A way through, full of light."""
    return fade(path, "#ffc978", "#fffbe2") + line(path)


def glitter(x: float, y: float) -> str:
    """Stars adrift in an opening."""
    return sparkles(((x, y - 44, 10), (x + 8, y - 16, 5), (x - 5, y + 8, 7)), WHITE)


def spill(left: float, right: float) -> str:
    """Light on the floor before a gap."""
    floor = polygon(((left, 290), (right, 290), (right + 30, 320), (left - 48, 320)))
    return fade(floor, "#ffe9a6", "#ffc978", (1, 0))
