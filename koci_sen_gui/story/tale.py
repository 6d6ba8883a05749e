"""A dream's tale: which one it is, and its words with their slots filled.

The words are worked out from the results as they stand, so what an undo makes untrue is told anew.
"""

from msgspec.structs import asdict, replace

from koci_sen_gui.phrases import filled, told_and_asked
from koci_sen_gui.rules import Kind
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import cast, name_of
from koci_sen_gui.story.dream import Dream, Telling
from koci_sen_gui.story.tale_plan import BeatName, beat_numbers, beat_of, beats, clues
from koci_sen_gui.story.tale_slots import slots_in
from koci_sen_gui.tables.pack import (
    OPEN_TALE,
    TOLD_TABLES,
    Beat,
    Clue,
    Episode,
    Pack,
    Scene,
    Tale,
    Text,
    in_language,
)

_ROWS_USED = (*TOLD_TABLES, "encounter_who")


def follow_set_up(dream: Dream, pack: Pack) -> None:
    """Copy in the tale that the set-up calls for. Once a card is turned, it stays the same tale."""
    if not dream.played:
        trouble = dream.line("place_amiss").row
        tale_id = trouble if trouble in pack.tales else OPEN_TALE
        tale = pack.tales.get(tale_id) if dream.with_tale and not dream.from_book else None
        tale_id = tale_id if tale else ""
        if tale_id != dream.tale_id:
            dream.history.clear()  # What could be redone was told of the other tale.
            _follow_request(dream, pack, tale)
        if not dream.history:
            dream.tale_id, dream.tale = tale_id, tale
    for table in _ROWS_USED if dream.tale else ():
        line = dream.line(table)
        if (row := pack.tables.get(table, {}).get(line.row)) and row.text == line.text:
            dream.tale_rows[table] = row


def _follow_request(dream: Dream, pack: Pack, tale: Tale | None) -> None:
    """The First Encounter wants what the tale needs. The rolled row is kept for loose scenes."""
    line = dream.line("encounter_wants")
    if row := pack.tables.get(line.table, {}).get(line.row):
        line.text = (tale and tale.request) or row.text


def strays_from_request(dream: Dream) -> bool:
    """The player has had the First Encounter want something else than the tale's errand."""
    request = dream.tale.request if dream.tale else {}
    return bool(request) and dream.line("encounter_wants").text != request


def beat_at(dream: Dream, number: int) -> BeatName | None:
    return beats(dream.tale, dream.options.length).get(number) if dream.tale else None


def tell_beat(dream: Dream, number: int, card_scene: Scene) -> Telling | None:
    """The tale's own scene, if this is one. It keeps the card's kind and difficulty."""
    if not dream.tale or not (name := beat_at(dream, number)):
        return None
    beat = _beat(dream.tale, name, dream.options.length)
    rivals = [m.key for m in cast(dream, before_scene=number) if m.role == Role.ANTAGONIST]
    wording = beat.situation
    if beat.after_lost_turn and _result(dream, BeatName.TURN) is False:
        wording = beat.after_lost_turn
    elif beat.with_antagonist and rivals:
        wording = beat.with_antagonist
    scene, source = _as_scene(beat, card_scene), f"{dream.tale_id}-{name}"
    return Telling(scene, source, wording, rivals[-1] if rivals else "", beat=name.value)


def _beat(tale: Tale, name: BeatName, length: int) -> Beat:
    beat = beat_of(tale, name)
    if name is not BeatName.CLIMAX or BeatName.EVE not in beats(tale, length).values():
        return beat
    if tale.after_eve.situation:
        beat = replace(beat, after_lost_turn={})
    return replace(beat, **_written(tale.after_eve))


def _written(part: Beat | Episode) -> dict[str, Text]:
    return {field: text for field, text in asdict(part).items() if text and field != "card"}


def _as_scene(beat: Beat, card_scene: Scene) -> Scene:
    return Scene(
        card_scene.kind,
        card_scene.difficulty,
        title=beat.title,
        situation=beat.situation,
        challenge=getattr(beat, card_scene.kind.value),
        won=beat.won,
        lost=beat.lost,
        aid=beat.aid,
        blunder=beat.blunder,
        rival=beat.rival,
        token_won=beat.token_won,
        token_lost=beat.token_lost,
    )


def _clue_at(dream: Dream, number: int) -> Clue | None:
    if not dream.tale or beat_at(dream, number):
        return None
    return clues(dream.tale, dream.options.length).get(number)


def episode_at(dream: Dream, number: int, kind: Kind) -> Episode | None:
    """The scene of the pack that the tale would retell here."""
    return _episode(_clue_at(dream, number) or Clue(), kind)


