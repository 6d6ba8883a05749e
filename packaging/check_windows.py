"""Build the Windows installer into dist/ and try it under Wine, as a player named Michał.

python3 packaging/check_windows.py [--no-build]

It needs Debian 12 on x86-64, and micromamba. --no-build tries the last installer again.
"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import installer
import playthrough
import system_packages
import wine
from checkout import BUILD, say
from koci_sen_gui import __version__
from player import SENTENCE, Player
from screen import Screen, expect, virtual_screen, wait_for
from system_packages import Need

BUNDLE, PICTURES = wine.CLONE / "dist" / "koci-sen", wine.CLONE / "build" / "installer"
SCREENSHOTS = BUILD / "windows"
INSTALLED = wine.HOME / "AppData/Local/Programs/Koci sen"
WINDOW, COMMAND = INSTALLED / "Koci sen.exe", INSTALLED / "koci-sen.exe"
DATA = wine.HOME / "AppData/Local/koci-sen"
BOOKS = wine.HOME / "Książki"
SHORTCUT = wine.HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Koci sen.lnk"
ENTRY = r"Microsoft\Windows\CurrentVersion\Uninstall\Koci sen"
EXTENSION, FILE_TYPE = r"Classes\.kocisen", r"Classes\KociSen.Dream"


def clear_the_last_run() -> None:
    for folder in (INSTALLED, DATA, BOOKS, SCREENSHOTS):
        shutil.rmtree(folder, ignore_errors=True)
    SHORTCUT.unlink(missing_ok=True)
    for key in (ENTRY, EXTENSION, FILE_TYPE):
        wine.attempt("reg", "delete", f"HKCU\\Software\\{key}", "/f")


def click_through(screen: Screen, setup: Path, version: str, locale: str) -> None:
    """Enter on each page, of which the last one starts the app."""
    pages = wine.start(wine.path(setup), **wine.speaking(locale))
    screen.await_windows(1, "the installer did not open")
    time.sleep(2)
    screen.save(SCREENSHOTS / f"installer-{locale}.png")
    screen.press("Return")
    wait_for(lambda: wine.registry(ENTRY).get("DisplayVersion") == version, "it did not install")
    time.sleep(2)
    screen.save(SCREENSHOTS / f"installed-{locale}.png")
    screen.press("Return")
    expect(pages.wait(60) == 0, "the installer failed")
    screen.await_windows(1, "the installer did not start the app")
    time.sleep(3)


def start_from_the_menu(screen: Screen, locale: str) -> None:
    """Wine keeps a shortcut's target only in the code page, so that must have the user's “ł”."""
    wine.start("start", wine.path(SHORTCUT), **wine.speaking(locale, code_page="pl_PL"))
    screen.await_windows(1, f"the Start menu's entry opened nothing in {locale}")
    time.sleep(3)
    screen.save(SCREENSHOTS / f"from-the-menu-{locale}.png")


def install(player: Player) -> None:
    click_through(player.screen, installer.FILE, __version__, "pl_PL")
    player.screen.save(SCREENSHOTS / "first-screen.png")
    player.quit()
    expect("Sen z programu" in wine.registry(FILE_TYPE)["@"], "the installer was not in Polish")
    stand_ins = [file for name in wine.STAND_INS for file in INSTALLED.rglob(f"{name}*.dll")]
    expect(not stand_ins, f"parts of Wine were installed: {stand_ins}")


def play(player: Player) -> None:
    """On an English Windows, whose code page has no “ł”."""
    window = wine.start(WINDOW, "--lang", "pl", "--seed", "1")
    player.screen.await_windows(1, "no window opened")
    player.play_a_dream()
    player.correct_a_word()
    player.screen.press("F10", "Down")
    time.sleep(1)
    player.screen.save(SCREENSHOTS / "played.png")
    player.screen.press("Escape", "Escape")
    player.open_dialogs()
    player.quit()
    expect(window.wait(60) == 0, "the app quit with an error")


def read_aloud_with_no_voice(player: Player) -> None:
    window = wine.start(WINDOW)
    player.screen.await_windows(1, "no window opened")
    time.sleep(3)
    player.screen.press("ctrl+r")
    time.sleep(8)  # Long enough for an engine to start, and crash.
    player.screen.save(SCREENSHOTS / "no-voice.png")
    player.quit()
    expect(window.wait(60) == 0, "reading aloud ended the app")


def export(player: Player) -> None:
    BOOKS.mkdir()
    dream = player.dream["id"]
    books = playthrough.export_every_format(
        lambda book: wine.call(COMMAND, "export", dream, wine.path(book)), BOOKS
    )
    playthrough.read_books(books)


def start_with_a_file_in_the_way(player: Player) -> None:
    window = wine.start(WINDOW, "--data-dir", wine.path(BOOKS / "Mój sen.pdf"))
    player.screen.await_windows(1, "an unusable data folder was not explained")
    time.sleep(2)
    player.screen.save(SCREENSHOTS / "unusable-folder.png")
    player.screen.press("Return")
    expect(window.wait(60) == 2, "an unusable data folder was not refused")


def upgrade(player: Player) -> None:
    (left_over := INSTALLED / "_internal" / "of_the_older_copy.pyc").touch()
    version = f"{int(__version__.partition('.')[0]) + 1}.0.0"
    with tempfile.TemporaryDirectory() as scratch:
        newer = Path(scratch, "koci-sen-setup.exe")
        installer.pack(BUNDLE, PICTURES, newer, version, compress=False)
        start_from_the_menu(player.screen, "pl_PL")
        refused = wine.attempt(wine.path(newer), "/S").returncode
        expect(refused and left_over.exists(), "an open app was overwritten")
        player.quit()
        click_through(player.screen, newer, version, "en_GB")
    player.quit()
    expect(not left_over.exists(), "a file of the older copy was left")
    expect("A dream" in wine.registry(FILE_TYPE)["@"], "the installer was not in English")


def install_silently(player: Player) -> None:
    wine.wait()
    SHORTCUT.unlink()
    wine.call(wine.path(installer.FILE), "/S", **wine.speaking("en_GB", code_page="pl_PL"))
    start_from_the_menu(player.screen, "en_GB")
    player.quit()


def open_a_file(player: Player) -> None:
    """As Explorer would; Wine's own ignores a file type that belongs to one user."""
    file_type = wine.registry(EXTENSION)["@"]
    command = wine.registry(rf"Classes\{file_type}\shell\open\command")["@"]
    expect(command == f'"{wine.path(WINDOW)}" "%1"', f"a .kocisen file opens with {command}")
    (sample := BOOKS / "Cudzy sen.kocisen").write_bytes(playthrough.SAMPLE.read_bytes())
    wine.start(WINDOW, wine.path(sample))
    wait_for(lambda: len(list(DATA.glob("dreams/*/dream.json"))) > 1, "the file was not opened")
    time.sleep(3)
    player.quit()


