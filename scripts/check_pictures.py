"""Check the shipped pictures: python -m scripts.check_pictures"""

import os
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from koci_sen_gui.art.drawings import size_of
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.story.gallery import subjects
from koci_sen_gui.tables.builtin import BUILTIN_PACKS, PACKS_FOLDER

CANVASES = {
    "places": "0 0 1200 480",
    "scenes": "0 0 600 360",
    "tales": "0 0 600 360",
    "figures": "0 0 200 200",
}
_SHAPES = {"path", "circle", "ellipse", "rect", "line", "polyline", "polygon", "use"}
_TAGS = _SHAPES | {"g", "defs", "linearGradient", "radialGradient", "stop"}
_TEXT = {"text", "tspan", "textPath"}
# Styles could hide any of the others, and the outlines for colouring do not read them.
_BANNED = {"style", "class", "clip-path", "mask", "filter", "paint-order", "color"}
_PLAIN_COLOUR = re.compile(r"(?!currentcolor|transparent)[a-z]+|#([0-9a-f]{3}){1,2}|url\(#[^)]+\)")
_SVG = "{http://www.w3.org/2000/svg}"
_MARGIN, _SLACK = 60, 2
"""How far round the frame to look, and how far a line may reach past it."""
_LEAST_SHARE = 0.02


def folder_problems(folder: Path, wanted: Collection[str] | None) -> Iterator[str]:
    """`wanted` are the paths, without `.svg`, that must be there; None accepts any."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}
    if wanted is not None:
        names = {f"{name}.svg" for name in wanted}
        yield from (f"{name}: missing" for name in sorted(names - files.keys()))
        yield from (f"{name}: no scene or row owns it" for name in sorted(files.keys() - names))
    for name, path in files.items():
        if path.suffix == ".svg":
            found = problems(path.read_text("utf-8"), name.partition("/")[0])
            yield from (f"{name}: {problem}" for problem in found)


def problems(svg: str, kind: str) -> list[str]:
    """Only the kinds in `CANVASES` have a set frame."""
    try:
        root = fromstring(svg)
    except ParseError as error:
        return [f"not XML: {error}"]
    if root.tag != f"{_SVG}svg":
        return ["not SVG"]
    found = {*_broken_references(root), *_unportable(root, root, "#000", "none")}
    if "'" in re.sub("<!--.*?-->", "", svg[svg.index("<svg") :], flags=re.DOTALL):
        found.add("attributes must stand in double quotes")
    if kind in CANVASES and root.get("viewBox") != CANVASES[kind]:
        found.add(f'the viewBox must be "{CANVASES[kind]}"')
    return sorted(found) or list(_badly_framed(svg, kind) if kind in CANVASES else ())


def _unportable(element: Element, root: Element, fill: str, stroke: str) -> Iterator[str]:
    tag = element.tag.removeprefix(_SVG)
    if tag in _TEXT:
        yield "it holds text, but must serve every language"
    elif tag not in _TAGS and element is not root:
        yield f"<{tag}> is not allowed"
    for name, value in element.attrib.items():
        if name in _BANNED or "blend" in name or name.startswith("{"):
            yield f"{name}= is not allowed"
        if name in ("fill", "stroke", "stop-color") and not _PLAIN_COLOUR.fullmatch(value.lower()):
            yield f"{value} is not a plain colour"
    fill, stroke = element.get("fill", fill), element.get("stroke", stroke)
    twice_painted = tag in _SHAPES - {"line", "use"} and "none" not in (fill, stroke)
    if twice_painted and "opacity" in element.attrib:
        yield "opacity on a shape with both fill and stroke: put it on a group"
    for child in element:
        yield from _unportable(child, root, fill, stroke)


def _broken_references(root: Element) -> Iterator[str]:
    known = {f"#{element.get('id')}" for element in root.iter()}
    for element in root.iter():
        for name, value in element.attrib.items():
            target = value if name == "href" else "".join(re.findall(r"url\((.*)\)", value))
            if target and target not in known:
                yield f"{target[:40]} is not defined in the file"


def _badly_framed(svg: str, kind: str) -> Iterator[str]:
    width, height = size_of(svg)
    if kind == "places":
        darkest, _ = _coverage(svg, QRectF(2, 2, width - 4, height - 4), 0.2).getextrema()
        if darkest < 200:  # type: ignore[operator]
            yield "it does not cover its frame"
        if len(re.findall(rf"<({'|'.join(_SHAPES)})\b", svg)) < 3:
            yield "it is empty"
        return
    around = QRectF(-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN)
    ink = _coverage(svg, around, 0.5).point(lambda alpha: 255 * (alpha > 24))
    if not (box := ink.getbbox()) or ink.histogram()[255] * 4 < _LEAST_SHARE * width * height:
        yield "it is empty"
        return
    left, top, right, bottom = (2 * edge - _MARGIN for edge in box)
    if max(-left, -top, right - width, bottom - height) > _SLACK:
        yield f"it leaves its frame: it spans x {left} to {right} and y {top} to {bottom}"


def _coverage(svg: str, view: QRectF, scale: float) -> Image.Image:
    """How opaque the drawing is within `view`."""
    renderer = QSvgRenderer(svg.encode())
    renderer.setViewBox(view)
    size = round(view.width() * scale), round(view.height() * scale)
    canvas = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", size, bytes(canvas.constBits())).getchannel("A")


def main() -> int:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication.instance() or QGuiApplication([])
    found = [f"art/{problem}" for problem in folder_problems(RESOURCES / "art", None)]
    for pack in BUILTIN_PACKS:
        wanted = [name.partition("/")[2] for name in subjects(pack)]
        found += [f"{pack}/{p}" for p in folder_problems(PACKS_FOLDER / pack / "pictures", wanted)]
    print("\n".join(found) or "Every picture is there and sound.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
