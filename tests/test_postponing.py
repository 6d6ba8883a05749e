import sys
from importlib import import_module

import pytest

from koci_sen_gui.postponing import postpone, without


@pytest.fixture
def seldom(tmp_path, monkeypatch, capsys):
    """A module that says when it is loaded."""
    (tmp_path / "seldom.py").write_text("print('loaded')\nANSWER = object()\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield "seldom"
    sys.modules.pop("seldom", None)


def test_a_postponed_module_loads_once_on_first_use(seldom, capsys):
    postpone(seldom)
    early = import_module(seldom)
    assert capsys.readouterr().out == ""
    assert early.ANSWER is import_module(seldom).ANSWER is early.ANSWER
    assert capsys.readouterr().out == "loaded\n"
    assert not hasattr(early, "QUESTION")


def test_a_module_is_missing_only_inside(seldom):
    with without(seldom), pytest.raises(ImportError):
        import_module(seldom)
    assert import_module(seldom).ANSWER


def test_a_loaded_module_is_left_alone(seldom):
    loaded = import_module(seldom)
    postpone(seldom)
    with without(seldom):
        assert import_module(seldom) is loaded
    assert import_module(seldom) is loaded
