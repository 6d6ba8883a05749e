"""Polish that takes a name without inflection, checked with the Morfeusz analyser."""

import re
from collections.abc import Iterator
from functools import cache

from morfeusz2 import Morfeusz

_CLAUSE_END = re.compile(
    r"[.,;:!?…„”–()]|\{cost\}|\{deed\}|\{wanted\}|\b(?:i|a|ale|lecz|więc)\b(?! \{)|\b(?:a|ale)\b"
)
_ALSO_ADVERBS = ("jak", "obok", "niedaleko", "blisko", "wokół", "temu", "to", "co")
_NOMINAL = ("subst", "adj", "ppas", "pact", "ger", "num", "depr")


@cache
def _analyser() -> Morfeusz:
    return Morfeusz(generate=False)


@cache
def _readings(word: str) -> tuple[frozenset[str], ...]:
    """Each as its part of speech and its grammatical values. Names and rare words are left out."""
    found = [reading for _, _, reading in _analyser().analyse(word.lower())]
    usual = [r for r in found if not r[4] and set(r[3]) <= {"nazwa_pospolita"}] or found
    return tuple(frozenset(re.split("[:.]", reading[2])) for reading in usual)


def _may_be(word: str, *values: str) -> bool:
    return any(reading.issuperset(values) for reading in _readings(word))


def _must_be(word: str, *values: str) -> bool:
    return all(reading.issuperset(values) for reading in _readings(word))


def slot_faults(words: str, *, needs_verb: bool) -> Iterator[str]:
    """A slot is the subject of a verb that has no gender, or follows „Przed tobą”."""
    for clause in _CLAUSE_END.split(words.replace("{landmark}", "tam")):
        parts = re.findall(r"\{\w+\}|\w+", clause)
        for at, slot in enumerate(parts):
            if slot.startswith("{") and (fault := _fault(parts[:at], parts[at + 1 :], needs_verb)):
                yield f"{slot} {fault}"


def _fault(before: list[str], after: list[str], needs_verb: bool) -> str:
    if " ".join(before[-2:]).lower() == "przed tobą":
        return ""
    last = before[-1] if before else ""
    before, after = ([w for w in side if not w.startswith("{")] for side in (before, after))
    if last.isalpha() and _may_be(last, "prep") and last.lower() not in _ALSO_ADVERBS:
        return f"follows the preposition „{last}”"
    if last.isalpha() and _must_be(last, "fin", "sec"):
        return f"is the object of „{last}”"
    for word in after[:2]:
        if _must_be(word, "praet") or (word is after[0] and _agrees(word)):
            return f"has „{word}” to agree with it"
    if not needs_verb or any(_may_be(word, "fin", "sg", "ter") for word in after):
        return ""
    verbs = [at for at, word in enumerate(before) if _may_be(word, "fin", "sg", "ter")]
    if not verbs:
        return "is not the subject of a present-tense verb"
    subjects = [w for w in before[: verbs[-1]] if _is_subject(w) and w not in ("to", "co")]
    return f"is an object, since „{subjects[0]}” is the subject" if subjects else ""


def _agrees(word: str) -> bool:
    kinds = [reading & {"adj", "ppas"} for reading in _readings(word)]
    return all(kinds) and _may_be(word, "nom", "sg") and not _may_be(word, "acc")


def _is_subject(word: str) -> bool:
    return _must_be(word, "subst", "nom", "sg") and not _may_be(word, "acc")


def is_singular_nominative(phrase: str) -> bool:
    """Its adjectives, up to its first noun. A word that the analyser lacks passes."""
    declined = False
    for word in re.findall(r"\w+", phrase):
        readings = _readings(word)
        kinds = {kind for r in readings if r >= {"sg", "nom"} for kind in r & {*_NOMINAL}}
        if _may_be(word, "ign") or (declined and _may_be(word, "prep")):
            return True
        if kinds and not kinds & {"adj", "ppas", "pact"}:
            return True
        if not kinds and not any(reading & {"prep", "adv", "part", "adja"} for reading in readings):
            return False
        declined = declined or bool(kinds)
    return declined
