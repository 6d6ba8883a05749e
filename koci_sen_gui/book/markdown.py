"""The book as Markdown for Obsidian and other readers, with its pictures in a folder beside it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import quote

from koci_sen_gui.book import model
from koci_sen_gui.book.options import BookOptions
from koci_sen_gui.book.photos import is_photo
from koci_sen_gui.files import safe_name
from koci_sen_gui.story.prose import Span

# CommonMark's own marks, then Obsidian's: tags, maths, block ids, highlights and comments.
_MARK = re.compile(r"[\\`*_\[\]<>~|#$^]|&(?=#?\w+;|#?\w*$)|(?<==)=|=(?==)|(?<=%)%|%(?=%)")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))", re.MULTILINE)
_OUTER_SPACE = re.compile(r"^[^\S\n]+|(?<=\S)[^\S\n]+$", re.MULTILINE)
_PAGE_PIXELS = 720
_EMPHASIS = (("bold", "**", "strong"), ("italic", "*", "em"), ("strike", "~~", "s"))


def write(book: model.Book, options: BookOptions, name: str) -> model.Edition:
    page = _Page(book, _folder_for(name))
    text = "\n\n".join(filter(None, page.parts())) + "\n"
    return model.Edition(text.encode(), [], page.beside)


def _folder_for(name: str) -> str:
    """A link is read as UTF-8, so where files are named otherwise the folder keeps to ASCII."""
    name = re.sub(r"[#^\[\]%]", "", safe_name(name))
    if os.fsencode(name) != name.encode():
        bare = unicodedata.normalize("NFKD", name.translate(str.maketrans("Łł", "Ll")))
        name = safe_name(bare.encode("ascii", "ignore").decode())
    return f"{name}-pictures"


class _Page:
    def __init__(self, book: model.Book, folder: str) -> None:
        self.beside: dict[str, bytes] = {}
        self._book, self._folder = book, folder

    def parts(self) -> Iterator[str]:
        book = self._book
        yield from self._cover(book.cover, "#")
        yield f"## {book.contents.title}"
        yield " ".join(self._image(stop.image, 56) for stop in book.contents.stops)
        covers = [story.cover for story in book.stories]
        listed = covers if book.is_volume else book.stories[0].chapters
        yield "\n".join(f"- {_link(one.title)}" for one in listed)
        for story in book.stories:
            if book.is_volume:
                yield from self._cover(story.cover, "##")
            yield from self._story(story, "###" if book.is_volume else "##")
        yield f"## {book.farewell.title}"
        yield self._image(book.farewell.image, 160)
        yield _italic(book.farewell.text)
        yield "---"
        yield "  \n".join(book.colophon)

    def _cover(self, cover: model.Cover, level: str) -> Iterator[str]:
        yield f"{level} {_plain(cover.title)}"
        yield " · ".join(filter(None, (_plain(cover.author), _italic(cover.subtitle))))
        yield self._image(cover.image, 360)
        if cover.dedication:
            yield _quoted(_italic(cover.dedication))

    def _story(self, story: model.Story, level: str) -> Iterator[str]:
        for chapter in story.chapters:
            yield f"{level} {_plain(chapter.title)}"
            yield self._image(chapter.image, _PAGE_PIXELS)
            yield _italic(chapter.kicker)
            yield from map(self._block, chapter.blocks)
        if story.cast:
            yield f"{level} {story.cast.title}"
        for person in story.cast.people if story.cast else ():
            name = _spans((Span(person.name, bold=True), Span(person.role and f" · {person.role}")))
            lines = [f"{self._image(person.image, 64)} {name}", *map(_plain, person.lines)]
            yield "  \n".join(lines)

    def _block(self, block: model.Block) -> str:
        match block:
            case model.Body(spans):
                return _spans(spans)
            case model.Quote(paragraphs):
                return _quoted("\n\n".join(map(_spans, paragraphs)))
            case model.Listing(paragraphs, numbered):
                marks = (f"{n + 1}. " if numbered else "- " for n in range(len(paragraphs)))
                return "\n".join(
                    mark + _spans(spans).replace("\n", "\n" + " " * len(mark))
                    for mark, spans in zip(marks, paragraphs, strict=True)
                )
            case model.Break():
                return "* * *"
            case model.Figure(image, spans, pixels, share):
                width = round(share * min(pixels, _PAGE_PIXELS)) if share < 1 else 0
                return "\n\n".join(filter(None, (self._image(image, width), _spans(spans))))
            case model.Gap():
                return "&nbsp;"
            case model.Narration(spans):
                return _italic("".join(span.text for span in spans))
            case model.Note(text):
                return _quoted(_plain(text))
            case model.Outcome(text, pieces):
                cards = " ".join(f"{label} {self._image(image, 40)}" for image, label in pieces)
                return _quoted(f"{cards}\n\n{_plain(text)}")

    def _image(self, image: model.Image, width: int = 0) -> str:
        path, data = f"{self._folder}/{image.file}", self._book.files[image.file]
        alt = _plain(image.alt)
        if width and is_photo(image.file):
            alt += f"|{width}"  # Obsidian's way to give a width.
        elif width:  # A drawing carries its own size, so that every reader shows it small.
            path = path.replace(".svg", f"-{width}.svg")
            size = f'<svg width="{width}" height="{round(width / image.ratio)}" '
            data = data.replace(b"<svg ", size.encode(), 1)
        self.beside[path] = data
        return f"![{alt}]({quote(path)})"


def _link(title: str) -> str:
    """Obsidian finds a heading by its words, and cannot find one that holds markup."""
    text = _plain(title)
    return f"[{text}](#{quote(title, safe='')})" if text == title else text


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _italic(text: str) -> str:
    return _spans((Span(text, italic=True),))


def _plain(text: str) -> str:
    return _spans((Span(text),))


def _spans(spans: model.Spans) -> str:
    spans = tuple(span for span in spans if span.text)
    edges = [Span(" "), *spans, Span(" ")]
    text = "".join(map(_emphasised, edges, spans, edges[2:]))
    text = _OUTER_SPACE.sub(lambda found: "".join(f"&#{ord(c)};" for c in found[0]), text)
    text = _OPENS_A_BLOCK.sub(r"\1\\", text)
    # An empty line would end the paragraph.
    return (
        re.sub(r"(?<=[^\n])\n(?=[^\n])", "\x00", text).replace("\n", "<br>").replace("\x00", "  \n")
    )


def _emphasised(before: Span, span: Span, after: Span) -> str:
    text = _MARK.sub(r"\\\g<0>", span.text)
    # Stars work only where they hug a word and have room outside. Elsewhere HTML stands in.
    room = _bare(before) and _bare(after) and text == text.strip() and "\n" not in text
    opens = before.text[-1] == " " or (before.text[-1] in "(„“" and text[0].isalnum())
    closes = after.text[0] in " .,;:?)”…"
    stars = room and opens and closes and not (span.strike and (span.bold or span.italic))
    for name, mark, tag in _EMPHASIS:
        if getattr(span, name):
            text = f"{mark}{text}{mark}" if stars else f"<{tag}>{text}</{tag}>"
    # A tag alone on a line would open a block of raw HTML.
    text = text.replace(">\n", "><br>") if not _bare(span) and span.text[0] == "\n" else text
    return f"<u>{text.replace(chr(10), '<br>')}</u>" if span.underline else text


def _bare(span: Span) -> bool:
    return span == Span(span.text)
