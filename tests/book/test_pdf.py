"""The printed book, read back by poppler and pypdf."""

import re

import pytest
from lxml import etree
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from koci_sen_gui.book.options import Design, Detail, local_paper
from koci_sen_gui.story.prose import Paragraph, Span, Style, plain, text_of
from koci_sen_gui.story.setup import new_dream
from tests.book.reading import (
    SENTENCES,
    made,
    page_pictures,
    page_texts,
    photo,
    poppler,
    squeezed,
    woken,
    written,
)
from tests.dreams import advance, begun

TEXT_BLOCK = ("-x", "0", "-y", "55", "-W", "420", "-H", "480")


def lines_by_page(pdf):
    """Each line's text, left edge and bottom, without the running head and the page number."""
    tree = etree.fromstring(poppler(pdf, "-bbox-layout").encode())
    return [
        sorted(
            (
                (" ".join(word.text for word in line), float(line.get("xMin")), bottom)
                for line in page.iter("{*}line")
                if 60 < (bottom := float(line.get("yMax"))) < 542
            ),
            key=lambda line: line[2],
        )
        for page in tree.iter("{*}page")
    ]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_sentence_can_be_copied_out_in_order(language, tmp_path):
    dream = written(language, 12)
    pdf = made(dream, tmp_path, detail=Detail.STORY)
    text, place = poppler(pdf, "-raw", *TEXT_BLOCK), 0
    for prose in dream.prose.values():
        place = squeezed(text).index(squeezed(text_of(prose)), place)
    assert re.search(r"[a-ząęó]-\n(?!known)[a-zż]", text), "no word is hyphenated"
    for copied in (text, "\n".join(page_texts(pdf))):
        assert not re.search("[\xad\xa0\u2060\u200b\ufb00-\ufb06]|\\w  \\w", copied)
    assert SENTENCES[language].strip() in " ".join(page_texts(pdf)[5].split())


@pytest.mark.parametrize("first", ["Biało-czarny kot", "Kot"], ids=["typed", "at a line's end"])
def test_hyphens_are_copied_alike_whichever_kind_comes_first(first, tmp_path):
    dream = written("pl", 12)
    dream.titles["scene-1"] = first
    dream.prose["closing"] = plain("Śpi kot szaro-bury.")
    text = poppler(made(dream, tmp_path, detail=Detail.STORY), "-raw")
    assert re.search(r"[a-ząęó]-\n[a-zż]", text) and "szaro-bury" in text
    assert not re.search("[\xad\xa0]", text)


@pytest.mark.parametrize("book_language", ["pl", "en"])
def test_no_polish_line_ends_in_a_one_letter_word(book_language, tmp_path):
    dream = written("pl", 30)
    dream.language = book_language
    across = (
        Span("Idzie kot w "),
        Span("butach ", bold=True),
        Span("i ", italic=True),
        Span("śpi. "),
    )
    dream.prose["scene-1"] = (Paragraph(across * 60),)
    lines = poppler(made(dream, tmp_path, detail=Detail.STORY), "-raw").splitlines()
    assert len(lines) > 300
    assert [line for line in lines if re.search(r" [aiouwz]$", line, re.IGNORECASE)] == []


def test_it_is_a_proper_pdf(tmp_path):
    dream = written("pl")
    dream.title, dream.author, dream.dedication = "Żółty sen", "Łucja", "Dla kota"
    dream.titles["scene-2"] = "Mój rozdział"
    reader = PdfReader(made(dream, tmp_path), strict=True)
    assert (reader.metadata.title, reader.metadata.author) == ("Żółty sen", "Łucja")
    assert reader.root_object["/Lang"] == "pl" and reader.root_object["/MarkInfo"]["/Marked"]
    for page in reader.pages:
        for font in page["/Resources"].get("/Font", {}).values():
            descriptor = font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            assert "/FontFile2" in descriptor
    texts = [page.extract_text() for page in reader.pages]
    marks = {
        m.title: reader.get_destination_page_number(m) for m in reader.outline if "/Title" in m
    }
    assert {"Spis treści", "Podróż", "Mój rozdział", "Postacie", "Koniec"} <= set(marks)
    assert all(title in texts[page] for title, page in marks.items())
    assert "Łucja" in texts[0] and "Żółty sen" in texts[2] and "Dla kota" in texts[4]
    assert re.search(rf"Mój rozdział\s+{marks['Mój rozdział'] + 1}\b", texts[5])


def test_pages_have_a_gutter_and_running_heads(tmp_path):
    dream = written(sentences=60)
    dream.title, dream.titles["scene-1"] = "Whole book", "First scene"
    pdf = made(dream, tmp_path)
    lefts = [min(line[1] for line in page) for page in lines_by_page(pdf)[6:12]]
    assert min(lefts[::2]) > max(lefts[1::2]) + 8
    heads = poppler(pdf, "-x", "0", "-y", "0", "-W", "420", "-H", "55").split("\f")
    assert {head.strip() for head in heads[1::2]} == {"", "Whole book"}
    assert "First scene" in {head.strip() for head in heads[::2]}


