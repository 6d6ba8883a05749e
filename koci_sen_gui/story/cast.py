"""Who is in the dream. The cast follows from the game, so undo takes people out of it again."""

import re
from typing import NamedTuple

from koci_sen_gui.rules import Card
from koci_sen_gui.rules.judging import Entrance, Role
from koci_sen_gui.story.dream import Character, Dream, Line, Step, key_of
from koci_sen_gui.story.gallery import FIGURE_TABLES, named, row_picture
from koci_sen_gui.tables.pack import Text, typed

_OWN = "own"
_STEPS = tuple(Step)
_FROM_SET_UP = {
    Step.DREAMER: ("dreamer_name", "dreamer_who"),
    Step.CAT: ("cat_name", "cat_manner"),
    Step.ENCOUNTER: ("encounter_who", "encounter_wants"),
}


class Member(NamedTuple):
    key: str
    role: str
    """A `Role`, or the `Step` of someone from set-up."""
    name: Text
    detail: Text
    card: Card | None = None
    scene: int = 0
    """The number of their first scene; 0 for someone from set-up."""


class Arrival(NamedTuple):
    key: str
    scene: int
    entrance: Entrance
    member: Member

    @property
    def returns(self) -> bool:
        return self.member.key != self.key


def entrances(dream: Dream) -> list[tuple[str, int, Entrance]]:
    """Each face card that has brought someone: its key, its scene and where it lay."""
    return [
        (key_of(scene, entrance.card, entrance.role), scene, entrance)
        for scene, challenge in enumerate(dream.game.challenges, 1)
        if challenge.verdict
        for entrance in challenge.verdict.entrances
    ]


def arrivals(dream: Dream) -> list[Arrival]:
    return _arrivals(dream, _from_set_up(dream) + _added(dream))


def _arrivals(dream: Dream, others: list[Member]) -> list[Arrival]:
    known = {member.key: member for member in others}
    found = []
    for key, scene, entrance in entrances(dream):
        if character := dream.characters.get(key):
            new = Member(key, entrance.role, character.name, character.detail, entrance.card, scene)
            known[key] = known.get(character.same_as, new)
            found.append(Arrival(key, scene, entrance, known[key]))
    return found


def arrivals_in(dream: Dream, scene: int) -> list[Arrival]:
    """One for each person. Whom two cards bring comes by the first, in the role that decides."""
    verdict = dream.game.challenges[scene - 1].verdict
    if not (verdict and verdict.entrances):
        return []
    here: dict[str, Arrival] = {}
    for arrival in (one for one in arrivals(dream) if one.scene == scene):
        first = here.setdefault(arrival.member.key, arrival)
        if prevails(dream, arrival):
            here[arrival.member.key] = first._replace(entrance=arrival.entrance)
    return list(here.values())


def prevails(dream: Dream, arrival: Arrival) -> bool:
    """The Challenge went the way that their card pulls."""
    verdict = dream.game.challenges[arrival.scene - 1].verdict
    return (arrival.entrance.role is Role.ANTAGONIST) != bool(verdict and verdict.won)


def cast(dream: Dream, before_scene: int | None = None) -> list[Member]:
    """In order of appearance, each in their latest role; an antagonist stays one."""
    first, own = _from_set_up(dream), _added(dream)
    members = {member.key: member for member in first}
    for arrival in _arrivals(dream, first + own):
        member = members.get(arrival.member.key, arrival.member)
        if before_scene is None or arrival.scene < before_scene:
            role = member.role if member.role == Role.ANTAGONIST else arrival.entrance.role
            members[member.key] = member._replace(role=role)
    added = [m for m in own if before_scene is None or m.scene < before_scene]
    return list((members | {m.key: m for m in added if m.key not in members}).values())


def add_character(dream: Dream, name: Text, detail: Text) -> str:
    """Someone of the player's own, who counts as an ally from this scene on. Gives their key."""
    scene = len(dream.game.challenges)
    keys = (key_of(scene, number, _OWN) for number in range(len(dream.characters) + 1))
    key = next(key for key in keys if key not in dream.characters)
    dream.characters[key] = Character(name, detail)
    return key


def _added(dream: Dream) -> list[Member]:
    return [
        Member(key, Role.ALLY, character.name, character.detail, None, int(found[1]))
        for key, character in dream.characters.items()
        if key.endswith(_OWN) and (found := re.fullmatch(rf"([0-9]{{1,2}})\.[0-9]+\.{_OWN}", key))
    ]


def may_return(dream: Dream, key: str, scene: int) -> list[Member]:
    """Who could come back in place of the newcomer `key`."""
    busy = {a.member.key for a in arrivals(dream) if a.scene == scene and a.key != key}
    return [m for m in cast(dream, scene) if m.key not in {Step.DREAMER, Step.CAT, *busy}]


def name_line(dream: Dream, key: str) -> Line | None:
    """The line that names someone from set-up."""
    return dream.line(_FROM_SET_UP[Step(key)][0]) if key in _FROM_SET_UP else None


def trait_line(dream: Dream, key: str) -> Line | None:
    return dream.line(_FROM_SET_UP[Step(key)][1]) if key in _FROM_SET_UP else None


def name_of(dream: Dream, key: str) -> Text:
    if line := name_line(dream, key):
        return line.text
    return dream.characters[key].name if key in dream.characters else {}


def rename(dream: Dream, key: str, name: str) -> None:
    """They keep their picture."""
    if line := name_line(dream, key):
        if key == Step.ENCOUNTER and (
            picture := row_picture(dream.pack, line.table, line.row, line.text)
        ):
            dream.looks.setdefault(line.table, picture)
        line.text, line.row = typed(name), ""
    else:
        character = dream.characters[key]
        character.picture = character.picture or named(dream.pack, FIGURE_TABLES, character.name)
        character.name = typed(name)


def _from_set_up(dream: Dream) -> list[Member]:
    reached = _STEPS[: _STEPS.index(dream.step) + 1]
    return [
        Member(step.value, step, dream.line(name).text, dream.line(detail).text)
        for step, (name, detail) in _FROM_SET_UP.items()
        if step in reached
        and (
            step is not Step.ENCOUNTER
            or any(line.text for line in dream.lines.get(step, []))
            or step in dream.notes
        )
    ]
