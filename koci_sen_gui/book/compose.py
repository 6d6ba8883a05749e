"""From a dream to a book: which chapters it has, and every word around them."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from koci_sen_gui.book import model
from koci_sen_gui.book.blocks import Compositor
from koci_sen_gui.book.gallery import Gallery
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.text import Cleaner, character_names, language_of
from koci_sen_gui.i18n import Message, Translator, later
from koci_sen_gui.phrases import capitalised, shortened
from koci_sen_gui.story import chapters as journal
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.dream import Dream, State, Step
from koci_sen_gui.story.prose import text_of
from koci_sen_gui.tables.pack import in_language

_SET_UP = frozenset(Step)
_UNDER_A_CARD, _IN_A_LINE = 44, 60


def compose(
    dream: Dream, pictures: Mapping[str, bytes], options: BookOptions
) -> tuple[model.Book, list[Message]]:
    """The book, and warnings about what could not go into it."""
    tr, gallery = Translator(options.language), Gallery(dream, pictures, options)
    compositor = Compositor(dream, gallery, options.detail, tr)
    clean, told = compositor.clean, journal.chapters(dream, tr)
    chapters = tuple(c for c in _chapters(dream, told, compositor, gallery, tr) if c.blocks)
    prose = "\n".join(map(text_of, dream.prose.values()))
    book = model.Book(
        id=dream.id,
        modified=dream.modified,
        language=tr.language,
        prose_language=language_of(prose, Translator(dream.language).language),
        title=clean.line(wording.dream_title(dream, tr)) or tr("A dream without a title"),
        subtitle=tr.plural("a dream in {n} card", "a dream in {n} cards", dream.options.length),
        author=clean.line(dream.author),
        dedication=clean(dream.dedication).strip(),
        cover=gallery.cover(),
        vignette=gallery.cat("walking"),
        ornament=gallery.ornament(),
        contents=_contents(dream, told, chapters, gallery, tr),
        chapters=chapters,
        cast_title=tr("The cast"),
        cast=tuple(_people(dream, gallery, clean, tr)),
        farewell=_farewell(dream, gallery, tr),
        colophon=_colophon(dream, tr),
        typeface=tr("Set in Alegreya, a typeface by Juan Pablo del Peral."),
        files=gallery.files,
    )
    warnings = compositor.warnings
    if clean.replaced:
        names = character_names(clean.replaced)
        warnings.append(later("Control characters are shown as �: {names}.", names=names))
    return book, warnings


def _chapters(
    dream: Dream,
    told: list[journal.Chapter],
    compositor: Compositor,
    gallery: Gallery,
    tr: Translator,
) -> Iterator[model.Chapter]:
    """The short steps of set-up become sections of two prologues, one each side of the Door."""
    steps = [chapter for chapter in told if chapter.key in _SET_UP]
    for kicker, group in groupby(steps, lambda step: step.kicker):
        sections = list(group)
        blocks: list[model.Block] = []
        for section in sections:
            if own := compositor.blocks(section):
                blocks += [model.Subheading(compositor.clean.line(section.title)), *own]
        awake = sections[0].key == Step.DREAMER
        image = gallery.cat("sitting") if awake else gallery.door()
        length = sum(_length(dream, section) for section in sections)
        above = tr("Prologue") if awake else tr("On the threshold")
        yield model.Chapter(sections[0].key, above, kicker, image, tuple(blocks), length)
    for one in told[len(steps) :]:
        image = gallery.door() if one.key == journal.CLOSING else gallery.card(one.card)
        title, own = compositor.clean.line(one.title) or one.kicker, compositor.blocks(one)
        if not own and one.key in dream.titles:
            own = [model.Break()]  # A title that the player gave is the player's writing too.
        yield model.Chapter(one.key, one.kicker, title, image, tuple(own), _length(dream, one))


def _length(dream: Dream, chapter: journal.Chapter) -> int:
    keys = (part.key for part in chapter.parts if isinstance(part, journal.Writing))
    return sum(len(text_of(journal.prose_at(dream, key))) for key in keys)


def _contents(
    dream: Dream,
    told: list[journal.Chapter],
    chapters: tuple[model.Chapter, ...],
    gallery: Gallery,
    tr: Translator,
) -> model.Contents:
    titles = {chapter.key: chapter.title for chapter in chapters}
    cards = {chapter.key: chapter.card for chapter in told}
    scenes = [journal.scene_key(number + 1) for number in range(dream.options.length)]
    stops = tuple(
        model.Stop(
            gallery.card(cards.get(key)),
            shortened(titles.get(key, ""), _UNDER_A_CARD),
            key if key in titles else "",
        )
        for key in scenes
    )
    lines = [model.Entry(shortened(t, _IN_A_LINE), k) for k, t in titles.items() if k not in scenes]
    before = tuple(line for line in lines if line.key in _SET_UP)
    if cast(dream):
        lines.append(model.Entry(tr("The cast"), model.CAST_KEY))
    return model.Contents(tr("The Journey"), before, stops, tuple(lines[len(before) :]))


def _people(
    dream: Dream, gallery: Gallery, clean: Cleaner, tr: Translator
) -> Iterator[model.Person]:
    for member in cast(dream):
        detail = in_language(member.detail, tr.language)
        if detail and member.key == Step.ENCOUNTER:
            detail = tr("Wants: {what}", what=detail)
        elif tr.language in member.detail:
            detail = capitalised(detail)
        lines = detail, dream.notes.get(member.key, "")
        yield model.Person(
            gallery.member(member),
            clean.line(wording.member_title(member, tr)),
            wording.role_name(member.role, tr) if member.name else "",
            tuple(clean(line).strip() for line in lines if line.strip()),
        )


def _farewell(dream: Dream, gallery: Gallery, tr: Translator) -> model.Farewell:
    if dream.state is State.ENDED:
        text = tr("The cat curls up and closes its eyes. It will know the way next time, too.")
        return model.Farewell(gallery.cat("asleep"), tr("The End"), text)
    if dream.state is State.WOKE:
        text = tr("Morning came before the last card was done. The cat knows how it ends.")
        return model.Farewell(gallery.cat("sitting"), tr("Good morning"), text)
    if dream.words or dream.pictures:
        text = tr("This dream is still being dreamt. The cat has only gone on ahead.")
        return model.Farewell(gallery.cat("walking"), tr("To be continued"), text)
    text = tr("Nothing is written yet. The cat is in no hurry.")
    return model.Farewell(gallery.cat("sitting"), tr("It is all still to come"), text)


def _colophon(dream: Dream, tr: Translator) -> tuple[str, ...]:
    begun = tr("This dream began on {date}.", date=wording.date_words(dream.created, tr))
    words = tr.plural("It is told in {n} word.", "It is told in {n} words.", dream.words)
    return (
        f"{begun} {words}" if dream.words else begun,
        tr("Made with an unofficial companion to the card game Koci sen (Cat’s Dream)."),
    )
