"""Make the screenshots in docs/pictures/: the real app, with a card held by a real pointer.

python -m scripts.screenshots
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageGrab

from koci_sen_gui.i18n import LANGUAGES
from koci_sen_gui.rules.advice import suggestion
from koci_sen_gui.rules.game import Phase
from koci_sen_gui.storage.settings import Settings, save_settings
from koci_sen_gui.story.chapters import after_key, scene_key
from koci_sen_gui.story.dream import Dream, Step
from koci_sen_gui.story.play import Play
from koci_sen_gui.story.prose import plain
from koci_sen_gui.story.setup import choose_pack, go_to, new_dream
from koci_sen_gui.tables.builtin import FIRST_PACK, builtin_pack
from scripts.desktop import ROOT, App, display
from scripts.sample_book import stack

_SIZE = (1366, 768)
_SEED, _TALE = 1, "spring-late"
_JOURNEY, _DECK = "7H 4H 9S AC 4S", "QH 4D 5C  8H 6S 3D"
"""An ally joins in the first scene, and the second is the mole's."""
_LOOKS = {"cat_coat": "ginger", "cat_eyes": "green", "cat_mark": "scarf"}
_DRAG = ((250, 545), (300, 530), (385, 548))
_WRITTEN = {
    "en": (
        "She carried her in one mitten, and walked very slowly, the way you carry soup.",
        "Grandma’s, from the day the goose got into the bus.",
    ),
    "pl": (
        "Niosła ją w rękawicy, bardzo powoli, tak jak się niesie zupę.",
        "Babci, z tego dnia, kiedy gęś wsiadła do autobusu.",
    ),
}


def _at_the_mole(language: str) -> Dream:
    dream = new_dream(language, _SEED)
    play = Play(dream, builtin_pack, set())
    choose_pack(dream, play.roller, FIRST_PACK)
    trouble = dream.line("place_amiss")
    trouble.row, trouble.text = _TALE, play.roller.pack.tables["place_amiss"][_TALE].text
    go_to(dream, Step.TABLE)
    stack(dream, _JOURNEY, _DECK)
    while (len(dream.game.challenges), dream.game.phase) != (2, Phase.FIRST_CARD):
        play.move(*suggestion(dream.game))
    dream.looks |= _LOOKS
    for key, words in zip((after_key(1), scene_key(2)), _WRITTEN[language], strict=True):
        dream.prose[key] = plain(words)
    dream.caret = (scene_key(2), len(words))
    dream.modified = time.time()
    return dream


def photograph(language: str, environment: dict[str, str], folder: Path) -> None:
    app = App(environment, folder / language)
    app.shelf.add(_at_the_mole(language), {})
    settings = Settings(language=language, place=(0, 0), window=_SIZE, hints_shown={"worth"})
    save_settings(app.shelf.data_folder, settings)
    try:
        app.start()
        time.sleep(1.5)
        app.xdo("mousemove", *_DRAG[0], "mousedown", 1)
        for point in _DRAG[1:]:
            app.xdo("mousemove", *point)
        time.sleep(0.7)
        picture = ImageGrab.grab(xdisplay=environment["DISPLAY"])
        picture.save(ROOT / "docs" / "pictures" / f"table-{language}.png", optimize=True)
        app.xdo("mouseup", 1)
    finally:
        app.kill()


def main() -> None:
    with TemporaryDirectory() as folder, display("{}x{}".format(*_SIZE)) as environment:
        for language in LANGUAGES:
            photograph(language, environment, Path(folder))


if __name__ == "__main__":
    main()
