"""A stand-in for Windows on Debian 12: Wine, a Windows Python and the app's wheels for it.

It is kept in the user’s cache folder, and a part is made again only when it is out of date.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import environment
from checkout import ROOT, run, say
from system_packages import Need

USER = "Michał"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "koci-sen-wine"
PREFIX, PYTHON, WHEELS, CLONE = (CACHE / name for name in ("prefix", "python", "wheels", "clone"))
HOME = PREFIX / "drive_c" / "users" / USER
NEEDS = [
    Need("wine", "wine"),
    Need("/usr/lib/wine/wine64", "wine64"),
    Need("x86_64-w64-mingw32-ld", "binutils-mingw-w64-x86-64"),
    Need("git", "git"),
    Need("locale-gen", "locales"),
]
STAND_INS = ("bcryptprimitives", "icuuc", "icudt", "mscms", "ucrtbase")

_PYTHON, _ICU = "3.11", "78"
_SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
_LOCALES = CACHE / "locales"
_NO_EXTRAS = "mscoree,mshtml=;winemenubuilder.exe=d"
# pip judges which system a dependency is for by the one that it runs on.
_WINDOWS_ONLY = ["colorama", "pefile", "pywin32-ctypes"]


def variables(**more: str) -> dict[str, str]:
    ours = {
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # With Wine's own C library, the lock on the data folder does not hold.
        "WINEDLLOVERRIDES": f"{_NO_EXTRAS};mscms,ucrtbase=n",
        "USER": USER,
        "LC_ALL": "C.UTF-8",
    }
    linux_only = ("QT_", "PYTHON", "PIP_", "VIRTUAL_ENV", "LANG", "LC_")
    return {k: v for k, v in os.environ.items() if not k.startswith(linux_only)} | ours | more


def speaking(locale: str, code_page: str = "") -> dict[str, str]:
    """The variables for a Windows in a locale such as pl_PL, with its code page or another's."""
    language, letters = _compiled(locale), _compiled(code_page or locale)
    return {"LOCPATH": str(_LOCALES), "LC_ALL": "", "LANG": language, "LC_CTYPE": letters}


def _compiled(locale: str) -> str:
    if not (folder := _LOCALES / f"{locale}.UTF-8").exists():
        _LOCALES.mkdir(exist_ok=True)
        run("localedef", "--inputfile", locale, "--charmap", "UTF-8", folder)
    return folder.name


def path(file: Path) -> str:
    """As a Windows program names it."""
    drive = PREFIX / "drive_c"
    name = f"C:/{file.relative_to(drive)}" if file.is_relative_to(drive) else f"Z:{file}"
    return name.replace("/", "\\")


def attempt(*command: str | Path, **more: str) -> subprocess.CompletedProcess[str]:
    # Pipes, because Python dies under Wine if it writes to a file.
    return subprocess.run(
        ["wine", *command],
        env=variables(**more),
        cwd=CACHE,
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def start(*command: str | Path, **more: str) -> subprocess.Popen[bytes]:
    """A program that opens a window."""
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        ["wine", *command], env=variables(**more), cwd=CACHE, stdout=quiet, stderr=quiet
    )


def registry(key: str) -> dict[str, str]:
    """The user's values under a key, by name; the unnamed one is under "@"."""
    file = CACHE / "key.reg"  # `reg query` would print in a code page that has no “ł”.
    if attempt("reg", "export", f"HKCU\\Software\\{key}", path(file), "/y").returncode:
        return {}
    own = file.read_text("utf-16").split("\n\n")[1]  # After it come the keys inside it.
    values = re.findall(r'^"?(.+?)"?="(.*)"$', own, re.MULTILINE)
    return {name: re.sub(r"\\(.)", r"\1", value) for name, value in values}


def call(*command: str | Path, **more: str) -> str:
    """What the Windows program printed. If it fails, so does the script."""
    done = attempt(*command, **more)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}This failed under Wine: {command}")
    return done.stdout


def wait() -> None:
    """Until every program in our prefix has ended."""
    subprocess.run(["wineserver", "--wait"], env=variables(), check=False, timeout=120)


@contextmanager
def in_use() -> Iterator[None]:
    """One run at a time. At its end, so do the programs in our prefix, and in no other."""
    import fcntl

    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], env=variables(), check=False)


