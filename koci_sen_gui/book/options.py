"""What the player can choose about a book."""

import locale
import os
import re
from dataclasses import dataclass
from enum import StrEnum

PAPERS = {"a5": (148.0, 210.0), "a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height in millimetres."""
POINTS_IN_A_MILLIMETRE = 72 / 25.4
_LETTER_LANDS = re.compile(
    r"[_-](US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ|United States|Canada|Mexico)\b"
)


BLEED, WIDEST_SPINE = 3.0, 60.0
"""In millimetres."""


class Detail(StrEnum):
    STORY = "story"
    """The player's words alone."""
    TOLD = "told"
    EVERYTHING = "everything"


class Design(StrEnum):
    PICTURE_BOOK = "picture-book"
    LARGE_TYPE = "large-type"
    COLOURING = "colouring"


@dataclass(frozen=True)
class BookOptions:
    language: str
    paper: str | None = None
    """A key of `PAPERS`; None for the one that is usual where the player lives."""
    booklet: bool = False
    print_shop: bool = False
    spine: float = 0
    """Its width in millimetres, for a print shop. A stapled book has none."""
    design: Design = Design.PICTURE_BOOK
    detail: Detail = Detail.TOLD
    cast: bool = True
    private_notes: bool = False
    ink_saving: bool = False
    four_colour: bool = False

    @property
    def outlined(self) -> bool:
        return self.ink_saving or self.design is Design.COLOURING

    @property
    def page_size(self) -> tuple[float, float]:
        width, height = self.sheet_size
        return (width / 2 if self.booklet else width), height

    @property
    def sheet_size(self) -> tuple[float, float]:
        """A booklet lies across a sheet that an ordinary printer takes: A4 or Letter."""
        paper = self.paper or local_paper()
        if not self.booklet:
            return PAPERS[paper]
        short, long = PAPERS["letter" if paper == "letter" else "a4"]
        return long, short


def local_paper(system_locale: str = "") -> str:
    """`system_locale` is a name such as `en_US`, for systems that set no variable."""
    names = (*map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")), system_locale)
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LANDS.search(name) else "a4"


def cover_name(stem: str) -> str:
    """Of the second file for a print shop."""
    return f"{stem}-cover.pdf"
