"""How whoever a face card brings comes into the story, and what they do to the Challenge."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised, filled
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Arrival, arrivals, arrivals_in, named_in
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.narrator import Narrator
from koci_sen_gui.story.pacing import leaves_room
from koci_sen_gui.story.tale_plan import BeatName
from koci_sen_gui.story.tale_pocket import chosen_helper, encounter_name
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.pack import ANY_LANGUAGE, Text, in_language


def entrance_words(dream: Dream, number: int, tr: Translator, *beside: str) -> str:
    """Names whoever decides the Challenge, and any other newcomer in a clause.

    Only one is described, and in a tale a helper only if the words `beside` leave room.
    The words say which way it went, so that the outcome follows from it.
    """
    tr = Narrator(tr.language)
    here = sorted(arrivals_in(dream, number), key=lambda arrival: arrival.returns)
    lead = next((arrival for arrival in here if _prevails(dream, arrival)), None)
    named = [arrival for arrival in here if arrival is lead or not arrival.returns]
    if lead and (deed := _deed(dream, lead, tr)):
        return " ".join([deed, *(_onlooker(dream, a, tr) for a in named if a is not lead)])
    helpers = [arrival for arrival in named if not _opposes(arrival)]
    if lead and _opposes(lead):
        return _hindrance(dream, lead, helpers, tr)
    told = [_help(dream, helpers, tr, beside)] if helpers else []
    foes = [_name(dream, arrival, tr) for arrival in named if _opposes(arrival)]
    return " ".join([*(tr("In vain, {who} gets in your way.", who=who) for who in foes), *told])


_DEEDS = {Role.ALLY: "aid", Role.ENEMY: "blunder", Role.ANTAGONIST: "rival"}


def _deed(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    """What they do to the Challenge, if the scene has words for it."""
    role = arrival.entrance.role
    told = dream.telling(arrival.scene, dream.game.challenges[arrival.scene - 1])
    deed: Text = getattr(told.scene, _DEEDS[role]) if told else {}
    words, slot = deed.get(tr.language, ""), f"{{{role.value}}} "
    if words.startswith(slot):
        return _doing(dream, arrival, words.removeprefix(slot), tr)
    return filled(words, {role.value: _name(dream, arrival, tr)})


def _doing(dream: Dream, arrival: Arrival, deed: str, tr: Translator) -> str:
    """`deed` is a sentence without its subject. Whoever is new comes in first."""
    name, member = _name(dream, arrival, tr), arrival.member
    if member.key == Step.ENCOUNTER and dream.tale:
        earlier = (a for a in arrivals(dream) if a.scene < arrival.scene and _prevails(dream, a))
        if not any(other.member.key == member.key for other in earlier):
            return tr("{name} has followed you here, and {deed}", name=name, deed=deed)
    if arrival.returns:
        return f"{capitalised(name)} {deed}"
    character = dream.characters[arrival.key]
    entrance = character.entrance.get(tr.language, "")
    is_rewritten = ANY_LANGUAGE in character.name | character.detail
    if "{deed}" in entrance and not (is_rewritten or character.old_friend):
        return filled(entrance, {"deed": deed})
    return tr(
        "Along comes {who}. The newcomer {deed}", who=_described(dream, arrival, tr), deed=deed
    )


def _onlooker(dream: Dream, newcomer: Arrival, tr: Translator) -> str:
    is_ally = newcomer.entrance.role is Role.ALLY
    deed = tr("takes your side.") if is_ally else tr("eyes you with dislike.")
    return _doing(dream, newcomer, deed, tr)


def _name(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    if dream.tale and arrival.member.key == Step.ENCOUNTER:
        return in_language(encounter_name(dream), tr.language)
    return member_name(arrival.member, tr)


def _opposes(arrival: Arrival) -> bool:
    return arrival.entrance.role is Role.ANTAGONIST


def _prevails(dream: Dream, arrival: Arrival) -> bool:
    verdict = dream.game.challenges[arrival.scene - 1].verdict
    return _opposes(arrival) != bool(verdict and verdict.won)


def _listed(dream: Dream, named: list[Arrival], tr: Translator) -> str:
    *others, last = (_name(dream, arrival, tr) for arrival in named)
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def _in_turn(dream: Dream, arrival: Arrival, *wordings: str) -> str:
    """None comes again until the others have been used."""
    earlier = {
        other.scene
        for other in arrivals(dream)
        if other.scene < arrival.scene
        and (other.entrance.role, other.returns) == (arrival.entrance.role, arrival.returns)
    }
    return wordings[(dream.seed + len(earlier)) % len(wordings)]


def _hindrance(dream: Dream, foe: Arrival, helpers: list[Arrival], tr: Translator) -> str:
    """No wording says what the Challenge is: it may be a climb, a lullaby or an apology."""
    who = _described(dream, foe, tr)
    if helpers:
        return tr.plural(
            "{helpers} tries to help, but is no match for {who}.",
            "{helpers} try to help, but are no match for {who}.",
            len(helpers),
            helpers=_listed(dream, helpers, tr),
            who=who,
        )
    told = dream.telling(foe.scene, dream.game.challenges[foe.scene - 1])
    if told and named_in(told) == foe.member.key:
        return tr("This round goes to {who}.", who=who)
    if foe.returns:
        return _in_turn(
            dream,
            foe,
            tr("You fail, for {who} is back.", who=who),
            tr("It goes wrong when {who} returns.", who=who),
            tr("{who} is back, and foils you.", who=who),
        )
    return _in_turn(
        dream,
        foe,
        tr("You fail, for in steps {who}.", who=who),
        tr("You are thwarted by {who}.", who=who),
        tr("It goes wrong because of {who}.", who=who),
    )


def _help(dream: Dream, helpers: list[Arrival], tr: Translator, beside: tuple[str, ...]) -> str:
    lead, names = helpers[0], _listed(dream, helpers, tr)
    told = dream.telling(lead.scene, dream.game.challenges[lead.scene - 1])
    if not _prevails(dream, lead):
        return tr.plural("{who} tries to help.", "{who} try to help.", len(helpers), who=names)
    if told and told.beat == BeatName.CLIMAX:
        return _at_the_climax(dream, helpers, tr)
    if len(helpers) > 1:
        ally, other = sorted(helpers, key=lambda arrival: arrival.entrance.role is Role.ENEMY)
        if other.entrance.role is Role.ALLY:
            return tr("You manage, thanks to {names}.", names=names)
        who, enemy = _name(dream, ally, tr), _name(dream, other, tr)
        return tr("{who} helps you, and by accident so does {enemy}.", who=who, enemy=enemy)
    whole = _alone(dream, lead, _described(dream, lead, tr), tr)
    return (
        whole if not dream.tale or leaves_room(whole, *beside) else _alone(dream, lead, names, tr)
    )


def _at_the_climax(dream: Dream, helpers: list[Arrival], tr: Translator) -> str:
    """The credit stays with the helper whom the player chose."""
    chosen = chosen_helper(dream)
    helper = in_language(chosen.name, tr.language)
    if not (others := [arrival for arrival in helpers if arrival.member.key != chosen.key]):
        return tr("{helper} does not let you down.", helper=helper)
    return tr.plural(
        "{helper} does not let you down, and {who} helps too.",
        "{helper} does not let you down, and {who} help too.",
        len(others),
        helper=helper,
        who=_listed(dream, others, tr),
    )


def _alone(dream: Dream, helper: Arrival, who: str, tr: Translator) -> str:
    if helper.entrance.role is Role.ENEMY:
        return _in_turn(
            dream,
            helper,
            tr("It works, thanks to a blunder by {who}.", who=who),
            tr("You manage, with accidental help from {who}.", who=who),
        )
    if helper.returns:
        return _in_turn(
            dream,
            helper,
            tr("It works, because {who} is with you.", who=who),
            tr("You and {who} manage it together.", who=who),
            tr("With {who} beside you, it works.", who=who),
        )
    if who == _name(dream, helper, tr):
        return _in_turn(
            dream,
            helper,
            tr("You manage, because {who} joins in.", who=who),
            tr("It works, because {who} takes your side.", who=who),
        )
    return _in_turn(
        dream,
        helper,
        tr("You manage, for along comes {who}.", who=who),
        tr("It works, with help from {who}.", who=who),
        tr("You succeed, with a hand from {who}.", who=who),
    )


def _described(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    """It must end its sentence: Polish has no relative pronoun that fits every gender."""
    name, detail = _name(dream, arrival, tr), arrival.member.detail
    trait = in_language(detail, tr.language).strip().rstrip(".")
    if not arrival.returns and dream.characters[arrival.key].old_friend:
        return tr("{name}, whom you know from another dream", name=name)
    if arrival.returns or not trait:
        return name
    if tr.language not in detail:
        return f"{name}: {trait}"
    frame = tr("{name}, who {trait}", name="{name}", trait="{trait}")
    return name + filled(frame.removeprefix("{name}"), {"trait": trait})
