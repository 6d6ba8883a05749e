"""What one line of a list may be: the start of a row, a heading, or the rest of the row above."""

import re
from typing import NamedTuple

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.importing.headings import meaning, names_a_topic
from koci_sen_gui.tables.importing.ranges import (
    DASHES,
    DIE,
    RANGE,
    Span,
    dated_spans,
    follows,
    span_of,
)
from koci_sen_gui.tables.importing.reading import Line, Reading, brief

BULLET = re.compile(r"[•◦▪▫‣●○■·\uf0b7\uf0a7]\s*|[-*+–—]\s+")
SENTENCE_ENDS = tuple('.!?…”"')

_MARK = rf"\s?[.:)\]|]\)?(?!\d)\s*|\s*[{DASHES}](?:\s+|(?=[A-ZĆŁÓŚŹŻ]))|—(?=\D)|\s+|$"
# 01-50% is a range, and 100% may close the table; a lone 25% belongs to the text.
_PERCENT = rf"(?:(?:(?<=[{DASHES}]\d)|(?<=[{DASHES}]\d\d)|(?<=100))%)?"
_NUMBERED = re.compile(rf"[(\[#]?({RANGE}){_PERCENT}({_MARK})(.*)", re.DOTALL)
_DATE = r"\d\d?[-.][^\W\d]{3}|[^\W\d]{3}[-.]\d\d|\d+[-./]\d+[-./]\d+"
_DATED = re.compile(rf"({_DATE})\s+(.*)", re.DOTALL)
_DIE_FACES = str.maketrans({face: f"{n} " for n, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_LONGEST_HEADING = 80
FIRST_NUMBERS = (0, 1, 11)


class Lead(NamedTuple):
    """A line that opens with a number. `mark` is what follows the number, such as a full stop."""

    roll: str
    span: Span
    mark: str
    text: str


def lead_of(text: str) -> Lead | None:
    text = text[bullet.end() :] if (bullet := BULLET.match(text)) else text
    text = text[:1].translate(_DIE_FACES) + text[1:]
    if (found := _DATED.match(text)) and (spans := dated_spans(found[1])):
        return Lead(found[1], spans[0], "", found[2])
    if (found := _NUMBERED.match(text)) and (span := span_of(found[1])):
        return Lead(found[1], span, found[2].strip(), found[3])
    return None


def is_numbered(lines: list[Line]) -> bool:
    """A plain list may hold "3 blind mice" too."""
    filled = [lead_of(text.strip()) for _, text in lines if text.strip()]
    leads = [lead for lead in filled if lead]
    if not leads or (len(leads) == len(filled) and not any(lead.text for lead in leads)):
        return False
    marked = sum(bool(lead.mark) or lead.span.low != lead.span.high for lead in leads)
    counts = any(follows(leads[0].span.high, lead.span.low) for lead in leads[1:3])
    # Bare numbers in a few lines count only where the other lines look wrapped.
    wrapped = sum(text.strip()[:1].islower() for _, text in lines)
    bare = counts and (3 * (len(leads) + wrapped) > len(filled) or not leads[0].text)
    starts_well = leads[0].span.low in FIRST_NUMBERS and (bare or marked > (len(filled) > 3))
    return starts_well or marked > 2 or 2 * len(leads) > len(filled) > 1


def intrudes(lead: Lead, last: Lead | None, after: Lead | None, usual_mark: str) -> bool:
    """Whether the number only happens to open a wrapped line or a title, as in "12 doors"."""
    low, high = lead.span
    unmarked = bool(usual_mark) and not lead.mark
    if last is None:  # A title such as "20 things in a pocket".
        return bool(after and after.span.low == 1 and (unmarked or low > 2) and not lead.mark)
    other_case = lead.text[:1].islower() != last.text[:1].islower()
    skippable = after is not None and follows(last.span.high, after.span.low)
    if follows(last.span.high, low):
        return skippable and (unmarked or (other_case and not usual_mark))
    if low != high or (lead.mark and lead.text):
        return False
    if after and skippable:
        return unmarked or not last.span.low <= low <= after.span.high
    if after and follows(high, after.span.low):
        return False
    far = not last.span.low <= low <= last.span.high + 6
    return unmarked or (far and (other_case or not lead.text))


def is_ruler(text: str) -> bool:
    """An empty line, or one such as `-----`."""
    return not re.search(r"[^-=_*\s]", text)


def is_heading(text: str, *, opens: bool = False) -> bool:
    """With `opens`, the line stands first or after an empty one, so less proof is needed."""
    if re.match(r"#{1,6}\s", text):
        return True
    if len(text) > _LONGEST_HEADING:
        return False
    if not DIE.search(text):
        return opens and text.endswith(":")
    bracketed = re.search(r"[(\[]\d?[dk](\d+|%)[)\]]:?$", text, re.IGNORECASE)
    # "d6 Weather" is a heading, and "d6 goblins" is a row.
    at_edge = DIE.match(text) or DIE.match(text.split()[-1])
    named = text.endswith(":") or (at_edge and title_of(text)[:1].isupper())
    return bool(bracketed or not title_of(text) or (opens and named))


def doubt_first_row(lines: list[Line], reading: Reading) -> None:
    """Names the first of some plain rows if it may be their heading. It stays a row."""
    if len(lines) < 3 or not lines[0].text:
        return
    first, rest = lines[0].text, [text for _, text in lines[1:]]
    unlike_the_rest = (
        (first.isupper() and not any(text.isupper() for text in rest))
        or (first[0].isupper() and all(text.islower() for text in rest))
        or (first.endswith("?") and not any(text.endswith("?") for text in rest))
    )
    if unlike_the_rest or (names_a_topic(first) and not any(map(names_a_topic, rest[:2]))):
        why = later("“{text}” may be a heading, but is taken as a row.", text=brief(first))
        reading.warn(lines[0].number, why)


def title_of(heading: str) -> str:
    """A heading without its die; empty if it only names the columns."""
    bare = heading if heading.endswith(SENTENCE_ENDS) else DIE.sub("", heading)
    words = re.sub(r"[(\[]\s*[)\]]", "", bare).strip(f"#:|,\t {DASHES}").split()
    columns = all(meaning(word) in ("roll", "result", "text", "description") for word in words)
    return "" if columns else " ".join(words)
