"""Quotation marks, dashes and lists, as each language prints them."""

from koci_sen_gui.story.prose import Style

TRIGGERS = frozenset("\"'-. ")
_OPENERS = "([{–—„“‘"


def list_begun_by(paragraph: str, language: str) -> Style | None:
    """When a space follows. In Polish a dash begins speech instead."""
    if paragraph == "*" or (paragraph == "-" and language != "pl"):
        return Style.BULLET
    return Style.NUMBER if paragraph == "1." else None


def typeset(before: str, typed: str, language: str) -> tuple[int, str] | None:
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
