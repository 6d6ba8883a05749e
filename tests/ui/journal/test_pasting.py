from base64 import b64encode
from io import BytesIO

import pytest
from docx import Document
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from koci_sen_gui.cli import main
from koci_sen_gui.story.prose import Paragraph, Span, Style, plain, text_of
from koci_sen_gui.ui.journal.clipboard import from_clipboard, to_clipboard
from tests.dreams import at
from tests.ui.player import words_in

NESTED = "<ol><li>Wake<ul><li>slowly</li></ul></li><li>Stretch</li><li>Go</li></ol>"


def read(html):
    data = QMimeData()
    data.setHtml(html)
    return from_clipboard(data).prose


def lines(text, style=Style.BODY):
    return (Paragraph((Span(text),), style),)


def word_item(marker, text, level=1):
    return (
        f"<p class=MsoListParagraph style='mso-list:l0 level{level} lfo1'><![if !supportLists]>"
        f"<span><span style='mso-list:Ignore'>{marker}<span style='font:7.0pt \"Times\"'>"
        f"&nbsp;&nbsp;&nbsp; </span></span></span><![endif]>{text}<o:p></o:p></p>\r\n"
    )


@pytest.mark.parametrize(
    ("html", "prose"),
    [
        ("<section>One.</section><article>Two.</article>Three.", plain("One.\nTwo.\nThree.")),
        ('<x-a style="display:block">a</x-a><x-a>b</x-a>c', plain("a\nbc")),
        ("<p>\n  a\n  b <span> c</span> </p>\n<p>d<p>e", plain("a b c\nd\ne")),
        ('<span style="white-space-collapse: preserve;">a\r\nb</span>', lines("a\nb")),
        ("<pre>\na\n  b\n</pre>", lines("a\n  b")),
        ("<p>a <br>\nb<br></p>", lines("a\nb")),
        ("<div>a</div><div><br></div><div><br></div><div>b</div><br>", plain("a\n\nb")),
        ("<p>&nbsp;</p><p>a</p><p><o:p>&nbsp;</o:p></p><p>b</p>", plain("a\n\nb")),
        (
            "<blockquote><p>a</p><div>b</div></blockquote><p>c</p>",
            plain("a\nb", Style.QUOTE) + plain("c"),
        ),
        (
            "<table><tr><td>a</td> <td></td><td><p>b</p></td></tr><tr><td><td>c<td>d</table>e",
            plain("a – b\nc – d\ne"),
        ),
        ("<table><tr><td>a<br></td><td>&nbsp;</td><td>b</td><td><br></table>", plain("a – b")),
        (NESTED, lines("Wake\n• slowly", Style.NUMBER) + plain("Stretch\nGo", Style.NUMBER)),
        (
            "<ol><li><p>a</p></li><ol><li><p>b</p><li><p>c</p></ol><li><p>d</p><p>e</p></ol>",
            lines("a\n1. b\n2. c", Style.NUMBER) + lines("d\ne", Style.NUMBER),
        ),
        ("<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>", plain("a\nb\nc", Style.BULLET)),
        (word_item("-", "sól") + word_item("o", "mak", 2), plain("sól\nmak", Style.BULLET)),
        (
            word_item("1.", "a") + word_item("a)", "b", 2) + word_item("2.", "c"),
            lines("a\na) b", Style.NUMBER) + plain("c", Style.NUMBER),
        ),
        ("<p>–&nbsp;Tak – mówi.</p>", plain("–\xa0Tak – mówi.")),
        (
            "<head><title>t</title><style>span.s1 {font-style: italic}</style></head>"
            '<script>x</script><p>a <span class="s1">b</span><i style="display:none">c</i>',
            (Paragraph((Span("a "), Span("b", italic=True))),),
        ),
        (
            'a<img src="x.png" alt="🐈"><img src="y.png" alt="logo"><hr>b',
            (*plain("a🐈"), Paragraph(style=Style.BREAK), *plain("b")),
        ),
        ("<div>" * 3000 + "deep", plain("deep")),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_markup_as_programs_send_it(html, prose):
    assert read(html) == prose


TAGS = ("p", "ol", "ul", "li", "table", "tr", "td", "blockquote", "b", "pre", "br", "hr")
PIECES = [*(f"<{end}{tag}>" for tag in TAGS for end in ("", "/")), "<![x]>", " ", "ż", "y"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_tangle_of_tags_loses_a_letter(html):
    assert [c for c in text_of(read(html)) if c in "ży"] == [c for c in html if c in "ży"]


def test_numbers_go_on_after_an_inner_list_in_the_book_too(player, tmp_path):
    player.start(at("situation")).paste(html=NESTED)
    folder, book = player.restart().context.shelf.data_folder, tmp_path / "book.md"
    assert main(["export", player.dream.id, str(book), "--data-dir", str(folder)]) == 0
    items = [line.rstrip("\\ ") for line in book.read_text("utf-8").splitlines()]
    assert [i for i in items if i[:1].isdigit()] == ["1. Wake", "2. Stretch", "3. Go"]


def test_the_book_keeps_stanzas_apart(player, tmp_path):
    player.start(at("situation")).type("one\ntwo\n\nthree")
    folder, book = player.restart().context.shelf.data_folder, tmp_path / "book.docx"
    assert main(["export", player.dream.id, str(book), "--data-dir", str(folder)]) == 0
    printed = [paragraph.text.strip() for paragraph in Document(book).paragraphs]
    assert printed[printed.index("one") :][:4] == ["one", "two", "", "three"]


def test_an_embedded_picture_stays_between_its_paragraphs(player):
    Image.new("RGB", (8, 6), "red").save(file := BytesIO(), "PNG")
    source = f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
    player.start(at("situation")).paste(html=f'<p>Look:</p><p><img src="{source}"></p><p>So.</p>')
    before, picture, after = player.restart().prose("scene-1")
    kept = player.window.document.parcel().pictures[picture.picture]
    assert (before.text, Image.open(BytesIO(kept)).size, after.text) == ("Look:", (8, 6), "So.")


def test_a_damaged_embedded_picture_is_named_and_costs_no_words(player):
    player.start(at("situation"))
    with player.answering("Close") as said:
        player.paste(html='<p>a</p><img src="data:image/png;base64,AAAA"><p>b</p>')
    assert ("the pasted picture" in said[0], player.prose("scene-1")) == (True, plain("a\nb"))


@pytest.mark.parametrize(
    ("pictures", "said"),
    [
        ('<img src="map.png" alt="A map">', "1 picture came only as a link"),
        ('<img src="file:///clip_image001.png"><img src="b.jpg" alt=" ">', "2 pictures came"),
        ('<img src="count.gif" width="1" height="1"><img style="display:none" src="a.png">', ""),
    ],
)
def test_linked_pictures_are_left_out_with_a_notice(player, pictures, said):
    player.start(at("situation")).paste(html=f"<p>a</p>{pictures}<p>b</p>")
    shown = words_in(player.window.notice)
    assert (player.prose("scene-1"), said in shown, bool(shown)) == (
        plain("a\nb"),
        True,
        bool(said),
    )


@pytest.mark.parametrize(("text", "pasted"), [("a b", "a b"), ("", "• a b")])
def test_ctrl_shift_v_pastes_plain_text(player, text, pasted):
    player.start(at("situation")).paste(text=text, html="<ul><li>a <b>b</b></li></ul>")
    player.press("Ctrl+Z", "Ctrl+Shift+V")
    assert player.prose("scene-1") == plain(pasted)


def test_a_copied_list_keeps_its_markers(player):
    player.start(at("situation")).type("1. one\ntwo\n\n* three")
    player.press("Shift+Up", "Shift+Up", "Shift+Home", "Ctrl+C")
    assert QApplication.clipboard().text() == "1. one\n2. two\n• three"


def test_stanzas_stay_apart_typed_or_through_another_program(player):
    player.start(at("situation")).type("one\n\ntwo")
    poem = player.restart().prose("scene-1")
    copied = to_clipboard(poem)
    assert poem == read(copied.html()) == plain("one\n\ntwo")
