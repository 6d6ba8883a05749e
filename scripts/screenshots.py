"""Make the screenshots in docs/pictures/: the real app, with a card held by a real pointer.

python -m scripts.screenshots
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.settings import Settings, save_settings
from koci_sen_gui.story.chapters import CLOSING, after_key, scene_key
from scripts.desktop import ROOT, App, display
from scripts.sample_book import sample_dream

_SCENE = 2


def photograph(language: str, environment: dict[str, str], folder: Path) -> None:
    dream, pictures = sample_dream(language)
    while (len(dream.game.challenges), dream.game.phase) != (_SCENE, Phase.FIRST_CARD):
        dream.played -= 1
    later = [key(n) for n in range(_SCENE + 1, 6) for key in (scene_key, after_key)]
    for key in (after_key(_SCENE), *later, CLOSING):
        dream.prose.pop(key, None)
    dream.prose[scene_key(_SCENE)] = dream.prose[scene_key(_SCENE)][:1]
    dream.modified = time.time()
    app = App(environment, folder / language)
    app.shelf.add(dream, pictures)
    save_settings(
        app.shelf.data_folder,
        Settings(language=language, odds=True, place=(0, 0), hints_shown={"worth"}),
    )
    try:
        app.start()
        time.sleep(1.5)
        app.xdo("mousemove", 255, 540, "mousedown", 1, "mousemove", 300, 520, "mousemove", 398, 505)
        time.sleep(0.7)
        picture = ImageGrab.grab(xdisplay=environment["DISPLAY"])
        picture.save(ROOT / "docs" / "pictures" / f"table-{language}.png", optimize=True)
        app.xdo("mouseup", 1)
    finally:
        app.kill()


def main() -> None:
    with TemporaryDirectory() as folder, display() as environment:
        for language in LANGUAGES:
            photograph(language, environment, Path(folder))


if __name__ == "__main__":
    main()
