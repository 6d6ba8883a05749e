"""Set-up: a new dream and the lines that are rolled before the first scene."""

import os
import time
from copy import deepcopy
from dataclasses import replace

from koci_sen_gui.rules.advice import can_end
from koci_sen_gui.rules.deal import shuffle
from koci_sen_gui.rules.game import Options
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.roller import Roller
from koci_sen_gui.story.tale import follow_set_up
from koci_sen_gui.tables.builtin import FIRST_PACK
from koci_sen_gui.tables.names import TABLES

STEPS = list(Step)
STEP_TABLES = {
    step: tables for step in Step if (tables := [t for t in TABLES if t.startswith(f"{step}_")])
}
COMPANIONS = (Step.DREAMER, Step.CAT)
"""Those who can come along from one dream to another."""
BOOK_PAGES = {
    Step.DREAMER: "6",
    Step.CAT: "8",
    Step.DOOR: "8",
    Step.PLACE: "9",
    Step.ENCOUNTER: "9–10",
}
STANDARD_LENGTH = 10
"""The longest Journey that is sure to reach its ending without a house rule."""
# The book's tables are not shaped like ours; only the names that the cast needs are asked for.
_ASKED_WITH_THE_BOOK = ("dreamer_name", "cat_name", "encounter_who")


def new_id() -> str:
    return f"{time.strftime('%Y-%m-%d')}-{os.urandom(4).hex()}"


def new_dream(language: str, seed: int | None = None, length: int = 5) -> Dream:
    """Nothing is rolled until `choose_pack`."""
    now = time.time()
    return Dream(
        id=new_id(),
        created=now,
        modified=now,
        language=language,
        seed=int.from_bytes(os.urandom(6)) if seed is None else seed,
        pack=FIRST_PACK,
        with_tale=True,
        options=Options(length),
    )


def choose_pack(dream: Dream, roller: Roller, pack_id: str) -> None:
    """Roll every step. Written lines stay, and so do rolled ones that the new pack has too.

    Choosing the book again takes in the tables that were entered since.
    """
    if dream.lines and dream.pack == pack_id and not dream.from_book:
        return
    dream.pack = pack_id
    for step in STEP_TABLES:
        if not (dream.remembered and step in COMPANIONS):
            dream.lines[step] = _lines_from_the_pack(dream, roller, step, dream.lines.get(step, []))
    follow_set_up(dream, roller.pack)


def roll_anew(dream: Dream, roller: Roller, step: Step) -> None:
    """Keeping none of the step's lines, and never with the same name."""
    dream.lines[step] = _lines_from_the_pack(dream, roller, step, [])


def _lines_from_the_pack(dream: Dream, roller: Roller, step: Step, old: list[Line]) -> list[Line]:
    tables = (roller.own_pack if dream.from_book else roller.pack).tables
    kept = {
        line.table: line
        for line in old
        if line.text
        and not _lacks_its_tale(dream, roller, line)
        and (not line.row or line.row in tables.get(line.table, {}))
    }
    lines = []
    for table in STEP_TABLES[step]:
        if table in kept:
            lines.append(kept[table])
        elif tables.get(table):
            lines.append(roller.line(table, occasion=table))
        elif table in _ASKED_WITH_THE_BOOK:
            lines.append(Line(table))
    own = [line for line in old if not line.table and (line.text or line.heading)]
    return lines + (own or ([Line()] if dream.from_book else []))


def add_rolled_line(dream: Dream, roller: Roller, step: Step, table: str) -> None:
    """From one of the player's own tables, which belongs to no step. Its name is the heading."""
    lines = dream.lines.setdefault(step, [])
    if lines and lines[-1] == Line():
        lines.pop()
    lines.append(Line(text=roller.row(table)[1].text, heading=table))


def _lacks_its_tale(dream: Dream, roller: Roller, line: Line) -> bool:
    tales = roller.pack.tales.keys() & roller.pack.tables["place_amiss"].keys()
    rolled = dream.with_tale and line.table == "place_amiss" and line.row
    return bool(rolled and tales and line.row not in tales)


def choose_tale(dream: Dream, roller: Roller, with_tale: bool) -> None:
    """One tale, or loose scenes. It can be chosen until the first card is turned."""
    if dream.played:
        return
    dream.with_tale = with_tale
    if _lacks_its_tale(dream, roller, line := dream.line("place_amiss")):
        rolled = roller.line(line.table)
        line.text, line.row = rolled.text, rolled.row
    follow_set_up(dream, roller.pack)


def borrow(dream: Dream, earlier: Dream, step: Step) -> None:
    """Start with the dreamer or the cat of an earlier dream."""
    dream.lines[step] = deepcopy(earlier.lines[step])
    for table in STEP_TABLES[step]:
        dream.looks.pop(table, None)
        if table in earlier.looks:
            dream.looks[table] = earlier.looks[table]


def go_to(dream: Dream, step: Step) -> None:
    """Only the Journey's own step, which says so, turns the long night on."""
    if step is Step.JOURNEY and _is_before_the_journey(dream) and not can_end(dream.options):
        dream.options = replace(dream.options, long_night=True)
    dream.step = step
    if step is Step.TABLE and not dream.real_cards:
        dream.deal = shuffle(dream.options, dream.seed)


def surprise(dream: Dream) -> None:
    """Straight to the table. A remembered length that needs a house rule is shortened instead."""
    if _is_before_the_journey(dream) and not can_end(dream.options):
        dream.options = replace(dream.options, length=STANDARD_LENGTH)
    go_to(dream, Step.TABLE)


def _is_before_the_journey(dream: Dream) -> bool:
    return STEPS.index(dream.step) < STEPS.index(Step.JOURNEY)
