"""What the dreamer carries, who could help, and which of them the climax uses.

All of it follows from the game, so an undo takes a token back.
"""

import re
from typing import NamedTuple

from koci_sen_gui.i18n import LANGUAGES, Message, Translator, later
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.dream import Dream, Step, Telling, key_of
from koci_sen_gui.story.tale_plan import BeatName
from koci_sen_gui.tables.pack import ANY_LANGUAGE, Row, Text, in_language, typed

KEEPSAKE, BROUGHT = "keepsake", "brought"
_OWN = "own"


class Token(NamedTuple):
    key: str
    name: Text
    scene: int = 0
    """Where it was gained; 0 for what no scene gave."""
    spent: bool = False


class Helper(NamedTuple):
    key: str
    name: Text


def in_every_language(message: Message) -> Text:
    return {language: Translator(language).say(message) for language in LANGUAGES}


def settled_scenes(dream: Dream, before: int | None = None) -> list[tuple[int, Telling, bool]]:
    """Each with its number and whether it was won."""
    return [
        (number, told, challenge.won)
        for number, challenge in enumerate(dream.game.challenges[: before and before - 1], 1)
        if challenge.won is not None and (told := dream.telling(number, challenge))
    ]


def pocket(dream: Dream) -> list[Token]:
    """The scenes' tokens in order, the player's own things, the cat's gift and the keepsake."""
    tokens = _carried(dream)
    used = any(told.beat == BeatName.CLIMAX for _, told, _ in settled_scenes(dream))
    gone = chosen_token(dream).key if used else None
    return [token._replace(spent=token.spent or token.key == gone) for token in tokens]


def _carried(dream: Dream) -> list[Token]:
    tokens = [
        Token(key_of(number, told.source, "won" if won else "lost"), name, number)
        for number, told, won in (settled_scenes(dream) if dream.tale else ())
        if (name := told.scene.token_won if won else told.scene.token_lost)
    ]
    tokens += [Token(key, {}) for key in dream.tokens if key.startswith(_OWN)]
    tokens.append(Token(BROUGHT, dream.remembered.token if dream.remembered else {}))
    named = [token._replace(name=dream.tokens.get(token.key, token.name)) for token in tokens]
    keepsake = dream.line("dreamer_keepsake").text
    named.append(Token(KEEPSAKE, keepsake, spent=keepsake_is_spent(dream)))
    return [token for token in named if token.name]


def keepsake_is_spent(dream: Dream, before: int | None = None) -> bool:
    """Given up in a scene before that one."""
    return any(
        won and told.scene.spends_keepsake and told.situation == told.scene.with_keepsake
        for _, told, won in settled_scenes(dream, before)
    )


def rename_token(dream: Dream, key: str, name: str) -> None:
    """No name brings back the scene's own, and takes away a thing that the player added."""
    if key == KEEPSAKE:
        line = dream.line("dreamer_keepsake")
        line.text, line.row = typed(name), ""
    elif name.strip():
        dream.tokens[key] = typed(name)
    else:
        dream.tokens.pop(key, None)


def add_thing(dream: Dream, name: str) -> str:
    keys = (f"{_OWN}.{number}" for number in range(len(dream.tokens) + 1))
    key = next(key for key in keys if key not in dream.tokens)
    rename_token(dream, key, name)
    return key


def token_choices(dream: Dream) -> list[Token]:
    """What the climax can use, the latest first; never empty."""
    pebble = Token("pebble", in_every_language(later("a pebble from the road")))
    left = [token for token in _carried(dream) if not token.spent]
    return sorted(left, key=lambda token: -token.scene) or [pebble]


def helper_choices(dream: Dream) -> list[Helper]:
    """Allies and the cat, who are at hand; then the First Encounter and the hosts of scenes won."""
    climax = dream.options.length
    added = [member for member in cast(dream) if member.scene >= climax and not member.card]
    members = (*cast(dream, climax), *added)
    allies = [
        Helper(m.key, m.name)
        for m in members
        if m.role == Role.ALLY and m.name and m.key != Step.ENCOUNTER
    ]
    encounter = Helper(Step.ENCOUNTER, encounter_name(dream))
    return [*allies, Helper(Step.CAT, cat_name(dream)), encounter, *friends(dream, climax)]


def friends(dream: Dream, before: int) -> list[Helper]:
    """The hosts who owe the dreamer a good turn, latest first. One already chosen stays."""
    hosts = [
        (Helper(key_of(number, told.source, "host"), told.scene.host), told)
        for number, told, won in reversed(settled_scenes(dream, before))
        if won and told.scene.host
    ]
    return [host for host, told in hosts if _names_host(told) or host.key == dream.chosen_helper]


def _names_host(told: Telling) -> bool:
    """In every language, the scene has used each word of the name, whatever its ending."""
    texts = (told.situation, told.scene.challenge, told.scene.won)
    for language, name in told.scene.host.items():
        read = " ".join(in_language(text, language) for text in texts).lower()
        words = re.findall(r"\w{3,}", name.lower().removeprefix("the "))
        if not all(re.search(rf"\b{word[: max(3, len(word) - 2)]}", read) for word in words):
            return False
    return True


def chosen_token(dream: Dream) -> Token:
    """The first, unless the player has chosen another that is still there."""
    choices = token_choices(dream)
    return next((token for token in choices if token.key == dream.chosen_token), choices[0])


def chosen_helper(dream: Dream) -> Helper:
    choices = helper_choices(dream)
    return next((helper for helper in choices if helper.key == dream.chosen_helper), choices[0])


def row_behind(dream: Dream, table: str) -> Row:
    """The pack's row for a line of set-up; a bare one once the line has been written over."""
    text, row = dream.line(table).text, dream.tale_rows.get(table)
    return row if row and row.text == text else Row(text)


def encounter_name(dream: Dream) -> Text:
    row = row_behind(dream, "encounter_who")
    # A relative clause would need a second comma in the middle of a sentence.
    cut = {code: w if code == ANY_LANGUAGE else w.partition(",")[0] for code, w in row.text.items()}
    return row.short_name or cut or in_every_language(later("the stranger"))


def cat_name(dream: Dream) -> Text:
    return dream.line("cat_name").text or in_every_language(later("the cat"))
