"""What the words in braces stand for in a tale's text."""

import re
from collections.abc import Callable

from koci_sen_gui.i18n import LANGUAGES, Translator, later
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.tables.pack import Text, in_language


def slots_in(template: str, dream: Dream, number: int) -> dict[str, Text]:
    """As they stand in scene `number`."""
    meanings: dict[str, Callable[[], Text]] = {
        "encounter": lambda: pocket.encounter_name(dream),
        "cat": lambda: pocket.cat_name(dream),
        "wish": lambda: _wish(dream),
        "wanted": lambda: _wanted(dream),
        "landmark": lambda: _landmark(dream, number),
        "host": lambda: _host(dream, number),
        "token": lambda: _known(pocket.chosen_token(dream).name),
        "helper": lambda: pocket.chosen_helper(dream).name,
    }
    used = meanings.keys() & set(re.findall(r"\{(\w+)\}", template))
    return {slot: meanings[slot]() for slot in used}


def _known(thing: Text) -> Text:
    """The pocket says "a ribbon"; by the time it is used, it is "the ribbon"."""
    return {
        code: re.sub("^an? ", "the ", words) if code == "en" else words
        for code, words in thing.items()
    }


def _wish(dream: Dream) -> Text:
    wish = dream.line("dreamer_wish").text
    return {code: words.strip().removesuffix(".") for code, words in wish.items()}


def _wanted(dream: Dream) -> Text:
    """To follow "you want". Only a shipped wish is known to be an infinitive."""
    wish = _wish(dream)
    if wish.keys() == LANGUAGES.keys():
        return wish
    return {
        tr.language: tr("one thing: {wish}", wish=in_language(wish, tr.language) or "…")
        for tr in map(Translator, LANGUAGES)
    }


def _landmark(dream: Dream, number: int) -> Text:
    place = pocket.row_behind(dream, "place_what")
    if number == dream.options.length:
        return place.climax_landmark or pocket.in_every_language(later("at the last milestone"))
    return place.turn_landmark or pocket.in_every_language(later("by a crooked signpost"))


def _host(dream: Dream, number: int) -> Text:
    challenges = dream.game.challenges[number - 1 : number]
    told = dream.telling(number, *challenges) if challenges else None
    host = told and ((challenges[0].won is False and told.scene.host_lost) or told.scene.host)
    return host or pocket.in_every_language(later("a passer-by"))
