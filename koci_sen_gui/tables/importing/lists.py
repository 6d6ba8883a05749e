"""Lists, plain or numbered, as they come out of a PDF or a web page."""

import re
from collections import Counter
from itertools import pairwise

from koci_sen_gui.i18n import later
from koci_sen_gui.tables.editing import tidy
from koci_sen_gui.tables.importing.card_lines import card_and_text, lists_scenes, with_suits
from koci_sen_gui.tables.importing.list_lines import (
    BULLET,
    FIRST_NUMBERS,
    SENTENCE_ENDS,
    Lead,
    doubt_first_row,
    intrudes,
    is_heading,
    is_numbered,
    is_ruler,
    lead_of,
    title_of,
)
from koci_sen_gui.tables.importing.numbering import add_table, in_order
from koci_sen_gui.tables.importing.ranges import DIE, RANGE, Die, die_in, follows, span_of
from koci_sen_gui.tables.importing.reading import Found, FoundRow, Line, Reading, Record, brief
from koci_sen_gui.tables.importing.scenes import add_scenes
from koci_sen_gui.tables.limits import MOST_ROWS, check_length, too_many_rows

_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_SOFT_HYPHEN = "\xad"
_FULL_LINE = 40


def read_list(lines: list[Line], name: str, reading: Reading, *, heading: str = "") -> None:
    """`lines` includes the empty ones. `heading` stands above them, and may name a die."""
    cleaned = []
    for number, text in lines:
        check_length(text, number)
        words = "" if is_ruler(text) else tidy(text).translate(_LIGATURES)
        # At a line's end, a soft hyphen says that the word goes on.
        split = bool(words) and text.rstrip().endswith(_SOFT_HYPHEN)
        cleaned.append(Line(number, words + _SOFT_HYPHEN * split))
    cleaned = with_suits(cleaned, heading)
    kind = _Scenes if lists_scenes(cleaned) else _Numbered if is_numbered(cleaned) else _Plain
    kind(name, reading, die_in(heading)).read(cleaned)


class _Tables:
    """Gathers rows, and closes a table at each heading."""

    def __init__(self, name: str, reading: Reading, die: Die | None) -> None:
        self.name, self.reading, self.die = name, reading, die
        self.heading: list[Line] = []
        self.entries: list[FoundRow] = []

    def add(self, line: int, text: str, roll: str = "") -> None:
        if len(self.entries) > 2 * MOST_ROWS:
            raise too_many_rows(self.reading.source)
        self.entries.append(FoundRow(line, {"text": text}, roll))

    def carry_on(self, line: Line) -> None:
        """Joins a wrapped line to the row above."""
        entry, after = self.entries[-1], line.text
        before = entry.cells["text"]
        hyphen = re.fullmatch(r"\w[-‐]", before[-2:])
        if before.endswith(_SOFT_HYPHEN) or (hyphen and after.startswith("-")):
            before = before[:-1]
        elif hyphen and after[0].islower():
            before = before[:-1]
            word = brief(before.split()[-1] + after.split()[0])
            why = later("a word split across two lines is joined as “{text}”.", text=word)
            self.reading.warn(line.number, why)
        elif not hyphen:
            before += " "
        entry.cells["text"] = before + after
        check_length(before + after, entry.line)

    def doubt(self, line: Line) -> None:
        why = later("“{text}” is taken as the rest of the row above.", text=brief(line.text))
        self.reading.warn(line.number, why)

    def close(self, next_heading: list[Line]) -> None:
        if not self.entries:
            self.heading += next_heading
            return
        dice = (die_in(line.text) for line in reversed(self.heading))
        titles = sorted((line for line in self.heading if title_of(line.text)), key=_as_title)
        for line in titles[1:]:
            if not DIE.match(line.text):  # Under a title, "d6 Weather" only names the columns.
                self.reading.leave_out(line)
        if not self.heading and not self.entries[0].roll:
            doubt_first_row([Line(one.line, one.text) for one in self.entries], self.reading)
        entries = _unfolded(self.entries)
        all_ones = len(entries) > 1 and {entry.roll for entry in entries} == {"1"}
        for entry in entries:
            entry.cells["text"] = re.sub(r"[ \t]+", " ", tidy(entry.cells["text"]))
            entry.roll = "" if all_ones else entry.roll
        table = Found(tidy(title_of(titles[0].text)) if titles else self.name, entries)
        add_table(table, next(filter(None, dice), self.die), self.reading)
        self.heading, self.entries, self.die = next_heading, [], None


