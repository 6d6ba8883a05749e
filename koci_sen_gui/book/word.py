"""The book as a Word document, for someone who wants to go on editing it."""

from datetime import UTC, datetime
from io import BytesIO
from typing import Any

import docx
from docx.shared import Mm
from docx.text.paragraph import Paragraph
from PIL import Image

from koci_sen_gui.book import model
from koci_sen_gui.book.options import BookOptions, Design
from koci_sen_gui.book.photos import is_photo
from koci_sen_gui.book.text import RUNNING_HEAD
from koci_sen_gui.book.typeset import rasterised
from koci_sen_gui.book.word_styles import dress, element
from koci_sen_gui.phrases import shortened
from koci_sen_gui.story.prose import Span

_LONGEST_PROPERTY = 255
_CARDS_IN_A_ROW = 5
_LEAVES_ROOM = 450
"""A chapter of fewer characters leaves room on its page for a small picture."""
_MILLIMETRES_IN_A_PIXEL = 25.4 / 110
_DRAWING_PIXELS_IN_A_MILLIMETRE = 9


def write(book: model.Book, options: BookOptions, name: str) -> model.Edition:
    manuscript = _Manuscript(book, options)
    manuscript.add_front()
    for story in book.stories:
        manuscript.add_story(story)
    manuscript.add_back()
    out = BytesIO()
    manuscript.document.save(out)
    return model.Edition(out.getvalue(), [])


