"""Putting off modules that our libraries import at once but seldom use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Lock
from types import ModuleType

_making_way = Lock()


class _StandIn(ModuleType):
    """`importlib.util.LazyLoader` will not do: an `import` statement is enough to set it off."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        with _making_way:
            if sys.modules.get(self.__name__) is self:
                del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)


def postpone(*names: str) -> None:
    """Each is loaded when something in it is first asked for."""
    for name in names:
        sys.modules.setdefault(name, _StandIn(name))


@contextmanager
def without(name: str) -> Iterator[None]:
    """Whatever is imported inside finds that optional module missing."""
    hidden = sys.modules.setdefault(name, None) is None  # type: ignore[arg-type]
    try:
        yield
    finally:
        if hidden:
            del sys.modules[name]
