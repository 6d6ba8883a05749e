"""Scenes that reach back to the antagonist, an ally or the keepsake."""

from koci_sen_gui.phrases import filled, told_and_asked
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story.cast import arrivals, cast, name_of
from koci_sen_gui.story.dream import Dream, Echo, Telling, key_of
from koci_sen_gui.story.roller import Roller
from koci_sen_gui.story.tale import beat_words
from koci_sen_gui.story.tale_pocket import keepsake_is_spent
from koci_sen_gui.tables.pack import Scene, Text, in_language

ECHO_DELAY = 2
"""An antagonist whom no scene has called back is felt this many scenes after the meeting."""


def tell(dream: Dream, roller: Roller, number: int, scene: Scene, source: str) -> Telling:
    """Choose the wording of scene `number` from what has happened before it."""
    telling = Telling(scene, source, scene.situation)
    if dream.tale:  # It has a plot of its own, which side remarks would bury.
        return Telling(scene, source, scene.with_errand or scene.situation)

    has_keepsake = dream.line("dreamer_keepsake").text and not keepsake_is_spent(dream, number)
    members = cast(dream, before_scene=number)
    antagonists = [member.key for member in members if member.role == Role.ANTAGONIST]
    allies = [member.key for member in members if member.role == Role.ALLY]
    unfelt = _unfelt(dream, number)
    if scene.with_antagonist and antagonists:
        telling.situation = scene.with_antagonist
        telling.recalls = next(iter(unfelt), antagonists[-1])
    elif scene.with_ally and allies:
        telling.situation, telling.recalls = scene.with_ally, allies[-1]
    elif scene.with_keepsake and has_keepsake:
        telling.situation = scene.with_keepsake

    heard = [echo.text for told in _earlier(dream, number).values() for echo in told.echoes]
    for key, met_in in unfelt.items():
        due = number - met_in >= ECHO_DELAY or number == dream.options.length
        if due and key != telling.recalls:
            used = [i for i, row in roller.pack.tables["echo"].items() if row.text in heard]
            told_before = dream.telling(number, dream.game.challenges[number - 1])
            kept = [
                e.text for e in (told_before.echoes if told_before else ()) if e.antagonist == key
            ]
            text = kept[0] if kept else roller.row("echo", key_of(number, key), used)[1].text
            heard.append(text)
            telling.echoes += (Echo(text, key),)
    return telling


def _earlier(dream: Dream, number: int) -> dict[int, Telling]:
    challenges = enumerate(dream.game.challenges[: number - 1], 1)
    return {n: told for n, challenge in challenges if (told := dream.telling(n, challenge))}


def _unfelt(dream: Dream, number: int) -> dict[str, int]:
    """Antagonists not heard of since the scene in which they were met, with that scene."""
    met: dict[str, list[int]] = {}
    for arrival in arrivals(dream):
        if arrival.scene < number and arrival.entrance.role is Role.ANTAGONIST:
            met.setdefault(arrival.member.key, []).append(arrival.scene)
    return {
        key: scenes[0]
        for key, scenes in met.items()
        if len(scenes) == 1
        and not any(
            key in (told.recalls, *(echo.antagonist for echo in told.echoes))
            for n, told in _earlier(dream, number).items()
            if n > scenes[0]
        )
    }


def situation_words(dream: Dream, telling: Telling, language: str) -> str:
    return " ".join(filter(None, situation_parts(dream, telling, language)))


def situation_parts(dream: Dream, telling: Telling, language: str) -> tuple[str, str]:
    """The narration, and its question."""
    if telling.beat:
        return beat_words(dream, telling, telling.situation, language)
    names = _names(dream, telling.recalls, language)
    told, asked = told_and_asked(in_language(telling.situation, language))
    return filled(told, names), filled(asked, names)


def echo_words(dream: Dream, telling: Telling, language: str) -> str:
    return " ".join(_filled(dream, e.text, e.antagonist, language) for e in telling.echoes)


def with_names(dream: Dream, text: Text, language: str) -> str:
    """A row rolled outside a scene: it speaks of the latest antagonist, if it needs one."""
    antagonists = [member.key for member in cast(dream) if member.role == Role.ANTAGONIST]
    return _filled(dream, text, antagonists[-1] if antagonists else "", language)


def _filled(dream: Dream, text: Text, character: str, language: str) -> str:
    return filled(in_language(text, language), _names(dream, character, language))


def _names(dream: Dream, character: str, language: str) -> dict[str, str]:
    name = in_language(name_of(dream, character), language) or "…"
    keepsake = in_language(dream.line("dreamer_keepsake").text, language) or "…"
    return {"antagonist": name, "ally": name, "keepsake": keepsake}
