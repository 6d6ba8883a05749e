"""One chapter of the journal as the book's blocks, in as much detail as was asked for."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from koci_sen_gui.book import model
from koci_sen_gui.book.gallery import Gallery
from koci_sen_gui.book.options import Detail
from koci_sen_gui.book.text import Cleaner
from koci_sen_gui.i18n import Message, Translator, later
from koci_sen_gui.phrases import shortened
from koci_sen_gui.rules import Kind
from koci_sen_gui.story import chapters as journal
from koci_sen_gui.story.dream import Dream
from koci_sen_gui.story.prose import FULL_SIZE, Paragraph, Prose, Span, Style, is_blank, joined
from koci_sen_gui.story.wording import field_name

_RUN_ON = (journal.Note, journal.Prompt)
_LISTS = (Style.BULLET, Style.NUMBER)
_TITLE_IN_A_WARNING = 60


class Compositor:
    def __init__(
        self, dream: Dream, gallery: Gallery, detail: Detail, clean: Cleaner, tr: Translator
    ) -> None:
        self.warnings: list[Message] = []
        self._dream, self._gallery, self._detail = dream, gallery, detail
        self.clean, self.tr = clean, tr

    def blocks(self, chapter: journal.Chapter) -> list[model.Block]:
        made: list[model.Block] = []
        title = shortened(self.clean.line(chapter.title), _TITLE_IN_A_WARNING)
        runs_on = False
        for place, part in enumerate(chapter.parts):
            if isinstance(part, journal.Writing):
                made += self._prose(journal.prose_at(self._dream, part.key), title)
                runs_on = False
            elif told := self._told(part, chapter.parts[place:]):
                # A goal or a question ends the paragraph that leads up to it.
                last = made[-1] if runs_on and isinstance(part, _RUN_ON) else None
                if isinstance(last, model.Narration):
                    made[-1] = _continued(last, told)
                else:
                    made.append(model.Narration((told,)))
                runs_on = True
            elif self._detail is Detail.EVERYTHING and isinstance(part, journal.Result):
                made.append(self._outcome(part))
            elif self._detail is Detail.EVERYTHING and isinstance(part, journal.Note):
                made.append(model.Note(self.clean(part.text)))
        return made

    def _told(self, part: journal.Part, onwards: tuple[journal.Part, ...]) -> Span | None:
        """What the part adds to the story."""
        if self._detail is Detail.STORY:
            return None
        everything = self._detail is Detail.EVERYTHING
        match part:
            case journal.Narration(text):
                return Span(self.clean(text))
            case journal.Note(_, goal) if goal and not everything:
                return Span(self.clean(goal))
            case journal.Prompt(text) if everything or self._answered(onwards):
                return Span(self.clean(text), italic=True)
            case journal.Result(won=won) if not everything and not _narrates(onwards):
                return Span(self._plain_outcome(won))
        return None

    def _plain_outcome(self, won: bool) -> str:
        """For a scene that has no words for it, such as one from the rulebook."""
        if won:
            return self.tr("It is not easy, but you manage it, and the cat leads you on.")
        return self.tr("This time it does not go your way. The cat waits, and then leads you on.")

    def _answered(self, parts: tuple[journal.Part, ...]) -> bool:
        key = next((part.key for part in parts if isinstance(part, journal.Writing)), "")
        return not is_blank(journal.prose_at(self._dream, key))

    def _outcome(self, result: journal.Result) -> model.Outcome:
        pieces = [
            (self._gallery.card(card), field_name(field, self.tr))
            for field, card in zip(Kind, result.cards, strict=True)
        ]
        if result.die:
            pieces.append((self._gallery.die(result.die), self.tr("Die")))
        return model.Outcome(result.text, tuple(pieces))

    def _prose(self, prose: Prose, title: str) -> Iterator[model.Block]:
        for style, run in groupby(_with_gaps(prose), _style_of):
            if style is None:
                yield model.Gap()
            elif style is Style.QUOTE:
                yield model.Quote(tuple(map(self._spans, run)))
            elif style in _LISTS:
                yield model.Listing(tuple(map(self._spans, run)), style is Style.NUMBER)
            else:
                for paragraph in run:
                    yield from self._paragraph(paragraph, title)

    def _paragraph(self, paragraph: Paragraph, title: str) -> Iterator[model.Block]:
        spans = self._spans(paragraph)
        if paragraph.picture:
            caption = self.clean.line(paragraph.text)
            if found := self._gallery.picture(paragraph.picture, caption):
                yield model.Figure(found[0], spans, found[1], paragraph.size / FULL_SIZE)
                return
            self.warnings.append(
                later("A picture in “{title}” is missing or damaged, and is left out.", title=title)
            )
            yield model.Note(
                self.tr("A picture is missing here: {caption}", caption=caption)
                if caption
                else self.tr("A picture is missing here.")
            )
            return
        if paragraph.style is Style.BREAK:
            yield model.Break()
        if spans:
            yield model.Body(spans)

    def _spans(self, paragraph: Paragraph) -> model.Spans:
        spans = (replace(span, text=self.clean(span.text)) for span in paragraph.spans)
        return joined(spans) if paragraph.text.strip() else ()


def _continued(narration: model.Narration, more: Span) -> model.Narration:
    """The question stays last, next to its answer."""
    spans = sorted((*narration.spans, more), key=lambda span: span.italic)
    spaced = (replace(span, text=f"{span.text.strip()} ") for span in spans[:-1])
    return model.Narration(joined((*spaced, spans[-1])))


def _narrates(parts: tuple[journal.Part, ...]) -> bool:
    return any(isinstance(part, journal.Narration) for part in parts)


def _style_of(paragraph: Paragraph) -> Style | None:
    """None for an empty line."""
    if paragraph.picture:
        return Style.PICTURE
    lost = paragraph.style is Style.PICTURE and not paragraph.text.strip()
    return None if paragraph.is_empty_line or lost else paragraph.style


def _with_gaps(prose: Prose) -> Iterator[Paragraph]:
    """Empty lines count only between two texts. All else has room around it already."""
    texts, before, empty = (Style.BODY, Style.QUOTE), None, False
    for paragraph in () if is_blank(prose) else prose:
        style = _style_of(paragraph)
        if style and empty and before in texts and style in texts:
            yield Paragraph()
        if style:
            yield paragraph
        before, empty = style or before, not style
