"""Hatchling runs this for every wheel, to put the compiled catalogues in."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":  # It runs from the checkout, which compiles its own.
            build_data["dependencies"] += self.config["dependencies"]
            return
        root = Path(self.root)
        compile_all = runpy.run_path(str(root / "koci_sen_gui" / "catalogues.py"))["compile_all"]
        for file in compile_all(root / "translations", Path(self._scratch.name)):
            build_data["force_include"][str(file)] = f"koci_sen_gui/translations/{file.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
