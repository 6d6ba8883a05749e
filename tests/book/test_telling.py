"""What a book tells and shows, however little was written."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

import docx
import pytest
from pypdf import PdfReader

from koci_sen_gui.book.export import FORMATS, BookOptions, Volume, export
from koci_sen_gui.book.options import Detail
from koci_sen_gui.i18n import Translator
from koci_sen_gui.storage import archive
from koci_sen_gui.story.chapters import Narration, Prompt, chapters
from koci_sen_gui.story.descriptions import described
from koci_sen_gui.story.edits.keeping import SetLanguage
from koci_sen_gui.story.pictures import Pictures
from koci_sen_gui.story.prose import Paragraph, Span, Style, plain
from koci_sen_gui.tables.pack import Scene
from tests.book.reading import (
    made,
    page_pictures,
    photo,
    poppler,
    squeezed,
    tagged,
    text_in,
    trees,
    written,
)
from tests.dreams import advance, begun

FIRST_RELEASE = Path(__file__).parents[1] / "samples" / "dream-1.kocisen"


def descriptions(path):
    if path.suffix == ".pdf":
        return [str(tag["/Alt"]) for tag in tagged(path) if "/Alt" in tag]
    if path.suffix == ".docx":
        return [one.get("descr") for one in docx.Document(path).element.xpath("//wp:docPr")]
    return [image.get("alt") for tree in trees(path) for image in tree.iter("{*}img")]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("language", ["en", "pl"])
def test_one_sentence_makes_a_told_and_pictured_book(language, kind, tmp_path):
    dream, tr = advance(begun(3, language, length=5, tale=True)).dream, Translator(language)
    dream.prose["scene-2"] = plain("Miau.")
    out = made(dream, tmp_path, kind)
    text = (
        poppler(out, "-raw", "-x", "0", "-y", "55", "-W", "420", "-H", "487")
        if kind == "pdf"
        else text_in(out)
    )
    text, shown, told = squeezed(text), descriptions(out), chapters(dream, tr)
    for chapter in told:
        assert squeezed(chapter.title) in text
        assert described(dream, Pictures(dream).chapter(chapter.key), tr) in shown
        assert all(squeezed(p.text) in text for p in chapter.parts if isinstance(p, Narration))
    questions = [(c.key, p.text) for c in told for p in c.parts if isinstance(p, Prompt)]
    answered = next(question for question in questions if question[0] == "scene-2")
    assert [question for question in questions if squeezed(question[1]) in text] == [answered]
    assert squeezed(answered[1]) + "Miau." in text
    assert all(shown)


@pytest.mark.parametrize("kind", FORMATS)
def test_notes_are_private_and_the_cast_can_be_left_out(kind, tmp_path):
    dream = written()
    dream.notes["cat"] = "Secret"

    def found(**options):
        text = text_in(made(dream, tmp_path, kind, **options))
        return "The cast" in text, "Secret" in text

    assert found() == (True, False)
    assert found(private_notes=True) == (True, True)
    assert found(cast=False, private_notes=True) == (False, False)


@pytest.mark.parametrize("style", [Style.BODY, Style.QUOTE])
@pytest.mark.parametrize("kind", FORMATS)
def test_an_empty_line_between_stanzas_stays(kind, style, tmp_path):
    dream = written()
    dream.prose["door"] = plain("\nAlfa\nBravo\n\n\nCharlie\nDelta\n", style)
    out = made(dream, tmp_path, kind)
    if kind == "pdf":
        rows = (row.split("\t") for row in poppler(out, "-tsv").splitlines())
        top = {row[-1]: float(row[7]) for row in rows if row[-1].istitle()}
        assert top["Charlie"] - top["Bravo"] > 1.4 * (top["Bravo"] - top["Alfa"])
        return
    if kind == "docx":
        lines = [paragraph.text for paragraph in docx.Document(out).paragraphs]
    else:
        lines = ["".join(p.itertext()).strip() for tree in trees(out) for p in tree.iter("{*}p")]
    start = lines.index("Alfa")
    assert lines[start - 1] and lines[start : start + 5] == [
        "Alfa",
        "Bravo",
        "",
        "Charlie",
        "Delta",
    ]


@pytest.mark.parametrize("kind", FORMATS)
def test_a_volume_has_one_contents_and_every_dream_in_order(kind, tmp_path):
    dreams = [written(), written("pl"), archive.unpack(FIRST_RELEASE, "old").dream]
    for dream, name in zip(dreams, ("Alfa", "Bravo", "Charlie"), strict=True):
        dream.title, dream.prose["door"] = f"Title {name}", plain(f"Words of {name}.")
    out = tmp_path / f"year.{kind}"
    export(Volume(dreams), {}, out, BookOptions("en", "a5"))
    text = text_in(out)
    assert "A year of dreams" in text and text.count("The End") == text.count("Contents") < 3
    assert text.index("of Alfa.") < text.index("of Bravo.") < text.index("of Charlie.")
    if kind == "pdf":
        reader = PdfReader(out)
        marks = {
            m.title: reader.get_destination_page_number(m) for m in reader.outline if "/Title" in m
        }
        assert list(marks) == ["Contents", *(dream.title for dream in dreams), "The End"]
        assert f"TitleBravo{marks['Title Bravo'] + 1}" in squeezed(reader.pages[4].extract_text())


def test_fifty_dreams_are_listed_on_one_page(tmp_path):
    dreams = [begun(seed).dream for seed in range(50)]
    for number, dream in enumerate(dreams):
        dream.title, dream.lines = f"The long night number {number}.", {}
    out = tmp_path / "year.pdf"
    export(Volume(dreams), {}, out, BookOptions("en", "a5", detail=Detail.STORY, cast=False))
    contents = PdfReader(out).pages[4].extract_text()
    assert all(dream.title in contents for dream in dreams)


def test_a_finished_dream_keeps_the_language_that_it_was_played_in():
    over, going = advance(begun(3, "pl", length=5)), begun(3, "pl")
    for play in (over, going):
        SetLanguage("en").apply(play)
    assert (over.dream.language, going.dream.language) == ("pl", "en")


def test_markdown_finds_its_pictures_where_file_names_are_not_utf_8(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsencode", lambda name: str(name).encode("iso8859-2"))
    export(written(), {}, out := tmp_path / "Łódź.md", BookOptions("pl"))
    monkeypatch.undo()
    links = {unquote(source) for source in trees(out)[0].xpath("//img/@src")}
    assert links == {f"Lodz-pictures/{p.name}" for p in (tmp_path / "Lodz-pictures").iterdir()}


@pytest.mark.parametrize("kind", FORMATS)
def test_a_picture_has_the_size_that_it_was_given(kind, tmp_path):
    def width(size):
        dream = written()
        dream.prose["door"] = (Paragraph((Span("Mine"),), Style.PICTURE, "p.jpg", size),)
        out = made(dream, tmp_path, kind, {"p.jpg": photo(1500, 500, "#00ff00")})
        if kind == "pdf":
            rows = (
                page.crop((0, y, page.width, y + 1))
                for page in page_pictures(out)
                for y in range(page.height)
            )
            return max(
                n for row in rows for n, colour in row.getcolors() if colour[1] - colour[0] > 240
            )
        if kind == "docx":
            return int(
                docx.Document(out).element.xpath("//*[wp:docPr/@descr='Mine']/wp:extent/@cx")[0]
            )
        (image,) = (i for tree in trees(out) for i in tree.iter("{*}img") if "Mine" in i.get("alt"))
        if kind == "md":
            return int(image.get("alt").partition("|")[2] or 720)
        return int(re.search(r"max-width: (\d+)", image.get("style"))[1])

    assert width(50) / width(100) == pytest.approx(0.5, abs=0.03)


def test_a_scene_without_words_still_has_its_outcome_told(tmp_path):
    dream = advance(begun(3, length=10)).dream
    for told in dream.tellings.values():
        told.scene = Scene(kind=told.scene.kind, difficulty=told.scene.difficulty)
    dream.characters.clear()
    text, wins = text_in(made(dream, tmp_path, "md")), [c.won for c in dream.game.challenges]
    assert text.count("you manage it") == wins.count(True) > 0
    assert text.count("does not go your way") == wins.count(False) > 0
