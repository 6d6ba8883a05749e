"""Quotation marks and dashes, as each language prints them."""

TRIGGERS = frozenset("\"'-. ")
_OPENERS = "([{–—„“‘"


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
