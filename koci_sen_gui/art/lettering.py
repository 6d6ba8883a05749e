"""Ranks as outlines, so that a card needs no font."""

import json
from functools import cache

from koci_sen_gui.art.pen import at, flat, stretched
from koci_sen_gui.locations import RESOURCES

_CAP_HEIGHT = 637
_GAP = 30


@cache
def _glyphs() -> dict[str, tuple[int, str]]:
    data = json.loads((RESOURCES / "art" / "glyphs.json").read_text(encoding="utf-8"))
    return {letter: (width, outline) for letter, (width, outline) in data["glyphs"].items()}


def lettering(text: str, colour: str, height: float, max_width: float) -> str:
    """Text centred on the origin of its baseline, and condensed if it is too wide."""
    glyphs = _glyphs()
    if not text or any(letter not in glyphs for letter in text):
        raise ValueError(f"a card's corner takes only A-Z and 0-9, not {text!r}")
    width, letters = -_GAP, ""
    for letter in text:
        advance, outline = glyphs[letter]
        letters += at(width + _GAP, 0, flat(outline, colour))
        width += _GAP + advance
    scale = height / _CAP_HEIGHT
    return stretched(min(scale, max_width / width), scale, at(-width / 2, 0, letters))
