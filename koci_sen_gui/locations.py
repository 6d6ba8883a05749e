"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A checkout keeps these folders beside the package; a wheel or a bundle, inside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
