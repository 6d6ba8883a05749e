"""What goes into the packages. Building them takes minutes, and is left to their own commands."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

import bundle_contents
import deb
from checkout import ROOT
from tests.book.reading import program


def test_everything_that_the_app_imports_is_a_declared_dependency():
    imported = set()
    for source in (ROOT / "koci_sen_gui").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    imported -= {"babel.messages.mofile", "babel.messages.pofile"}  # Only a checkout compiles.
    assert not imported & set(bundle_contents.UNUSED_MODULES)

    def plain(name):
        return re.split(r"[^\w-]", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = set(map(plain, project["dependencies"]))
    libraries = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    holders = packages_distributions()
    for library in libraries - {"koci_sen_gui"}:
        assert declared & set(map(plain, holders[library])), library


@pytest.mark.parametrize(
    ("path", "used"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/printsupport/libcupsprintersupport.so", True),
        ("PySide6/Qt/translations/qtbase_pl.qm", True),
        ("PySide6/Qt/lib/libQt6Network.so.6", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/tls/libqopensslbackend.so", False),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", False),
        ("PySide6/Qt6Qml.dll", False),
        ("PySide6/Qt6Multimedia.dll", True),
        ("PySide6/plugins/texttospeech/qtexttospeech_winrt.dll", True),
        ("PySide6/Qt/plugins/texttospeech/libqtexttospeech_speechd.so", True),
        ("PySide6/plugins/texttospeech/qtexttospeech_mock.dll", False),
        ("PySide6/plugins/multimedia/ffmpegmediaplugin.dll", False),
        ("PySide6/avcodec-61.dll", False),
        ("PySide6/Qt/lib/libavformat.so.61", False),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("icuuc.dll", False),
        ("ucrtbase.dll", False),
        ("koci_sen_gui/resources/dictionaries/pl_PL.dic", True),
    ],
)
def test_a_bundle_keeps_only_the_qt_that_is_used(path, used):
    assert bundle_contents.is_used(path) is used


@pytest.fixture
def share(tmp_path):
    program("desktop-file-validate", "desktop-file-utils")
    program("appstreamcli", "appstream")
    program("update-mime-database", "shared-mime-info")
    deb.add_desktop_files(tmp_path / "share")
    return tmp_path / "share"


def test_the_desktop_files_are_valid_and_agree_on_the_file_type(share, tmp_path):
    deb.validate_desktop_files(share, tmp_path)
    (kind,) = re.findall(r":([^:]+):\*\.kocisen", (tmp_path / "mime/globs2").read_text("utf-8"))
    assert f"MimeType={kind};" in (share / "applications/koci-sen.desktop").read_text("utf-8")


def test_a_wrong_menu_entry_stops_the_build(share, tmp_path):
    entry = share / "applications/koci-sen.desktop"
    entry.write_bytes(entry.read_bytes().replace(b"CardGame", b"Cats"))
    with pytest.raises(SystemExit, match="Cats"):
        deb.validate_desktop_files(share, tmp_path)
