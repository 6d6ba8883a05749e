"""Build the sdist and the wheel, then install each, and the git URL, and play a dream with it.

python3 packaging/check_installs.py

The git URL installs the last commit; the other two hold the working tree.
"""

import tempfile
from pathlib import Path

import environment
import playthrough
from checkout import DIST, ROOT, megabytes, run, say
from koci_sen_gui import __version__


def main() -> None:
    # With no option, `build` makes the wheel out of the sdist, so a file that either lacks shows.
    run(environment.prepare("bundle"), "-P", "-m", "build", "--outdir", DIST, ROOT)
    wheel = DIST / f"koci_sen-{__version__}-py3-none-any.whl"
    sdist = DIST / f"koci_sen-{__version__}.tar.gz"
    for source in (wheel, sdist, f"git+{ROOT.as_uri()}"):
        say(f"{source}: {megabytes(source)}" if isinstance(source, Path) else source)
        with tempfile.TemporaryDirectory() as scratch:
            environment.install(environment.create(Path(scratch)), source)
            playthrough.play_through([str(environment.program(Path(scratch), "koci-sen"))])


if __name__ == "__main__":
    main()
