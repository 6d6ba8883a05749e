import sys
from pathlib import Path

# The scripts import one another as top-level modules, as they do when they are run.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
