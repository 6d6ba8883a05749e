"""Build the Windows bundle and pack it as an installer. Needs Windows and NSIS.

python packaging/installer.py

On Debian, check_windows.py builds it under Wine.
"""

import os
import shutil
import sys
from pathlib import Path

import bundle
from checkout import BUILD, DIST, ROOT, megabytes, run, say
from koci_sen_gui import __version__

FILE = DIST / f"koci-sen-{__version__}-setup.exe"
MOST_BYTES = 80_000_000


def _makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    found = shutil.which("makensis") or shutil.which("makensis", path=usual)
    return found or sys.exit("Install NSIS, which makes the installer: winget install NSIS.NSIS")


def pack(folder: Path, pictures: Path, out: Path, version: str, *, compress: bool = True) -> None:
    """`folder` is the bundle, and `pictures` holds what bundle_parts.py drew for the installer."""
    values = {
        # NSIS for Windows makes only 32-bit installers, and Debian's wine64 runs only 64-bit ones.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        "COMPRESS": "auto" if compress else "off",
        "VERSION": version,
        "BUNDLE": folder / "*",
        "PICTURES": pictures,
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "OUT": out,
    }
    out.parent.mkdir(exist_ok=True)
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "packaging" / "windows" / "installer.nsi"
    run(_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)


def build(folder: Path, pictures: Path) -> None:
    pack(folder, pictures, FILE, __version__)
    say(f"{FILE}: {megabytes(FILE)}, and {megabytes(folder)} installed")
    if FILE.stat().st_size > MOST_BYTES:
        sys.exit(f"The installer may be at most {MOST_BYTES // 10**6} MB.")


if __name__ == "__main__":
    if sys.platform != "win32":
        sys.exit(__doc__)
    _makensis()
    bundle.build()
    build(bundle.FOLDER, BUILD / "installer")
