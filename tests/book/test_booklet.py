"""A booklet, folded as a reader would fold it."""

import pytest
from pypdf import PdfReader

from koci_sen_gui.book.booklet import sides
from tests.book.reading import made, poppler, written


def folded(printed):
    """Right halves of fronts and left halves of backs lead in to the middle; the rest lead out."""
    sheets = list(zip(printed[::2], printed[1::2], strict=True))
    inwards = [page for front, back in sheets for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    return inwards + outwards


@pytest.mark.parametrize("pages", [4, 8, 12, 20])
def test_the_sides_fold_into_order(pages):
    assert folded(sides(pages)) == list(range(pages))


def test_the_printed_sheets_fold_into_the_book(tmp_path):
    def texts(pdf, left=0):
        area = ("-x", str(left), "-y", "0", "-W", "421", "-H", "600")
        return ["".join(page.split()) for page in poppler(pdf, "-raw", *area).split("\f")[:-1]]

    dream = written("pl", 7)
    book = [page for page in texts(made(dream, tmp_path)) if page]
    pdf = made(dream, tmp_path, booklet=True)
    read = [page for page in folded(list(zip(texts(pdf), texts(pdf, 421), strict=True))) if page]
    assert len(book) > 8
    # A half sheet is half a millimetre wider than A5, so a line may break elsewhere.
    assert [page[-2:] for page in read[2:-1]] == [page[-2:] for page in book[2:-1]]
    assert (read[0], read[-1]) == (book[0], book[-1])


@pytest.mark.parametrize(
    ("paper", "points"), [("a5", (842, 595)), ("a4", (842, 595)), ("letter", (792, 612))]
)
def test_a_booklet_fits_an_ordinary_printer(paper, points, tmp_path):
    dream = written()
    dream.title = "Folded"
    reader = PdfReader(made(dream, tmp_path, paper=paper, booklet=True))
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in reader.pages} == {points}
    assert reader.metadata.title == "Folded"
    assert (reader.pdf_header, reader.root_object["/Lang"]) == ("%PDF-1.7", "en")
    assert reader.viewer_preferences.duplex == "/DuplexFlipShortEdge"
