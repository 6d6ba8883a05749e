"""The book as a PDF, in pages or as a booklet."""

from koci_sen_gui.book.booklet import impose
from koci_sen_gui.book.extraction import with_plain_text
from koci_sen_gui.book.model import Book, Edition
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.typeset import book_job


def write(book: Book, options: BookOptions, name: str) -> Edition:
    with book_job(book, options) as job:
        pdf = with_plain_text(job.pdf())
    return Edition(impose(pdf, options.sheet_size) if options.booklet else pdf, job.warnings)
