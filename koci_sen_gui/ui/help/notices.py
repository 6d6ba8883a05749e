"""The licences of everything that the app runs on, read from what is installed. Imports no Qt.

A bundle holds no package metadata, so its build writes these notices into resources/licences.
"""

import json
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from koci_sen_gui.locations import RESOURCES

FOLDER = RESOURCES / "licences"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT_FOR_PYTHON = ("pyside6", "shiboken6")  # They ship no licence text; FOLDER has it.


def notices() -> dict[str, str]:
    """Each notice by its title, in alphabetical order."""
    found = {path.stem.replace("_", " "): _read(path) for path in FOLDER.glob("*.txt")}
    for path in (RESOURCES / "fonts").glob("*.txt"):
        found[path.stem.partition("-")[0]] = _read(path)
    if not getattr(sys, "frozen", False):
        found |= installed_notices()
    return dict(sorted(found.items(), key=lambda notice: notice[0].casefold()))


def installed_notices() -> dict[str, str]:
    """Ours, Python's, and those of the libraries that we need and that they need."""
    project = RESOURCES.parent / "pyproject.toml"
    if project.is_file():  # A checkout runs without being installed.
        ours = _read(project.with_name("LICENSE"))
        wanted = tomllib.loads(_read(project))["project"]["dependencies"]
    else:
        app = metadata.distribution("koci-sen")
        ours, wanted = library_notice(app), app.requires or []
    found = {"Koci sen": ours, "Python": _python_notice()}
    while wanted:
        requirement = wanted.pop()
        name = re.split(r"[^\w.-]", requirement)[0]
        if re.search(r";.*\bextra\b", requirement) or name.lower().startswith(_QT_FOR_PYTHON):
            continue
        # One that is not installed is needed only on another system.
        library = next(iter(metadata.distributions(name=name)), None)
        if library and library.name not in found:
            found[library.name] = library_notice(library)
            wanted += library.requires or []
    return found


def library_notice(library: metadata.Distribution) -> str:
    terms = library.metadata.json.get("license_expression", "")
    parts, compiled_in = [f"{library.name} {library.version}  {terms}".strip()], set[str]()
    for file in library.files or ():
        inside = "/".join(file.parts[1:]) if file.parts[0].endswith(".dist-info") else ""
        if _LICENCE_FILE.search(inside):
            parts.append(_read(Path(str(file.locate()))))
        elif inside.startswith("sboms/") and inside.endswith(".cyclonedx.json"):
            compiled_in.update(_components(file.read_text()))
    if compiled_in:
        parts.append("Compiled into it:\n" + "\n".join(sorted(compiled_in)))
    return "\n\n".join(parts)


def _components(bill_of_materials: str) -> Iterator[str]:
    for part in json.loads(bill_of_materials).get("components", ()):
        terms = ", ".join(licence.get("expression", "") for licence in part.get("licenses", ()))
        authors = re.sub(r" ?<.*?>", "", part.get("author", ""))
        yield f"  {part['name']} {part.get('version', '')}  ({terms})  {authors}".rstrip()


def _python_notice() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).is_file():
            return _read(path)
    return "Python Software Foundation License: https://docs.python.org/3/license.html"


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")
