"""A dream's tale: which one it is, and its words with their slots filled.

The words are worked out from the results as they stand, so what an undo makes untrue is told anew.
"""

from koci_sen_gui.i18n import later
from koci_sen_gui.phrases import filled, told_and_asked
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import tale_pocket as pocket
from koci_sen_gui.story.cast import cast, name_of, named_in
from koci_sen_gui.story.dream import Dream, Telling
from koci_sen_gui.story.narrator import Narrator
from koci_sen_gui.story.tale_plan import BeatName, beat_numbers, beat_of, beats, clues
from koci_sen_gui.tables.pack import OPEN_TALE, Beat, Pack, Scene, Tale, Text, in_language

_ROWS_USED = ("place_what", "encounter_who")


def follow_set_up(dream: Dream, pack: Pack) -> None:
    """Copy in the tale that the set-up calls for. Once a card is turned, it stays the same tale."""
    if not dream.played:
        trouble = dream.line("place_amiss").row
        tale_id = trouble if trouble in pack.tales else OPEN_TALE
        tale = pack.tales.get(tale_id) if dream.with_tale and not dream.from_book else None
        tale_id = tale_id if tale else ""
        if tale_id != dream.tale_id:
            dream.history.clear()  # What could be redone was told of the other tale.
        if not dream.history:
            dream.tale_id, dream.tale = tale_id, tale
    for table in _ROWS_USED if dream.tale else ():
        line = dream.line(table)
        if (row := pack.tables.get(table, {}).get(line.row)) and row.text == line.text:
            dream.tale_rows[table] = row


def beat_at(dream: Dream, number: int) -> BeatName | None:
    return beats(dream.tale, dream.options.length).get(number) if dream.tale else None


def tell_beat(dream: Dream, number: int, card_scene: Scene) -> Telling | None:
    """The tale's own scene, if this is one. It keeps the card's kind and difficulty."""
    if not dream.tale or not (name := beat_at(dream, number)):
        return None
    beat = beat_of(dream.tale, name)
    rivals = [m.key for m in cast(dream, before_scene=number) if m.role == Role.ANTAGONIST]
    wording = beat.situation
    if beat.after_lost_turn and _result(dream, BeatName.TURN) is False:
        wording = beat.after_lost_turn
    elif beat.with_antagonist and rivals:
        wording = beat.with_antagonist
    scene, source = _as_scene(beat, card_scene), f"{dream.tale_id}-{name}"
    return Telling(scene, source, wording, rivals[-1] if rivals else "", beat=name.value)


def _as_scene(beat: Beat, card_scene: Scene) -> Scene:
    return Scene(
        card_scene.kind,
        card_scene.difficulty,
        title=beat.title,
        situation=beat.situation,
        challenge=getattr(beat, card_scene.kind.value),
        won=beat.won,
        lost=beat.lost,
        token_won=beat.token_won,
        token_lost=beat.token_lost,
    )


def _loss(dream: Dream, tale: Tale, language: str) -> str:
    """One sentence on the latest loss, which the player still remembers."""
    placed = clues(tale, dream.options.length)
    costs = [
        beat_of(tale, told.beat).cost if told.beat else placed[number].cost
        for number, told, won in pocket.settled_scenes(dream)
        if not won and (told.beat or number in placed)
    ]
    if things := [in_language(cost, language) for cost in costs if cost]:
        tr, thing = Narrator(language), things[-1]
        wordings = (  # Each must suit a sweet, a person and a family's home.
            tr("{thing} is only a memory now.", thing=thing),
            tr("{thing} is not coming back.", thing=thing),
            tr("{thing} lives on only in stories.", thing=thing),
        )
        return wordings[dream.seed % len(wordings)]
    return in_language(tale.climax.no_cost, language)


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


def travelling_words(dream: Dream, language: str) -> str:
    row = pocket.row_behind(dream, "place_what")
    return in_language(row.travelling, language) if dream.tale else ""


def call_words(dream: Dream, language: str) -> tuple[str, str]:
    """Like all that follow: the narration and its question, both empty where there is none."""
    return _split(dream, dream.tale.call if dream.tale else {}, language, 0)


def beat_words(dream: Dream, told: Telling, text: Text, language: str) -> tuple[str, str]:
    """For the situation or an outcome of one of the tale's own scenes."""
    number = beat_numbers(dream.options.length).get(BeatName(told.beat), 0)
    return _split(dream, text, language, number, antagonist=name_of(dream, told.recalls))


def reckoning_words(dream: Dream, language: str) -> tuple[str, str]:
    """After the climax, with the antagonist who stood in the setback: no other has a stake."""
    scenes = pocket.settled_scenes(dream)
    rival = next((named_in(told) for _, told, _ in scenes if told.beat == BeatName.SETBACK), "")
    if not dream.tale or not rival or _result(dream, BeatName.CLIMAX) is None:
        return "", ""
    length, name = dream.options.length, name_of(dream, rival)
    return _split(dream, dream.tale.climax.rival, language, length, antagonist=name)


def lead_in_words(dream: Dream, number: int, language: str) -> str:
    """A clue that asks nothing opens the next scene, so that its own keeps its last question."""
    news, question = clue_words(dream, number - 1, language) if number > 1 else ("", "")
    return "" if question else news


def clue_words(dream: Dream, number: int, language: str) -> tuple[str, str]:
    challenge = dream.game.challenges[number - 1]
    clue = clues(dream.tale, dream.options.length).get(number) if dream.tale else None
    if not clue or challenge.won is None or not (told := dream.telling(number, challenge)):
        return "", ""
    host = (not challenge.won and told.scene.host_lost) or told.scene.host
    host = host or pocket.in_every_language(later("a passer-by"))
    news = _split(dream, clue.won if challenge.won else clue.lost, language, number, host=host)
    question = _split(dream, clue.question, language, number, host=host)
    return news[0], " ".join(filter(None, (news[1], *question)))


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
    cost = {language: _loss(dream, dream.tale, language)}
    if not cost[language]:
        text = {code: words.replace("{cost} ", "") for code, words in text.items()}
    return _split(dream, text, language, length, cost=cost)


def _split(dream: Dream, text: Text, language: str, number: int, **more: Text) -> tuple[str, str]:
    """Split before it is filled, so that no name can pass for a question."""
    template = in_language(text, language)
    slots = _slots(dream, number, template) | more
    names = {slot: in_language(name, language) or "…" for slot, name in slots.items()}
    told, asked = told_and_asked(template)
    return filled(told, names), filled(asked, names)


def _slots(dream: Dream, number: int, template: str) -> dict[str, Text]:
    encounter = pocket.encounter_name(dream)
    slots = {"encounter": encounter, "cat": pocket.cat_name(dream)}
    if "{wish}" in template:
        wish = dream.line("dreamer_wish").text
        slots["wish"] = {code: words.strip().removesuffix(".") for code, words in wish.items()}
    if "{landmark}" in template:
        place = pocket.row_behind(dream, "place_what")
        if number == dream.options.length:
            landmark, plain = place.climax_landmark, later("the last milestone")
        else:
            landmark, plain = place.turn_landmark, later("a crooked signpost")
        slots["landmark"] = landmark or pocket.in_every_language(plain)
    if "{token}" in template:
        slots["token"] = pocket.chosen_token(dream).name
    if "{helper}" in template:
        slots["helper"] = pocket.chosen_helper(dream).name
    return slots
