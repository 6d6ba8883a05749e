"""Make the icons and licence notices that go into a bundle. Runs inside `.venv`."""

import os
import shutil
from importlib.metadata import distribution

from PySide6.QtGui import QGuiApplication

from checkout import BUILD
from koci_sen_gui import art
from koci_sen_gui.ui.help.notices import installed_notices, library_notice
from koci_sen_gui.ui.widgets.svg_cache import svg_pixmap

ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def main() -> None:
    icons, licences = BUILD / "icons", BUILD / "licences"
    for folder in (icons, licences):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication([])
    (icons / "scalable.svg").write_text(art.icon_svg(), "utf-8")
    for size in ICON_SIZES:
        svg_pixmap(art.icon_svg(), size, size, 1).save(str(icons / f"{size}x{size}.png"))
    app.shutdown()

    # PyInstaller's loader is a part of every bundle.
    notices = installed_notices() | {"PyInstaller": library_notice(distribution("pyinstaller"))}
    for title, text in notices.items():
        (licences / f"{title.replace(' ', '_')}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
