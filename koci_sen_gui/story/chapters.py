"""A dream told in one language, chapter by chapter: what the journal and the book show."""

from msgspec import Struct

from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised, told_and_asked
from koci_sen_gui.rules import Card, Kind
from koci_sen_gui.rules.game import LENGTHS, Challenge, End, Phase
from koci_sen_gui.rules.judging import Role
from koci_sen_gui.story import tale, wording
from koci_sen_gui.story.again import greeting
from koci_sen_gui.story.cast import arrivals, cast
from koci_sen_gui.story.dream import Dream, Line, Step, key_of
from koci_sen_gui.story.entrances import entrance_words
from koci_sen_gui.story.memory import echo_words, situation_parts
from koci_sen_gui.story.opening import opening_words
from koci_sen_gui.story.play import closing_table
from koci_sen_gui.story.prose import Prose, is_blank
from koci_sen_gui.story.setup import STEPS
from koci_sen_gui.tables.names import TABLES
from koci_sen_gui.tables.pack import in_language

CLOSING = "closing"


class Fact(Struct, frozen=True):
    label: str
    text: str


class Narration(Struct, frozen=True):
    """What the game tells. It reads as a story without the question that may follow it."""

    text: str


class Prompt(Struct, frozen=True):
    """A question, which the chapter's next `Writing` answers."""

    text: str


class Note(Struct, frozen=True):
    """The game's bookkeeping: the Challenge, or a joker's twist."""

    text: str
    goal: str = ""
    """The part of it that belongs to the story: what the Challenge asks."""


class Result(Struct, frozen=True):
    text: str
    cards: tuple[Card, ...]
    """On Hope, Strength and Fear."""
    die: int
    won: bool


class Writing(Struct, frozen=True):
    """A place for the player's words: `dream.prose.get(key, ())`."""

    key: str


Part = Narration | Prompt | Note | Result | Writing


class Chapter(Struct, frozen=True):
    key: str
    """A `Step`, `scene-<number>` or `closing`."""
    kicker: str
    title: str
    parts: tuple[Part, ...]
    card: Card | None = None
    won: bool | None = None


def scene_key(number: int) -> str:
    return f"scene-{number}"


def after_key(number: int) -> str:
    return f"{scene_key(number)}.after"


def prose_at(dream: Dream, key: str) -> Prose:
    return dream.prose.get(key, ())


def chapters(dream: Dream, tr: Translator) -> list[Chapter]:
    """Whatever holds prose stays, even when the move that opened it has been undone."""
    game, reached = dream.game, STEPS.index(dream.step)
    found = [
        _set_up(dream, step, tr)
        for step in STEPS[1:-1]
        if STEPS.index(step) <= reached or _written(dream, step)
    ]
    for number in range(1, LENGTHS.stop):
        if number <= len(game.challenges) and game.challenges[number - 1].card:
            found.append(_scene(dream, number, game.challenges[number - 1], tr))
        elif keys := [k for k in (scene_key(number), after_key(number)) if _written(dream, k)]:
            kicker = tr("Chapter {number}", number=number)
            title = tr("Words waiting for their scene")
            found.append(Chapter(scene_key(number), kicker, title, tuple(map(Writing, keys))))
    if game.end:
        found.append(_closing(dream, game.end, tr))
    elif _written(dream, CLOSING):
        title = tr("Words waiting for the end")
        found.append(Chapter(CLOSING, tr("Last chapter"), title, (Writing(CLOSING),)))
    return [
        Chapter(c.key, c.kicker, dream.titles.get(c.key) or c.title, c.parts, c.card, c.won)
        for c in found
    ]


def writing_key(dream: Dream) -> str:
    """Where the player writes next."""
    game = dream.game
    if dream.step is not Step.TABLE:
        return dream.step.value
    if game.end:
        return CLOSING
    number = sum(challenge.card is not None for challenge in game.challenges)
    if not number:
        return Step.ENCOUNTER.value
    settled = game.challenges[number - 1].phase is Phase.SETTLED
    return after_key(number) if settled else scene_key(number)


