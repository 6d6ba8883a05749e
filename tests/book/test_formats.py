"""What each format holds, and what happens when it cannot be made."""

import errno
import os
import re
import subprocess
from urllib.parse import unquote
from zipfile import ZipFile

import docx
import pytest
from lxml import etree

from koci_sen_gui.book.export import FORMATS, BookOptions, Volume, export
from koci_sen_gui.book.options import Detail
from koci_sen_gui.i18n import Refusal, Translator
from koci_sen_gui.story.chapters import Prompt, Result, chapters
from koci_sen_gui.story.prose import Paragraph, Span, Style, plain
from koci_sen_gui.story.setup import new_dream
from scripts.sample_book import sample_dream
from tests.book.reading import made, photo, program, squeezed, text_in, trees, written
from tests.dreams import advance, begun

PICTURES = {"p.jpg": photo(600, 400)}


def varied():
    dream = written("pl")
    dream.title, dream.author, dream.dedication = "Kot & <pies> 🐈", "Łucja", "Dla\nciebie"
    dream.prose["scene-1"] = (
        Paragraph((Span("Gruby", bold=True), Span(" i w "), Span("krzywy", italic=True))),
        *plain("Cytat", Style.QUOTE),
        *plain("Punkt", Style.BULLET),
        *plain("Raz\nDwa", Style.NUMBER),
        Paragraph(style=Style.BREAK),
        *plain("Znowu raz", Style.NUMBER),
        Paragraph((Span("Podpis"),), Style.PICTURE, "p.jpg"),
    )
    return dream


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(
    ("detail", "expected"),
    [(Detail.STORY, [1, 0, 0]), (Detail.TOLD, [1, 1, 0]), (Detail.EVERYTHING, [1, 1, 1])],
)
def test_the_detail_decides_what_goes_in(kind, detail, expected, tmp_path):
    dream = written()
    parts = next(c for c in chapters(dream, Translator("en")) if c.key == "scene-1").parts
    prompt, result = (next(p.text for p in parts if isinstance(p, t)) for t in (Prompt, Result))
    text = squeezed(text_in(made(dream, tmp_path, kind, detail=detail)))
    assert [squeezed(words) in text for words in ("Start of scene-1.", prompt, result)] == expected


@pytest.mark.parametrize("kind", FORMATS)
def test_prose_of_undone_scenes_is_kept(kind, tmp_path):
    play = advance(begun(3, length=5), write=lambda key: f"Words of {key}.")
    while play.can_undo:
        play.undo()
    text = text_in(made(play.dream, tmp_path, kind, detail=Detail.STORY))
    assert "closing" in play.dream.prose
    assert all(f"Words of {key}." in text for key in play.dream.prose)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("pictures", [{}, {"p.jpg": PICTURES["p.jpg"][:900]}], ids=["gone", "cut"])
def test_a_lost_picture_is_named_and_its_caption_stays(kind, pictures, tmp_path):
    dream, out = varied(), tmp_path / f"book.{kind}"
    dream.titles["scene-1"] = "Pierwszy"
    (warning,) = export(dream, pictures, out, BookOptions("pl"))
    assert "“Pierwszy” is missing or damaged" in Translator("en").say(warning)
    assert "Tu brakuje obrazka: Podpis" in text_in(out)


@pytest.mark.parametrize("kind", FORMATS)
def test_an_empty_dream_makes_a_book(kind, tmp_path):
    text = text_in(made(new_dream("pl", 1), tmp_path, kind))
    assert "Wszystko przed tobą" in text and "Postacie" not in text


