"""Pasted HTML as prose. Nothing that it names is ever opened or fetched."""

import re
from collections import Counter
from dataclasses import dataclass
from html.parser import HTMLParser
from typing import NamedTuple

from msgspec.structs import replace

from koci_sen_gui.story.prose import BULLET, Paragraph, Prose, Span, Style, joined

_BLOCKS = re.compile(
    "address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure"
    "|footer|form|h[1-6r]|header|hgroup|legend|li|main|menu|nav|[ou]l|p|pre|section|summary|t(able|r)"
)
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")
_UNSEEN = ("script", "style", "svg", "template", "title", "xml")
_ENDED_BY_THE_NEXT = ("dd", "dt", "li", "p", "td", "th", "tr")
_BUILT_IN = {
    **dict.fromkeys(("b", "strong", "th", "h1", "h2", "h3", "h4", "h5", "h6"), "font-weight:bold"),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), "font-style:italic"),
    **dict.fromkeys(("u", "ins"), "text-decoration:underline"),
    **dict.fromkeys(("s", "strike", "del"), "text-decoration:line-through"),
    **dict.fromkeys(_UNSEEN, "display:none"),
    "pre": "white-space:pre",
}
_BOLD = re.compile("bold|[6-9]00")
_KEPT_LINES = re.compile("pre($|-|serve($|-breaks| ))|break-spaces")
_SPACES = re.compile("[ \t\n]+")
# Word sends a list as paragraphs that begin with a marker and a run of no-break spaces.
_TYPED_MARKER = re.compile(r"\s*([·•§o]|\d+[.)]) ?\xa0{2,}\s*")
_AFTER_A_MARKER = Span(" ")
_BETWEEN_CELLS = Span(" – ")
_NUMBERED = re.compile(r"\d|\w[.)]")


@dataclass
class _List:
    numbered: bool
    under_a_number: bool
    items: int = 0


class _Setting(NamedTuple):
    """What the open elements make of the text inside them."""

    tag: str = ""
    block: bool = False
    look: Span = Span("")
    style: Style = Style.BODY
    listing: _List | None = None
    unseen: bool = False
    keeps_lines: bool = False
    link: bool = False
    cell: bool = False
    marker: bool = False


class Pasted(NamedTuple):
    prose: Prose
    """An embedded picture has its `data:` address in place of a file's name."""
    linked_pictures: int = 0
    """How many were left out, since only their addresses came."""


def read_markup(markup: str) -> Pasted:
    reader = _Reader()
    reader.feed(markup.replace("<![", "<!-["))  # Word's conditions, read as comments.
    reader.close()
    reader.end_paragraph()
    paragraphs = reader.paragraphs
    prose = tuple(paragraphs[:-1] if paragraphs[-1:] == [Paragraph()] else paragraphs)
    return Pasted(prose, reader.linked_pictures)


