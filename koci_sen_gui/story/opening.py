"""The set-up, told in sentences that hold each of its lines word for word."""

import re

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.tables.pack import ANY_LANGUAGE, in_language

_STARTS_WITH_A_VERB = re.compile(r"(?:\w+ly |only |just )?(?:would|is|has|[a-z]+[^s\W]s)\b(?![’'])")
"""English rows say either "asks for a name" or "a name"."""


def opening_words(dream: Dream, step: Step, tr: Translator) -> str:
    if step is Step.JOURNEY:
        length = dream.options.length
        return tr.plural(
            "Tonight’s road is {n} card long.", "Tonight’s road is {n} cards long.", length
        )
    lines = [line for line in dream.lines.get(step, []) if _words(line, tr) or line.heading]
    said = {line.table: _words(line, tr) for line in lines if line.table}
    sentences = _pair(said, tr)
    sentences += [_sentence(line, dream.seed, tr) for line in lines if line.table in said]
    if dream.tale and said.get("encounter_wants"):
        sentences.append(tr("You do what you can."))  # The tale has an errand of its own.
    if step is Step.DOOR:
        sentences.sort(key=lambda sentence: said.get("door_where", "") not in sentence)
    # A line that ends with a stop of its own needs no second one.
    told = " ".join(re.sub(r"([.!?…][”’\"]?)\.$", r"\1", sentence) for sentence in sentences)
    own = [
        (line.heading.strip().removesuffix(":"), _words(line, tr))
        for line in lines
        if not line.table
    ]
    return "\n".join([told, *(": ".join(filter(None, pair)) for pair in own)]).strip()


def _words(line: Line, tr: Translator) -> str:
    return in_language(line.text, tr.language).strip()


def _pair(said: dict[str, str], tr: Translator) -> list[str]:
    """Two lines that make one sentence are taken out of `said`."""
    if {"dreamer_name", "dreamer_who"} <= said.keys():
        name, who = said.pop("dreamer_name"), said.pop("dreamer_who")
        return [tr("Tonight you are {name}, {who}.", name=name, who=who)]
    if {"encounter_who", "encounter_doing"} <= said.keys():
        who, doing = said.pop("encounter_who"), said.pop("encounter_doing")
        return [tr("You come upon {who}, {doing}.", who=who, doing=doing)]
    return []


def _with_a_verb(words: str, tr: Translator) -> str:
    return (
        f"wants {words}" if tr.language == "en" and not _STARTS_WITH_A_VERB.match(words) else words
    )


def _request(words: str, seed: int, tr: Translator) -> str:
    frames = (
        tr("The stranger greets you, and {words}.", words=words),
        tr("The stranger looks you over, and {words}.", words=words),
        tr("The stranger stops you, and {words}.", words=words),
    )
    return frames[seed % len(frames)]


def _sentence(line: Line, seed: int, tr: Translator) -> str:
    words = _words(line, tr)
    if line.table == "encounter_wants":
        if ANY_LANGUAGE in line.text:
            return tr("There is something to ask of you: {words}.", words=words)
        return _request(_with_a_verb(words, tr), seed, tr)
    if line.table == "cat_manner" and ANY_LANGUAGE in line.text:
        return tr("It has ways of its own: {words}.", words=words)
    if line.table == "place_amiss" and ANY_LANGUAGE in line.text:
        return tr("Something is amiss: {words}.", words=words)
    sentences = {
        "dreamer_name": tr("Tonight you are {words}.", words=words),
        "dreamer_who": tr("Tonight you are {words}.", words=words),
        "dreamer_wish": tr("You have one wish: {words}.", words=words),
        "dreamer_keepsake": tr("And in your pocket, as always, {words}.", words=words),
        "cat_name": tr("A cat called {words} comes for you.", words=words),
        "cat_coat": tr("Its coat is {words}.", words=words),
        "cat_eyes": tr("And those eyes: {words}.", words=words),
        "cat_mark": tr("You would know it anywhere by {words}.", words=words),
        "cat_manner": tr("This cat {words}.", words=words),
        "door_what": tr("Tonight it is {words}.", words=words),
        "door_where": tr("The cat finds the dream’s Door {words}.", words=words),
        "place_what": tr("Beyond it you find {words}.", words=words),
        "place_mood": tr("You feel its mood: {words}.", words=words),
        "place_amiss": tr("The trouble is that {words}.", words=words),
        "encounter_who": tr("You come upon {words}.", words=words),
        "encounter_doing": tr("Someone is here, {words}.", words=words),
    }
    return sentences[line.table]
