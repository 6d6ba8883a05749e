"""The SVG files that ship with the app, and setting one drawing inside another.

A drawing's name is `art/<path>` for a file under resources/art, or `<pack>/<path>` for one of
a pack's pictures, such as `wonder/scenes/4H`.
"""

import re
from functools import cache, lru_cache
from glob import glob
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from koci_sen_gui.locations import RESOURCES

_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')
_SHOWS = re.compile(r'data-shows="([^"]*)"')
_ONLY_FOR_A_ROOT = re.compile(r'\s(?:xmlns(?::\w+)?|viewBox|width|height|version)="[^"]*"')
_AN_ID = re.compile(r'id="(?<=\sid=")')  # A pattern that starts with plain text is found sooner.


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def file_of(name: str) -> Path:
    owner, _, path = name.partition("/")
    return _folder(owner) / f"{path}.svg"


def _folder(owner: str) -> Path:
    return RESOURCES / "art" if owner == "art" else RESOURCES / "packs" / owner / "pictures"


@cache
def drawings_in(folder: str) -> tuple[str, ...]:
    """The names of the drawings in a folder such as `wonder/places`."""
    owner, _, path = folder.partition("/")
    # Names alone: making a `Path` of each takes several times as long as listing them.
    files = glob("*.svg", root_dir=_folder(owner) / path)  # noqa: PTH207
    return tuple(sorted(f"{folder}/{file.removesuffix('.svg')}" for file in files))


@lru_cache(maxsize=32)
def drawing_svg(name: str) -> str:
    return file_of(name).read_text(encoding="utf-8")


def figure_shown_in(name: str) -> str:
    """The name of a figure whom a scene's drawing has in it already, if it says so."""
    found = _SHOWS.search(drawing_svg(name))
    return found[1] if found else ""


def size_of(svg: str) -> tuple[float, float]:
    if not (found := _VIEW_BOX.search(svg)):
        raise ValueError("a drawing needs a viewBox that starts at 0 0")
    return float(found[1]), float(found[2])


def inside(svg: str, prefix: str = "") -> str:
    """A whole drawing as a part of another, with ids that no different drawing has."""
    if not (root := _ROOT.search(svg)):
        raise ValueError("a drawing needs an svg element")
    prefix = prefix or f"d{crc32(svg.encode()):x}"
    body = _AN_ID.sub(f'id="{prefix}-', root[2])
    for reference in ("url(#", 'href="#'):
        body = body.replace(reference, f"{reference}{prefix}-")
    return f"<g{_ONLY_FOR_A_ROOT.sub('', root[1])}>{body}</g>"


def placed(svg: str, room: Rect, *, mirrored: bool = False, prefix: str = "") -> str:
    """The drawing as large as fits, standing in the middle of the room's floor."""
    width, height = size_of(svg)
    scale = min(room.width / width, room.height / height)
    across = -scale if mirrored else scale
    x = room.x + (room.width - width * across) / 2
    y = room.y + room.height - height * scale
    transform = f"translate({x:g} {y:g}) scale({across:g} {scale:g})"
    return f'<g transform="{transform}">{inside(svg, prefix)}</g>'