def _emphasised(look: Span, css: dict[str, str], *, link: bool) -> Span:
    lines = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    weight, slant = css.get("font-weight"), css.get("font-style")
    return Span(
        "",
        bool(_BOLD.match(weight)) if weight and weight != "inherit" else look.bold,
        slant != "normal" if slant and slant != "inherit" else look.italic,
        not link and (look.underline or "underline" in lines),
        look.strike or "line-through" in lines,
    )


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self.linked_pictures = 0
        self._open = [_Setting()]
        self._open_tags: Counter[str] = Counter()
        self._sheet: dict[str, str] = {}
        self._spans: list[Span] = []
        self._style = Style.BODY
        self._gap = Span("")
        """What is to stand before the next words, if any follow in this paragraph."""
        self._marker = ""
        self._word_level = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _ENDED_BY_THE_NEXT and self._open[-1].tag == tag:
            self.handle_endtag(tag)
        given = {name: value or "" for name, value in attrs}
        css = self._css(tag, given)
        setting = self._setting(tag, css)
        if not setting.unseen:
            self._begin(setting, given)
            if level := re.search(r"level(\d)", css.get("mso-list", "")):
                self._word_level = int(level[1])
        if not _VOID.fullmatch(tag):
            self._open.append(setting)
            self._open_tags[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._open_tags[tag]:
            closed = self._open.pop()
            self._open_tags[closed.tag] -= 1
            if closed.tag in ("td", "th"):
                self._end_cell()
            elif closed.block and not closed.unseen:
                self._end_block(closed)
            if closed.tag == tag:
                break

    def handle_data(self, data: str) -> None:
        setting = self._open[-1]
        if setting.tag == "style":
            for rule in data.replace("<!--", "").split("}"):
                selectors, _, declarations = rule.partition("{")
                for selector in map(str.strip, selectors.split(",")):
                    self._sheet[selector] = declarations
        elif setting.unseen:
            return
        elif setting.marker:
            self._marker += data.strip()
        elif setting.keeps_lines:
            self._write(data)
        else:
            text = _SPACES.sub(" ", data)
            if text.startswith(" "):
                self._set_apart(" ", setting.look)
            self._write(text.strip(" "))
            if text.endswith(" "):
                self._set_apart(" ", setting.look)

    def _css(self, tag: str, given: dict[str, str]) -> dict[str, str]:
        classes = (f"{of}.{name}" for name in given.get("class", "").split() for of in ("", tag))
        rules = (self._sheet.get(selector, "") for selector in classes)
        declared = ";".join((_BUILT_IN.get(tag, ""), *rules, given.get("style", ""))).lower()
        pairs = (one.partition(":") for one in declared.replace("!important", "").split(";"))
        return {name.strip(): value.strip() for name, _, value in pairs}

    def _setting(self, tag: str, css: dict[str, str]) -> _Setting:
        outer = self._open[-1]
        listing, style, link = outer.listing, outer.style, outer.link or tag == "a"
        if tag in ("ol", "ul"):
            listing = _List(
                tag == "ol", bool(listing and (listing.numbered or listing.under_a_number))
            )
            style = Style.NUMBER if listing.numbered or listing.under_a_number else Style.BULLET
        elif tag == "li" and not listing:
            style = Style.BULLET
        elif tag == "blockquote" and style is Style.BODY:
            style = Style.QUOTE
        spacing = css.get("white-space-collapse") or css.get("white-space")
        display = css.get("display", "")
        return _Setting(
            tag,
            display in ("block", "flex", "grid")
            or (bool(_BLOCKS.fullmatch(tag)) and (tag == "li" or "inline" not in display)),
            _emphasised(outer.look, css, link=link),
            style,
            listing,
            outer.unseen or display == "none",
            bool(_KEPT_LINES.match(spacing)) if spacing else outer.keeps_lines,
            link,
            tag in ("td", "th") or (outer.cell and tag not in ("table", "tr")),
            outer.marker or css.get("mso-list") == "ignore",
        )

    def _begin(self, setting: _Setting, given: dict[str, str]) -> None:
        if setting.tag == "br":
            self._write("\n")
        elif setting.tag == "hr":
            self._add(Paragraph(style=Style.BREAK))
        elif setting.tag == "img":
            if (source := given.get("src", "").strip()).startswith("data:image/"):
                self._add(Paragraph(style=Style.PICTURE, picture=source))
            elif re.fullmatch(r"\W+", given.get("alt", "").strip()):  # An emoji drawn as one.
                self._write(given["alt"])
            elif source and given.get("width") not in ("0", "1"):  # Not a counting pixel.
                self.linked_pictures += 1
        elif setting.tag in ("td", "th"):
            self._gap = _BETWEEN_CELLS if self._spans else Span("")
        elif setting.tag == "li":
            self._begin_item(setting.listing or _List(False, False))
        elif setting.block:
            self._end_block(setting)

    def _end_cell(self) -> None:
        """An empty one holds a line break or a no-break space, and needs no dash."""
        spans = self._spans
        while spans and (spans[-1] is _BETWEEN_CELLS or not spans[-1].text.strip()):
            spans.pop()

    def _begin_item(self, listing: _List) -> None:
        """Lists have one level, so an item's own list becomes its lines and the count goes on."""
        listing.items += 1
        if listing.under_a_number:
            self._set_apart("\n")
            self._write(f"{listing.items}." if listing.numbered else BULLET)
            self._gap = _AFTER_A_MARKER
        else:
            self.end_paragraph()

    def _end_block(self, block: _Setting) -> None:
        """A table's row, and a list's item, stay one paragraph."""
        around = self._open[-1].style
        if (block.cell or around in (Style.BULLET, Style.NUMBER)) and not self._word_level:
            self._set_apart("\n")
        else:
            self.end_paragraph()

    def _set_apart(self, gap: str, look: Span | None = None) -> None:
        after_words = self._spans and self._spans[-1].text[-1] not in (gap, "\n")
        if after_words and self._gap.text in ("", " ") and self._gap is not _AFTER_A_MARKER:
            self._gap = replace(look or Span(""), text=gap)

    def _write(self, text: str) -> None:
        if text:
            setting = self._open[-1]
            if not self._spans:
                self._style = setting.style
            if self._gap.text and text != "\n":
                self._spans.append(self._gap)
            self._spans.append(replace(setting.look, text=text))
            self._gap = Span("")

    def _add(self, paragraph: Paragraph) -> None:
        self.end_paragraph()
        self.paragraphs.append(paragraph)

    def end_paragraph(self) -> None:
        paragraph = Paragraph(joined(self._spans), self._style)
        marker, level, text = self._marker, self._word_level, paragraph.text
        self._spans, self._gap, self._marker, self._word_level = [], Span(""), "", 0
        last = self.paragraphs[-1] if self.paragraphs else Paragraph()
        if not text.strip():
            if text and last.text:  # An empty line, as between stanzas.
                self.paragraphs.append(Paragraph())
            return
        start = len(text) - len(text.lstrip("\n"))
        if not marker and (typed := _TYPED_MARKER.match(text)):
            marker, start = typed[1], typed.end()
        spans = paragraph.between(start, len(text.rstrip("\n")))
        numbered = _NUMBERED.search(marker)
        if marker and level > 1 and last.style is Style.NUMBER:
            line = Span(f"\n{marker if numbered else BULLET} ")
            self.paragraphs[-1] = replace(last, spans=joined((*last.spans, line, *spans)))
        elif marker:
            self.paragraphs.append(Paragraph(spans, Style.NUMBER if numbered else Style.BULLET))
        else:
            self.paragraphs.append(Paragraph(spans, paragraph.style))
