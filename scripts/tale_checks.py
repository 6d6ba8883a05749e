"""What a shipped tale must hold, field by field. docs/packs.md gives the same to writers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import msgspec
from msgspec import Struct

from koci_sen_gui.phrases import told_and_asked
from koci_sen_gui.rules import Kind
from koci_sen_gui.tables.pack import (
    DEEDS,
    ERRAND_TEXTS,
    OPEN_TALE,
    TOLD_TABLES,
    Episode,
    Pack,
    Tale,
    Text,
)

TALES_IN_A_PACK = 6
CLUES = {"early": (5, [5]), "late": (3, [3])}
"""How many there are, and which of them are needful."""


class Rule(NamedTuple):
    most_words: int
    asks: bool = False
    needs: str = ""
    """The slots that it must have."""
    allows: str = "encounter cat"
    optional: bool = False


_PLAIN = Rule(6, allows="")
_TOKEN = Rule(5, allows="")
_TOKENS = {"token_won": _TOKEN, "token_lost": _TOKEN}
_ENTRANCE = Rule(20, needs="deed", allows="")
_FATE = Rule(14, allows="")
_DEEDS = {
    deed: Rule(13, needs=who, allows="")
    for deed, who in zip(DEEDS, ("ally", "enemy", "antagonist"), strict=True)
}
_ON_THE_WAY = "encounter cat"
_AT_THE_END = f"{_ON_THE_WAY} token helper"
_CLUE = {"errand": Rule(14), **dict.fromkeys(("won", "lost"), Rule(27, True))}
_EPISODE = {
    "title": _PLAIN._replace(optional=True),
    "situation": Rule(42, True, allows=""),
    "challenge": Rule(11, allows=""),
    **_DEEDS,
    **dict.fromkeys(("won", "lost"), Rule(36, True, allows="")),
    **dict.fromkeys(_TOKENS, _TOKEN._replace(optional=True)),
}


def _beat(allows: str, needs: str = "") -> dict[str, Rule]:
    return {
        "title": _PLAIN,
        "situation": Rule(36, True, needs, allows),
        **dict.fromkeys(("hope", "strength", "fear"), Rule(11, allows="")),
        **_DEEDS,
        **dict.fromkeys(("won", "lost"), Rule(36, True, "", allows)),
    }


def _lead_in(allows: str = "") -> dict[str, Rule]:
    return dict.fromkeys(("after_win", "after_loss"), Rule(16, allows=f"{_ON_THE_WAY} {allows}"))


_CLIMAX = _beat(_AT_THE_END, "token helper")
_RULES = {
    "": {
        "title": _PLAIN,
        "goal": Rule(14, allows=""),
        "request": Rule(12, allows="", optional=True),
        "call": Rule(36, True, "encounter"),
    },
    "early": _CLUE,
    "late": _CLUE,
    "aftermath": _CLUE | {f: rule._replace(optional=True) for f, rule in _lead_in().items()},
    "sign": _beat(_ON_THE_WAY) | _TOKENS | {"cost": _FATE},
    "trail": _beat(_ON_THE_WAY) | _lead_in() | _TOKENS,
    "turn": _beat(_ON_THE_WAY) | _lead_in(allows="landmark") | _TOKENS,
    "setback": _beat(_ON_THE_WAY)
    | _lead_in()
    | _TOKENS
    | {"with_antagonist": Rule(36, True, "antagonist")},
    "eve": _beat(_ON_THE_WAY) | _lead_in() | _TOKENS,
    "climax": _CLIMAX
    | _lead_in(allows="landmark")
    | {"no_cost": _FATE, "after_lost_turn": _CLIMAX["situation"]},
    "after_eve": {field: rule._replace(optional=True) for field, rule in _CLIMAX.items()}
    | {field: _CLIMAX[field] for field in ("situation", "won", "lost")}
    | {"after_lost_turn": _CLIMAX["situation"]._replace(optional=True)}
    | _lead_in(allows="landmark"),
    "ending": dict.fromkeys(
        ("won_won", "won_lost", "lost_won", "lost_lost"),
        Rule(48, True, "encounter cost", _AT_THE_END),
    ),
    "waking": dict.fromkeys(("before_turn", "after_turn"), Rule(40, True, "wanted")),
}
FILLERS = {
    **dict.fromkeys(("host", "host_lost"), Rule(7, allows="")),
    **_TOKENS,
    "short_name": Rule(5, allows=""),
}
"""The fields of scenes and rows that fill a slot."""
AS_WRITTEN = {
    "with_errand": Rule(42, True, allows=""),
    **dict.fromkeys(("errand_won", "errand_lost"), Rule(22, allows="")),
    **_DEEDS,
    "told": Rule(18, allows=""),
    "travelling": Rule(25, allows=""),
    **dict.fromkeys(("turn_landmark", "climax_landmark"), Rule(9, allows="")),
    "entrance": _ENTRANCE,
}
"""The fields of scenes and rows that are no names."""
UNUSED = Rule(0, optional=True)
"""For text in a field that the game never tells at that place."""


def tale_texts(tale: Tale) -> Iterator[tuple[str, Rule, Text]]:
    """Each text that the tale has or should have, with its path and its rule."""
    for section, rules in _RULES.items():
        held = getattr(tale, section) if section else tale
        numbered = enumerate(held, 1) if isinstance(held, tuple) else [(0, held)]
        for number, part in numbered:
            yield from _texts(".".join(filter(None, (section, str(number or "")))), part, rules)


def _texts(path: str, part: Struct, rules: dict[str, Rule]) -> Iterator[tuple[str, Rule, Text]]:
    for field, held in msgspec.structs.asdict(part).items():
        inner, rule = f"{path}.{field}".lstrip("."), rules.get(field, UNUSED)
        if isinstance(held, Episode) and held.card:
            yield from _texts(inner, held, _EPISODE)
        elif isinstance(held, dict) and (held or not rule.optional):
            yield inner, rule, held


def casting_faults(pack: Pack) -> Iterator[tuple[str, str]]:
    """A tale for one trouble has its antagonist, and a scene of each kind for its main clues."""
    retold: dict[str, list[str]] = defaultdict(list)
    for tale_id, tale in pack.tales.items():
        if tale_id == OPEN_TALE:
            continue
        if not tale.request:
            yield f"tales.{tale_id}.request", "missing"
        if tale.foe not in pack.tables.get("antagonist", {}):
            yield f"tales.{tale_id}.foe", "not a row of antagonist"
        for name, clues in (
            ("early.1", tale.early[:1]),
            ("early.5", tale.early[-1:]),
            ("late.3", tale.late[-1:]),
            ("aftermath", (tale.aftermath,)),
        ):
            for kind, clue in product(Kind, clues):
                row, card = f"tales.{tale_id}.{name}.{kind}", getattr(clue, kind.value).card
                if card not in pack.scenes:
                    yield row, "retells no scene"
                elif tale_id in retold[card] or len(retold[card]) > 1:
                    yield row, f"{card} is already retold in {' and '.join(retold[card])}"
                retold[card].append(tale_id)


def clue_faults(tale: Tale) -> Iterator[tuple[str, str]]:
    for half, (count, needful) in CLUES.items():
        clues = getattr(tale, half)
        if len(clues) != count:
            yield half, f"{len(clues)} clues, expected {count}"
        elif [number for number, clue in enumerate(clues, 1) if clue.needful] != needful:
            yield half, f"the needful clues should be {needful}"


def rule_faults(words: str, rule: Rule) -> Iterator[str]:
    if not rule.most_words:
        yield "never told"
        return
    if (count := len(words.split())) > rule.most_words:
        yield f"{count} words, expected at most {rule.most_words}"
    needed = [f"{{{slot}}}" for slot in rule.needs.split()]
    allowed = [*needed, *(f"{{{slot}}}" for slot in rule.allows.split())]
    yield from (f"missing placeholder {slot}" for slot in needed if slot not in words)
    for found in re.findall(r"\{[^{}]*\}|[{}]", words):
        if found not in allowed:
            yield f"misplaced placeholder {found}"
    if re.search(r"(^|[.!?]”? )\{cat\}", words):
        yield "a sentence opens with the cat’s name"
    if rule in _DEEDS.values() and not words.startswith(f"{needed[0]} "):
        yield f"{needed[0]} should open the text"
    if "{deed}" in words.removesuffix("{deed}"):
        yield "{deed} should end the text"
    if words.count("{wanted}") != len(
        re.findall(r"(want|chcesz|pragniesz) \{wanted\}[”.?]", words)
    ):
        yield "{wanted} should follow “want”, „chcesz” or „pragniesz”, and end its sentence"
    if bool(told_and_asked(words)[1]) != rule.asks:
        yield "should end in a question" if rule.asks else "should not ask"
    elif rule.asks:
        yield from telling_faults(words)


def telling_faults(words: str) -> Iterator[str]:
    """It must still read as a story with its question left out."""
    told, _ = told_and_asked(words)
    if not told:
        yield "asks without first telling"
    elif "?" in re.sub("[„“][^”]*”", "", told):
        yield "asks before it has finished telling"


def lacks(pack: Pack) -> Iterator[tuple[str, str]]:
    """What keeps a pack's tales from being whole, by row."""
    if OPEN_TALE not in pack.tales:
        yield f"tales.{OPEN_TALE}", "missing tale"
    if (count := len(pack.tales.keys() - {OPEN_TALE})) < TALES_IN_A_PACK:
        yield "tales", f"{count} tales beside the open one, expected {TALES_IN_A_PACK}"
    yield from casting_faults(pack)
    places = ("told", "travelling", "turn_landmark", "climax_landmark")
    wanted: list[tuple[str, object, tuple[str, ...]]] = [
        (f"scenes.{card}", scene, (*ERRAND_TEXTS, *DEEDS, "host", *_TOKENS))
        for card, scene in pack.scenes.items()
    ]
    tables: dict[str, tuple[str, ...]] = dict.fromkeys(TOLD_TABLES, ("told",))
    tables |= {"place_what": places, "encounter_who": ("short_name",)}
    tables |= dict.fromkeys(("ally", "enemy", "antagonist"), ("entrance",))
    for table, fields in tables.items():
        wanted += [
            (f"tables.{table}.{i}", r, fields) for i, r in pack.tables.get(table, {}).items()
        ]
    for row, holder, needed in wanted:
        if missing := [field for field in needed if not getattr(holder, field)]:
            yield row, f"missing {', '.join(missing)}"
