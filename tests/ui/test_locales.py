import os
import subprocess
import sys

import pytest

from scripts.desktop import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="it builds a glibc locale")
def test_every_screen_opens_under_a_turkish_locale(tmp_path):
    """In a process of its own, since PySide remembers what it has looked up."""
    subprocess.run(
        ["localedef", "-i", "tr_TR", "-f", "UTF-8", tmp_path / "tr_TR.UTF-8"], check=True
    )
    turkish = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": "tr_TR.UTF-8"}
    in_force = [sys.executable, "-c", "import locale; locale.setlocale(locale.LC_ALL, '')"]
    subprocess.run(in_force, env=turkish, check=True)
    walk = ["tests/ui/test_screens.py", "-k", "every_screen and en-size0", "-p", "no:cacheprovider"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *walk], env=turkish, cwd=ROOT, capture_output=True
    )
    assert done.returncode == 0, done.stdout.decode()
