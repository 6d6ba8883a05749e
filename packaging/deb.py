"""Build the Linux bundle, pack it as a .deb, and validate that. Needs Debian or a relative.

python3 packaging/deb.py
"""

import gzip
import hashlib
import os
import shutil
import sys
import tempfile
from email.utils import formatdate
from pathlib import Path

import bundle
import system_packages
from checkout import BUILD, DIST, ROOT, megabytes, run, say
from koci_sen_gui import __version__
from system_packages import SPEECH, Need

SOURCES = ROOT / "packaging" / "linux"
DESKTOP_FILES = {
    "koci-sen.desktop": "applications",
    "koci-sen.xml": "mime/packages",
    "org.example.koci_sen.metainfo.xml": "metainfo",
}
_TOOLS = [
    Need("dpkg-shlibdeps", "dpkg-dev"),
    Need("lintian", "lintian"),
    # A library must be installed to be named as a dependency, and X11 does not bring these.
    Need("libwayland-cursor.so.0", "libwayland-cursor0"),
    Need("libspeechd.so.2", "libspeechd2"),
    *SPEECH,
]
_HOME = Path("usr/lib/koci-sen")


def add_desktop_files(share: Path) -> None:
    for name, folder in DESKTOP_FILES.items():
        _write(share / folder / name, (SOURCES / name).read_bytes())


def validate_desktop_files(share: Path, mime_cache: Path) -> None:
    """`mime_cache` receives the database that a desktop would make of our file type."""
    entry, _, metainfo = (share / folder / name for name, folder in DESKTOP_FILES.items())
    if complaints := run("desktop-file-validate", entry):
        sys.exit(complaints)
    run("appstreamcli", "validate", "--no-net", metainfo)
    shutil.copytree(share / "mime", mime_cache / "mime")
    run("env", f"XDG_DATA_HOME={mime_cache}", "update-mime-database", mime_cache / "mime")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, 9, mtime=0) if path.suffix == ".gz" else data)


def _lay_out(tree: Path) -> None:
    shutil.copytree(bundle.FOLDER, tree / _HOME, symlinks=True)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/koci-sen").symlink_to("../lib/koci-sen/koci-sen")
    share = tree / "usr/share"
    add_desktop_files(share)
    for icon in (BUILD / "icons").iterdir():
        _write(share / f"icons/hicolor/{icon.stem}/apps/koci-sen{icon.suffix}", icon.read_bytes())
    _write(share / "man/man1/koci-sen.1.gz", (SOURCES / "koci-sen.1").read_bytes())
    _write(share / "lintian/overrides/koci-sen", (SOURCES / "lintian-overrides").read_bytes())
    others = (
        "\nThe licences of the libraries and fonts inside are shown under Help, About, and are in\n"
        f"/{_HOME}/_internal/koci_sen_gui/resources (licences and fonts).\n"
    )
    _write(share / "doc/koci-sen/copyright", (ROOT / "LICENSE").read_bytes() + others.encode())


def _libraries(tree: Path) -> str:
    """The packages that hold what the bundle links to."""
    files = [path for path in (tree / _HOME).rglob("*.so*") if not path.is_symlink()]
    _write(BUILD / "debian/control", b"")  # The tool reads one, and needs nothing from it.
    inside = [f"-l{folder}" for folder in {file.parent for file in files}]
    options = ["-O", "--ignore-missing-info", "--warnings=0", *inside]
    found = run("dpkg-shlibdeps", *options, tree / _HOME / "koci-sen", *files, cwd=BUILD)
    return found.strip().removeprefix("shlibs:Depends=")


def _describe(tree: Path, architecture: str) -> None:
    control = (SOURCES / "control").read_text("utf-8")
    maintainer = control.partition("Maintainer: ")[2].partition("\n")[0]
    changes = (
        f"koci-sen ({__version__}) unstable; urgency=medium\n\n  * Release {__version__}.\n\n"
        f" -- {maintainer}  {formatdate(localtime=True)}\n"
    )
    _write(tree / "usr/share/doc/koci-sen/changelog.gz", changes.encode())
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    _write(tree / "DEBIAN/md5sums", "".join(sums).encode())
    control = control.format(
        version=__version__,
        architecture=architecture,
        kilobytes=sum(file.stat().st_size // 1024 + 1 for file in files),
        libraries=_libraries(tree),
    )
    _write(tree / "DEBIAN/control", control.encode())
    for file in files:
        file.chmod(0o755 if file == tree / _HOME / "koci-sen" else 0o644)


def main() -> None:
    if not shutil.which("dpkg-deb"):
        sys.exit("A .deb is built on Debian or Ubuntu. Elsewhere, run packaging/bundle.py.")
    if not system_packages.provide([*_TOOLS, *system_packages.DESKTOP_VALIDATORS]):
        sys.exit(1)
    os.umask(0o022)
    bundle.build()
    tree, architecture = BUILD / "deb", run("dpkg", "--print-architecture").strip()
    shutil.rmtree(tree, ignore_errors=True)
    _lay_out(tree)
    _describe(tree, architecture)
    with tempfile.TemporaryDirectory() as scratch:
        validate_desktop_files(tree / "usr/share", Path(scratch))
    package = DIST / f"koci-sen_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package)
    run("lintian", "--fail-on", "error,warning", "--tag-display-limit", "0", package)
    say(f"{package}: {megabytes(package)}")


if __name__ == "__main__":
    main()
