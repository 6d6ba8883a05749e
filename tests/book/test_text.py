"""Whatever the player types comes out as typed, in every format."""

import re
import shutil
from random import Random

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from koci_sen_gui.book import fonts
from koci_sen_gui.book.export import FORMATS, BookOptions, export
from koci_sen_gui.book.options import Design
from koci_sen_gui.i18n import Translator
from koci_sen_gui.story.cast import rename
from koci_sen_gui.story.prose import Paragraph, Span, Style, joined, plain
from koci_sen_gui.story.setup import new_dream
from tests.book.reading import made, photo, poppler, squeezed, text_in, trees, words_of, written

TRICKY = [
    '#import "x.typ": * #panic() $x^2$ @ref <label> // not a comment /* nor this */ \\u{41}',
    "<script>alert(1)</script> <b>x</b> <smok> 1<2 &amp; &#65; ]]> <!-- c --> <?php ?>",
    "{{ 7*7 }} {% raw %} {# c #} {name} %s ${x}",
    "# *a* **b** _c_ `d` [e](f) ![g](h) ~~i~~ | j | \\ [[k]] ==l== %%m%% #tag ^id",
    "- not a list",
    "1. not a list",
    "> not a quotation",
    "===",
    "'straight' \"quotes\" -- and --- dashes... ~tilde",
    "Zażółć gęślą jaźń, Привет, Γειά, Բարեւ 🐈🐈 ♥♠♣♦",
    "Ż" + "abcdefghij" * 30,
]


def everywhere(text):
    """A dream with `text` in each kind of place, and what each place should show."""
    dream = written()
    said = [f"{text} {n}" for n in range(10)]
    dream.title, dream.author, dream.dedication, dream.titles["scene-1"], *_ = said
    rename(dream, "encounter", said[4])
    dream.notes["cat"] = said[5]
    styles = (Style.BODY, Style.QUOTE, Style.BULLET, Style.PICTURE)
    dream.prose["scene-2"] = tuple(
        Paragraph((Span(words),), style, "p.jpg" if style is Style.PICTURE else "")
        for words, style in zip(said[6:], styles, strict=True)
    )
    return dream, said


@pytest.mark.parametrize("kind", FORMATS)
def test_markup_stays_text_in_prose_titles_names_and_captions(kind, tmp_path):
    dream, said = everywhere(" ".join(TRICKY))
    dream.prose["scene-3"] = plain("\n".join(TRICKY))
    out = tmp_path / f"book.{kind}"
    assert (
        export(dream, {"p.jpg": photo(60, 40)}, out, BookOptions("en", "a4", private_notes=True))
        == []
    )
    if kind == "pdf":
        found = squeezed(poppler(out, "-raw", "-x", "0", "-y", "75", "-W", "600", "-H", "700"))
        assert PdfReader(out).metadata.title == dream.title
        said, lines = map(squeezed, said), map(squeezed, TRICKY)
    else:
        found, lines = text_in(out), TRICKY
    for text in (*said, *lines):
        assert text in found


@pytest.mark.parametrize(
    "word",
    ["W" * 300, "W" * 27, "W" * 25, "W" * 17, "w " * 150, "Wa-" * 100, "1-" * 150],
    ids=["300", "27", "25", "17", "tied", "compound", "digits"],
)
@pytest.mark.parametrize("design", [Design.PICTURE_BOOK, Design.LARGE_TYPE])
def test_a_long_word_stays_on_the_paper(word, design, tmp_path):
    dream, _ = everywhere(word)
    dream.language = "pl"
    boxes = poppler(
        made(dream, tmp_path, pictures={"p.jpg": photo(60, 40)}, private_notes=True, design=design),
        "-bbox",
    )
    edges = [float(x) for x in re.findall(r'xM(?:in|ax)="([-\d.]+)"', boxes)]
    assert min(edges) > 30 and max(edges) < 420 - 30


def test_the_cover_keeps_a_long_word_and_a_double_surname_whole(tmp_path):
    dream = written("pl")
    dream.title = "Konstantynopolitańczykowianeczka"
    dream.author = "Małgorzata Brzęczyszczykiewicz-Żółtowska"
    words = re.split(r"[\s-]+", poppler(made(dream, tmp_path), "-raw", "-l", "1").lower())
    assert {dream.title.lower(), "brzęczyszczykiewicz", "żółtowska"} <= set(words)


@pytest.mark.parametrize("filler", ["\n" * 60, " more" * 900], ids=["tall", "long"])
def test_nothing_falls_off_the_end_of_a_page(filler, tmp_path):
    dream, _ = everywhere(f"First{filler} Last")
    dream.line("cat_coat").text = {"en": f"First{filler} Last 10"}
    pdf = made(dream, tmp_path, pictures={"p.jpg": photo(60, 40)}, private_notes=True)
    seen = squeezed(poppler(pdf, "-raw", "-x", "0", "-y", "0", "-W", "420", "-H", "545"))
    assert [n for n in range(11) if f"Last{n}" not in seen] == []


