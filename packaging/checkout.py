"""What the scripts here share. Importing it lets them use the app's standard-library modules."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

sys.path.insert(0, str(ROOT))


def say(text: str) -> None:
    """On stderr, because stdout belongs to the app."""
    print(text, file=sys.stderr, flush=True)
