"""The book as one HTML file that needs nothing else: its pictures and fonts are inside it."""

from base64 import b64encode
from io import BytesIO

from koci_sen_gui.book.markup import font_file, media_type, templates
from koci_sen_gui.book.model import Book, Edition
from koci_sen_gui.book.options import BookOptions


def write(book: Book, options: BookOptions, name: str) -> Edition:
    def embedded(file: str) -> str:
        data = book.files.get(file) or font_file(file)
        return f"data:{media_type(file)};base64,{b64encode(data).decode()}"

    page = templates(book, options, embedded, lambda key: f"#{key}").get_template("page.html")
    out = BytesIO()
    out.writelines(piece.encode() for piece in page.generate())  # One photo at a time.
    return Edition(out.getvalue(), [])
