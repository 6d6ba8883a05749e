"""Which fonts a text needs: ours where they will do, the system's beyond that."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import typst

from koci_sen_gui.locations import RESOURCES

FOLDER = RESOURCES / "fonts"
FALLBACKS = ("Noto Emoji", "DejaVu Sans")
# Alegreya has all of these, so an ordinary dream opens no font to find that out.
EVERYDAY = re.compile("[\t\n -~\xa0-\xff\u0100-\u0148\u014a-\u017e–—‘’‚“”„…•]+")
_ASKED_FOR = ("Alegreya", *FALLBACKS)


class Choice(NamedTuple):
    fonts: typst.Fonts
    fallbacks: list[str]
    missing: set[str]


def choose(text: str) -> Choice:
    missing = {c for c in set(EVERYDAY.sub("", text)) if not _invisible(c)}
    for family, characters in _faces(system=False) if missing else ():
        if family in _ASKED_FOR:
            missing -= characters
    borrowed = []
    for family, characters in _faces(system=True) if missing else ():
        if not missing.isdisjoint(characters):
            borrowed.append(family)
            missing -= characters
            if not missing:
                break
    return Choice(library(system=bool(borrowed)), [*FALLBACKS, *borrowed], missing)


@cache
def library(*, system: bool) -> typst.Fonts:
    """Without the system's fonts, a book is the same on every computer."""
    return typst.Fonts(system, include_embedded_fonts=False, font_paths=[str(FOLDER)])


def _invisible(character: str) -> bool:
    """Joiners, selectors and odd spaces need no glyph of their own."""
    selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return selector or unicodedata.category(character) in ("Cf", "Zs")


def _faces(*, system: bool) -> Iterator[tuple[str, frozenset[str]]]:
    """The plainest face of each family. A last-resort font has only boxes to offer."""
    seen = set()
    faces = library(system=system).fonts()
    for face in sorted(faces, key=lambda f: (f.style != "normal", abs(f.weight - 400), f.family)):
        if face.path and face.family not in seen and "LastResort" not in Path(face.path).name:
            seen.add(face.family)
            yield face.family, _characters(face.path, face.index)


@cache
def _characters(path: str, index: int) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            # Glyph names are slow to read, and of no use here.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            return frozenset(map(chr, font.getBestCmap() or ()))
    except Exception:  # A damaged system font fails in any way it likes, and is of no use.
        return frozenset()
