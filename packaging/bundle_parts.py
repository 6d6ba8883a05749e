"""Make the pictures and licence notices that go into a bundle. Runs inside `.venv`."""

import os
import shutil
from importlib.metadata import distribution
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from checkout import BUILD
from koci_sen_gui import art
from koci_sen_gui.art.light import night_colour
from koci_sen_gui.ui.help.notices import installed_notices, library_notice
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def _draw_welcome(file: Path) -> None:
    """The side panel of the installer's first and last pages, at twice its size."""
    panel = QImage(328, 628, QImage.Format.Format_RGB32)
    panel.fill(QColor(night_colour(None)))
    place, cat = "wonder/places/teacup-isles", art.Cat(art.CatLook())
    cover = art.book_cover_svg(art.Composition(place, None, cat, light=art.Light()))
    with QPainter(panel) as painter:
        painter.drawPixmap(0, 163, svg_pixmap(cover, 328, 465, 1))
    panel.save(str(file))


def main() -> None:
    icons, installer, licences = BUILD / "icons", BUILD / "installer", BUILD / "licences"
    for folder in (icons, installer, licences):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication([])
    (icons / "scalable.svg").write_text(art.icon_svg(), "utf-8")
    for size in ICON_SIZES:
        svg_pixmap(art.icon_svg(), size, size, 1).save(str(icons / f"{size}x{size}.png"))
    Image.open(icons / "256x256.png").save(installer / "koci-sen.ico")
    _draw_welcome(installer / "welcome.bmp")
    app.shutdown()

    # PyInstaller's loader is a part of every bundle.
    notices = installed_notices() | {"PyInstaller": library_notice(distribution("pyinstaller"))}
    for title, text in notices.items():
        (licences / f"{title.replace(' ', '_')}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
