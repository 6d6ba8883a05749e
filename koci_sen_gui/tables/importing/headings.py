"""What a column's heading means, in Polish or English."""

import re
from functools import cache, lru_cache

from koci_sen_gui.i18n import LANGUAGES, Translator
from koci_sen_gui.tables.card_names import squeezed
from koci_sen_gui.tables.columns import COLUMN_NAMES
from koci_sen_gui.tables.importing.ranges import DIE

_SYNONYMS = {
    "roll": "roll rolls dice die dieroll diceroll range no nr num number lp rzut rzuty rzutkoscia "
    "rzutkostka wynikrzutu kosc kosci kostka oczka zakres numer",
    "from": "from min low od",
    "to": "to max high do",
    "result": "result results outcome wynik rezultat",
    "text": "entry item tresc wpis haslo",
    "name": "name nazwa imie",
    "description": "description opis",
    "detail": "details trait cecha szczegoly",
    "weight": "weights chance szansa",
    "card": "cards karty journeycard kartapodrozy",
    "rank": "rank value figura wartosc ranga",
    "suit": "suit kolor",
    "kind": "type challengetype challengekind typeofchallenge kindofchallenge "
    "typ typwyzwania rodzajwyzwania",
    "difficulty": "diff dc level poziom poziomtrudnosci stopientrudnosci",
    "title": "scenetitle tytulsceny",
    "scene": "scene scena",
    "situation": "prompt opissceny opissytuacji",
    "challenge": "goal cel",
    "won": "win success ifwon wygrana sukces zwyciestwo",
    "lost": "loss lose failure iflost przegrana porazka",
}
_LANGUAGES = {"polish": "pl", "polski": "pl", "english": "en", "angielski": "en", "eng": "en"}
_ROLL_WORDS = ("", "roll", "dice", "rzut", "wynik", "result", "kosc", "kostka")
_TOPICS = (
    "name names place places location locations thing things item items object objects list table "
    "event events encounter encounters weather treasure treasures loot character characters npc "
    "npcs ally allies antagonist antagonists keepsake keepsakes traits ideas prompts "
    "imie imiona nazwa nazwy miejsce miejsca lokacja lokacje rzeczy przedmiot przedmioty lista "
    "tabela zdarzenie zdarzenia wydarzenie wydarzenia spotkanie spotkania pogoda skarby postac "
    "postacie sojusznik sojusznicy przeciwnik przeciwnicy pamiatka pamiatki znaleziska cechy"
)
_LONGEST = 40


@cache
def _meanings() -> dict[str, str]:
    words = {word: key for key, synonyms in _SYNONYMS.items() for word in synonyms.split()}
    for key, name in COLUMN_NAMES.items():
        words[squeezed(key)] = key
        words |= {squeezed(Translator(language).say(name)): key for language in LANGUAGES}
    return words


@lru_cache(maxsize=1024)
def meaning(heading: str) -> str:
    """Such as `roll`, `title` or `title.pl`; empty for a heading that we do not know."""
    if len(heading) > _LONGEST:
        return ""
    if heading == "#" or (DIE.search(heading) and squeezed(DIE.sub("", heading)) in _ROLL_WORDS):
        return "roll"
    if known := _meanings().get(squeezed(heading)):
        return known
    for cut in re.finditer(r"[\s._(\[/-]+", heading):
        known, code = _meanings().get(squeezed(heading[: cut.start()])), heading[cut.end() :]
        code = code.rstrip(")]").lower()
        code = _LANGUAGES.get(code, code)
        marked = cut[0].strip() in (".", "(") and re.fullmatch("[a-z]{2}", code)
        if known and (code in LANGUAGES or marked):
            return f"{known}.{code}"
    return ""


def names_a_topic(text: str) -> bool:
    """Such as "Cat names" or "Miejsca": what a list is about, rather than one of its rows."""
    words = text.split()
    if not 0 < len(words) <= 3:
        return False
    return bool(meaning(text)) or any(squeezed(words[at]) in _TOPICS.split() for at in (0, -1))


def column_keys(header: list[str], aliases: dict[str, tuple[str, ...]]) -> list[str]:
    """A key for each column, no two alike.

    `aliases` lists, for each field that the reader uses, the meanings that can fill it, best
    first. Any other column is a further one, and goes by its heading.
    """
    meanings = [meaning(heading).partition(".") for heading in header]
    keys = [""] * len(header)
    for field, candidates in aliases.items():
        free = {name for (name, _, _), key in zip(meanings, keys, strict=True) if not key}
        best = next((name for name in candidates if name in free), None)
        for at, (name, dot, language) in enumerate(meanings):
            if name == best and field + dot + language not in keys:
                keys[at] = field + dot + language
    taken = {*aliases, *keys, "from", "to"}
    for at, heading in enumerate(header):
        if not keys[at]:
            key = " ".join(heading.casefold().replace(".", " ").split()) or "column"
            keys[at] = f"{key} {at + 1}" if key in taken or not heading else key
            taken.add(keys[at])
    return keys