def set_up() -> None:
    """Needs a display."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wanted = [
        *project["project"]["dependencies"],
        *project["project"]["optional-dependencies"]["bundle"],
        *project["build-system"]["requires"],
        *project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["dependencies"],
        *("editables", *_WINDOWS_ONLY),
    ]
    _once(PYTHON, _PYTHON, lambda: _from_conda_forge(PYTHON, f"python={_PYTHON}", "pip"))
    _once(WHEELS, wanted, lambda: _download(wanted))
    (qt,) = WHEELS.glob("[Pp]y[Ss]ide6_[Ee]ssentials-*.whl")
    _once(PREFIX, [call("--version"), qt.name, _ICU], lambda: _make_prefix(qt))


def _once(folder: Path, made_of: object, make: Callable[[], object]) -> None:
    stamp = folder.with_suffix(".made")
    if not (folder.exists() and stamp.exists() and stamp.read_text("utf-8") == repr(made_of)):
        say(f"Making {folder}.")
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        make()
        stamp.write_text(repr(made_of), "utf-8")


def _from_conda_forge(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches Python for Windows from conda-forge.")
    channel = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, *packages)
    for for_linux in ("lib", "bin"):  # Windows would not tell `lib` from `Lib`.
        shutil.rmtree(folder / for_linux, ignore_errors=True)


def _download(wanted: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pip = [str(environment.create(Path(scratch))), "-m", "pip", "download", "--quiet"]
        system = ["--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary=:all:"]
        run(*pip, "--disable-pip-version-check", "--dest", WHEELS, *system, *wanted)


def _make_prefix(qt_wheel: Path) -> None:
    call("wineboot", "--init", WINEDLLOVERRIDES=_NO_EXTRAS)
    call("winecfg", "-v", "win10", WINEDLLOVERRIDES=_NO_EXTRAS)
    wait()
    for folder in HOME.iterdir():
        if folder.is_symlink():  # Documents and the like lead to the real home.
            folder.unlink()
            folder.mkdir()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        shutil.unpack_archive(qt_wheel, scratch, "zip")
        _from_conda_forge(scratch / "icu", f"icu={_ICU}")
        icu = [scratch / f"icu/Library/bin/icu{part}{_ICU}.dll" for part in ("uc", "dt")]
        for library in (*icu, PYTHON / "ucrtbase.dll"):
            (_SYSTEM / library.name).unlink(missing_ok=True)
            shutil.copy(library, _SYSTEM)
        _add_what_wine_lacks(scratch / "PySide6", scratch)


def _add_what_wine_lacks(qt: Path, scratch: Path) -> None:
    """Parts of Windows 10 that Wine 8 has not. They stay in the prefix, and never ship."""
    converters = _imports(qt / "Qt6Core.dll", "icuuc")
    colours = _imports(qt / "plugins/platforms/qwindows.dll", "mscms")
    exports = {
        "bcryptprimitives": ["ProcessPrng=advapi32.SystemFunction036"],
        "icuuc": [f"{name}=icuuc{_ICU}.{name}_{_ICU}" for name in converters],
        "mscms": [f"{name}=no" for name in colours],
    }
    (scratch / "no.s").write_text(".text\n.globl no\nno: xor %eax,%eax\nret\n")
    run("x86_64-w64-mingw32-as", "-o", "no.o", "no.s", cwd=scratch)
    for name, lines in exports.items():
        (scratch / "it.def").write_text("\n".join([f"LIBRARY {name}.dll", "EXPORTS", *lines, ""]))
        (library := _SYSTEM / f"{name}.dll").unlink(missing_ok=True)
        link = ["x86_64-w64-mingw32-ld", "-shared", "-e", "0", "-o"]
        run(*link, library, "no.o", "it.def", cwd=scratch)


def _imports(library: Path, source: str) -> list[str]:
    listing = run("x86_64-w64-mingw32-objdump", "-p", library)
    table = listing.partition(f"DLL Name: {source}")[2].partition("\n\n")[0]
    return re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", table, re.MULTILINE)


def build_bundle() -> None:
    """Runs `bundle.py` in a copy of the working tree, because it makes a `.venv` for Windows."""
    for old in CLONE.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (CLONE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, CLONE / name)
    call(
        PYTHON / "python.exe",
        path(CLONE / "packaging" / "bundle.py"),
        "--folder-only",
        WINEPATH=f"{path(PYTHON)};{path(PYTHON / 'Library' / 'bin')}",
        PIP_NO_INDEX="1",
        PIP_FIND_LINKS=path(WHEELS),
    )