@pytest.mark.parametrize("kind", FORMATS)
def test_control_characters_are_shown_and_named(kind, tmp_path):
    dream, _ = everywhere("a\x00b\x1bc\ud800d\uffffe\x0bf")
    out = tmp_path / f"book.{kind}"
    (warning,) = export(dream, {"p.jpg": photo(60, 40)}, out, BookOptions("en"))
    assert "U+0000, U+001B, U+D800, U+FFFF" in Translator("en").say(warning)
    assert "a�b�c�d�ef6" in squeezed(text_in(out))


def test_a_character_that_no_font_has_is_named(tmp_path):
    dream = written()
    dream.prose["scene-1"] = plain("kot \U0010fffd 🐈\u200d⬛ ❤\ufe0f שלום")
    (warning,) = export(dream, {}, tmp_path / "book.pdf", BookOptions("pl"))
    assert Translator("pl").say(warning).endswith("prostokąty: U+10FFFD.")


def test_a_system_font_is_borrowed_only_for_what_ours_lack(tmp_path, monkeypatch):
    ours, system = tmp_path / "ours", fonts.library(system=False)
    shutil.copytree(fonts.FOLDER, ours, ignore=shutil.ignore_patterns("DejaVu*"))
    libraries = {True: system, False: typst.Fonts(False, False, [str(ours)])}
    monkeypatch.setattr(fonts, "library", lambda system: libraries[system])
    monkeypatch.setattr(fonts, "FALLBACKS", ("Noto Emoji",))
    assert fonts.choose("kot 🐈").fonts is libraries[False]
    assert fonts.choose("kot שלום") == (system, ["Noto Emoji", "DejaVu Sans"], set())


def test_everyday_characters_really_are_in_the_book_face(monkeypatch):
    everyday = "".join(fonts.EVERYDAY.findall("".join(map(chr, range(32, 0x3000)))))
    monkeypatch.setattr(fonts, "EVERYDAY", re.compile("\n"))
    assert "ż" in everyday
    assert fonts.choose(everyday).missing == set()


_PIECES = [*"ab ż1.\n\t*_~`#>-+=|\\[]()<&;!$%^\"'„”\xa0", "  ", "w ", "&amp;", "1. ", "<u>", "---"]
_FLAG = st.sampled_from([False, False, True])
_SPANS = st.builds(Span, st.lists(st.sampled_from(_PIECES), max_size=6).map("".join), *[_FLAG] * 4)
_TAGS = {"strong": "bold", "em": "italic", "u": "underline", "s": "strike"}


def emphasised(element, active=frozenset()):
    """Each visible character with the emphasis that it is shown in."""
    own = active | {_TAGS[element.tag]} if element.tag in _TAGS else active
    shown = [(c, own) for c in element.text or ""]
    for child in element:
        shown += emphasised(child, own) + [(c, own) for c in child.tail or ""]
    return [pair for pair in shown if not pair[0].isspace()]


@pytest.mark.parametrize("kind", ["md", "html"])
@settings(max_examples=40)
@given(st.lists(_SPANS, min_size=1, max_size=4).map(joined), st.sampled_from(["body", "bullet"]))
def test_any_rich_text_reads_back_the_same(kind, tmp_path_factory, spans, style):
    paragraph, dream = Paragraph(spans, Style(style)), new_dream("pl", 1)
    if not paragraph.text.strip():
        return
    dream.prose["closing"] = (*plain("Before"), paragraph, *plain("After"))
    (tree,) = trees(made(dream, tmp_path_factory.getbasetemp(), kind))
    block = tree.xpath("//p[.='Before']")[0].getnext()
    assert block.getnext().text == "After"
    assert emphasised(block) == [
        (c, {name for name in _TAGS.values() if getattr(span, name)})
        for span in spans
        for c in span.text
        if not c.isspace()
    ]
    assert re.sub("\n+", "\n", paragraph.text) in re.sub("\n+", "\n", words_of(tree))


@pytest.mark.parametrize("kind", FORMATS)
def test_no_character_breaks_an_export(kind, tmp_path):
    dice = Random(5)
    codes = [*range(0x180), *range(0x2000, 0x2070), *dice.sample(range(0x110000), 150)]
    dice.shuffle(codes)
    dream = written()
    noise = "".join(map(chr, codes))
    dream.title = dream.author = dream.titles["scene-2"] = noise[:120]
    dream.prose["scene-1"] = (
        Paragraph((Span(noise),)),
        *plain("a" + "\u0301" * 5000 + "\nThe last word."),
    )
    dream.prose["scene-3"] = (Paragraph((Span("All four", True, True, True, True),)),)
    warnings = export(dream, {}, out := tmp_path / f"book.{kind}", BookOptions("en", "a5"))
    assert "The last word." in text_in(out)
    assert [w for w in map(Translator("en").say, warnings) if "accessible" in w] == []
