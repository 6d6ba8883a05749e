"""Whom a face card brings back in place of a newcomer, unless the player asks for someone new."""

from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Member, arrivals, arrivals_in, cast, may_return
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.tale_pocket import chosen_helper

ENOUGH_ALLIES = 3
"""From this many on, one of them comes back in place of a newcomer."""


def familiar_face(dream: Dream, key: str, scene: int, role: Role) -> str:
    """Their key, or nothing. A tale has one ally and one foe, however many cards bring them."""
    free = may_return(dream, key, scene)
    if dream.tale:
        for arrival in arrivals_in(dream, scene):
            if (arrival.entrance.role is Role.ALLY) == (role is Role.ALLY):
                return arrival.member.key
    if role is Role.ALLY:
        return _in_a_tale(dream, scene, free) if dream.tale else _longest_away(dream, scene, free)
    if dream.tale:
        foes = [member for member in free if member.role in (Role.ENEMY, Role.ANTAGONIST)]
    else:
        foes = [member for member in free if member.role == role == Role.ANTAGONIST]
    return foes[-1].key if foes else ""


def _in_a_tale(dream: Dream, scene: int, free: list[Member]) -> str:
    """No companion is introduced at the climax, or while the foe acts."""
    allies = [m.key for m in free if m.role == Role.ALLY and m.key != Step.ENCOUNTER]
    verdict, is_climax = dream.game.challenges[scene - 1].verdict, scene == dream.options.length
    if is_climax or (verdict and any(one.role is not Role.ALLY for one in verdict.entrances)):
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
