"""The tables that the game rolls on, and what the player calls them and the kinds of scene."""

from typing import NamedTuple

from koci_sen_gui.i18n import Message, Translator, later
from koci_sen_gui.rules import Kind


class Table(NamedTuple):
    group: Message
    label: Message
    size: int
    """How many rows it has in the packs that ship with the app."""


KIND_NAMES = {Kind.HOPE: later("Hope"), Kind.STRENGTH: later("Strength"), Kind.FEAR: later("Fear")}

_DREAMER, _CAT, _DOOR = later("The dreamer"), later("The cat"), later("The Door")
_PLACE, _ENCOUNTER = later("The Place"), later("The First Encounter")
_CHARACTERS, _END = later("Characters"), later("The end")

TABLES = {
    "dreamer_name": Table(_DREAMER, later("Name"), 36),
    "dreamer_who": Table(_DREAMER, later("Who you are"), 36),
    "dreamer_wish": Table(_DREAMER, later("Your wish"), 36),
    "dreamer_keepsake": Table(_DREAMER, later("In your pocket"), 36),
    "cat_name": Table(_CAT, later("Name"), 36),
    "cat_coat": Table(_CAT, later("Coat"), 12),
    "cat_eyes": Table(_CAT, later("Eyes"), 6),
    "cat_mark": Table(_CAT, later("Mark"), 12),
    "cat_manner": Table(_CAT, later("Manner"), 12),
    "door_what": Table(_DOOR, later("What it looks like"), 12),
    "door_where": Table(_DOOR, later("Where it stands"), 12),
    "place_what": Table(_PLACE, later("What it is"), 36),
    "place_mood": Table(_PLACE, later("Its mood"), 12),
    "place_amiss": Table(_PLACE, later("What is amiss"), 36),
    "encounter_who": Table(_ENCOUNTER, later("Who"), 36),
    "encounter_doing": Table(_ENCOUNTER, later("What they are doing"), 12),
    "encounter_wants": Table(_ENCOUNTER, later("What they want"), 12),
    "ally": Table(_CHARACTERS, later("Allies"), 36),
    "enemy": Table(_CHARACTERS, later("Enemies"), 18),
    "antagonist": Table(_CHARACTERS, later("Antagonists"), 18),
    "echo": Table(_CHARACTERS, later("Signs of the antagonist"), 12),
    "ending": Table(_END, later("Endings"), 18),
    "waking": Table(_END, later("Wakings"), 12),
    "whim": Table(_CAT, later("Whims"), 12),
    "hint_before": Table(_CAT, later("Hints before a Challenge"), 12),
    "hint_won": Table(_CAT, later("Hints after a win"), 12),
    "hint_lost": Table(_CAT, later("Hints after a loss"), 12),
}


def table_title(table: str, tr: Translator) -> str:
    known = TABLES.get(table)
    return f"{tr.say(known.group)} · {tr.say(known.label)}" if known else table
