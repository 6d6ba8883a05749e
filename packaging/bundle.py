"""Build the app for this system as a folder that needs no Python, and an archive of it.

python3 packaging/bundle.py [--folder-only]

On macOS the archive is a .dmg.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import environment
import playthrough
import system_packages
from checkout import BUILD, DIST, ROOT, megabytes, run, say
from koci_sen_gui import __version__
from system_packages import Need

FOLDER = DIST / ("Koci sen.app" if sys.platform == "darwin" else "koci-sen")
PROGRAM = FOLDER / ("Contents/MacOS/koci-sen" if sys.platform == "darwin" else "koci-sen")

_TOOLS = [Need("strip", *["binutils"] * 4), Need("patchelf", *["patchelf"] * 4)]
if sys.base_prefix == "/usr":  # Debian packs Python's shared library apart from Python.
    _LIBPYTHON = f"libpython3.{sys.version_info.minor}"
    _TOOLS.append(Need(f"{_LIBPYTHON}.so.1.0", _LIBPYTHON))


def build() -> None:
    if not system_packages.provide([*system_packages.WINDOW, *_TOOLS]):
        sys.exit(1)
    python, here = environment.prepare("bundle"), ROOT / "packaging"
    run(python, here / "bundle_parts.py")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}"]

    run(python, "-P", "-m", "PyInstaller", *options, f"--workpath={BUILD}", here / "koci-sen.spec")
    if sys.platform == "linux":
        _tidy_libraries()
        _check_that_commands_load_no_qt()
    with tempfile.TemporaryDirectory() as scratch:
        playthrough.export_with([str(PROGRAM)], str(playthrough.SAMPLE), Path(scratch))
        _check_that_tables_are_read(Path(scratch))
    say(f"{FOLDER}: {megabytes(FOLDER)}")


def _check_that_tables_are_read(folder: Path) -> None:
    """Telling a file's encoding needs data and compiled modules, which a bundle can lack."""
    rows = ["Żółta łódź płynie pod księżycem", "Gęś śpiewa źrebięciu", "Ślimak niesie świeczkę"]
    (file := folder / "tabela.txt").write_text("\n".join(rows), "cp1250")
    if rows[0] not in run(PROGRAM, "tables", "read", file, "--lang", "pl", "--data-dir", folder):
        sys.exit("The bundle misreads a Polish table that was saved on Windows.")


def _tidy_libraries() -> None:
    # Not Qt's or Pillow's libraries: they were patched after linking, and strip can break those.
    folders = ("python3*", "typst", "python_calamine", "msgspec", "markupsafe", "fontTools")
    patterns = ["libpython*", "*__mypyc*.so"]
    patterns += [f"{folder}/**/*.so" for folder in (*folders, "chardet", "rtoml")]
    inside = FOLDER / "_internal"
    files = [file for pattern in patterns for file in inside.glob(pattern)]
    run("strip", *files)
    run("patchelf", "--remove-rpath", *files)  # Some name a folder of the building machine.


def _check_that_commands_load_no_qt() -> None:
    traced = os.environ | {"LD_DEBUG": "files"}
    loaded = subprocess.run([PROGRAM, "--version"], env=traced, capture_output=True, check=True)
    if b"libpython" not in loaded.stderr or b"libQt6" in loaded.stderr:
        sys.exit("The bundle loads Qt for --version, or what it loads could not be traced.")


def archive() -> Path:
    name = DIST / f"koci-sen-{__version__}-{platform.system()}-{platform.machine()}".lower()
    if sys.platform == "darwin":
        return _disk_image(Path(f"{name}.dmg"))
    kind = "zip" if sys.platform == "win32" else "gztar"  # tar keeps links and permissions.
    return Path(shutil.make_archive(str(name), kind, DIST, FOLDER.name))


def _disk_image(image: Path) -> Path:
    """The app beside a link to Applications, to be dragged onto it."""
    with tempfile.TemporaryDirectory() as scratch:
        run("ditto", FOLDER, Path(scratch, FOLDER.name))
        Path(scratch, "Applications").symlink_to("/Applications")
        options = ["-volname", "Koci sen", "-fs", "HFS+", "-format", "ULMO", "-ov"]
        run("hdiutil", "create", *options, "-srcfolder", scratch, image)
    return image


if __name__ == "__main__":
    build()
    if "--folder-only" not in sys.argv:
        packed = archive()
        say(f"{packed}: {megabytes(packed)}")