def uninstall(player: Player) -> None:
    def saved() -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in DATA.rglob("*") if file.is_file()}

    wine.wait()
    before = saved()
    command = wine.registry(ENTRY)["QuietUninstallString"]
    wine.call(*command.removeprefix('"').split('" '))
    wine.wait()  # It goes on from a copy of itself.
    expect(not INSTALLED.exists() and not SHORTCUT.exists(), "files were left")
    expect(not any(map(wine.registry, (ENTRY, EXTENSION, FILE_TYPE))), "registry keys were left")
    expect(saved() == before, "the uninstaller touched the data folder")
    dreams = (data for file, data in saved().items() if file.name == "dream.json")
    expect(any(SENTENCE.encode() in data for data in dreams), "the dream is gone")


STEPS = (
    install,
    play,
    read_aloud_with_no_voice,
    export,
    start_with_a_file_in_the_way,
    upgrade,
    install_silently,
    open_a_file,
    uninstall,
)


def main() -> None:
    if not shutil.which("dpkg"):
        sys.exit(__doc__)
    if not system_packages.provide([*wine.NEEDS, Need("makensis", "nsis"), *playthrough.TOOLS]):
        sys.exit(1)
    with virtual_screen() as screen, wine.in_use():
        os.environ.update(screen.variables)
        wine.set_up()
        if "--no-build" not in sys.argv:
            say("Building the bundle and the installer.")
            wine.build_bundle()
            installer.build(BUNDLE, PICTURES)
        clear_the_last_run()
        player = Player(screen, DATA)
        for step in STEPS:
            say(f"{wine.USER}: {step.__name__.replace('_', ' ')}")
            try:
                step(player)
            finally:
                screen.save(SCREENSHOTS / "last.png")
    say(f"Passed under Wine, with {player.drags} drags. Screenshots are in {SCREENSHOTS}.")


if __name__ == "__main__":
    main()
