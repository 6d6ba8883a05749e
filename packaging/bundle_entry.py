"""Where a bundle starts."""

import os
import sys
from pathlib import Path

from koci_sen_gui.__main__ import main

if sys.stdout is None or sys.stderr is None:  # A windowed program on Windows has neither.
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
if Path(sys.executable).name == "Koci sen.exe":
    os.environ["KOCI_SEN_NO_TERMINAL"] = "1"

_QT = Path(__file__).parent / ("PySide6" if sys.platform == "win32" else "PySide6/Qt")
os.environ["QT_PLUGIN_PATH"] = str(_QT / "plugins")  # Never the plugins of the system's own Qt.

raise SystemExit(main())