@pytest.mark.parametrize("kind", FORMATS)
def test_a_failed_export_leaves_the_old_file_whole(kind, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    out = made(written(), tmp_path, kind)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        export(varied(), PICTURES, out, BookOptions("pl"))
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize(
    ("name", "options", "why"),
    [
        ("book.odt", {}, "must end in one of: .pdf"),
        ("book.epub", {"booklet": True}, "Only a PDF"),
        ("book.epub", {"print_shop": True}, "Only a PDF"),
        ("book.pdf", {"print_shop": True, "booklet": True}, "single pages"),
        ("book.pdf", {"paper": "a0"}, "a0 is not one of"),
    ],
)
def test_what_cannot_be_made_is_refused(name, options, why, tmp_path):
    with pytest.raises(Refusal, match=why):
        export(written(), {}, tmp_path / name, BookOptions("en", **options))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("several", [False, True], ids=["dream", "volume"])
def test_the_epub_passes_epubcheck(several, tmp_path):
    source = dream = varied()
    if several:
        source = Volume([dream, written(), new_dream("pl", 1)], dream.title, dream.author)
    out = tmp_path / "book.epub"
    export(source, PICTURES, out, BookOptions("pl", detail=Detail.EVERYTHING))
    with ZipFile(out) as epub:
        package = etree.fromstring(epub.read("book/package.opf"))
    assert package.findtext(".//{*}title") == "Kot & <pies> 🐈"
    assert package.findtext(".//{*}creator") == "Łucja"
    assert "alternativeText" in package.xpath("//*[@property='schema:accessibilityFeature']/text()")
    assert package.xpath("//*[@property='schema:accessModeSufficient']/text()") == ["textual"]
    command = [program("java", "epubcheck"), "-XX:TieredStopAtLevel=1", "-jar"]
    command += [program("epubcheck", "epubcheck"), out]
    checked = subprocess.run(command, capture_output=True, text=True, check=False)
    assert "0 fatals / 0 errors / 0 warnings" in checked.stdout, checked.stderr


def test_the_docx_is_built_of_styles(tmp_path):
    document = docx.Document(made(varied(), tmp_path, "docx", PICTURES))
    paragraphs = {paragraph.text: paragraph for paragraph in document.paragraphs}
    expected = {
        "Kot & <pies> 🐈": "Title",
        "Postacie": "Heading 1",
        "Drzwi": "Heading 1",
        "Cytat": "Quote",
        "Punkt": "List Bullet",
        "Raz": "List Number",
        "Podpis": "Caption",
    }
    assert {text: paragraphs[text].style.name for text in expected} == expected
    runs = paragraphs["Gruby i w krzywy"].runs
    assert [(run.bold, run.italic) for run in runs] == [(True, None), (None, None), (None, True)]
    assert not document.element.xpath("//w:r//w:sz | //w:r//w:rFonts")
    one, two, again = (paragraphs[t]._p.pPr.numPr.numId.val for t in ("Raz", "Dwa", "Znowu raz"))
    assert one == two != again
    links = set(document.element.xpath("//w:hyperlink/@w:anchor"))
    assert len(links) == 13 and links == set(document.element.xpath("//w:bookmarkStart/@w:name"))


def test_the_web_page_needs_no_other_file(tmp_path):
    out = made(varied(), tmp_path, "html", PICTURES)
    (tree,) = trees(out)
    assert list(tmp_path.iterdir()) == [out]
    sources = tree.xpath("//@src") + re.findall(r"url\((.*?)\)", tree.findtext(".//style"))
    assert {source.partition(";")[0] for source in sources} == {
        f"data:{kind}" for kind in ("image/svg+xml", "image/jpeg", "font/ttf")
    }
    assert set(tree.xpath("//@href")) == {f"#{key}" for key in tree.xpath("//@id")}
    assert tree.xpath("//span[@class='tie']") and not tree.xpath("//script")


def test_markdown_keeps_its_pictures_beside_it(tmp_path):
    out = tmp_path / "Sen #1 (nowy).md"
    dream = varied()
    dream.prose["closing"] = plain("#tag [[link]] ==mark== %%hidden%% $x$")
    export(dream, PICTURES, out, BookOptions("pl"))
    (tree,) = trees(out)
    shown = {tmp_path / unquote(source) for source in tree.xpath("//img/@src")}
    assert shown == set((tmp_path / "Sen 1 (nowy)-pictures").iterdir())
    assert PICTURES["p.jpg"] in {path.read_bytes() for path in shown}
    source = out.read_text("utf-8")
    assert "**Gruby** i w *krzywy*" in source
    assert r"\#tag \[\[link\]\] \=\=mark\=\= \%\%hidden\%\% \$x\$" in source


@pytest.mark.parametrize("language", ["en", "pl"])
def test_the_sample_dream_still_plays_out_as_it_is_written(language, tmp_path):
    dream, pictures = sample_dream(language)
    assert [challenge.won for challenge in dream.game.challenges] == [1, 1, 0, 1, 0]
    assert export(dream, pictures, tmp_path / "sample.pdf", BookOptions(language)) == []