def _written(dream: Dream, key: str) -> bool:
    return not is_blank(prose_at(dream, key))


def step_title(step: Step, tr: Translator) -> str:
    return {
        Step.PACK: tr("Tonight’s dream"),
        Step.DREAMER: tr("The dreamer"),
        Step.JOURNEY: tr("The Journey"),
        Step.CAT: tr("The cat"),
        Step.DOOR: tr("The Door"),
        Step.PLACE: tr("The Place"),
        Step.ENCOUNTER: tr("The First Encounter"),
    }[step]


def step_question(step: Step, tr: Translator) -> str:
    return {
        Step.DREAMER: tr("What is on your mind tonight, and why?"),
        Step.JOURNEY: tr("Where are you when your eyes begin to close?"),
        Step.CAT: tr("How does the cat make you follow it?"),
        Step.DOOR: tr("What do you hear from the other side?"),
        Step.PLACE: tr("What do you notice first?"),
        Step.ENCOUNTER: tr("Who speaks first, and what do they say?"),
    }[step]


def line_label(line: Line, tr: Translator) -> str:
    return tr.say(TABLES[line.table].label) if line.table in TABLES else line.heading


def _told(question: str, *narration: str) -> list[Narration | Prompt]:
    return [*map(Narration, filter(None, narration)), *map(Prompt, filter(None, [question]))]


def step_parts(dream: Dream, step: Step, tr: Translator) -> list[Narration | Prompt]:
    more, question = "", ""
    if step is Step.CAT:
        more = greeting(dream, tr)
    elif step is Step.ENCOUNTER:
        more, question = tale.call_words(dream, tr.language)
        if tale.strays_from_request(dream):
            more = f"{tr('But there is a more pressing matter.')} {more}"
    opening = opening_words(dream, step, tr)
    return _told(question or step_question(step, tr), opening, more)


def _set_up(dream: Dream, step: Step, tr: Translator) -> Chapter:
    parts = [*step_parts(dream, step, tr), Writing(step.value)]
    awake = STEPS.index(step) <= STEPS.index(Step.DOOR)
    kicker = tr("Falling asleep") if awake else tr("Beyond the Door")
    return Chapter(step.value, kicker, step_title(step, tr), tuple(parts))


def scene_title(dream: Dream, number: int, challenge: Challenge, tr: Translator) -> str:
    told = dream.telling(number, challenge)
    title = dream.titles.get(scene_key(number)) or in_language(
        told.scene.title if told else {}, tr.language
    )
    return title or (capitalised(wording.card_name(challenge.card, tr)) if challenge.card else "")


def outcome_parts(
    dream: Dream, number: int, challenge: Challenge, tr: Translator
) -> list[Narration | Prompt]:
    """Who comes, and what comes of a settled Challenge."""
    question, outcome, news = _outcome(dream, number, challenge, tr)
    return _told(question, entrance_words(dream, number, tr), outcome, news)


def _outcome(
    dream: Dream, number: int, challenge: Challenge, tr: Translator
) -> tuple[str, str, str]:
    """One question, the tale's if it has one; the scene's outcome; and the tale's news."""
    told = dream.telling(number, challenge)
    own = (told.scene.won if challenge.won else told.scene.lost) if told else {}
    news, last_question = tale.clue_words(dream, number, tr.language)
    if told and last_question and told.situation == told.scene.with_errand:
        own = (told.scene.errand_won if challenge.won else told.scene.errand_lost) or own
    if told and told.beat:
        outcome, question = tale.beat_words(dream, told, own, tr.language)
    else:
        outcome, question = told_and_asked(in_language(own, tr.language))
    if not own:
        won = challenge.won
        question = tr("How do you manage it?") if won else tr("What goes wrong, and what then?")
    if news or last_question:
        return last_question or question, outcome, news
    entrances = challenge.verdict.entrances if challenge.verdict and challenge.won else ()
    is_explained = told and told.scene.blunder
    if not is_explained and any(entrance.role is Role.ENEMY for entrance in entrances):
        question = f"{question} {tr('How does an enemy come to help you?')}".strip()
    return question, outcome, ""


