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
from koci_sen_gui.story.prose import Paragraph, Prose, Style, is_blank, joined
from koci_sen_gui.story.wording import field_name

_TITLE_IN_A_WARNING = 60


class Compositor:
    def __init__(self, dream: Dream, gallery: Gallery, detail: Detail, tr: Translator) -> None:
        self.clean = Cleaner()
        self.warnings: list[Message] = []
        self._dream, self._gallery, self._detail, self.tr = dream, gallery, detail, tr

    def blocks(self, chapter: journal.Chapter) -> list[model.Block]:
        made: list[model.Block] = []
        title = shortened(self.clean.line(chapter.title), _TITLE_IN_A_WARNING)
        for part in filter(self._wanted, chapter.parts):
            match part:
                case journal.Writing(key):
                    made += self._prose(journal.prose_at(self._dream, key), title)
                case journal.Narration(text) | journal.Prompt(text):
                    self._run_on(made, text)
                case journal.Note(_, goal) if self._detail is Detail.PROMPTS:
                    self._run_on(made, goal)
                case journal.Note(text):
                    made.append(model.Note(self.clean(text)))
                case journal.Result():
                    made.append(self._outcome(part))
        return made

    def _run_on(self, made: list[model.Block], text: str) -> None:
        before = made[-1].text if made and isinstance(made[-1], model.Prompt) else ""
        made[len(made) - bool(before) :] = [model.Prompt(f"{before} {self.clean(text)}".strip())]

    def _wanted(self, part: journal.Part) -> bool:
        if isinstance(part, journal.Writing) or self._detail is Detail.EVERYTHING:
            return True
        asks = isinstance(part, journal.Note) and bool(part.goal)
        is_prompt = asks or isinstance(part, journal.Narration | journal.Prompt)
        return self._detail is Detail.PROMPTS and is_prompt

    def _outcome(self, result: journal.Result) -> model.Outcome:
        pieces = [
            (self._gallery.card(card), field_name(field, self.tr))
            for field, card in zip(Kind, result.cards, strict=True)
        ]
        if result.die:
            pieces.append((self._gallery.die(result.die), self.tr("Die")))
        return model.Outcome(result.text, tuple(pieces))

    def _prose(self, prose: Prose, title: str) -> Iterator[model.Block]:
        if is_blank(prose):
            return
        kept = (p for p in prose if p.picture or p.style is Style.BREAK or p.text.strip())
        for style, run in groupby(kept, lambda p: Style.PICTURE if p.picture else p.style):
            if style is Style.QUOTE:
                yield model.Quote(tuple(map(self._spans, run)))
            elif style in (Style.BULLET, Style.NUMBER):
                yield model.Listing(tuple(map(self._spans, run)), style is Style.NUMBER)
            else:
                for paragraph in run:
                    yield from self._paragraph(paragraph, title)

    def _paragraph(self, paragraph: Paragraph, title: str) -> Iterator[model.Block]:
        spans = self._spans(paragraph)
        if paragraph.picture:
            if found := self._gallery.picture(paragraph.picture, self.clean.line(paragraph.text)):
                yield model.Figure(found[0], spans, found[1])
                return
            self.warnings.append(
                later("A picture in “{title}” is missing or damaged, and is left out.", title=title)
            )
            yield model.Note(self.tr("A picture is missing here."))
        elif paragraph.style is Style.BREAK:
            yield model.Break()
        if spans:
            yield model.Body(spans)

    def _spans(self, paragraph: Paragraph) -> model.Spans:
        spans = (replace(span, text=self.clean(span.text)) for span in paragraph.spans)
        return joined(spans) if paragraph.text.strip() else ()
