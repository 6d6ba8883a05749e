"""What stands on the journal's page, top to bottom."""

from functools import lru_cache

from msgspec import Struct

from koci_sen_gui import art
from koci_sen_gui.art import pen
from koci_sen_gui.art.drawings import placed
from koci_sen_gui.story.cast import Member, cast
from koci_sen_gui.story.chapters import Chapter, Note, Part, Prompt, Writing, chapters
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.edits.words import DREAM_TITLE
from koci_sen_gui.story.looks import look
from koci_sen_gui.story.wording import dream_title
from koci_sen_gui.ui.document.context import Context
from koci_sen_gui.ui.document.pictures import card_picture, cat_of, pictures_of
from koci_sen_gui.ui.widgets.pictures import CARD_RATIO


class Heading(Struct, frozen=True):
    key: str
    title: str
    kicker: str = ""
    picture: str = ""


Item = Heading | Part


def outline(dream: Dream, context: Context, *, beside_the_table: bool) -> list[Item]:
    """It starts with the dream's title. A Challenge that the table shows is noted once settled."""
    tr = context.tr
    if dream.step is Step.PACK and not dream.title:
        items: list[Item] = [Heading(DREAM_TITLE, tr("Your journal"))]
    else:
        items = [Heading(DREAM_TITLE, dream_title(dream, tr))]
    told = chapters(dream, tr)
    if not (told or dream.remembered):
        items.append(Prompt(tr("Cards deal the dream; you write it.")))
    members = {member.key: member for member in cast(dream)}
    for chapter in told:
        if context.settings.story_only:
            items.append(Heading(chapter.key, chapter.title))
            items += [part for part in chapter.parts if isinstance(part, Writing)]
        else:
            picture = _picture(dream, chapter, members.get(chapter.key), context)
            items.append(Heading(chapter.key, chapter.title, chapter.kicker, picture))
            under_way = chapter.card and chapter.won is None and dream.state is State.PLAYING
            items += [
                part
                for part in chapter.parts
                if not (beside_the_table and under_way and isinstance(part, Note) and part.goal)
            ]
    return items


def _picture(dream: Dream, chapter: Chapter, member: Member | None, context: Context) -> str:
    if chapter.card:
        return card_picture(context, chapter.card, 0)
    if member:
        return pictures_of(context, dream).portrait_svg(member)
    match chapter.key:
        case Step.PLACE:
            return _landmark(pictures_of(context, dream).chapter(Step.PLACE).place)
        case Step.DOOR:
            return art.door_svg(look(dream, "door_what"))
        case "closing" if dream.state is not State.PLAYING:
            return art.cat_svg(cat_of(dream), "asleep")
    return card_picture(context, None, 0)


@lru_cache(maxsize=1)
def _landmark(place: art.Drawing) -> str:
    """The Place's left end, in the shape of a card."""
    whole = placed(art.svg_of(place), art.Rect(0, 0, art.WIDTH, art.HEIGHT))
    return pen.picture(round(art.HEIGHT / CARD_RATIO), art.HEIGHT, whole)
