"""How whoever a face card brings comes into the story, and what they do to the Challenge."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Arrival, arrivals
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.pack import in_language


def entrance_words(dream: Dream, number: int, tr: Translator) -> str:
    """One sentence, with the side that has its way last. A crowd gets no descriptions."""
    here = [arrival for arrival in arrivals(dream) if arrival.scene == number]
    verdict = dream.game.challenges[number - 1].verdict
    won = bool(verdict and verdict.won)
    sides = {role: [a for a in here if a.entrance.role is role] for role in Role}
    told, last = "", None
    for role in sorted(sides, key=lambda role: won != (role is Role.ANTAGONIST)):
        names = list(dict.fromkeys(member_name(a.member, tr) for a in sides[role]))
        if not names:
            continue
        if len(names) > 1:
            words = _together(role, listed(names, tr), tr)
        else:
            first = sides[role][0]
            who = _described(dream, first, tr) if len(here) == 1 else names[0]
            wordings = _alone(role, who, first.returns, won, tr)
            words = wordings[number % len(wordings)]
        told, last = _joined(told, words, Role.ANTAGONIST in (role, last), tr), role
    return told


def _joined(first: str, second: str, opposed: bool, tr: Translator) -> str:
    if not first:
        return second
    first, second = first.removesuffix("."), second[0].lower() + second[1:]
    if opposed:
        return tr("{first}, but {second}", first=first, second=second)
    return tr("{first}, and {second}", first=first, second=second)


def listed(names: list[str], tr: Translator) -> str:
    """Two or more."""
    return tr("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def arrival_words(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    """One arrival, before the Challenge is judged."""
    who = _described(dream, arrival, tr)
    return tr("Back comes {who}.", who=who) if arrival.returns else tr("Here is {who}.", who=who)


def _described(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    """It must end its sentence: Polish has no relative pronoun that fits every gender."""
    name, detail = member_name(arrival.member, tr), arrival.member.detail
    trait = in_language(detail, tr.language).strip().rstrip(".")
    if not arrival.returns and dream.characters[arrival.key].old_friend:
        return tr("{name}, whom you know from another dream", name=name)
    if arrival.returns or not trait:
        return name
    if tr.language not in detail:
        return f"{name}: {trait}"
    frame = tr("{name}, who {trait}", name="{name}", trait="{trait}")
    return name + filled(frame.removeprefix("{name}"), {"trait": trait})


def _together(role: Role, names: str, tr: Translator) -> str:
    if role is Role.ANTAGONIST:
        return tr("In your way stand {names}.", names=names)
    if role is Role.ENEMY:
        return tr("Without meaning to, {names} help you.", names=names)
    return tr("To your aid come {names}.", names=names)


def _alone(role: Role, who: str, returns: bool, won: bool, tr: Translator) -> tuple[str, ...]:
    if role is Role.ANTAGONIST:
        if returns:
            return (
                tr("Once again {who} gets in your way.", who=who),
                tr("Your plan is spoiled, once more, by {who}.", who=who),
            )
        return (tr("In your way stands {who}.", who=who),)
    if not won:
        return (tr("You get help from {who}.", who=who),)
    if role is Role.ENEMY:
        return (tr("You are helped, quite by mistake, by {who}.", who=who),)
    if returns:
        return (
            tr("Luckily {who} is still with you.", who=who),
            tr("Once again {who} sees you through.", who=who),
        )
    return (tr("To your aid comes {who}.", who=who), tr("You are rescued by {who}.", who=who))
