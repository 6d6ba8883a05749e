"""Importing PySide without the two services that it sets up for developers.

It compiles a parser of signatures at every start, for `help()` and for the text of a TypeError;
here that waits until it is used. And it reads the source of every module imported after it, in
case one asks for `__feature__`; ours never do.
"""

import builtins
import importlib.util
import sys
from importlib.machinery import ModuleSpec
from typing import Any

_COMPARED_ON = (6, 12)
_PACKAGE = "shibokensupport.signature"
_ON_FIRST_USE = {
    _PACKAGE: {"mapping", "errorhandler", "layout", "parser"},
    f"{_PACKAGE}.lib": {"enum_sig", "pyi_generator", "tool"},
}


def import_pyside() -> None:
    plain_import = builtins.__import__

    def postponing(name: str, *details: Any, **named: Any) -> object:  # noqa: ANN401
        package = sys.modules.get(name)
        if package and name in _ON_FIRST_USE and is_known_pyside():
            _stop_reading_sources()
            finder = sys.meta_path[0]  # Where PySide has just put its own.
            for child in _ON_FIRST_USE[name] - vars(package).keys():
                if spec := finder.find_spec(f"{name}.{child}", None):
                    setattr(package, child, _postponed(spec))
        return plain_import(name, *details, **named)

    builtins.__import__ = postponing  # type: ignore[assignment]
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.__import__ = plain_import  # This also takes PySide's own hook away.


def is_known_pyside() -> bool:
    """Only once its import has begun."""
    return bool(sys.modules["shiboken6"].__version_info__[:2] == _COMPARED_ON)


def _stop_reading_sources() -> None:
    vars(sys.modules["shibokensupport.feature"])["feature_imported"] = lambda _: None


def _postponed(spec: ModuleSpec) -> object:
    """`importlib.util.LazyLoader` will not do: PySide renames the spec, which would set it off."""
    module, name = importlib.util.module_from_spec(spec), spec.name

    def load(attribute: str) -> Any:  # noqa: ANN401
        if attribute.startswith("__") or spec.loader is None:
            raise AttributeError(attribute)
        if vars(module).pop("__getattr__", None):
            spec.name = name
            spec.loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load
    if name.endswith(".mapping"):  # Native code looks for this one in the namespace itself.
        vars(module)["update_mapping"] = lambda: load("update_mapping")()
    sys.modules[name] = module
    return module
