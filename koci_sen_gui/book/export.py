"""Making a dream into a file."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from koci_sen_gui.book.compose import Volume, compose
from koci_sen_gui.book.model import Edition
from koci_sen_gui.book.options import PAPERS, BookOptions
from koci_sen_gui.files import write_atomically
from koci_sen_gui.i18n import Message, Refusal, later
from koci_sen_gui.story.dream import Dream

__all__ = ["FORMATS", "BookOptions", "Volume", "check_format", "export", "render", "save"]

# Each module has `write(book, options, name)`, and is imported when its format is asked for.
_WRITERS = {"pdf": "pdf", "epub": "epub", "docx": "word", "html": "web", "md": "markdown"}
FORMATS = tuple(_WRITERS)


def export(
    source: Dream | Volume, pictures: Mapping[str, bytes], out: Path, options: BookOptions
) -> list[Message]:
    """`out`'s extension picks the format. Returns warnings; raises `Refusal` or `OSError`."""
    edition = render(source, pictures, out.name, options)
    save(edition, out)
    return edition.warnings


def check_format(kind: str, name: str, formats: tuple[str, ...], options: BookOptions) -> None:
    """`kind` is the one that the file's name asks for. Raises `Refusal`."""
    if kind not in formats:
        endings = ", ".join(f".{known}" for known in formats)
        raise Refusal(later("“{name}” must end in one of: {endings}.", name=name, endings=endings))
    if options.booklet and kind != "pdf":
        raise Refusal(later("Only a PDF can be a booklet."))
    if options.print_shop and kind != "pdf":
        raise Refusal(later("Only a PDF can go to a print shop."))
    if options.print_shop and options.booklet:
        raise Refusal(later("A print shop needs single pages, not a booklet."))
    if options.paper and options.paper not in PAPERS:
        choices = ", ".join(PAPERS)
        raise Refusal(
            later("{value} is not one of: {choices}", value=options.paper, choices=choices)
        )


def render(
    source: Dream | Volume, pictures: Mapping[str, bytes], name: str, options: BookOptions
) -> Edition:
    """The slow half of `export`, for a file of that name. Nothing is saved yet."""
    stem, _, ending = name.rpartition(".")
    kind = ending.lower()
    check_format(kind, name, FORMATS, options)
    book, warnings = compose(source, pictures, options)
    writer = import_module(f"{__package__}.{_WRITERS[kind]}")
    edition: Edition = writer.write(book, options, stem)
    return edition._replace(warnings=warnings + edition.warnings)


def save(edition: Edition, out: Path) -> None:
    """The book goes last, and pictures beside it are named by content: an older one stays whole."""
    for name, data in edition.beside.items():
        (out.parent / name).parent.mkdir(exist_ok=True)
        write_atomically(out.parent / name, data)
    write_atomically(out, edition.data)
