"""The book as a PDF: in pages, as a booklet, or as a print shop's two files."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from pypdf import PdfReader, PdfWriter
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
        pdf = job.pdf()
    with _collector_paused():
        pdf = _finished(pdf, book, options)
    return Edition(impose(pdf, options.sheet_size) if options.booklet else pdf, job.warnings)


def _finished(pdf: bytes, book: Book, options: BookOptions) -> bytes:
    """An appended update leaves typst's tags as they are."""
    with PdfReader(BytesIO(pdf), strict=True) as reader:
        update, out = PdfWriter(reader, incremental=True), BytesIO()
        make_text_plain(update)
        swap_in(update, book.files)
        if options.print_shop:
            _mark_the_trim(update)
        update.write(out)
    return out.getvalue()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """pypdf keeps all that it reads, so looking for garbage meanwhile would only slow it."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _mark_the_trim(pdf: PdfWriter) -> None:
    bleed = BLEED * POINTS_IN_A_MILLIMETRE
    for page in pdf.pages:
        sheet = page.mediabox
        page.bleedbox = sheet
        page.trimbox = RectangleObject((bleed, bleed, sheet.right - bleed, sheet.top - bleed))
