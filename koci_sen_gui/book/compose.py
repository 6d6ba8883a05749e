"""From a dream, or several, to a book: its stories and every word around them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from koci_sen_gui.book import model
from koci_sen_gui.book.gallery import Gallery
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.stories import UNDER_A_CARD, Teller
from koci_sen_gui.book.text import Cleaner, character_names
from koci_sen_gui.i18n import Message, Translator, later
from koci_sen_gui.phrases import shortened
from koci_sen_gui.story import wording
from koci_sen_gui.story.dream import Dream, State
from koci_sen_gui.tables.pack import in_language

_MOST_COVERS_IN_THE_CONTENTS = 15
_ON_THE_BACK, _IN_A_LONG_LIST = 140, 32
"""The most characters of the Place, and of a title that has to keep to one line."""


class Volume(NamedTuple):
    """Two dreams or more in one book. The first lends it its pictures."""

    dreams: Sequence[Dream]
    title: str = ""
    author: str = ""
    dedication: str = ""


def title_of(source: Dream | Volume, tr: Translator) -> str:
    if isinstance(source, Dream):
        return wording.dream_title(source, tr)
    return source.title.strip() or tr("A year of dreams")


def compose(
    source: Dream | Volume, pictures: Mapping[str, bytes], options: BookOptions
) -> tuple[model.Book, list[Message]]:
    """The book, and warnings about what could not go into it."""
    tr, clean = Translator(options.language), Cleaner()
    dreams = source.dreams if isinstance(source, Volume) else [source]
    files: dict[str, bytes] = {}
    tellers = [
        Teller(dream, Gallery(dream, pictures, options, clean, files), options, clean)
        for dream in dreams
    ]
    gallery = tellers[0].gallery
    if isinstance(source, Volume):
        stories = tuple(teller.story(f"dream-{n}-") for n, teller in enumerate(tellers, 1))
        cover = replace(
            stories[0].cover,
            title=clean.title(title_of(source, tr)) or tr("A year of dreams"),
            subtitle=tr.plural("{n} dream", "{n} dreams", len(dreams)),
            image=gallery.cover(at_the_door=True),
            author=clean.line(source.author),
            dedication=clean(source.dedication).strip(),
        )
        contents = _contents(stories, tr)
    else:
        stories = (tellers[0].story(),)
        cover, contents = stories[0].cover, tellers[0].contents(stories[0])
    book = model.Book(
        id=" ".join(dream.id for dream in dreams),
        modified=max(dream.modified for dream in dreams),
        language=tr.language,
        prose_language=stories[0].prose_language,
        cover=cover,
        emblem=gallery.emblem(),
        vignette=gallery.cat("walking"),
        ornament=gallery.ornament(),
        endpaper=gallery.endpaper(),
        contents=contents,
        stories=stories,
        farewell=_farewell(source, gallery, tr),
        back=model.Back(gallery.threshold(), tuple(map(clean.line, _blurb(source, tr)))),
        invitation=tr("Draw what you see here."),
        colophon=_colophon(dreams, tr),
        typeface=tr("Set in Alegreya, a typeface by Juan Pablo del Peral."),
        files=files,
    )
    warnings = [warning for teller in tellers for warning in teller.warnings]
    if clean.replaced:
        names = character_names(clean.replaced)
        warnings.append(later("Control characters are shown as �: {names}.", names=names))
    return book, warnings


def _contents(stories: tuple[model.Story, ...], tr: Translator) -> model.Contents:
    """A volume's dreams by their covers, or in lines if there are too many for that."""
    if len(stories) > _MOST_COVERS_IN_THE_CONTENTS:
        lines = (
            model.ContentsLine(shortened(s.cover.title, _IN_A_LONG_LIST), s.key) for s in stories
        )
        return model.Contents(tr("Contents"), tuple(lines), (), ())
    stops = (
        model.Stop(s.cover.image, shortened(s.cover.title, UNDER_A_CARD), s.key) for s in stories
    )
    return model.Contents(tr("Contents"), (), tuple(stops), ())


def _blurb(source: Dream | Volume, tr: Translator) -> list[str]:
    if isinstance(source, Volume):
        return [tr("Night after night a cat comes, and a Door opens."), tr("Will you follow?")]
    lines = [tr("One night a cat comes, and a Door opens."), tr("Will you follow?")]
    if place := in_language(source.line("place_what").text, tr.language).strip().rstrip("."):
        place = shortened(place, _ON_THE_BACK)
        beyond = tr("Beyond it: {place}", place=place)
        lines.insert(1, beyond if place.endswith(tuple("!?…")) else f"{beyond}.")
    return lines


def _farewell(source: Dream | Volume, gallery: Gallery, tr: Translator) -> model.Farewell:
    if isinstance(source, Volume) or source.state is State.ENDED:
        text = tr("The cat curls up and closes its eyes. It will know the way next time, too.")
        return model.Farewell(gallery.cat("asleep"), tr("The End"), text)
    if source.state is State.WOKE:
        text = tr("Morning came before the last card was done. The cat knows how it ends.")
        return model.Farewell(gallery.cat("sitting"), tr("Good morning"), text)
    if source.words or source.pictures or source.game.challenges:
        text = tr("This dream is still being dreamt. The cat has only gone on ahead.")
        return model.Farewell(gallery.cat("walking"), tr("To be continued"), text)
    text = tr("Nothing is written yet. The cat is in no hurry.")
    return model.Farewell(gallery.cat("sitting"), tr("It is all still to come"), text)


def _colophon(dreams: Sequence[Dream], tr: Translator) -> tuple[str, ...]:
    date = wording.date_words(min(dream.created for dream in dreams), tr)
    several = len(dreams) > 1
    return (
        tr("The first of these dreams began on {date}.", date=date)
        if several
        else tr("This dream began on {date}.", date=date),
        tr("Made with an unofficial companion to the card game Koci sen (Cat’s Dream)."),
    )