@pytest.mark.parametrize("design", [Design.PICTURE_BOOK, Design.LARGE_TYPE])
@pytest.mark.parametrize("last", ["", "Yes.", "Yes.\n\nNo.\nYes."])
@pytest.mark.parametrize("style", [Style.BODY, Style.QUOTE, Style.BULLET])
def test_no_page_holds_one_stray_line(style, last, design, tmp_path):
    dream = written(length=15, long_night=True)
    for number, key in enumerate(key for key in dream.prose if key.startswith("scene")):
        dream.prose[key] = ()
        if key.endswith("after"):  # Each chapter is about a line longer than the one before.
            dream.prose[key] = plain("The cat walks on. " * (18 + 3 * number // 2), style)
            dream.prose[key] += plain(last)
    pages = lines_by_page(made(dream, tmp_path, design=design))[5:-1]
    assert len(pages) > 24
    assert [page for page in pages if len(page) == 1] == []


@pytest.mark.parametrize("detail", [Detail.STORY, Detail.TOLD])
@pytest.mark.parametrize(
    ("make", "farewell"),
    [
        (lambda: written(length=15, long_night=True), "The End"),
        (lambda: written(until=lambda game: len(game.challenges) > 2), "To be continued"),
        (woken, "Good morning"),
        (lambda: begun().dream, "It is all still to come"),
        (lambda: advance(begun(3, length=5)).dream, "The End"),
        (lambda: new_dream("en", 1), "It is all still to come"),
    ],
    ids=["terse", "unfinished", "broken", "just begun", "wordless", "empty"],
)
def test_a_thin_dream_has_no_blank_page_and_ends_on_its_back(make, farewell, detail, tmp_path):
    pdf = made(make(), tmp_path, detail=detail)
    texts = page_texts(pdf)
    assert len(texts) % 2 == 0 and "Will you follow?" in texts[-1]
    assert farewell in texts[-2] + texts[-3]
    assert all(ImageChops.invert(page).getbbox() for page in page_pictures(pdf))


def test_large_type_is_large(tmp_path):
    def height(design):
        boxes = poppler(made(written(), tmp_path, design=design), "-bbox")
        top, bottom = re.search(r'yMin="(\S+)" xMax="\S+" yMax="(\S+)">Start<', boxes).groups()
        return float(bottom) - float(top)

    assert height(Design.LARGE_TYPE) > 1.3 * height(Design.PICTURE_BOOK)


def test_a_colouring_book_has_no_colour_and_room_to_draw_in_every_chapter(tmp_path):
    pdf = made(written(), tmp_path, design=Design.COLOURING)
    assert "".join(page_texts(pdf)).count("Draw what you see here.") == 12
    assert (
        max(page.convert("HSV").getchannel("S").getextrema()[1] for page in page_pictures(pdf)) < 9
    )


@pytest.mark.parametrize(
    ("paper", "points"), [("a5", (420, 595)), ("a4", (595, 842)), ("letter", (612, 792))]
)
def test_pages_have_their_true_size(paper, points, tmp_path):
    pages = PdfReader(made(written(), tmp_path, paper=paper)).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {points}


@pytest.mark.parametrize(
    ("locale", "paper"), [("pl_PL.UTF-8", "a4"), ("en_US.UTF-8", "letter"), ("en_GB", "a4")]
)
def test_paper_follows_the_locale(locale, paper, monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper


@pytest.mark.parametrize("size", [(4000, 3000), (1000, 5000)])
def test_a_picture_near_a_pages_end_is_whole_and_in_proportion(size, tmp_path):
    dream, pictures = written(), {"p.jpg": photo(*size, "#00ff00")}
    figure = Paragraph((Span("Its caption"),), Style.PICTURE, "p.jpg")
    dream.prose["encounter"] = (*plain("\n".join(["A line."] * 14)), figure)
    pdf = made(dream, tmp_path, pictures=pictures, detail=Detail.STORY)
    boxes = [
        ImageChops.subtract(page.getchannel("G"), page.getchannel("R"), offset=-200).getbbox()
        for page in page_pictures(pdf, 50)
    ]
    ((number, (left, top, right, bottom)),) = [pair for pair in enumerate(boxes) if pair[1]]
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.05)
    assert left > 25 and right < 291 - 25 and top > 35 and bottom < 413 - 35
    assert "Its caption" in page_texts(pdf)[number]


def test_a_sideways_photo_is_printed_upright(tmp_path):
    exif, dream = Image.Exif(), written()
    exif[0x0112] = 6
    dream.prose["scene-1"] = (Paragraph(style=Style.PICTURE, picture="p.jpg"),)
    pdf = made(dream, tmp_path, pictures={"p.jpg": photo(300, 100, exif=exif)})
    assert [i.image.size for page in PdfReader(pdf).pages for i in page.images] == [(100, 300)]


def test_saving_ink_saves_ink(tmp_path):
    def ink(**options):
        pages = page_pictures(made(woken(), tmp_path, **options))
        return sum(255 - ImageStat.Stat(page.convert("L")).mean[0] for page in pages)

    assert ink(ink_saving=True) < ink() / 3
