"""What is done to a PDF after typesetting: photos swapped in, and a print shop's boxes."""

import re
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from koci_sen_gui.book.options import Design
from koci_sen_gui.cli import main
from koci_sen_gui.storage import archive
from koci_sen_gui.storage.shelf import Parcel
from koci_sen_gui.story import picks
from koci_sen_gui.story.prose import Paragraph, Style, plain
from tests.book.reading import made, page_pictures, photo, poppler, tagged, written

MM = 72 / 25.4
GREEN = (0, 255, 0)


def encoded(mode, colour, kind):
    Image.new(mode, (900, 600), colour).save(out := BytesIO(), kind)
    return out.getvalue()


def with_photos(*names):
    dream = written()
    dream.prose["scene-1"] = tuple(Paragraph(style=Style.PICTURE, picture=name) for name in names)
    return dream


def pages_showing(pdf, colour):
    def shows(page):
        found = page.getcolors(1 << 20)
        return (
            sum(n for n, c in found if max(abs(a - b) for a, b in zip(c, colour, strict=True)) < 4)
            > 500
        )

    return [number for number, page in enumerate(page_pictures(pdf)) if shows(page)]


@pytest.mark.parametrize("form", [{}, {"booklet": True}, {"print_shop": True}], ids=str)
def test_every_kind_of_photo_takes_its_own_place(form, tmp_path):
    pictures = {
        "a.jpg": photo(900, 600, "#00ff00"),
        "b.jpg": encoded("L", 130, "JPEG"),
        "c.png": encoded("RGB", (255, 0, 255), "PNG"),
        "d.png": encoded("RGBA", (0, 255, 255, 128), "PNG"),
    }
    pdf = made(with_photos(*pictures), tmp_path, pictures=pictures, **form)
    for colour in (GREEN, (130, 130, 130), (255, 0, 255), (127, 255, 255)):
        assert len(pages_showing(pdf, colour)) == 1
    assert pdf.read_bytes().count(pictures["a.jpg"]) == 1


def test_a_photo_can_be_the_cover_and_a_scene_and_gives_way_to_an_outline(tmp_path):
    dream, pictures = written(), {"a.jpg": photo(900, 600, "#00ff00")}
    plain_outlines = page_pictures(made(dream, tmp_path, ink_saving=True))
    for slot in (picks.COVER, picks.scene_slot(dream, 1)):
        picks.pick(dream, slot, "a.jpg")
    assert pages_showing(made(dream, tmp_path, pictures=pictures), GREEN) == [0, 11]
    assert (
        page_pictures(made(dream, tmp_path, pictures=pictures, ink_saving=True)) == plain_outlines
    )


@pytest.mark.parametrize("form", [{}, {"print_shop": True}], ids=str)
def test_the_finished_file_is_still_pdf_ua(form, tmp_path):
    pdf = made(with_photos("a.jpg"), tmp_path, pictures={"a.jpg": photo(90, 60)}, **form)
    for file in tmp_path.iterdir():
        reader = PdfReader(file, strict=True)
        root = reader.root_object
        assert b"<pdfuaid:part>1</pdfuaid:part>" in root["/Metadata"].get_data()
        assert root["/MarkInfo"]["/Marked"] and root["/ViewerPreferences"]["/DisplayDocTitle"]
        figures = [tag for tag in tagged(file) if tag.get("/S") == "/Figure"]
        assert figures and all("/Alt" in tag for tag in figures)
    assert PdfReader(pdf).outline


@pytest.mark.parametrize(
    ("paper", "size", "spine", "design", "sentences"),
    [
        ("a5", (148, 210), 0, Design.PICTURE_BOOK, 1),
        ("a5", (148, 210), 8, Design.LARGE_TYPE, 4),
        ("a4", (210, 297), 3, Design.COLOURING, 1),
        ("letter", (215.9, 279.4), 12, Design.PICTURE_BOOK, 14),
    ],
)
def test_a_print_shop_gets_true_boxes_and_safe_text(
    paper, size, spine, design, sentences, tmp_path
):
    dream = written(sentences=sentences)
    dream.title, dream.author = "A rather long title " * 5, "Łucja"
    inside = made(dream, tmp_path, paper=paper, print_shop=True, spine=spine, design=design)
    cover = tmp_path / "Mój sen-cover.pdf"
    for pdf, (width, height) in ((inside, size), (cover, (2 * size[0] + spine, size[1]))):
        for page in PdfReader(pdf).pages:
            trim, bleed = ([edge / MM for edge in page[box]] for box in ("/TrimBox", "/BleedBox"))
            assert trim == pytest.approx([3, 3, width + 3, height + 3], abs=0.01)
            assert bleed == pytest.approx([0, 0, width + 6, height + 6], abs=0.01)
        for axis, extent in (("x", width), ("y", height)):
            edges = re.findall(rf'{axis}M(?:in|ax)="([-\d.]+)"', poppler(pdf, "-bbox"))
            assert all(8 <= float(edge) / MM <= extent - 2 for edge in edges)
        assert all(page.convert("L").getextrema()[0] < 240 for page in page_pictures(pdf))
    assert len(PdfReader(inside).pages) % 4 == 0 and len(PdfReader(cover).pages) == 1


def test_the_command_writes_both_files_with_pictures_out_to_the_bleed(tmp_path):
    dream = written()
    dream.dedication, dream.prose["cat"] = "For you", plain("Miau")
    (file := tmp_path / "dream.kocisen").write_bytes(archive.pack(Parcel(dream, {})))
    out, data = tmp_path / "OUT.pdf", ["--data-dir", str(tmp_path / "data")]
    assert main(["export", str(file), str(out), "--print-shop", "--paper", "a5", *data]) == 0
    assert "For you" in PdfReader(out).pages[2].extract_text()
    (cover,), pages = page_pictures(tmp_path / "OUT-cover.pdf"), page_pictures(out)
    right, bottom = cover.width - 2, cover.height - 2
    corners = [cover.getpixel((x, y)) for x in (0, right) for y in (0, bottom)]
    corners += [pages[4].getpixel((pages[4].width - 2, 0)), pages[5].getpixel((0, 0))]
    assert all(sum(colour) < 600 for colour in corners)
