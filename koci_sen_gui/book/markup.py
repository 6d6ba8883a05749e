"""What the web page and the EPUB share: the templates, and rich text as escaped XHTML."""

from collections.abc import Callable
from functools import partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from koci_sen_gui.book.model import Book, Spans
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.text import pieces, tied_spaces
from koci_sen_gui.locations import RESOURCES
from koci_sen_gui.story.prose import Span

FACES = {
    "Alegreya-Regular.ttf": ("normal", "normal"),
    "Alegreya-Italic.ttf": ("normal", "italic"),
    "Alegreya-Bold.ttf": ("bold", "normal"),
    "Alegreya-BoldItalic.ttf": ("bold", "italic"),
}
# The standard library's table depends on the system's, which on Windows is often wrong.
_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpg": "image/jpeg",
    "ttf": "font/ttf",
    "txt": "text/plain",
    "css": "text/css",
    "xhtml": "application/xhtml+xml",
}
_TAGS = {"italic": "em", "bold": "strong", "underline": "u", "strike": "s"}
_TIED_SPACE = '<span class="tie"> </span>'


def media_type(file: str) -> str:
    return _MEDIA_TYPES[file.rpartition(".")[2]]


def font_file(name: str) -> bytes:
    return (RESOURCES / "fonts" / name).read_bytes()


def templates(
    book: Book, options: BookOptions, source: Callable[[str], str], link: Callable[[str], str]
) -> Environment:
    """`source` gives the address of a picture or a font, and `link` that of a chapter."""
    made = Environment(
        loader=FileSystemLoader(RESOURCES / "book"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(book=book, source=source, link=link, faces=FACES, options=options)
    made.filters["rich"] = partial(_rich, polish=book.has_polish)
    return made


def _rich(text: Spans | str, *, polish: bool) -> Markup:
    spans = (Span(text),) if isinstance(text, str) else text
    ties = tied_spaces("".join(span.text for span in spans)) if polish else ()
    out = []
    for span, parts in pieces(spans, dict.fromkeys(ties, _TIED_SPACE)):
        parts[::2] = (str(escape(kept)).replace("\n", "<br/>") for kept in parts[::2])
        markup = "".join(parts)
        for emphasis, tag in _TAGS.items():
            if getattr(span, emphasis):
                markup = f"<{tag}>{markup}</{tag}>"
        out.append(markup)
    return Markup("".join(out))
