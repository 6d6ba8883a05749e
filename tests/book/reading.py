"""Making books, and reading each format back with a reader that is not ours."""

import os
import re
import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from lxml import etree, html
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

from koci_sen_gui.book.export import BookOptions, export
from koci_sen_gui.rules.moves import Choice
from koci_sen_gui.story.prose import plain
from tests.dreams import advance, begun

MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])
SENTENCES = {
    "en": "The extraordinarily unaccommodating official flew off with a well-known fiddle. ",
    "pl": "Najprawdopodobniej w lesie i w domu, a z kotem u boku, o zmierzchu żółkną liście. ",
}


def program(name, package):
    """Its path. Without it a test is skipped, except on CI, where that would hide the test."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/lib/cups/backend")
    if not found:
        stop = pytest.fail if sys.platform == "linux" and os.environ.get("CI") else pytest.skip
        stop(f"needs {name}, from the Debian package {package}")
    return found


def written(language="en", sentences=1, until=lambda game: False, **options):
    """A dream with that many sentences in each place, the first of them naming the place."""

    def write(key):
        body = SENTENCES[language] * min(sentences - 1, 5)
        return "\n".join([f"Start of {key}. {body}".strip(), *[body.strip()] * (sentences // 6)])

    return advance(begun(3, language, **{"length": 5, **options}), until, write).dream


def woken(language="en", sentences=1):
    play = advance(begun(3, language, length=10), lambda game: len(game.challenges) > 3)
    for key in ("scene-1", "scene-2.after", "closing"):
        play.dream.prose[key] = plain(SENTENCES[language] * sentences)
    play.move(Choice.WAKE_NOW)
    return play.dream


def photo(width, height, colour="teal", **saving):
    out = BytesIO()
    Image.new("RGB", (width, height), colour).save(out, "JPEG", **saving)
    return out.getvalue()


def made(dream, folder, kind="pdf", pictures=None, **options):
    out = folder / f"Mój sen.{kind}"
    export(dream, pictures or {}, out, BookOptions(dream.language, **{"paper": "a5", **options}))
    return out


def page_texts(pdf):
    return [page.extract_text() for page in PdfReader(pdf).pages]


def poppler(pdf, *flags):
    command = [program("pdftotext", "poppler-utils"), "-enc", "UTF-8", *flags, pdf, "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode()


def page_pictures(pdf, ppi=20):
    command = [program("pdftoppm", "poppler-utils"), "-r", str(ppi), "-png", pdf, pdf.parent / "p"]
    subprocess.run(command, check=True)
    files = sorted(pdf.parent.glob("p-*.png"))
    pictures = [Image.open(BytesIO(file.read_bytes())).convert("RGB") for file in files]
    for file in files:
        file.unlink()
    return pictures


def text_in(path):
    kind = path.suffix
    if kind == ".pdf":
        return "\n".join(page_texts(path))
    if kind == ".docx":
        return "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    return "\n".join(map(words_of, trees(path)))


def trees(path):
    if path.suffix == ".epub":
        with ZipFile(path) as epub:
            names = (name for name in epub.namelist() if name.endswith(".xhtml"))
            return [etree.fromstring(epub.read(name)) for name in names]
    source = path.read_text("utf-8")
    page = MARKDOWN.render(source) if path.suffix == ".md" else source
    return [html.document_fromstring(page, html.HTMLParser(huge_tree=True))]


def words_of(tree):
    for line_break in tree.iter("{*}br"):
        line_break.tail = "\n" + (line_break.tail or "").removeprefix("\n")
    return "".join(next(tree.iter("{*}body")).itertext())


def squeezed(text):
    """Without what line breaking adds and takes away."""
    return re.sub(r"[ \t\n\f-]", "", text)


def tagged(pdf):
    """Every element of a PDF's structure tree."""
    waiting = [PdfReader(pdf, strict=True).root_object["/StructTreeRoot"]]
    while waiting:
        node = waiting.pop().get_object()
        if isinstance(node, list):
            waiting += node
        elif isinstance(node, dict):
            yield node
            waiting += [node["/K"]] if "/K" in node else []
