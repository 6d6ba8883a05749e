"""Start Koci sen from a checkout, setting up whatever it lacks.

python3 packaging/run.py [the app's arguments]
python3 packaging/run.py --test [pytest's arguments]
"""

# An old Python must be able to parse this file, to be told that it is too old.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Koci sen needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Install a newer one and run this command with it."
    )

import os
import subprocess

import checks
import environment
import system_packages


def start_app(arguments: "list[str]") -> int:
    system_packages.provide(system_packages.WINDOW)
    command = [str(environment.prepare()), "-P", "-m", "koci_sen_gui", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


def run_checks(pytest_arguments: "list[str]") -> int:
    system_packages.provide([*system_packages.WINDOW, *system_packages.TESTS])
    return checks.run_all(checks.steps(environment.prepare("dev"), pytest_arguments))


if __name__ == "__main__":
    words = sys.argv[1:]
    sys.exit(run_checks(words[1:]) if words[:1] == ["--test"] else start_app(words))
