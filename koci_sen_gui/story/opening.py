"""The set-up, told in sentences that hold each of its lines word for word.

A shipped row has a known grammar and runs on as prose. Anything else may be any kind of phrase,
so its sentence asks nothing of it. In a tale, a row may bring a sentence of its own.
"""

import re
from collections.abc import Iterator

from koci_sen_gui.i18n import LANGUAGES, Translator, later
from koci_sen_gui.phrases import filled
from koci_sen_gui.story.dream import Dream, Line, Step
from koci_sen_gui.story.tale_pocket import row_behind
from koci_sen_gui.tables.pack import TOLD_TABLES, in_language

_STARTS_WITH_A_VERB = re.compile(r"(?:\w+ly |only |just )?(?:would|is|has|[a-z]+[^s\W]s)\b(?![’'])")
"""English rows say either "asks for a name" or "a name"."""
_OF_ANOTHER_GRAMMAR = ("czarny frak z", "szepty i chodzenie", "psoty wiszące", "ma ciepły słoik")
"""How the rows begin that stored dreams hold in a wording which cannot run on."""
_FLOWING = {
    "dreamer_wish": later("More than anything, you would like {words}."),
    "dreamer_keepsake": later("At the bottom of your pocket lies {words}."),
    "cat_coat": later("Its coat is {words}."),
    "cat_eyes": later("Its eyes are {words}."),
    "cat_manner": later("You soon find that this cat {words}."),
    "place_mood": later("The place greets you with {words}."),
    "place_amiss": later("Before long you find that {words}."),
    "encounter_wants": later("The stranger {words}."),
}
_SAFE = {
    "dreamer_name": later("Tonight you are {words}."),
    "dreamer_who": later("Tonight you are {words}."),
    "dreamer_wish": later("You have one wish: {words}."),
    "dreamer_keepsake": later("And in your pocket, as always, {words}."),
    "cat_name": later("A cat called {words} comes for you."),
    "cat_coat": later("Just look at that coat: {words}."),
    "cat_eyes": later("And those eyes: {words}."),
    "cat_mark": later("You would know it anywhere by {words}."),
    "cat_manner": later("It has ways of its own: {words}."),
    "door_where": later("The cat leads you to the Door to the dream, which is {words}."),
    "door_what": later("It turns out to be {words}."),
    "place_what": later("Beyond the Door you find {words}."),
    "place_mood": later("You sense it at once: {words}."),
    "place_amiss": later("Something is amiss: {words}."),
    "encounter_who": later("You come upon {words}."),
    "encounter_doing": later("Someone is here, {words}."),
    "encounter_wants": later("There is something to ask of you: {words}."),
}


def opening_words(dream: Dream, step: Step, tr: Translator) -> str:
    if step is Step.JOURNEY:
        return tr.plural(
            "Between you and the morning lies {n} card.",
            "Between you and the morning lie {n} cards.",
            dream.options.length,
        )
    lines = [line for line in dream.lines.get(step, []) if _words(line, tr) or line.heading]
    rolled = sorted((one for one in lines if one.table), key=lambda one: one.table != "door_where")
    # A line that ends with a stop of its own needs no second one.
    told = " ".join(
        re.sub(r"([.!?…][”’\"]?)\.$", r"\1", one) for one in _sentences(dream, rolled, tr)
    )
    own = [
        (line.heading.strip().removesuffix(":"), _words(line, tr))
        for line in lines
        if not line.table
    ]
    return "\n".join([told, *(": ".join(filter(None, pair)) for pair in own)]).strip()


def _words(line: Line, tr: Translator) -> str:
    return in_language(line.text, tr.language).strip()


def _runs_on(line: Line, tr: Translator) -> bool:
    shipped = line.text.keys() == LANGUAGES.keys()
    return shipped and not _words(line, tr).startswith(_OF_ANOTHER_GRAMMAR)


def _sentences(dream: Dream, lines: list[Line], tr: Translator) -> Iterator[str]:
    said = {line.table: _words(line, tr) for line in lines}
    flowing = {line.table for line in lines if _runs_on(line, tr)}
    if "encounter_wants" in flowing and tr.language == "en":
        wants = said["encounter_wants"]
        said["encounter_wants"] = wants if _STARTS_WITH_A_VERB.match(wants) else f"wants {wants}"
    passages = dict([_together(said, flowing, tr)])
    if own := dict(_in_their_own_words(dream, said, tr)):
        taken = {table for tables in own for table in tables}
        passages = own | {held: w for held, w in passages.items() if taken.isdisjoint(held)}
    for table, words in said.items():
        tables = next((held for held in passages if table in held), ())
        if not tables:
            frame = (table in flowing and _FLOWING.get(table)) or _SAFE[table]
            yield tr.say(frame._replace(values={"words": words}))
        elif table == tables[0]:
            yield passages[tables]
        if table == "place_what" and dream.tale and (way := row_behind(dream, table).travelling):
            yield in_language(way, tr.language)


def _in_their_own_words(
    dream: Dream, said: dict[str, str], tr: Translator
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Only while all the lines that such a sentence holds are the pack's."""
    for table, slots in TOLD_TABLES.items() if dream.tale else ():
        told = in_language(row_behind(dream, table).told, tr.language)
        step = table.partition("_")[0]
        held = {slot: f"{step}_{slot}" for slot in slots.split() if f"{{{slot}}}" in told}
        if table in held.values() and all(t in said and dream.line(t).row for t in held.values()):
            words = {
                slot: _closed(said[line]) if f"{{{slot}}} " in told else said[line]
                for slot, line in held.items()
            }
            yield tuple(held.values()), filled(told, words)


def _together(
    said: dict[str, str], flowing: set[str], tr: Translator
) -> tuple[tuple[str, ...], str]:
    """The lines of a step that are told as one, and their words."""
    if said.keys() >= set(tables := ("dreamer_name", "dreamer_who")):
        name, who = (said[table] for table in tables)
        return tables, tr("Tonight you are {name}, {who}.", name=name, who=who)
    if flowing >= set(tables := ("cat_coat", "cat_eyes")):
        coat, eyes = (said[table] for table in tables)
        return tables, tr("Its coat is {coat}, and its eyes are {eyes}.", coat=coat, eyes=eyes)
    if flowing >= set(meeting := ("encounter_who", "encounter_doing", "encounter_wants")):
        who, doing, wants = (said[table] for table in meeting)
        words = tr(
            "Nearby, {who} stops {doing} and {wants}.",
            who=_closed(who),
            doing=_closed(doing),
            wants=wants,
        )
        return meeting, words.replace(",.", ".")  # A language may end a sentence there.
    if said.keys() >= set(tables := ("encounter_who", "encounter_doing")):
        who, doing = (said[table] for table in tables)
        return tables, tr("You come upon {who}, {doing}.", who=who, doing=doing)
    return (), ""


def _closed(words: str) -> str:
    """An aside that a comma opened needs another before the sentence goes on."""
    return f"{words}," if "," in words else words
