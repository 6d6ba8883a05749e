"""Colours and type."""

from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtGui import QFont

from koci_sen_gui.art import palette
from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules import Kind

MIDNIGHT = "#11132b"
NIGHT = palette.NIGHT
DUSK = palette.DUSK
TWILIGHT = "#3d4180"
OUTLINE = "#7f82b8"
MIST = "#bfc0e2"
MOONLIGHT = palette.PAPER
INK = palette.INK
GOLD = palette.GOLD
ALARM = "#ffb59e"
EMBER = "#5a3a1e"
FIELD_COLOURS = {Kind.HOPE: palette.ROSE, Kind.STRENGTH: palette.SKY, Kind.FEAR: palette.MINT}

STORY_FAMILY = "Alegreya"
CONTROL_FAMILY = "Alegreya Sans"


class Paper(NamedTuple):
    page: str
    margin: str
    panel: str
    ink: str
    faint: str
    accent: str
    alarm: str


LIGHT_PAPER = Paper(palette.PAPER, "#efe4cc", "#e9ddc1", INK, "#5f566c", "#7a5410", "#9c2333")
DARK_PAPER = Paper("#221f33", "#1b1929", "#322d48", "#efe6d4", "#b9b1c8", GOLD, ALARM)


class Theme(NamedTuple):
    scale: float = 1.0
    dark_paper: bool = False

    @property
    def paper(self) -> Paper:
        return DARK_PAPER if self.dark_paper else LIGHT_PAPER

    @property
    def large(self) -> bool:
        """Text so large that pictures and extras should make way for it."""
        return self.scale > 1.25

    def px(self, size: float) -> int:
        """A size that grows with the text."""
        return round(size * self.scale)

    def story_font(self, size: int, *, bold: bool = False, italic: bool = False) -> QFont:
        return QFont(_font(STORY_FAMILY, self.px(size), bold, italic))

    def control_font(self, size: int = 16, *, bold: bool = False) -> QFont:
        return QFont(_font(CONTROL_FAMILY, self.px(size), bold, False))


class Appearance(Protocol):
    """All that a shared widget knows of its surroundings."""

    tr: Translator

    @property
    def theme(self) -> Theme: ...


@cache
def _font(family: str, pixels: int, bold: bool, italic: bool) -> QFont:
    font = QFont(family)
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Alegreya's old-style 1 reads as a small I, which a game of numbers cannot afford.
    font.setFeature(QFont.Tag("lnum"), 1)
    return font
