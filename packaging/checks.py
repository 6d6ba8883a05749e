"""Every check of the project. All of them run, even after one has failed."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from checkout import ROOT

Steps = dict[str, list[str]]
_BY_EAR = "tests/end_to_end/test_by_ear.py"


def steps(python: Path, pytest_arguments: Sequence[str]) -> Steps:
    module = [str(python), "-m"]
    return {
        "ruff check": [*module, "ruff", "check", "."],
        "ruff format": [*module, "ruff", "format", "--check", "."],
        # The annotations are checked as on Linux, so that every system gives the same answer.
        "mypy": [*module, "mypy", "--platform", "linux"],
        "lint-imports": [str(python.with_stem("lint-imports"))],
        "writes": [*module, "scripts.check_writes"],
        "translations": [str(python), "scripts/translations.py", "--check"],
        "packs": [*module, "scripts.check_packs"],
        "pictures": [*module, "scripts.check_pictures"],
        **_tests([*module, "pytest"], pytest_arguments),
    }


def _tests(pytest: list[str], arguments: Sequence[str]) -> Steps:
    parallel = [*pytest, "-n", "auto", "--maxprocesses", "4"]
    if arguments:
        return {"pytest": [*parallel, *arguments]}
    # Orca drops what it cannot keep up with, so its test has the machine to itself.
    return {"Orca": [*pytest, _BY_EAR], "pytest": [*parallel, "--ignore", _BY_EAR]}


def run_all(steps: Steps) -> int:
    """The last step's closing line comes last, after the names of the steps that failed."""
    failed, closing = [], b""
    variables = os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}
    for name, command in steps.items():
        _show(closing + f"\n--- {name}\n".encode())
        closing = b""
        with subprocess.Popen(
            command, cwd=ROOT, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as step:
            for line in step.stdout or ():
                _show(closing)
                closing = line
        if step.returncode:
            failed.append(name)
    verdict = f"Failed: {', '.join(failed)}." if failed else "Every check passed."
    _show(f"\n{verdict}\n".encode() + closing)
    return 1 if failed else 0


def _show(output: bytes) -> None:
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()
