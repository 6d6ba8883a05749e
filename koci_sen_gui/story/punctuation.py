"""Quotation marks, dashes and lists, as each language prints them."""

from os.path import commonprefix
from typing import NamedTuple

from koci_sen_gui.story.prose import Style

TRIGGERS = frozenset("\"'-. ")
_OPENERS = "([{–—„“‘"


class Correction(NamedTuple):
    """The end of a text as it was typed, and as it is printed."""

    plain: str
    printed: str


def list_begun_by(paragraph: str, language: str) -> Style | None:
    """When a space follows. In Polish a dash begins speech instead."""
    if paragraph == "*" or (paragraph == "-" and language != "pl"):
        return Style.BULLET
    return Style.NUMBER if paragraph == "1." else None


def typeset(written: str, typed: str, language: str) -> Correction | None:
    """`written` is the paragraph up to the caret. It ends in `typed`, which may be several keys."""
    if not written.endswith(typed):
        return None
    printed = written.removesuffix(typed)
    for mark in typed:
        back, instead = _for_one(printed, mark, language) or (0, mark)
        printed = printed[: len(printed) - back] + instead
    same = len(commonprefix([written, printed]))  # noqa: RUF071
    return Correction(written[same:], printed[same:]) if printed != written else None


def _for_one(before: str, typed: str, language: str) -> tuple[int, str] | None:
    """How many characters of the paragraph `before` to take back, and what to put instead."""
    polish = language == "pl"
    opens = not before or before[-1].isspace() or before[-1] in _OPENERS
    if before.endswith(("–", "—")) and not before[:-1].endswith(" ") and len(before) > 1:
        opens = False  # Speech that breaks off—”
    if typed == '"':
        return 0, ("„" if polish else "“") if opens else "”"
    if typed == "'":
        return 0, "‘" if opens and not polish else "’"
    if typed == "-" and before.endswith(("-", "–")):
        return 1, "–" if before.endswith("-") else "—"
    if typed == " " and (before.endswith(" -") or (polish and before == "-")):
        return 1, "– "
    if typed == "." and before.endswith(".."):
        return 2, "…"
    return None
