"""One dream as a story in a book: its chapters, its cast and its Journey."""

from collections.abc import Iterator

from koci_sen_gui.book import model
from koci_sen_gui.book.blocks import Compositor
from koci_sen_gui.book.gallery import Gallery
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.text import Cleaner, language_of
from koci_sen_gui.i18n import Translator
from koci_sen_gui.phrases import capitalised, shortened
from koci_sen_gui.story import chapters as journal
from koci_sen_gui.story import wording
from koci_sen_gui.story.cast import cast
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.prose import text_of
from koci_sen_gui.tables.pack import in_language

UNDER_A_CARD, _IN_A_LINE = 44, 60
"""The most characters of a title in the contents."""
_SET_UP = frozenset(Step)


class Teller:
    def __init__(
        self, dream: Dream, gallery: Gallery, options: BookOptions, clean: Cleaner
    ) -> None:
        self.dream, self.gallery, self._options, self._clean = dream, gallery, options, clean
        self.tr = Translator(options.language)
        self._compositor = Compositor(dream, gallery, options.detail, clean, self.tr)
        self._told = journal.chapters(dream, self.tr)
        self.warnings = self._compositor.warnings

    def story(self, prefix: str = "") -> model.Story:
        """`prefix` keeps its keys apart from those of a volume's other dreams."""
        dream, tr = self.dream, self.tr
        prose = "\n".join(map(text_of, dream.prose.values()))
        people = tuple(self._people()) if self._options.cast else ()
        return model.Story(
            f"{prefix}story",
            self._cover(),
            language_of(prose, Translator(dream.language).language),
            tuple(self._chapters(prefix)),
            model.Cast(f"{prefix}cast", tr("The cast"), people) if people else None,
        )

    def _cover(self) -> model.Cover:
        dream, clean, tr = self.dream, self._clean, self.tr
        return model.Cover(
            clean.title(wording.dream_title(dream, tr)) or tr("A dream without a title"),
            tr.plural("a dream in {n} card", "a dream in {n} cards", dream.options.length),
            clean.line(dream.author),
            clean(dream.dedication).strip(),
            self.gallery.cover(),
            self.gallery.night,
        )

    def _chapters(self, prefix: str) -> Iterator[model.Chapter]:
        """A step of set-up with nothing to tell is left out. A scene still has its picture."""
        for one in self._told:
            blocks = tuple(self._compositor.blocks(one))
            if blocks or one.key not in _SET_UP or one.key in self.dream.titles:
                title = self._clean.title(one.title) or one.kicker
                image, spot = self.gallery.chapter(one.key), self.gallery.spot(one.key)
                yield model.Chapter(prefix + one.key, one.kicker, title, image, blocks, spot)

    def _people(self) -> Iterator[model.Person]:
        clean, tr = self._clean, self.tr
        for member in cast(self.dream):
            detail = in_language(member.detail, tr.language)
            if detail and member.key == Step.ENCOUNTER:
                detail = tr("Wants: {what}", what=detail)
            elif tr.language in member.detail:
                detail = capitalised(detail)
            note = self.dream.notes.get(member.key, "") if self._options.private_notes else ""
            yield model.Person(
                self.gallery.portrait(member),
                clean.line(wording.member_title(member, tr)),
                wording.role_name(member.role, tr) if member.name else "",
                tuple(clean(line).strip() for line in (detail, note) if line.strip()),
            )

    def contents(self, story: model.Story) -> model.Contents:
        """Of a book that holds this story alone."""
        titles = {chapter.key: chapter.title for chapter in story.chapters}
        cards = {chapter.key: chapter.card for chapter in self._told}
        scenes = [journal.scene_key(number + 1) for number in range(self.dream.options.length)]
        stops = tuple(
            model.Stop(
                self.gallery.card(cards.get(key)),
                shortened(titles.get(key, ""), UNDER_A_CARD),
                key if key in titles else "",
            )
            for key in scenes
        )
        lines = [
            model.ContentsLine(shortened(title, _IN_A_LINE), key)
            for key, title in titles.items()
            if key not in scenes
        ]
        before = tuple(line for line in lines if line.key in _SET_UP)
        if story.cast:
            lines.append(model.ContentsLine(story.cast.title, story.cast.key))
        return model.Contents(self.tr("Contents"), before, stops, tuple(lines[len(before) :]))