def _stakes(dream: Dream, number: int, challenge: Challenge, tr: Translator) -> Note:
    told = dream.telling(number, challenge)
    goal = in_language(told.scene.challenge if told else {}, tr.language)
    return Note(" · ".join(filter(None, (wording.challenge_name(challenge, tr), goal))), goal)


def twists(dream: Dream, number: int, challenge: Challenge, tr: Translator) -> list[str]:
    if not (challenge.verdict or challenge.first_try):
        return []
    whims = (dream.whims.get(key_of(number, card)) for card in challenge.drawn)
    return [tr("The cat’s whim: {whim}", whim=in_language(w, tr.language)) for w in whims if w]


def _scene(dream: Dream, number: int, challenge: Challenge, tr: Translator) -> Chapter:
    parts: list[Part] = []
    if challenge.phase is not Phase.READING:
        if told := dream.telling(number, challenge):
            situation, question = situation_parts(dream, told, tr.language)
            lead_in = tale.lead_in_words(dream, number, tr.language)
            parts += _told(question, lead_in or echo_words(dream, told, tr.language), situation)
        parts.append(_stakes(dream, number, challenge, tr))
    parts.append(Writing(scene_key(number)))
    if challenge.won is not None:
        if challenge.first_try:
            why = wording.explanation(challenge, challenge.first_try, tr)
            parts.append(Note(tr("First try: {verdict}", verdict=why)))
        cards = tuple(challenge.face_up[field] for field in Kind)
        parts.append(
            Result(wording.verdict_words(challenge, tr), cards, challenge.die, challenge.won)
        )
        parts += map(Note, twists(dream, number, challenge, tr))
        parts += [*outcome_parts(dream, number, challenge, tr), Writing(after_key(number))]
    elif _written(dream, after_key(number)):
        parts += [Note(tr("The Challenge is not settled.")), Writing(after_key(number))]
    kicker = tr("Chapter {number}", number=number)
    title = scene_title(dream, number, challenge, tr)
    return Chapter(scene_key(number), kicker, title, tuple(parts), challenge.card, challenge.won)


def closing_title(end: End, tr: Translator) -> str:
    return tr("The ending") if end is End.ENDING else tr("The waking")


def recollections(dream: Dream, tr: Translator) -> list[Fact]:
    """For a player who has been away."""
    met = arrivals(dream)
    helped = {a.member.key for a in met if a.entrance.role is Role.ALLY}
    hindered = {a.member.key for a in met if a.entrance.role is not Role.ALLY}
    names = {member.key: wording.member_name(member, tr) for member in cast(dream)}
    lists = {
        tr("Your wish"): [in_language(dream.line("dreamer_wish").text, tr.language)],
        tr("Your errand"): [tale.goal_words(dream, tr.language)],
        tr("On your side"): [name for key, name in names.items() if key in helped],
        tr("In your way"): [name for key, name in names.items() if key in hindered],
        tr("Loose threads"): dream.threads,
    }
    return [Fact(label, "\u00a0· ".join(items)) for label, items in lists.items() if any(items)]


def closing_parts(dream: Dream, end: End, tr: Translator) -> list[Narration | Prompt]:
    """An ending that the player has rolled or written takes the place of the tale's."""
    own = in_language(dream.closings.get(closing_table(end), Line()).text, tr.language)
    told, asked = told_and_asked(own) if own else tale.ending_words(dream, tr.language)
    question = asked if told or asked else tr("What becomes of your wish?")
    return _told(question, told)


def thread_words(dream: Dream, tr: Translator) -> str:
    """What the player has pinned and not yet settled."""
    return f"{tr('Loose threads')}: {' · '.join(dream.threads)}" if dream.threads else ""


def _closing(dream: Dream, end: End, tr: Translator) -> Chapter:
    reminder = [Note(thread_words(dream, tr))] if dream.threads else []
    parts = [*closing_parts(dream, end, tr), *reminder, Writing(CLOSING)]
    return Chapter(CLOSING, tr("Last chapter"), closing_title(end, tr), tuple(parts))