def _episode(clue: Clue, kind: Kind) -> Episode | None:
    episode: Episode = getattr(clue, kind.value)
    return episode if episode.situation else None


def retold(scene: Scene, episode: Episode) -> Scene:
    return replace(scene, with_errand={}, **_written(episode))


def _is_retold(dream: Dream, number: int, clue: Clue) -> bool:
    """Its own words hold its errand and its clue."""
    told = dream.telling(number, dream.game.challenges[number - 1])
    episode = told and _episode(clue, told.scene.kind)
    return bool(told and episode and told.situation == episode.situation)


def _cost(dream: Dream, tale: Tale) -> Text:
    """The latest loss that the tale has a sentence for."""
    placed = clues(tale, dream.options.length)
    costs = [
        beat_of(tale, told.beat).cost if told.beat else placed[number].cost
        for number, told, won in pocket.settled_scenes(dream)
        if not won and (told.beat or number in placed)
    ]
    return next(filter(None, reversed(costs)), tale.climax.no_cost)


def _result(dream: Dream, name: BeatName) -> bool | None:
    number, challenges = beat_numbers(dream.options.length)[name], dream.game.challenges
    return challenges[number - 1].won if number <= len(challenges) else None


def awaits_choice(dream: Dream) -> bool:
    """The climax is on the table, and the player may say what to use and who helps."""
    game = dream.game
    told = dream.telling(len(game.challenges), game.current) if game.current else None
    is_open = not game.end and _result(dream, BeatName.CLIMAX) is None
    return bool(told and told.beat == BeatName.CLIMAX and is_open)


def goal_words(dream: Dream, language: str) -> str:
    return in_language(dream.tale.goal, language) if dream.tale else ""


def call_words(dream: Dream, language: str) -> tuple[str, str]:
    """Like all that follow: the narration and its question, both empty where there is none."""
    return _split(dream, dream.tale.call if dream.tale else {}, language, 0)


def beat_words(dream: Dream, told: Telling, text: Text, language: str) -> tuple[str, str]:
    """For the situation or an outcome of one of the tale's own scenes."""
    number = beat_numbers(dream.options.length).get(BeatName(told.beat), 0)
    return _split(dream, text, language, number, antagonist=name_of(dream, told.recalls))


def lead_in_words(dream: Dream, number: int, language: str) -> str:
    """Why this scene comes now: the errand that leads to it, or the result of the one before."""
    return " ".join(filter(None, _split(dream, _lead_in(dream, number), language, number)))


def _lead_in(dream: Dream, number: int) -> Text:
    if not dream.tale:
        return {}
    won = number > 1 and dream.game.challenges[number - 2].won
    if name := beat_at(dream, number):
        beat = _beat(dream.tale, name, dream.options.length)
        return beat.after_win if won else beat.after_loss
    clue = _clue_at(dream, number) or Clue()
    if _is_retold(dream, number, clue):
        return clue.after_win if won else clue.after_loss
    return clue.errand


def clue_words(dream: Dream, number: int, language: str) -> tuple[str, str]:
    won = dream.game.challenges[number - 1].won
    clue = _clue_at(dream, number)
    if not clue or won is None or _is_retold(dream, number, clue):
        return "", ""
    news, asked = _split(dream, clue.won if won else clue.lost, language, number)
    return news, asked or " ".join(filter(None, _split(dream, clue.question, language, number)))


def ending_words(dream: Dream, language: str) -> tuple[str, str]:
    """The ending once the climax is settled, even for a dreamer who then wakes; else a waking."""
    if not dream.tale:
        return "", ""
    length, climax = dream.options.length, _result(dream, BeatName.CLIMAX)
    if climax is not None:
        results = (_result(dream, BeatName.TURN), climax)
        text = getattr(dream.tale.ending, "_".join("won" if won else "lost" for won in results))
    else:
        turned = sum(challenge.card is not None for challenge in dream.game.challenges)
        knows = turned >= beat_numbers(length)[BeatName.TURN]
        text = dream.tale.waking.after_turn if knows else dream.tale.waking.before_turn
    if not (cost := _cost(dream, dream.tale)):
        text = {code: words.replace("{cost} ", "") for code, words in text.items()}
    return _split(dream, text, language, length, cost=cost)


def _split(dream: Dream, text: Text, language: str, number: int, **more: Text) -> tuple[str, str]:
    """Split before it is filled, so that no name can pass for a question."""
    template = in_language(text, language)
    slots = slots_in(template, dream, number) | more
    names = {slot: in_language(name, language) or "…" for slot, name in slots.items()}
    told, asked = told_and_asked(template)
    return filled(told, names), filled(asked, names)
