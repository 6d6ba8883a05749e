# PyInstaller's recipe; bundle.py runs it.
import sys

sys.path.insert(0, SPECPATH)

from checkout import BUILD, ROOT
import bundle_contents
from koci_sen_gui import __version__
from koci_sen_gui.catalogues import compile_all

# Some modules are imported by name, where PyInstaller cannot see it.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts)
    for path in (ROOT / "koci_sen_gui").rglob("[a-z]*.py")
]
found = Analysis(
    [ROOT / "packaging" / "bundle_entry.py"],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    excludes=bundle_contents.UNUSED_MODULES,
    datas=[
        (ROOT / "resources", "koci_sen_gui/resources"),
        *(
            (file, "koci_sen_gui/translations")
            for file in compile_all(ROOT / "translations", BUILD / "translations")
        ),
        (BUILD / "licences", "koci_sen_gui/resources/licences"),
    ],
    # python-docx finds its templates through folders that exist only beside its source.
    module_collection_mode={"docx": "pyz+py"},
    noarchive=True,  # Loose modules take 11 MB more, and need no unpacking at every start.
)
code = PYZ(found.pure)
# This hook would load Qt before every command; bundle_entry.py does the part of it that we need.
scripts = [script for script in found.scripts if script[0] != "pyi_rth_pyside6"]
icon = None if sys.platform == "linux" else str(BUILD / "icons" / "512x512.png")


def program(name, console):
    return EXE(code, scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("koci-sen", console=sys.platform != "darwin")]
if sys.platform == "win32":  # A program there has either a console or none.
    programs.append(program("Koci sen", console=False))
folder = COLLECT(
    *programs, bundle_contents.kept([*found.binaries, *found.datas]), name="koci-sen", upx=False
)

if sys.platform == "darwin":
    dream_type = "koci-sen.dream"
    BUNDLE(
        folder,
        name="Koci sen.app",
        icon=icon,
        version=__version__,
        bundle_identifier="koci-sen",
        info_plist={
            "LSEnvironment": {"KOCI_SEN_NO_TERMINAL": "1"},
            "CFBundleLocalizations": ["en", "pl"],
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": "Editor", "LSItemContentTypes": [dream_type]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": dream_type,
                    "UTTypeDescription": "Koci sen",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["kocisen"]},
                }
            ],
        },
    )
