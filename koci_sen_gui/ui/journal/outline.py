"""What stands on the journal's page, top to bottom."""

from msgspec import Struct

from koci_sen_gui import art
from koci_sen_gui.story.chapters import Chapter, Part, Prompt, Writing, chapters
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.edits.words import DREAM_TITLE
from koci_sen_gui.story.looks import look
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture, cat_of


class Heading(Struct, frozen=True):
    key: str
    title: str
    kicker: str = ""
    picture: str = ""


Item = Heading | Part


def outline(dream: Dream, context: Context, *, story_only: bool) -> list[Item]:
    """It always starts with the dream's title."""
    tr = context.tr
    if dream.step is Step.PACK and not dream.title:
        items: list[Item] = [Heading(DREAM_TITLE, tr("Your journal"))]
    else:
        items = [Heading(DREAM_TITLE, dream_title(dream, tr))]
    told = chapters(dream, tr)
    if not told:
        items.append(Prompt(tr("Cards deal the dream; you write it.")))
    for chapter in told:
        if story_only:
            items.append(Heading(chapter.key, chapter.title))
            items += [part for part in chapter.parts if isinstance(part, Writing)]
        else:
            picture = _picture(dream, chapter, context)
            items += [Heading(chapter.key, chapter.title, chapter.kicker, picture), *chapter.parts]
    return items


def _picture(dream: Dream, chapter: Chapter, context: Context) -> str:
    if chapter.card:
        return card_picture(context, chapter.card, 0)
    match chapter.key:
        case Step.DREAMER:
            return art.emblem_svg("dreamer")
        case Step.CAT:
            return art.portrait_svg(cat_of(dream))
        case Step.DOOR | Step.PLACE:
            return art.door_svg(look(dream, "door_what"))
        case Step.ENCOUNTER:
            return art.emblem_svg("stranger")
        case "closing" if dream.state is not State.PLAYING:
            return art.cat_svg(cat_of(dream), "asleep")
    return card_picture(context, None, 0)
