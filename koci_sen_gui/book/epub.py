"""The book as EPUB 3, a document for each chapter."""

import time
import uuid
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from koci_sen_gui.book.markup import font_file, media_type, templates
from koci_sen_gui.book.model import Book, Edition
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.typeset import Part, book_job
from koci_sen_gui.i18n import Translator

_COVER_PPI = 170


def write(book: Book, options: BookOptions, name: str) -> Edition:
    tr = Translator(book.language)
    front = replace(options, paper="a5")
    with book_job(book, front, Part.FRONT) as job:
        cover = job.pngs(_COVER_PPI)[0]
    shown: dict[str, bytes] = {}

    def source(file: str) -> str:
        shown[file] = book.files.get(file) or font_file(file)
        return file

    made = templates(book, options, source, lambda key: f"{key}.xhtml")
    document = made.get_template("epub/document.xhtml")
    texts = {f"{key}.xhtml": document.render(page) for key, page in _pages(book)}
    spine = list(texts)
    texts["nav.xhtml"] = made.get_template("epub/nav.xhtml").render(title=book.cover.title)
    texts["book.css"] = made.get_template("book.css").render()
    files = {
        **{file: text.encode() for file, text in texts.items()},
        **shown,
        "Alegreya-OFL.txt": font_file("Alegreya-OFL.txt"),
        "cover.png": cover,
    }
    package = made.get_template("epub/package.opf").render(
        identifier=uuid.uuid5(uuid.NAMESPACE_URL, f"koci-sen:{book.id}:{book.language}").urn,
        modified=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(book.modified)),
        manifest={file: media_type(file) for file in files},
        spine=spine,
        summary=tr("The whole story is text, and every picture has a description."),
    )
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as epub:
        epub.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        epub.writestr("META-INF/container.xml", made.get_template("epub/container.xml").render())
        epub.writestr("book/package.opf", package)
        for file, data in files.items():
            epub.writestr(f"book/{file}", data, ZIP_STORED if file.endswith(".jpg") else None)
    return Edition(out.getvalue(), job.warnings)


def _pages(book: Book) -> Iterator[tuple[str, dict[str, object]]]:
    """Each document's key, and the part in parts.html that it shows."""

    def page(part: str, title: str, *given: object) -> dict[str, object]:
        return {"part": part, "title": title, "given": given}

    title = book.cover.title
    yield "cover", page("jacket", title)
    yield "title", page("title_page", title)
    yield "contents", page("contents", book.contents.title)
    for story in book.stories:
        if book.is_volume:
            yield story.key, page("opening", story.cover.title, story)
        for chapter in story.chapters:
            yield chapter.key, page("chapter", chapter.title, chapter, story)
        if story.cast:
            yield story.cast.key, page("cast", story.cast.title, story.cast)
    yield "farewell", page("farewell", book.farewell.title)
