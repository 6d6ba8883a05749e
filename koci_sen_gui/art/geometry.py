"""Rough measures of SVG shapes: enough to tell a pupil from a coat."""

import math
import re
from xml.etree.ElementTree import Element

_NUMBER = re.compile(r"[-+]?(?:\d*\.\d+|\d+\.?)(?:e[-+]?\d+)?")
_ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "q": 4, "s": 4, "c": 6, "a": 7}


def numbers(text: str) -> list[float]:
    return [float(found) for found in _NUMBER.findall(text)]


def number(text: str | None, default: float = 0) -> float:
    return next(iter(numbers(text or "")), default)


def magnification(transform: str) -> float:
    """How much a transform enlarges lengths, on average."""
    area = 1.0
    for name, arguments in re.findall(r"(scale|matrix)\(([^)]*)\)", transform):
        values = numbers(arguments)
        if name == "scale":
            area *= values[0] * values[-1]
        else:
            area *= values[0] * values[3] - values[1] * values[2]
    return math.sqrt(abs(area))


def extent(shape: Element) -> tuple[float, float]:
    """The shorter and the longer side of a shape, or of a path's largest piece."""
    get = shape.get
    if "d" in shape.attrib:
        pieces = _pieces(get("d", ""))
    elif "points" in shape.attrib:
        pieces = _pieces(f"M{get('points')}")
    else:
        across = (
            number(get("width")) + 2 * number(get("r")) + abs(number(get("x2")) - number(get("x1")))
        )
        down = (
            number(get("height"))
            + 2 * number(get("r"))
            + abs(number(get("y2")) - number(get("y1")))
        )
        if "width" not in shape.attrib:
            across, down = across + 2 * number(get("rx")), down + 2 * number(get("ry"))
        pieces = [[0j, complex(across, down)]]
    return max(map(_sides, pieces), key=max, default=(0, 0))


def _sides(points: list[complex]) -> tuple[float, float]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    return min(across, down), max(across, down)


def _pieces(path: str) -> list[list[complex]]:
    """For each piece of a path, the ends and middles of its segments."""
    pieces: list[list[complex]] = []
    here = 0j
    for letter, arguments in re.findall(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)", path):
        command, values = letter.lower(), numbers(arguments)
        if command == "m" or not pieces:
            pieces.append([])
        if command not in _ARGUMENTS:
            here = next(iter(pieces[-1]), here)
            continue
        count = _ARGUMENTS[command]
        for start in range(0, len(values) - count + 1, count):
            origin = here if letter.islower() else 0j
            pieces[-1] += _segment(command, values[start : start + count], here, origin)
            here = pieces[-1][-1]
    return [piece for piece in pieces if piece]


def _segment(command: str, values: list[float], here: complex, origin: complex) -> list[complex]:
    if command == "h":
        return [complex(origin.real + values[0], here.imag)]
    if command == "v":
        return [complex(here.real, origin.imag + values[0])]
    end = origin + complex(*values[-2:])
    if command == "a":
        half, radius = abs(end - here) / 2, max(values[1], 1e-9)
        rest = math.sqrt(max(0, radius**2 - half**2))
        bulge = (radius + rest if values[3] else radius - rest) * (-1j if values[4] else 1j)
        return [(here + end) / 2 + bulge * (end - here) / (2 * half or 1), end]
    controls = [origin + complex(*values[i : i + 2]) for i in range(0, len(values) - 2, 2)]
    if not controls:
        return [end]
    pull = 0.75 if command == "c" else 0.5
    return [(here + end) / 2 * (1 - pull) + pull * sum(controls) / len(controls), end]
