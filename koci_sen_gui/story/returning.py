"""Whom a face card brings back in place of a newcomer, unless the player asks for someone new."""

from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Member, arrivals, arrivals_in, cast, may_return
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.tale_pocket import chosen_helper

ENOUGH_ALLIES = 3
"""From this many on, one of them comes back in place of a newcomer."""


def familiar_face(dream: Dream, key: str, scene: int, role: Role) -> str:
    """Their key, or nothing."""
    free = may_return(dream, key, scene)
    if role is Role.ALLY:
        return _in_a_tale(dream, scene, free) if dream.tale else _longest_away(dream, scene, free)
    if not dream.tale:
        foes = [member for member in free if member.role == role == Role.ANTAGONIST]
    elif has_a_stake(dream, scene, role):
        foes = [member for member in free if _came_with_a_stake(dream, member)]
    else:
        foes = [m for m in free if m.role == Role.ENEMY and not _came_with_a_stake(dream, m)]
    return foes[-1].key if foes else ""


def has_a_stake(dream: Dream, scene: int, role: Role) -> bool:
    """A tale has one foe, who also plays the enemy when not busy as the antagonist."""
    return role is Role.ANTAGONIST or Role.ANTAGONIST not in _roles(dream, scene)


def _came_with_a_stake(dream: Dream, member: Member) -> bool:
    is_enemy = member.role == Role.ENEMY and member.card
    return member.role == Role.ANTAGONIST or bool(
        is_enemy and has_a_stake(dream, member.scene, Role.ENEMY)
    )


def _roles(dream: Dream, scene: int) -> list[Role]:
    verdict = dream.game.challenges[scene - 1].verdict
    return [entrance.role for entrance in verdict.entrances] if verdict else []


def _in_a_tale(dream: Dream, scene: int, free: list[Member]) -> str:
    """One companion is enough. None is introduced at the climax, or while another acts."""
    allies = [m.key for m in free if m.role == Role.ALLY and m.key != Step.ENCOUNTER]
    is_climax = scene == dream.options.length
    if is_climax or set(_roles(dream, scene)) != {Role.ALLY} or arrivals_in(dream, scene):
        allies += [member.key for member in free if member.key == Step.ENCOUNTER]
    if is_climax and (chosen := chosen_helper(dream).key) in allies:
        return chosen
    return next(iter(allies), "")


def _longest_away(dream: Dream, scene: int, free: list[Member]) -> str:
    if sum(member.role == Role.ALLY for member in cast(dream, scene + 1)) < ENOUGH_ALLIES:
        return ""
    last_seen = {arrival.member.key: arrival.scene for arrival in arrivals(dream)}
    allies = (member.key for member in free if member.role == Role.ALLY)
    return min(allies, key=lambda key: last_seen.get(key, 0), default="")
