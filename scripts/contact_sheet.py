"""Draw pictures on contact sheets, to be looked over."""

import argparse
import math
import os
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from koci_sen_gui import art
from koci_sen_gui.art.outlines import outlined_svg
from koci_sen_gui.art.palette import GOLD, NIGHT, PAPER
from koci_sen_gui.rules import DECK, JOKERS, Card, Suit

Sheet = tuple[str, list[str], int, int, tuple[str, ...]]
"""Its name, pictures, picture width, columns and backgrounds."""

GAP = 10
LETTERS = {"en": "AJQK", "pl": "AWDK"}


def face(card: Card, language: str = "en", **options: bool) -> str:
    letters = dict(zip((1, 11, 12, 13), LETTERS[language], strict=True))
    return art.card_svg(card, letters.get(card.rank, str(card.rank)), **options)


def sheets() -> Iterator[Sheet]:
    both = (NIGHT, PAPER)
    cards = [*DECK, *JOKERS]
    court = sorted((card for card in DECK if card.is_face), key=lambda card: card.rank)
    yield "deck", [*map(face, cards), art.back_svg()], 110, 13, (NIGHT,)
    yield "court", [*map(face, [*court, *JOKERS]), art.back_svg()], 300, 5, (NIGHT,)
    small = [face(card, "pl", four_colour=True, small=True) for card in cards]
    yield "small", [*small, art.back_svg(small=True)], 40, 26, both

    plain = [art.CatLook(coat, eyes) for coat, eyes in zip(art.COATS, cycle(art.EYES))]
    marked = [
        art.CatLook(look.coat, look.eyes, mark) for look, mark in zip(plain, art.MARKS, strict=True)
    ]
    for name, looks, width, columns in (("coats", plain, 130, 12), ("marks", marked, 200, 9)):
        cats = [art.cat_svg(look, pose) for pose in art.POSES for look in looks]
        yield name, cats, width, columns, both
    moods = [art.cat_svg(look, mood=mood) for mood in art.MOODS for look in marked]
    yield "moods", moods, 120, 12, both
    yield "doors", [art.door_svg(door) for door in art.DOORS], 220, 6, both
    tokens = [
        *map(art.portrait_svg, marked),
        art.dreamer_svg(),
        *map(art.die_svg, range(1, 7)),
        *(art.suit_svg(suit, GOLD) for suit in Suit),
        art.icon_svg(),
        art.ornament_svg(GOLD),
    ]
    yield "tokens", tokens, 100, 14, both


def composed_sheets(folder: str, outlined: bool) -> Iterator[Sheet]:
    """A pack's folder of pictures as they stand in a dream, twelve to a sheet."""
    names = art.drawings_in(folder)
    places = cycle(art.drawings_in(f"{folder.partition('/')[0]}/places") or [art.PLAIN_PLACE])
    for number, start in enumerate(range(0, len(names), 12), 1):
        batch = names[start : start + 12]
        pictures = [art.picture_svg(staged(name, next(places))) for name in batch]
        if outlined:
            pictures = [outlined_svg(svg, framed=True) for svg in pictures]
        print(f"{number}:", *(name.rpartition("/")[2] for name in batch))
        yield f"{folder.replace('/', '-')}-{number}", pictures, 640, 3, ("white",)


def staged(name: str, place: str) -> art.Composition:
    cat = art.Cat(art.CatLook())
    match name.split("/")[1]:
        case "places":
            return art.Composition(name, None, cat)
        case "figures":
            return art.Composition(place, None, cat, (art.Figure(name, name, "encounter"),))
    return art.Composition(place, name, cat)


def draw(pictures: list[str], width: int, columns: int, backgrounds: tuple[str, ...]) -> QImage:
    renderers = [QSvgRenderer(svg.encode()) for svg in pictures]
    heights = [width * r.viewBoxF().height() / r.viewBoxF().width() for r in renderers]
    row_height = math.ceil(max(heights)) + GAP
    band = math.ceil(len(pictures) / columns) * row_height + GAP
    image = QImage(
        columns * (width + GAP) + GAP, band * len(backgrounds), QImage.Format.Format_RGB32
    )
    with QPainter(image) as painter:
        for number, background in enumerate(backgrounds):
            painter.setClipping(False)
            painter.fillRect(0, number * band, image.width(), band, QColor(background))
            for index, (renderer, height) in enumerate(zip(renderers, heights, strict=True)):
                row, column = divmod(index, columns)
                x, y = GAP + column * (width + GAP), GAP + number * band + row * row_height
                painter.setClipRect(QRectF(x, y, width, height))
                renderer.render(painter, QRectF(x, y, width, height))
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path)
    parser.add_argument("folder", nargs="?", help="such as wonder/scenes; else the deck and cats")
    parser.add_argument("--outlined", action="store_true", help="draw the folder for colouring")
    arguments = parser.parse_args()
    out_dir, folder = arguments.out_dir, arguments.folder
    if folder and not art.drawings_in(folder):
        parser.error(f"there are no pictures in {folder}")
    out_dir.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    chosen = composed_sheets(folder, arguments.outlined) if folder else sheets()
    for name, pictures, width, columns, backgrounds in chosen:
        path = out_dir / f"{name}.png"
        if not draw(pictures, width, columns, backgrounds).save(str(path)):
            parser.error(f"cannot write {path}")
        print(path)


if __name__ == "__main__":
    main()