class _Scenes(_Tables):
    def read(self, lines: list[Line]) -> None:
        for above, line in pairwise([Line(0, ""), *lines]):
            waiting = self.entries and not self.entries[-1].text
            if found := card_and_text(line.text):
                self.add(line.number, found[1], found[0])
            elif not line.text:
                continue
            elif waiting or (self.entries and above.text and not is_heading(line.text)):
                if not waiting and not line.text[0].islower():
                    self.doubt(line)
                self.carry_on(line)
            else:
                self.reading.leave_out(line)
        body = [Record(entry.line, [entry.roll, tidy(entry.text)]) for entry in self.entries]
        add_scenes(Found(self.name), Record(0, ["card", "situation"]), body, self.reading)


class _Plain(_Tables):
    def read(self, lines: list[Line]) -> None:
        texts = [text for _, text in lines if text]
        bulleted = 4 * sum(bool(BULLET.match(text)) for text in texts) > len(texts)
        capitals = 2 * sum(text[0].isupper() for text in texts) >= len(texts)
        dice_in_rows = _has_dice_in_rows(lines)
        above, in_bullet = "", False
        for at, line in enumerate(lines):
            text = line.text
            below = next((one.text for one in lines[at + 1 : at + 5] if one.text), "")
            cut_short = len(above) >= _FULL_LINE and not above.endswith(SENTENCE_ENDS)
            may_head = below and not (dice_in_rows and DIE.search(text))
            if not text:
                in_bullet = False
            elif bullet := BULLET.match(text):
                self.add(line.number, text[bullet.end() :])
                in_bullet = bulleted
            elif may_head and is_heading(text, opens=not (above and self.entries)):
                if (
                    len(self.entries) == 1
                    and self.entries[0].text.endswith(SENTENCE_ENDS)
                    and not bulleted
                ):
                    prose = self.entries.pop()
                    self.reading.leave_out(Line(prose.line, prose.text))
                self.close([line])
                in_bullet = False
            elif in_bullet or (self.entries and capitals and cut_short and text[0].islower()):
                if not (in_bullet and text[0].islower()):
                    self.doubt(line)
                self.carry_on(line)
            elif bulleted and text.endswith("."):
                self.reading.leave_out(line)
            elif bulleted and BULLET.match(below):
                self.close([line])
            else:
                self.add(line.number, text)
            above = text
        self.close([])


