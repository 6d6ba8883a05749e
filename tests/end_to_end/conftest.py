import subprocess
import sys

import pytest

from scripts.desktop import App, display


@pytest.fixture
def app(tmp_path):
    if sys.platform != "linux":
        pytest.skip("needs Xvfb and xdotool")
    with display() as environment:
        # Real keys for Polish letters; xdotool would otherwise remap a spare key for each.
        subprocess.run(["setxkbmap", "pl"], env=environment, check=True)
        made = App(environment, tmp_path / "Łukasz Żółć" / "Mój sen")
        yield made
        made.kill()
