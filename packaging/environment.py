"""The checkout's own Python environment, in `.venv`."""

import hashlib
import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import system_packages
from checkout import ROOT, say

VENV = ROOT / ".venv"


def program(folder: Path, name: str = "python") -> Path:
    return folder / "Scripts" / f"{name}.exe" if os.name == "nt" else folder / "bin" / name


def create(folder: Path) -> Path:
    """An empty environment; returns its Python."""
    if not system_packages.provide([system_packages.VENV]):
        sys.exit("This Python cannot make an environment: it lacks the module ensurepip.")
    venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    return program(folder)


def install(python: Path, *what: str | Path) -> None:
    command = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *what]
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit("pip could not install Koci sen; its reason is above. It needs the internet.")


def prepare(*extras: str) -> Path:
    """The Python of `.venv`, with the checkout and these extras installed."""
    python, stamp = program(VENV), VENV / "installed.json"
    # An environment stops working when it is moved, or when its Python is replaced.
    origin = f"{ROOT} {sys.version_info[:2]}"
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    try:
        had_origin, had_project, had_extras = json.loads(stamp.read_bytes())
    except (OSError, ValueError):
        had_origin, had_project, had_extras = origin, "", []
    if had_origin != origin or not (python.exists() and program(VENV, "pip").exists()):
        create(VENV)
    elif had_project == project and set(extras) <= set(had_extras):
        return python
    say(f"Installing Koci sen into {VENV}. This takes a minute or two, once.")
    wanted = sorted({*extras, *had_extras})
    install(python, "--editable", f"{ROOT}[{','.join(wanted)}]" if wanted else ROOT)
    stamp.write_text(json.dumps([origin, project, wanted]), "utf-8")
    return python
