"""Drawing primitives. Each returns a piece of SVG, and `picture` wraps pieces into a document.

`shape`, `bead`, `box` and `cord` have an ink outline; `flat`, `dot`, `oval` and `line` have none.
"""

import math
import re
from collections.abc import Iterable
from zlib import crc32

from koci_sen_gui.art.palette import INK

Point = tuple[float, float]
Spot = tuple[float, float, float]
"""A place and a radius."""

OUTLINE = 2.6
_INKED = f'stroke="{INK}" stroke-width="{OUTLINE}"'


def picture(width: int, height: int, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g></svg>'
    )


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Move the parts' origin to (x, y), turning them clockwise by degrees."""
    transform = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def marked(outline: str, *parts: str) -> str:
    """Say what becomes of the parts in a picture for colouring: `keep`, `drop` or `far`."""
    return f'<g data-outline="{outline}">{"".join(parts)}</g>'


def stretched(across: float, down: float, *parts: str) -> str:
    return f'<g transform="scale({across:g} {down:g})">{"".join(parts)}</g>'


def flipped(*parts: str) -> str:
    return stretched(-1, 1, *parts)


def pair(*parts: str) -> str:
    """The parts and their mirror image across x = 0."""
    return "".join(parts) + flipped(*parts)


def around(count: int, *parts: str) -> str:
    """Copies of the parts, evenly turned about the origin."""
    return "".join(at(0, 0, *parts, turn=360 * i / count) for i in range(count))


def symmetric(half: str) -> str:
    """Close a path of absolute M, L, Q and C commands with its mirror image across x = 0."""
    points = re.findall(r"(-?[\d.]+) (-?[\d.]+)", half)
    back = (f"{-float(x):g} {y}" for x, y in reversed(points))
    path = f"{half} L{next(back)}"
    for command in reversed(re.findall("[LQC]", half)):
        path += command + " ".join(next(back) for _ in range("LQC".index(command) + 1))
    return path + "Z"


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" {_INKED}/>'


def flat(path: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{fill}" fill-opacity="{opacity:g}"/>'


def line(path: str, colour: str = INK, width: float = OUTLINE, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}" stroke-linecap="butt"' if dashes else ""
    stroke = f'stroke="{colour}" stroke-width="{width:g}"'
    return f'<path d="{path}" fill="none" {stroke}{dashed}/>'


def cord(path: str, colour: str, width: float) -> str:
    return line(path, INK, width + 2 * OUTLINE) + line(path, colour, width)


def ellipse(x: float, y: float, across: float, down: float) -> str:
    """The path of an ellipse."""
    arc = f"A{across:g} {down:g} 0 0 1"
    return f"M{x - across:g} {y:g}{arc} {x + across:g} {y:g}{arc} {x - across:g} {y:g}Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The path of a rectangle with rounded corners."""
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r:g} {r:g} 0 0 1" if r else "l"
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def polygon(points: Iterable[Point]) -> str:
    """The closed path through the points."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """A point at an angle clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def dot(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return oval(x, y, radius, radius, fill, opacity)


def dots(spots: Iterable[Spot], fill: str) -> str:
    return "".join(dot(*spot, fill) for spot in spots)


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    return flat(ellipse(x, y, across, down), fill, opacity)


def ring(x: float, y: float, radius: float, colour: str, width: float) -> str:
    return line(ellipse(x, y, radius, radius), colour, width)


def bead(x: float, y: float, radius: float, fill: str) -> str:
    return shape(ellipse(x, y, radius, radius), fill)


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 2) -> str:
    return shape(rectangle(x, y, width, height, radius), fill)


def fade(path: str, top: str, bottom: str, opacities: tuple[float, float] = (1, 1)) -> str:
    """Fill a path with a gradient from top to bottom."""
    return _gradient(
        path, "linear", 'x2="0" y2="1"', ((0, top, opacities[0]), (1, bottom, opacities[1]))
    )


def melt(path: str, colour: str, x: float, y: float, across: float, down: float) -> str:
    """A veil that is solid at a point, and thins out to nothing that far across and down."""
    stops = ((step / 5, colour, round((1 - step / 5) ** 2, 2)) for step in range(6))
    ends = f'x1="{x:g}" y1="{y:g}" x2="{x + across:g}" y2="{y + down:g}"'
    return _gradient(path, "linear", f'gradientUnits="userSpaceOnUse" {ends}', stops)


def glow(x: float, y: float, across: float, down: float, colour: str) -> str:
    """A soft oval of light that fades to nothing at its edge."""
    stops = ((0, colour, 0.9), (0.55, colour, 0.55), (0.8, colour, 0.17), (1, colour, 0))
    return _gradient(ellipse(x, y, across, down), "radial", 'r="0.5"', stops)


def _gradient(
    path: str, kind: str, geometry: str, stops: Iterable[tuple[float, str, float]]
) -> str:
    body = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    # Named after its content, so that pictures set in one page cannot take each other's colours.
    name = f"{kind}-{crc32((path + body).encode()):x}"
    return (
        f'<defs><{kind}Gradient id="{name}" {geometry}>{body}</{kind}Gradient></defs>'
        f'<path d="{path}" fill="url(#{name})"/>'
    )
