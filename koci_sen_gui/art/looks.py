"""What a cat can look like: its coats, eyes and marks."""

from enum import Enum, auto
from typing import NamedTuple

from koci_sen_gui.art.palette import WHITE


class CatLook(NamedTuple):
    """Ids from COATS, EYES and MARKS. An unknown id draws the default."""

    coat: str = "ginger"
    eyes: str = "green"
    mark: str = ""


class Pattern(Enum):
    PLAIN = auto()
    STRIPES = auto()
    PATCHES = auto()
    POINTS = auto()
    SPOTS = auto()
    STARS = auto()


class Coat(NamedTuple):
    fur: str
    pattern: Pattern = Pattern.PLAIN
    accent: str = ""
    """The colour of the pattern."""
    second: str = ""
    """The colour of every other patch."""
    bib: str = ""
    """The colour of the muzzle and chest, where it differs from the fur."""
    dark: bool = False
    """Dark fur needs pale whiskers, and a rim of moonlight to show against the night."""

    @property
    def points(self) -> str:
        """The colour of the paws, ears and tail."""
        return self.accent if self.pattern is Pattern.POINTS else self.fur


_COATS = {
    "ginger": Coat("#f09a45", Pattern.STRIPES, "#c9652a", bib="#ffe9c7"),
    "black": Coat("#413a56", dark=True),
    "white": Coat(WHITE),
    "grey-tabby": Coat("#aaaab6", Pattern.STRIPES, "#5f5e74", bib="#e9e7ea"),
    "tuxedo": Coat("#413a56", bib=WHITE, dark=True),
    "calico": Coat(WHITE, Pattern.PATCHES, "#ee9440", "#5b4d5e"),
    "tortoiseshell": Coat("#5a403f", Pattern.PATCHES, "#dd8438", "#b0662f", dark=True),
    "siamese": Coat("#f3e2c6", Pattern.POINTS, "#7b5a4e"),
    "blue": Coat("#8499c0"),
    "cream": Coat("#f7d9a4", bib="#fff4de"),
    "spotted": Coat("#e5bb72", Pattern.SPOTS, "#7a4c2e", bib="#fdf0d4"),
    "starry": Coat("#3b449b", Pattern.STARS, "#ffe49a", dark=True),
}
_AMBER, _BLUE = "#fcc43c", "#62b8f7"
_IRISES = {
    "green": ("#7fd468",) * 2,
    "amber": (_AMBER,) * 2,
    "blue": (_BLUE,) * 2,
    "copper": ("#e5702f",) * 2,
    "odd": (_BLUE, _AMBER),
    "violet": ("#bc8cf7",) * 2,
}

COATS = tuple(_COATS)
EYES = tuple(_IRISES)
MARKS = (
    "bell",
    "ribbon",
    "notched-ear",
    "socks",
    "star",
    "key",
    "scarf",
    "curled-tail",
    "spectacles",
    "crown",
    "feather",
    "heart",
)


def coat_of(look: CatLook) -> Coat:
    return _COATS.get(look.coat, _COATS[CatLook().coat])


def irises_of(look: CatLook) -> tuple[str, ...]:
    """The colours of the eyes, from left to right in the picture."""
    return _IRISES.get(look.eyes, _IRISES[CatLook().eyes])
