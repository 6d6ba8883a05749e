"""The book as a PDF: in pages, as a booklet, or as a print shop's two files."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import RectangleObject

from koci_sen_gui.book.booklet import impose
from koci_sen_gui.book.extraction import make_text_plain
from koci_sen_gui.book.model import Book, Edition
from koci_sen_gui.book.options import BLEED, POINTS_IN_A_MILLIMETRE, BookOptions, cover_name
from koci_sen_gui.book.photos import swap_in
from koci_sen_gui.book.typeset import Part, book_job


def write(book: Book, options: BookOptions, name: str) -> Edition:
    if not options.print_shop:
        return _edition(book, options, Part.WHOLE)
    jacket = _edition(book, options, Part.JACKET).data
    return _edition(book, options, Part.INSIDE)._replace(beside={cover_name(name): jacket})


def _edition(book: Book, options: BookOptions, part: Part) -> Edition:
    with book_job(book, options, part) as job:
        # Changes are appended, because rewriting a tagged PDF takes longer than typesetting it.
        writer = PdfWriter(BytesIO(job.pdf()), incremental=True)
    make_text_plain(writer)
    if options.print_shop:
        _mark_the_trim(writer)
    if options.booklet:
        writer = impose(_bytes_of(writer), options.sheet_size)
    swap_in(writer, book.files)
    return Edition(_bytes_of(writer), job.warnings)


def _mark_the_trim(writer: PdfWriter) -> None:
    bleed = BLEED * POINTS_IN_A_MILLIMETRE
    for page in writer.pages:
        sheet = page.mediabox
        page.bleedbox = sheet
        page.trimbox = RectangleObject((bleed, bleed, sheet.right - bleed, sheet.top - bleed))


def _bytes_of(writer: PdfWriter) -> bytes:
    out = BytesIO()
    writer.write(out)
    return out.getvalue()
