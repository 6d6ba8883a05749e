"""What the scripts here share. Importing it lets them use the app's standard-library modules."""

import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

sys.path.insert(0, str(ROOT))


def say(text: str) -> None:
    """On stderr, because stdout belongs to the app."""
    print(text, file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """What the command printed. If it fails, so does the script."""
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, check=False)
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        sys.exit(f"{output}This failed: {shlex.join(map(str, command))}")
    return output


def megabytes(path: Path) -> str:
    files = [path, *path.rglob("*")]
    return f"{sum(file.lstat().st_size for file in files if not file.is_dir()) / 1e6:.0f} MB"
