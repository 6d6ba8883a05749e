"""Make the sample books in docs/sample/ from the model-written dream in scripts/sample_dream/.

python -m scripts.sample_book [FOLDER]
"""

import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageQt

from koci_sen_gui.art import PLAIN_PLACE, CatLook
from koci_sen_gui.book.export import BookOptions, export
from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.rules import Card
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.storage.pictures import prepare
from koci_sen_gui.story.chapters import scene_key
from koci_sen_gui.story.dream import Character, Dream, Line, Step
from koci_sen_gui.story.looks import cat_look
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import Paragraph, Span, Style, joined, plain
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from koci_sen_gui.ui.printing.pages import Pages
from scripts.sample_dream.picture import cherry_tree

HERE = Path(__file__).resolve().parent
_JOURNEY = "7H 5D 9S AC 4S"
_DECK = "9H 3C 2D  QH 4D 5C  2C 3S KC  8H 6S 3D  10H 7S 4C"
_LOOKS = {"cat_coat": "ginger", "cat_eyes": "green", "cat_mark": "scarf", "door_what": "wardrobe"}
_PICTURES = {"place_what": PLAIN_PLACE, "encounter_who": "wonder/figures/encounter_who/raftsman"}
_CAST = {"ally": "wonder/figures/ally/grandad-smoke", "antagonist": "wonder/figures/antagonist/ebb"}
_NOON_IN_DECEMBER = 1_796_904_000
_MARKS = {"> ": Style.QUOTE, "- ": Style.BULLET, "! ": Style.PICTURE}
_PAGE_PIXELS, _LEFT_PAGE = 620, 11


def sample_dream(language: str) -> tuple[Dream, dict[str, bytes]]:
    """The dream, played by the real rules with a stacked deck, and its pictures."""
    written, dream = _written(language), _played(language)
    dream.title, dream.dedication = written["title"], written["dedication"]
    dream.looks = _LOOKS | _PICTURES
    for table, text in written["lines"].items():
        dream.line(table).text = {language: text}
    for key in dream.characters:
        role = key.rpartition(".")[2]
        name, detail = written["cast"][role]
        dream.characters[key] = Character({language: name}, {language: detail}, "", _CAST[role])
    dream.closings = {key: Line(key, {language: written["closing"]}) for key in dream.closings}
    picture, data = prepare(cherry_tree(CatLook(*cat_look(dream))), "cherry tree")
    for key, text in written["prose"].items():
        dream.prose[key] = tuple(_paragraph(line, picture) for line in text.splitlines())
    return dream, {picture: data}


def light_dream(language: str) -> Dream:
    """The same cards with a rolled set-up, and one sentence a scene."""
    dream = _played(language)
    for number, sentence in enumerate(_written(language)["light"], 1):
        dream.prose[scene_key(number)] = plain(sentence)
    return dream


def _written(language: str) -> dict[str, Any]:
    return tomllib.loads((HERE / "sample_dream" / f"{language}.toml").read_text("utf-8"))


def _played(language: str) -> Dream:
    dream = new_dream(language, seed=1)
    dream.with_tale = False  # The prose answers these very scenes.
    dream.id, dream.created, dream.modified = "sample", _NOON_IN_DECEMBER, _NOON_IN_DECEMBER
    play = Play(dream, builtin_pack, set())
    choose_pack(dream, play.roller, FIRST_PACK)
    go_to(dream, Step.TABLE)
    stack(dream, _JOURNEY, _DECK)
    while not dream.game.end:
        play.move(*suggestion(dream.game))
    return dream


def stack(dream: Dream, journey_codes: str, top_codes: str) -> None:
    assert dream.deal
    journey, top = (tuple(map(Card.parse, codes.split())) for codes in (journey_codes, top_codes))
    rest = (card for card in dream.deal.journey + dream.deal.deck if card not in journey + top)
    dream.deal = replace(dream.deal, journey=journey, deck=(*top, *rest))


def _paragraph(line: str, picture: str) -> Paragraph:
    if line == "* * *":
        return Paragraph(style=Style.BREAK)
    style = _MARKS.get(line[:2], Style.BODY)
    runs = (line if style is Style.BODY else line[2:]).split("*")
    spans = joined(Span(run, italic=bool(number % 2)) for number, run in enumerate(runs))
    return (
        Paragraph(spans, style, picture, 75) if style is Style.PICTURE else Paragraph(spans, style)
    )


def _save_spread(pdf: Path, out: Path) -> None:
    """The cover, and the book lying open at its first scenes."""
    pages = Pages(pdf.read_bytes())
    size = (pages.size * _PAGE_PIXELS / pages.size.width()).toSize()
    width, height, gap = size.width(), size.height(), 28
    table = Image.new("RGB", (3 * width + 3 * gap, height + 2 * gap), "#d9d2e6")
    fold = 2 * gap + 2 * width
    for number, x in ((0, gap), (_LEFT_PAGE, fold - width), (_LEFT_PAGE + 1, fold)):
        table.paste(ImageQt.fromqimage(pages.picture(number, size)), (x, gap))
    pen = ImageDraw.Draw(table, "RGBA")
    for step in range(-18, 19):
        shade = (40, 30, 60, round(60 * (1 - abs(step) / 19) ** 3))
        pen.line((fold + step, gap, fold + step, gap + height - 1), shade)
    table.save(out, optimize=True)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        books = {"sample": sample_dream(language), "light": (light_dream(language), {})}
        for name, (dream, pictures) in books.items():
            pdf = folder / f"{name}-{language}.pdf"
            if warnings := export(dream, pictures, pdf, BookOptions(language, "a5")):
                sys.exit(f"{pdf}: {warnings}")
        _save_spread(folder / f"light-{language}.pdf", folder / f"spread-{language}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else HERE.parent / "docs" / "sample")
