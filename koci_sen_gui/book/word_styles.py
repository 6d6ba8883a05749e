"""The styles of the Word document. Its text carries no formatting but the player's emphasis."""

from typing import Any, NamedTuple

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH as Align
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

# A document is edited on other people's computers, so it uses a face that they have.
_FACE = "Georgia"
_INK, _FAINT, _ACCENT, _NARRATOR = "211B2C", "5A5170", "8A5C14", "3D3478"
_LOCALES = {"pl": "pl-PL", "en": "en-GB"}


class _Look(NamedTuple):
    size: float = 11
    colour: str = _INK
    align: Align = Align.LEFT
    before: float = 0
    after: float = 0
    indent: float | None = None
    italic: bool = False
    small_caps: bool = False
    keeps_next: bool = False


_CENTRE = Align.CENTER
_LOOKS = {
    "Normal": _Look(),
    "Body Text": _Look(after=6),
    "Narration": _Look(colour=_NARRATOR, after=6),
    "Room to Draw": _Look(colour=_FAINT, align=_CENTRE, before=12, italic=True),
    "Title": _Look(30, align=_CENTRE, before=12, after=6),
    "Subtitle": _Look(13, _ACCENT, _CENTRE, after=8, italic=True),
    "Author": _Look(14, _ACCENT, _CENTRE, before=12, small_caps=True),
    "Dedication": _Look(12, align=_CENTRE, before=150, italic=True),
    "Chapter Picture": _Look(align=_CENTRE, after=12, keeps_next=True),
    "Chapter Number": _Look(10, _ACCENT, _CENTRE, small_caps=True, keeps_next=True),
    "Heading 1": _Look(19, align=_CENTRE, after=12, keeps_next=True),
    "Heading 2": _Look(17, align=_CENTRE, after=12, keeps_next=True),
    "Contents Entry": _Look(9, align=_CENTRE, before=3, after=6),
    "Game Note": _Look(9.5, _FAINT, before=4, after=4, indent=14),
    "Quote": _Look(10.5, before=6, after=6, indent=24),
    "List Bullet": _Look(before=4, after=4),
    "List Number": _Look(before=4, after=4),
    "Picture": _Look(align=_CENTRE, before=10, after=6),
    "Captioned Picture": _Look(align=_CENTRE, before=10, after=4, keeps_next=True),
    "Caption": _Look(9.5, _FAINT, _CENTRE, after=10, italic=True),
    "Cast Name": _Look(before=10, keeps_next=True),
    "Colophon": _Look(8.5, _FAINT, _CENTRE, after=2),
    "Header": _Look(9, _FAINT, _CENTRE, small_caps=True),
    "Footer": _Look(9, _FAINT, _CENTRE),
}
_STORY = ("Body Text", "Narration", "Quote", "List Bullet", "List Number")


def element(tag: str, **attributes: str) -> Any:  # noqa: ANN401
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def dress(document: Document, language: str, *, large: bool) -> None:
    for name, look in _LOOKS.items():
        if name not in document.styles:
            added: Any = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            added.base_style, added.quick_style = document.styles["Normal"], True
        _apply(document.styles[name], look._replace(size=16) if large and name in _STORY else look)
    for name in ("Chapter Picture", "Room to Draw"):
        document.styles[name].paragraph_format.page_break_before = True
    for spoken in document.styles.element.xpath("w:docDefaults//w:lang"):
        spoken.set(qn("w:val"), _LOCALES[language])
    settings = document.settings.element
    settings.find(qn("w:defaultTabStop")).addnext(element("autoHyphenation"))
    settings.find(qn("w:zoom")).addnext(element("mirrorMargins"))


def _apply(style: Any, look: _Look) -> None:  # noqa: ANN401
    for stock in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs"):
        stock.getparent().remove(stock)
    font, paragraph = style.font, style.paragraph_format
    font.name, font.size, font.color.rgb = _FACE, Pt(look.size), RGBColor.from_string(look.colour)
    font.italic, font.small_caps = look.italic or None, look.small_caps or None
    paragraph.alignment, paragraph.line_spacing = look.align, 1.15
    paragraph.space_before, paragraph.space_after = Pt(look.before), Pt(look.after)
    paragraph.keep_with_next, paragraph.widow_control = look.keeps_next, True
    if look.indent:
        paragraph.left_indent = Pt(look.indent)
