"""A picture for colouring in, derived from the coloured one. See docs/pictures.md."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from koci_sen_gui.art.drawings import size_of
from koci_sen_gui.art.geometry import extent, magnification, number
from koci_sen_gui.art.pen import line, picture, rectangle

_GEOMETRY = {
    "path": ("d", "fill-rule"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "line": ("x1", "y1", "x2", "y2"),
    "polyline": ("points",),
    "polygon": ("points",),
}
_INHERITED = {
    "fill": "#000",
    "stroke": "none",
    "stroke-width": "1",
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "data-outline": "",
}
_BLACK, _WHITE, _FAR_GREY = "#000", "#fff", "#666"
_SOLID = 0.8
"""Anything less opaque is a glow or a shadow."""
# In the units of the drawing that the shape is in.
_LARGEST_PUPIL, _LARGEST_SPECK, _THINNEST_LIMB = 23, 7, 5.5


class _State(NamedTuple):
    paint: dict[str, str]
    scale: float = 1
    opacity: float = 1
    far: bool = False
    """Within a Place."""


def outlined_svg(svg: str, *, weight: float = 2.4, framed: bool = False) -> str:
    """Black lines `weight` units wide, round white shapes that hide what lies behind them.

    A photo cannot be traced, and leaves room to draw.
    """
    root, (width, height) = fromstring(svg), size_of(svg)
    parts = _Tracer(root, weight).traced(root, _State(_INHERITED))
    frame = rectangle(weight / 2, weight / 2, width - weight, height - weight)
    return picture(round(width), round(height), parts, line(frame, _BLACK, weight) * framed)


class _Tracer:
    def __init__(self, root: Element, weight: float) -> None:
        self._named = {e.attrib["id"]: e for e in root.iter() if "id" in e.attrib}
        self._weight = weight
        self._limbs: dict[str, float] = {}
        """The width of each thick ink stroke so far, by its geometry."""

    def traced(self, element: Element, above: _State) -> str:
        tag, transform = element.tag.rpartition("}")[2], element.get("transform", "")
        paint = {name: element.get(name, value) for name, value in above.paint.items()}
        opacity = above.opacity * number(element.get("opacity"), 1)
        far = above.far or paint["data-outline"] == "far"
        state = _State(paint, above.scale * magnification(transform), opacity, far)
        if paint["data-outline"] == "drop" or not state.scale:
            return ""
        if tag in _GEOMETRY:
            inner = "".join(self._shape(tag, element, state))
        elif tag == "use":
            transform += f" translate({number(element.get('x')):g} {number(element.get('y')):g})"
            inner = self.traced(self._named[element.get("href", "")[1:]], state)
        elif tag in ("svg", "g"):
            inner = "".join(self.traced(child, state) for child in element)
        else:
            return ""
        return f'<g transform="{transform}">{inner}</g>' if transform and inner else inner

    def _shape(self, tag: str, element: Element, state: _State) -> Iterator[str]:
        paint = state.paint
        geometry = tag + "".join(
            f' {name}="{element.get(name)}"' for name in _GEOMETRY[tag] if name in element.attrib
        )
        far = state.far
        # Lines as wide as a scene's would clog the face of a small figure.
        ink, pen = (_FAR_GREY, 0.6) if far else (_BLACK, min(1, max(0.7, state.scale**0.4)))
        pen *= self._weight / state.scale
        thickness = number(paint["stroke-width"])
        short, long = extent(element)
        filled = tag != "line" and short > 0 and self._shows("fill", state)
        stroked = self._shows("stroke", state)
        if far and (long * state.scale < 12 or (filled and short * state.scale < 4)):
            return

        def drawn(fill: str, stroke: str = "none", width: float = 0, more: str = "") -> str:
            return f'<{geometry} fill="{fill}" stroke="{stroke}" stroke-width="{width:.2f}"{more}/>'

        if stroked and thickness >= _THINNEST_LIMB:
            cap = f' stroke-linecap="{paint["stroke-linecap"]}"'
            if not _is_ink(paint["stroke"]) and self._limbs.get(geometry, 0) > thickness:
                # The colour on a limb: it only rubs out the lines where limbs join.
                inner = min(thickness, self._limbs[geometry] - 2 * pen)
                yield drawn("none", _WHITE, max(0, inner), cap)
                return
            if _is_ink(paint["stroke"]) and not far:
                self._limbs[geometry] = thickness
            else:
                pen *= 1 if far else 0.7
                thickness += pen
            if paint["stroke-dasharray"] != "none":
                cap += f' stroke-dasharray="{paint["stroke-dasharray"]}"'
            yield drawn(_WHITE if filled else "none", ink, thickness, cap)
            yield drawn("none", _WHITE, max(0, thickness - 2 * pen), cap)
        elif filled:
            if not far and _is_ink(paint["fill"]) and long <= _LARGEST_PUPIL:
                yield drawn(_BLACK)
            elif stroked and _is_ink(paint["stroke"]):
                yield drawn(_WHITE, ink, min(pen, max(short / 4, pen / 2)))
            elif long <= _LARGEST_SPECK and not far:
                yield drawn(_WHITE) if _brightness(paint["fill"]) > 0.9 else ""  # A glint.
            else:
                yield drawn(_WHITE, ink, pen if far else pen * 0.6)
        elif stroked and self._limbs.get(geometry, 0) <= thickness:
            bold = far or (_is_ink(paint["stroke"]) and thickness > 2.2)
            dashes = paint["stroke-dasharray"]
            more = f' stroke-dasharray="{dashes}"' if dashes != "none" else ""
            yield drawn("none", ink, pen if bold else pen * 0.6, more)

    def _shows(self, part: str, state: _State) -> bool:
        colour = state.paint[part]
        if colour == "none":
            return False
        opacity = state.opacity * number(state.paint[f"{part}-opacity"], 1)
        if colour.startswith("url(#"):
            stops = self._named[colour[5:-1]]
            opacity *= min((number(stop.get("stop-opacity"), 1) for stop in stops), default=1)
        return opacity >= _SOLID or state.paint["data-outline"] == "keep"


def _brightness(colour: str) -> float:
    """Of its brightest channel, from 0 to 1. A gradient counts as a middle tone."""
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", colour):
        return {"black": 0, "white": 1}.get(colour, 0.5)
    digits = colour[1:] if len(colour) == 7 else "".join(digit * 2 for digit in colour[1:])
    return max(bytes.fromhex(digits)) / 255


def _is_ink(colour: str) -> bool:
    return _brightness(colour) < 0.26
