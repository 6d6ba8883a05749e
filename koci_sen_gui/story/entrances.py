"""How whoever a face card brings comes into the story, and what they do to the Challenge."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import filled
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Arrival, arrivals_in, named_in
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.pacing import fits
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.pack import in_language


def entrance_words(dream: Dream, number: int, tr: Translator, *beside: str) -> str:
    """A sentence for each, with the side that has its way last.

    Whoever decides the Challenge is described; so are the others, if the words `beside` leave room.
    """
    if not (here := _in_order(dream, number)):
        return ""
    lead = _decider(dream, here) or next(iter(here), None)

    def told(described: list[Arrival | None]) -> str:
        sentences = []
        for at, arrival in enumerate(here):
            name = member_name(arrival.member, tr)
            who = _described(dream, arrival, tr) if arrival in described else name
            wordings = _wordings(dream, arrival, here[at - 1] if at else None, tr)
            sentences.append(filled(wordings[(dream.seed + number) % len(wordings)], {"who": who}))
        return " ".join(sentences)

    whole = told([*here])
    return whole if fits(whole, *beside) else told([lead])


def deed_question(dream: Dream, number: int, tr: Translator) -> str:
    """What a newcomer has done to decide the Challenge; empty if none has."""
    arrival = _decider(dream, _in_order(dream, number))
    if not arrival or arrival.returns:
        return ""
    name = member_name(arrival.member, tr)
    questions = {
        Role.ALLY: (
            tr("What does {name} do that you could not?", name=name),
            tr("How does {name} help, and why?", name=name),
        ),
        Role.ENEMY: (tr("What is {name} up to, and how does it help you?", name=name),),
        Role.ANTAGONIST: (
            tr("How does {name} bring this about?", name=name),
            tr("What does {name} do, and hope to gain by it?", name=name),
        ),
    }[arrival.entrance.role]
    return questions[(dream.seed + number) % len(questions)]


def _opposes(arrival: Arrival) -> bool:
    return arrival.entrance.role is Role.ANTAGONIST


def _prevails(dream: Dream, arrival: Arrival) -> bool:
    verdict = dream.game.challenges[arrival.scene - 1].verdict
    return _opposes(arrival) != bool(verdict and verdict.won)


def _in_order(dream: Dream, number: int) -> list[Arrival]:
    here = arrivals_in(dream, number)
    return sorted(here, key=lambda arrival: (_prevails(dream, arrival), arrival.returns))


def _decider(dream: Dream, here: list[Arrival]) -> Arrival | None:
    return next((a for a in here if _prevails(dream, a)), None)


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


def _wordings(
    dream: Dream, arrival: Arrival, after: Arrival | None, tr: Translator
) -> tuple[str, ...]:
    """None says what the Challenge is: it may be a climb, a lullaby or an apology."""
    who, prevails = "{who}", _prevails(dream, arrival)
    if _opposes(arrival):
        told = dream.telling(arrival.scene, dream.game.challenges[arrival.scene - 1])
        if not prevails:
            return (tr("One who would see you fail is {who}.", who=who),)
        if after:
            return (tr("But the last word goes to {who}.", who=who),)
        if told and named_in(told) == arrival.member.key:
            return (tr("This round goes to {who}.", who=who),)
        if arrival.returns:
            return (
                tr("Things go wrong, and behind it is {who}.", who=who),
                tr("You are not rid of {who} yet.", who=who),
            )
        return (
            tr("Just then, in steps {who}.", who=who),
            tr("Someone wants you to fail. It is {who}.", who=who),
            tr("It all goes awry because of {who}.", who=who),
        )
    if arrival.entrance.role is Role.ENEMY:
        return (
            tr("You are helped, quite by mistake, by {who}.", who=who),
            tr("An unwilling favour comes from {who}.", who=who),
        )
    if after and not _opposes(after):
        return (tr("You are also backed by {who}.", who=who),)
    if not prevails:
        return (tr("On your side is {who}.", who=who),)
    if arrival.returns:
        return (
            tr("Luckily {who} is with you.", who=who),
            tr("You can count on {who}.", who=who),
        )
    return (
        tr("At just the right moment, along comes {who}.", who=who),
        tr("The balance is tipped by {who}.", who=who),
        tr("You find a friend in {who}.", who=who),
    )