class _Manuscript:
    def __init__(self, book: model.Book, options: BookOptions) -> None:
        width, height = options.page_size
        self.document = docx.Document()
        self._book, self._design = book, options.design
        self._rasters: dict[str, bytes] = {}
        self._width, self._height = width * 0.73, height * 0.8
        self._bookmarks = 0
        dress(self.document, book.prose_language, large=options.design is Design.LARGE_TYPE)
        # python-docx would search all styles, and the whole body, for every new paragraph.
        self._style_ids = {style.name: style.style_id for style in self.document.styles}
        self._end = self.document.add_paragraph(style="Colophon")
        self._set_up_pages(width, height)
        about = self.document.core_properties
        about.title = shortened(book.cover.title, _LONGEST_PROPERTY)
        about.author = about.last_modified_by = shortened(book.cover.author, _LONGEST_PROPERTY)
        about.language, about.comments = book.prose_language, ""
        about.created = about.modified = datetime.fromtimestamp(book.modified, UTC)

    def _set_up_pages(self, width: float, height: float) -> None:
        pages = self.document.sections[0]
        pages.page_width, pages.page_height = Mm(width), Mm(height)
        pages.left_margin, pages.right_margin = Mm(width * 0.15), Mm(width * 0.12)
        pages.top_margin = pages.bottom_margin = Mm(height * 0.1)
        pages.header_distance = pages.footer_distance = Mm(height * 0.05)
        pages.different_first_page_header_footer = True
        pages.header.paragraphs[0].text = shortened(self._book.cover.title, RUNNING_HEAD)
        footer = pages.footer.paragraphs[0]
        _wrap(footer.add_run("1")._r, element("fldSimple", instr="PAGE"))

    def add_front(self) -> None:
        book = self._book
        self._cover(book.cover)
        self._add("Heading 1", book.contents.title).paragraph_format.page_break_before = True
        for entry in book.contents.before:
            _link(self._add("Contents Entry"), entry.title, entry.key)
        if book.contents.stops:
            self._journey(book.contents.stops)
        for entry in book.contents.after:
            _link(self._add("Contents Entry"), entry.title, entry.key)

    def _cover(self, cover: model.Cover, key: str = "") -> None:
        """With a `key`, it opens one dream of a volume."""
        self._add("Author", cover.author).paragraph_format.page_break_before = bool(key) or None
        if key:
            self._heading(cover.title, key, 1)
        else:
            self._add("Title", cover.title)
        self._add("Subtitle", cover.subtitle)
        self._picture(self._add("Picture"), cover.image, self._height * 0.52 * cover.image.ratio)
        if cover.dedication:
            self._add("Dedication", cover.dedication).paragraph_format.page_break_before = True

    def _journey(self, stops: tuple[model.Stop, ...]) -> None:
        table = self.document.add_table(-(-len(stops) // _CARDS_IN_A_ROW), _CARDS_IN_A_ROW)
        self._end._p.addprevious(table._tbl)
        for number, stop in enumerate(stops):
            line = table.cell(*divmod(number, _CARDS_IN_A_ROW)).paragraphs[0]
            line.style = "Contents Entry"
            self._picture(line, stop.image, self._width / 7)
            if stop.key:
                line.add_run("\n")
                _link(line, stop.title, stop.key)

    def add_story(self, story: model.Story) -> None:
        level = 1 + self._book.is_volume
        if self._book.is_volume:
            self._cover(story.cover, story.key)
        for chapter in story.chapters:
            self._picture(self._add("Chapter Picture"), chapter.image, self._width)
            self._add("Chapter Number", chapter.kicker)
            self._heading(chapter.title, chapter.key, level)
            for block in chapter.blocks:
                self._block(block)
            if self._design is Design.COLOURING:
                self._add("Room to Draw", self._book.invitation)
            elif self._design is Design.PICTURE_BOOK and chapter.length < _LEAVES_ROOM:
                self._picture(self._add("Picture"), chapter.spot, 30 * chapter.spot.ratio)
        if story.cast:
            self._picture(self._add("Chapter Picture"), self._book.ornament, 28)
            self._heading(story.cast.title, story.cast.key, level)
        for person in story.cast.people if story.cast else ():
            name = self._add("Cast Name")
            self._picture(name, person.image, 16)
            role = Span(person.role and f" · {person.role}")
            _fill(name, (Span(" "), Span(person.name, bold=True), role))
            for line in person.lines:
                self._add("Game Note", line)

    def add_back(self) -> None:
        book = self._book
        self._picture(self._add("Chapter Picture"), book.farewell.image, 60)
        self._add("Heading 1", book.farewell.title)
        self._add("Caption", book.farewell.text)
        self._picture(self._add("Picture"), book.ornament, 22)
        self._end.add_run("\n".join(book.colophon))

    def _block(self, block: model.Block) -> None:
        match block:
            case model.Body(spans):
                self._add("Body Text", spans)
            case model.Quote(paragraphs):
                for spans in paragraphs:
                    self._add("Quote", spans)
            case model.Listing(paragraphs, numbered):
                style = "List Number" if numbered else "List Bullet"
                items = [self._add(style, spans) for spans in paragraphs]
                if numbered:
                    self._count_from_one(items)
            case model.Break():
                self._picture(self._add("Picture"), self._book.ornament, 24)
            case model.Figure(image, spans, pixels, share):
                sharp = max(pixels * _MILLIMETRES_IN_A_PIXEL, 15)
                width = share * min(self._width, sharp, self._height * 0.56 * image.ratio)
                self._picture(self._add("Captioned Picture" if spans else "Picture"), image, width)
                if spans:
                    self._add("Caption", spans)
            case model.Gap():
                self._add("Body Text")
            case model.Narration(spans):
                self._add("Narration", spans)
            case model.Note(text):
                self._add("Game Note", text)
            case model.Outcome(text, pieces):
                line = self._add("Game Note")
                for image, label in pieces:
                    line.add_run(f"{label}\xa0")
                    self._picture(line, image, 8)
                    line.add_run("  ")
                line.add_run(f"\n{text}")

    def _add(self, style: str, text: model.Spans | str = ()) -> Paragraph:
        paragraph = self._end.insert_paragraph_before()
        paragraph._p.style = self._style_ids[style]
        _fill(paragraph, (Span(text),) if isinstance(text, str) else text)
        return paragraph

    def _heading(self, title: str, key: str, level: int) -> None:
        self._bookmarks += 1
        number, run = str(self._bookmarks), self._add(f"Heading {level}", title).runs[0]._r
        run.addprevious(element("bookmarkStart", id=number, name=_bookmark(key)))
        run.addnext(element("bookmarkEnd", id=number))

    def _picture(self, paragraph: Paragraph, image: model.Image, width: float) -> None:
        data = BytesIO(self._raster(image, width))
        shape = paragraph.add_run().add_picture(data, Mm(width), Mm(width / image.ratio))
        shape._inline.docPr.set("descr", image.alt)
        shape._inline.attrib.update({"distL": "0", "distR": "0"})  # Or LibreOffice adds a gap.

    def _raster(self, image: model.Image, width: float) -> bytes:
        """Word has no way to show a drawing. One that fills its frame is far smaller as a JPEG."""
        data = self._book.files[image.file]
        if not is_photo(image.file) and image.file not in self._rasters:
            png = rasterised(data, round(max(width, 30) * _DRAWING_PIXELS_IN_A_MILLIMETRE))
            drawn, out = Image.open(BytesIO(png)), BytesIO()
            if drawn.getchannel("A").resize((8, 8)).point(lambda a: a < 250).getbbox() is None:
                drawn.convert("RGB").save(out, "JPEG", quality=90, subsampling=0)
            self._rasters[image.file] = out.getvalue() or png
        return self._rasters.get(image.file, data)

    def _count_from_one(self, items: list[Paragraph]) -> None:
        numbering = self.document.part.numbering_part.element
        stock = self.document.styles["List Number"].element.pPr.numPr.numId.val
        own = numbering.add_num(numbering.num_having_numId(stock).abstractNumId.val)
        own.add_lvlOverride(0).add_startOverride(1)
        for item in items:
            properties: Any = item._p.get_or_add_pPr()
            properties.get_or_add_numPr().get_or_add_numId().val = own.numId


def _fill(paragraph: Paragraph, spans: model.Spans) -> None:
    for span in spans:
        if span.text:
            font = paragraph.add_run(span.text).font
            for emphasis in ("bold", "italic", "underline", "strike"):
                if getattr(span, emphasis):
                    setattr(font, emphasis, True)


def _link(paragraph: Paragraph, text: str, key: str) -> None:
    _wrap(paragraph.add_run(text)._r, element("hyperlink", anchor=_bookmark(key)))


def _wrap(run: Any, wrapper: Any) -> None:  # noqa: ANN401
    run.addprevious(wrapper)
    wrapper.append(run)


def _bookmark(key: str) -> str:
    return key.replace("-", "_")
