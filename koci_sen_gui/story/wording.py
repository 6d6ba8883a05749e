"""Cards, verdicts and people, put into words."""

import time

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised
from koci_sen_gui.rules import Card, Kind, Suit, Verdict
from koci_sen_gui.rules.game import Challenge
from koci_sen_gui.rules.judging import Basis, Role
from koci_sen_gui.story.cast import Member
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.tale_pocket import encounter_name
from koci_sen_gui.tables.names import KIND_NAMES
from koci_sen_gui.tables.pack import in_language


def corner(card: Card, tr: Translator) -> str:
    """The rank as it stands in the card's corner."""
    letters = {
        0: "",
        1: tr.within("card corner", "A"),
        11: tr.within("card corner", "J"),
        12: tr.within("card corner", "Q"),
        13: tr.within("card corner", "K"),
    }
    return letters.get(card.rank, str(card.rank))


def card_name(card: Card, tr: Translator) -> str:
    if card.suit is None:
        return tr("red joker") if card.is_red else tr("black joker")
    ranks = {1: tr("ace"), 11: tr("jack"), 12: tr("queen"), 13: tr("king")}
    suits = {
        Suit.HEARTS: tr("hearts"),
        Suit.SPADES: tr("spades"),
        Suit.CLUBS: tr("clubs"),
        Suit.DIAMONDS: tr("diamonds"),
    }
    return tr("{rank} of {suit}", rank=ranks.get(card.rank, card.rank), suit=suits[card.suit])


def field_name(field: Kind, tr: Translator) -> str:
    return tr.say(KIND_NAMES[field])


def challenge_name(challenge: Challenge, tr: Translator) -> str:
    if challenge.kind is Kind.HOPE:
        return tr("Challenge of Hope, difficulty {number}", number=challenge.difficulty)
    strength = challenge.kind is Kind.STRENGTH
    return tr("Challenge of Strength") if strength else tr("Challenge of Fear")


def outcome_name(won: bool, tr: Translator) -> str:
    return tr("won") if won else tr("lost")


def explanation(challenge: Challenge, verdict: Verdict, tr: Translator) -> str:
    """Why the cards won or did not, in one sentence."""
    if verdict.basis is Basis.OWN_JOKER_RULE:
        return tr("Your own joker rule decides.")
    if verdict.basis is Basis.ANTAGONIST:
        if len(verdict.entrances) > 1:
            return tr("The face card on Fear brings an antagonist and outweighs the others.")
        return tr("A face card on Fear brings an antagonist.")
    if verdict.basis is Basis.HELPER:
        roles = {entrance.role for entrance in verdict.entrances}
        if Role.ANTAGONIST in roles:
            return tr("By the house rule, the face card on Fear does not outweigh the others.")
        if Role.ALLY in roles:
            return tr("A face card brings an ally to your aid.")
        return tr("A black face card on Strength: an enemy helps you, meaning to or not.")

    hope, strength = f"{tr('Hope')} {verdict.hope}", f"{tr('Strength')} {verdict.strength}"
    against = f"{tr('Fear')} {verdict.fear}"
    die = challenge.die if verdict is challenge.verdict else 0
    tied = _margin(challenge, verdict) + die == 0
    if challenge.kind is Kind.HOPE:
        terms, against = [hope], tr("difficulty {number}", number=challenge.difficulty)
    elif challenge.kind is Kind.STRENGTH:
        terms = [strength, hope] if verdict.adds_hope else [strength]
    elif verdict.won or tied:
        terms = [hope if verdict.hope >= verdict.strength else strength]
    else:
        return tr(
            "Neither {hope} nor {strength} beats {fear}.",
            hope=hope,
            strength=strength,
            fear=against,
        )
    if die:
        terms.append(tr("die {number}", number=die))
    if verdict.won:
        return tr("{ours} beats {theirs}.", ours=" + ".join(terms), theirs=against)
    if tied:
        return tr("{ours} against {theirs}: a tie loses.", ours=" + ".join(terms), theirs=against)
    return tr("{ours} does not beat {theirs}.", ours=" + ".join(terms), theirs=against)


def _margin(challenge: Challenge, verdict: Verdict) -> int:
    """By how much the cards alone are ahead."""
    if challenge.kind is Kind.HOPE:
        return verdict.hope - (challenge.difficulty or 0)
    if challenge.kind is Kind.STRENGTH:
        return verdict.strength + (verdict.hope if verdict.adds_hope else 0) - verdict.fear
    return max(verdict.hope, verdict.strength) - verdict.fear


def verdict_words(challenge: Challenge, tr: Translator) -> str:
    """The explanation, and the outcome once it is final."""
    if challenge.verdict is None:
        return ""
    why = explanation(challenge, challenge.verdict, tr)
    if challenge.won is None:
        return why
    return f"{why} {capitalised(outcome_name(challenge.won, tr))}."


def role_name(role: str, tr: Translator) -> str:
    names: dict[str, str] = {
        Step.DREAMER: tr("the dreamer"),
        Step.CAT: tr("the cat"),
        Step.ENCOUNTER: tr("first encounter"),
        Role.ALLY: tr("ally"),
        Role.ENEMY: tr("enemy"),
        Role.ANTAGONIST: tr("antagonist"),
    }
    return names[role]


def member_name(member: Member, tr: Translator) -> str:
    """As it stands mid-sentence."""
    return in_language(member.name, tr.language) or role_name(member.role, tr)


def member_title(member: Member, tr: Translator) -> str:
    """As it stands alone. A name that the player typed stays as typed."""
    name = member_name(member, tr)
    return capitalised(name) if tr.language in member.name or not member.name else name


def member_label(dream: Dream, member: Member, tr: Translator) -> str:
    """Where there is little room: the First Encounter goes by the tale's name for them."""
    if member.key == Step.ENCOUNTER and member.name:
        member = member._replace(name=encounter_name(dream))
    return member_title(member, tr)


def state_name(state: State, tr: Translator) -> str:
    return {
        State.PLAYING: tr("still dreaming"),
        State.ENDED: tr("dreamt to the end"),
        State.WOKE: tr("cut short by waking"),
    }[state]


def dream_title(dream: Dream, tr: Translator) -> str:
    dreamer, cat = (
        in_language(dream.line(t).text, tr.language) for t in ("dreamer_name", "cat_name")
    )
    if dream.title.strip():
        return dream.title
    if dreamer and cat:
        return tr("{dreamer} and {cat}", dreamer=dreamer, cat=cat)
    return dreamer or cat or tr("A dream without a title")


def date_words(timestamp: float, tr: Translator) -> str:
    months = tr(
        "January February March April May June July August September October November December"
    ).split()
    day = time.localtime(timestamp)
    return f"{day.tm_mday} {months[day.tm_mon - 1]} {day.tm_year}"


def moment_words(timestamp: float, tr: Translator) -> str:
    return f"{date_words(timestamp, tr)}, {time.strftime('%H:%M', time.localtime(timestamp))}"