class _Numbered(_Tables):
    def read(self, lines: list[Line]) -> None:
        leads = {at: lead for at, line in enumerate(lines) if (lead := lead_of(line.text))}
        mark = Counter(lead.mark for lead in leads.values()).most_common(1)[0][0]
        upcoming = dict(zip(leads, list(leads.values())[1:], strict=False))
        longest = max(len(line.text) for line in lines)
        self._after_short = {b.number for a, b in pairwise(lines) if 2 * len(a.text) < longest}
        loose: list[Line] = []
        last: Lead | None = None
        for at, line in enumerate(lines):
            lead, after = leads.get(at), upcoming.get(at)
            headed = any(is_heading(one.text) for one in loose[-3:])
            if not lead:
                loose.append(line)
            elif headed or not intrudes(lead, last, after, mark):
                restarts = last is None or self._restarts(lead, last, after)
                if restarts or (headed and last and not follows(last.span.high, lead.span.low)):
                    rest, heading = self._parted(loose)
                    self._attach(rest)
                    self.close(heading)
                else:
                    self._attach(loose)
                if re.fullmatch(rf"(?:{RANGE})(?: +{RANGE})+", lead.text):
                    why = later(
                        "it holds only numbers. A table that lies sideways "
                        "needs tabs or commas between its cells."
                    )
                    self.reading.warn(line.number, why)
                self.add(line.number, lead.text, lead.roll)
                loose, last = [], lead
            elif not lead.text and not lead.mark:
                self.reading.leave_out(line)  # A page number.
            else:
                if last and bool(lead.mark) == bool(mark):
                    self.doubt(line)
                loose.append(line)
        self._attach(loose)
        self.close([])

    def _restarts(self, lead: Lead, last: Lead, after: Lead | None) -> bool:
        first = span_of(self.entries[0].roll)
        counts = after is not None and follows(lead.span.high, after.span.low)
        opens = lead.span.low in FIRST_NUMBERS[:2] or (first and lead.span.low == first.low)
        return bool(opens and counts and lead.span.low < last.span.low)

    def _parted(self, loose: list[Line]) -> tuple[list[Line], list[Line]]:
        """The lines between two tables: the rest of the last row, and the next one's heading."""
        while loose and not loose[-1].text:
            loose.pop()
        cut = next((at for at, line in enumerate(loose) if not line.text), None)
        if not self.entries:
            cut = 0
        elif cut is None:
            cut = len(loose)
            while cut and not title_of(loose[cut - 1].text):
                cut -= 1
            if cut and (DIE.match(loose[cut - 1].text) or not loose[cut - 1].text[0].islower()):
                cut -= 1
        return loose[:cut], [line for line in loose[cut:] if line.text]

    def _attach(self, loose: list[Line]) -> None:
        """After an empty line, only an unfinished sentence goes on."""
        apart = False
        for line in loose:
            text = self.entries[-1].text
            if not line.text:
                apart = bool(text)
            elif apart and (text.endswith(SENTENCE_ENDS) or not line.text[0].islower()):
                self.reading.leave_out(line)
            else:
                # A line wraps when it is full, so a capital after a short one may be a footer.
                odd = line.number in self._after_short and line.text[0].isupper()
                if text and (odd or is_heading(line.text)):
                    self.doubt(line)
                self.carry_on(line)


def _as_title(line: Line) -> tuple[bool, int]:
    """Sorts the lines above a table: the nearest clear heading first, and sentences last."""
    clear = is_heading(line.text) and not DIE.match(line.text)
    return line.text.endswith("."), -line.number if clear else 0


def _has_dice_in_rows(lines: list[Line]) -> bool:
    """Amid rows, "A sword (d8)" is one of them, unless eight rows follow it."""
    amid = {line.number for above, line in pairwise(lines) if above.text}
    filled = [line for line in lines if line.text]
    marked = [at for at, line in enumerate(filled) if is_heading(line.text) and title_of(line.text)]
    return any(
        filled[at].number in amid and (die := die_in(filled[at].text)) and die.sides != end - at - 1
        for at, end in pairwise([*marked, len(filled)])
    )


def _unfolded(entries: list[FoundRow]) -> list[FoundRow]:
    """Several rows to a line, as columns come out of a PDF; only if the numbers then all fit."""
    on_most_lines = max(2, len(entries) - 1)
    for marker, fewest in (
        (rf"\s({RANGE})[.:)]\s", on_most_lines if in_order(entries) else 1),
        (rf"(?:\t|  )({RANGE})\s", on_most_lines),
        (rf"\s({RANGE})\s", on_most_lines),
    ):
        pieces = []
        for entry in entries:
            parts = [entry.roll, *re.split(marker, entry.text)]
            pairs = zip(parts[::2], parts[1::2], strict=True)
            pieces += [FoundRow(entry.line, {"text": t.rstrip(" ;,")}, roll) for roll, t in pairs]
        if len(pieces) >= len(entries) + fewest and (ordered := in_order(pieces)):
            return ordered
    return entries
