"""How whoever a face card brings comes into the story, and what they do to the Challenge."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Arrival, arrivals
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.pack import in_language


def entrance_words(dream: Dream, number: int, tr: Translator) -> str:
    """All who arrive in a scene. Whoever decides it comes last."""
    verdict = dream.game.challenges[number - 1].verdict
    won = bool(verdict and verdict.won)
    here = [arrival for arrival in arrivals(dream) if arrival.scene == number]
    here.sort(key=lambda arrival: _has_their_way(arrival, won))
    told = [
        arrival_words(dream, arrival, tr, arrival.scene + at)
        for at, arrival in enumerate(here[:-1])
    ]
    if len(here) > 1 and not _has_their_way(here[-2], won):
        told.append(tr("But that is not the end of it."))
    return " ".join([*told, *(_decider(dream, a, tr, number + len(here) - 1) for a in here[-1:])])


def _has_their_way(arrival: Arrival, won: bool) -> bool:
    return won != (arrival.entrance.role is Role.ANTAGONIST)


def arrival_words(dream: Dream, arrival: Arrival, tr: Translator, turn: int = 0) -> str:
    """`turn` picks among the wordings, so that neighbours differ."""
    name, detail = member_name(arrival.member, tr), arrival.member.detail
    trait = in_language(detail, tr.language).strip().rstrip(".")
    if arrival.returns:
        again = (tr("Here is {name} again.", name=name), tr("Back comes {name}.", name=name))
        return again[turn % len(again)]
    if dream.characters[arrival.key].old_friend:
        return tr("Here is {name}, whom you know from another dream.", name=name)
    if not trait:
        return tr("Along comes {name}.", name=name)
    if tr.language not in detail:
        return tr("Along comes {name}: {trait}.", name=name, trait=trait)
    wordings = (
        tr("Along comes {name}, who {trait}.", name=name, trait=trait),
        tr("Just then you meet {name}, who {trait}.", name=name, trait=trait),
        tr("Suddenly there is {name}, who {trait}.", name=name, trait=trait),
    )
    return wordings[turn % len(wordings)]


def _decider(dream: Dream, arrival: Arrival, tr: Translator, turn: int) -> str:
    role = arrival.entrance.role
    if arrival.returns:
        returns = _returns(member_name(arrival.member, tr), role, tr)
        times = sum(
            a.member.key == arrival.member.key for a in arrivals(dream) if a.scene < arrival.scene
        )
        return returns[times % len(returns)]
    deeds = _deeds(role, tr)
    return f"{arrival_words(dream, arrival, tr, turn)} {deeds[arrival.scene % len(deeds)]}"


def _deeds(role: Role, tr: Translator) -> tuple[str, ...]:
    if role is Role.ANTAGONIST:
        return (tr("That spoils everything, and not for the last time."),)
    if role is Role.ENEMY:
        return (tr("This is no friend of yours, but the meddling works in your favour."),)
    return (
        tr("It is just the help you need."),
        tr("Together you manage it."),
        tr("With such help, it is soon done."),
        tr("That tips the balance your way."),
    )


def _returns(name: str, role: Role, tr: Translator) -> tuple[str, ...]:
    if role is Role.ANTAGONIST:
        return (
            tr("At the last moment {name} gets in your way.", name=name),
            tr("Once again {name} turns up and spoils it.", name=name),
            tr("You nearly manage it, but {name} has been waiting for that.", name=name),
        )
    if role is Role.ENEMY:
        return (tr("Once again {name} interferes, and it works in your favour.", name=name),)
    return (
        tr("Luckily {name} is not far off, and lends a hand.", name=name),
        tr("Back comes {name}, just in time to help you through.", name=name),
    )
