"""A few lines for a player who comes back to a dream."""

from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.chapters import Fact, Writing, chapters, prose_at, recollections
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.prose import text_of

LONG_ABSENCE_SECONDS = 20 * 3600
"""A little under a day, so that the next evening counts."""
_LAST_WORDS = 24


def recap(dream: Dream, now: float, tr: Translator) -> list[Fact]:
    """Empty unless the dream is under way and the player has been gone for a day."""
    under_way = dream.step is Step.TABLE and dream.state is State.PLAYING
    if not under_way or now - dream.modified < LONG_ABSENCE_SECONDS:
        return []
    told = chapters(dream, tr)
    facts = [Fact(tr("You are here"), f"{told[-1].kicker} · {told[-1].title}")]
    facts += recollections(dream, tr)
    keys = (part.key for chapter in told for part in chapter.parts if isinstance(part, Writing))
    if words := " ".join(text_of(prose_at(dream, key)) for key in keys).split():
        start = "…" if len(words) > _LAST_WORDS else ""
        facts.append(Fact(tr("Last words written"), start + " ".join(words[-_LAST_WORDS:])))
    return facts
