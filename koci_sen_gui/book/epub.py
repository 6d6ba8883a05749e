"""The book as EPUB 3, a document for each chapter."""

import time
import uuid
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from koci_sen_gui.book.markup import FACES, font_file, media_type, templates
from koci_sen_gui.book.model import CAST_KEY, Book, Edition
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.typeset import book_job

_COVER_PPI = 170


def write(book: Book, options: BookOptions, name: str) -> Edition:
    cover_options = BookOptions(options.language, "a5", ink_saving=options.ink_saving)
    with book_job(book, cover_options, cover_only=True) as job:
        cover = job.pngs(_COVER_PPI)[0]
    made = templates(book, lambda file: file, lambda key: f"{key}.xhtml")
    chapters = {chapter.key: chapter for chapter in book.chapters}
    front = ["cover", *(["dedication"] if book.dedication else []), "contents"]
    spine = [*front, *chapters, *([CAST_KEY] if book.cast else []), "farewell"]
    document = made.get_template("epub/document.xhtml")
    texts = {f"{key}.xhtml": document.render(key=key, chapter=chapters.get(key)) for key in spine}
    texts["nav.xhtml"] = made.get_template("epub/nav.xhtml").render(chapter=None)
    texts["book.css"] = made.get_template("book.css").render()
    files = {
        **{file: text.encode() for file, text in texts.items()},
        **book.files,
        **{file: font_file(file) for file in (*FACES, "Alegreya-OFL.txt")},
        "cover.png": cover,
    }
    package = made.get_template("epub/package.opf").render(
        identifier=uuid.uuid5(uuid.NAMESPACE_URL, f"koci-sen:{book.id}:{book.language}").urn,
        modified=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(book.modified)),
        manifest={file: media_type(file) for file in files},
        spine=spine,
    )
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as epub:
        epub.writestr("mimetype", "application/epub+zip", ZIP_STORED)
        epub.writestr("META-INF/container.xml", made.get_template("epub/container.xml").render())
        epub.writestr("book/package.opf", package)
        for file, data in files.items():
            epub.writestr(f"book/{file}", data)
    return Edition(out.getvalue(), job.warnings)
