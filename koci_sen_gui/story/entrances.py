"""How whoever a face card brings comes into the story, and what they do to the Challenge."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised, filled
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import Arrival, arrivals, arrivals_in, prevails
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.memory import situation_parts
from koci_sen_gui.story.narrator import Narrator
from koci_sen_gui.story.tale import lead_in_words
from koci_sen_gui.story.tale_pocket import chosen_helper, encounter_name
from koci_sen_gui.story.wording import member_name
from koci_sen_gui.tables.pack import ANY_LANGUAGE, DEEDS, Text, in_language

_DEED_OF = dict(zip((Role.ALLY, Role.ENEMY, Role.ANTAGONIST), DEEDS, strict=True))


def entrance_words(dream: Dream, number: int, tr: Translator) -> str:
    """What whoever decides the Challenge does, and then how any other newcomer comes in."""
    tr = Narrator(tr.language)
    here = sorted(arrivals_in(dream, number), key=lambda arrival: arrival.returns)
    lead = next((arrival for arrival in here if prevails(dream, arrival)), None)
    told = [_deciding(dream, lead, tr)] if lead else []
    onlookers = (arrival for arrival in here if arrival is not lead and not arrival.returns)
    return " ".join([*told, *(_looking_on(dream, arrival, tr) for arrival in onlookers)])


def _deciding(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    role = arrival.entrance.role
    told = dream.telling(arrival.scene, dream.game.challenges[arrival.scene - 1])
    deed: Text = getattr(told.scene, _DEED_OF[role]) if told else {}
    words, subject = in_language(deed, tr.language), f"{{{role.value}}} "
    if words and not words.startswith(subject):
        return filled(words, {role.value: _name(dream, arrival, tr)})
    return _doing(dream, arrival, words.removeprefix(subject) or _plain_deed(arrival, tr), tr)


def _plain_deed(arrival: Arrival, tr: Translator) -> str:
    """For a scene that has none of its own. It may be a climb, a lullaby or an apology."""
    deeds = {
        Role.ALLY: (tr("helps you at just the right moment."), tr("backs you up, and it works.")),
        Role.ENEMY: (tr("means you harm, but helps by mistake."),),
        Role.ANTAGONIST: (tr("gets in your way, and you fail."), tr("spoils it all.")),
    }[arrival.entrance.role]
    return deeds[arrival.scene % len(deeds)]


def _looking_on(dream: Dream, newcomer: Arrival, tr: Translator) -> str:
    """Briefly, since the outcome is waiting."""
    who, is_ally = _name(dream, newcomer, tr), newcomer.entrance.role is Role.ALLY
    if prevails(dream, newcomer):
        if is_ally:
            return tr("{who} comes by, and helps as well.", who=who)
        return tr("{who} comes by, and helps without meaning to.", who=who)
    if is_ally:
        return tr("{who} comes to help, but too late.", who=who)
    if newcomer.entrance.role is Role.ENEMY:
        return tr("Not far off, {who} is enjoying your trouble.", who=who)
    return tr("In vain, {who} gets in your way.", who=who)


def _doing(dream: Dream, arrival: Arrival, deed: str, tr: Translator) -> str:
    """`deed` is a sentence without its subject. Whoever is new comes in first."""
    name = _name(dream, arrival, tr)
    if _catches_up(dream, arrival):
        return tr("Having followed you here, {name} {deed}", name=name, deed=deed)
    if arrival.returns or _is_on_stage(dream, arrival, tr):
        return f"{capitalised(name)} {deed}"
    character = dream.characters[arrival.key]
    entrance = in_language(character.entrance, tr.language)
    is_rewritten = ANY_LANGUAGE in character.name | character.detail
    if "{deed}" in entrance and not (is_rewritten or character.old_friend):
        return filled(entrance, {"deed": deed})
    who = _described(dream, arrival, tr)
    return tr("Along comes {who}. The newcomer {deed}", who=who, deed=deed)


def _is_on_stage(dream: Dream, arrival: Arrival, tr: Translator) -> bool:
    """A tale may have just shown its foe, whether or not a card has brought them."""
    if not dream.tale:
        return False
    shown = [lead_in_words(dream, arrival.scene, tr.language)]
    for number in range(max(1, arrival.scene - 1), arrival.scene + 1):
        if told := dream.telling(number, dream.game.challenges[number - 1]):
            shown.append(situation_parts(dream, told, tr.language)[0])
    return _name(dream, arrival, tr).lower() in " ".join(shown).lower()


def _catches_up(dream: Dream, arrival: Arrival) -> bool:
    """The First Encounter, whom the tale has not shown since the call."""
    if not dream.tale or arrival.member.key != Step.ENCOUNTER:
        return False
    if arrival.scene == dream.options.length and chosen_helper(dream).key == Step.ENCOUNTER:
        return False
    earlier = (a for a in arrivals(dream) if a.scene < arrival.scene and prevails(dream, a))
    return not any(other.member.key == Step.ENCOUNTER for other in earlier)


def _name(dream: Dream, arrival: Arrival, tr: Translator) -> str:
    if dream.tale and arrival.member.key == Step.ENCOUNTER:
        return in_language(encounter_name(dream), tr.language)
    return member_name(arrival.member, tr)


def _described(dream: Dream, newcomer: Arrival, tr: Translator) -> str:
    """It must end its sentence: Polish has no relative pronoun that fits every gender."""
    name, detail = _name(dream, newcomer, tr), newcomer.member.detail
    trait = in_language(detail, tr.language).strip().rstrip(".")
    if dream.characters[newcomer.key].old_friend:
        return tr("{name}, whom you know from another dream", name=name)
    if not trait:
        return name
    if tr.language not in detail:
        return f"{name}: {trait}"
    frame = tr("{name}, who {trait}", name="{name}", trait="{trait}")
    return name + filled(frame.removeprefix("{name}"), {"trait": trait})
