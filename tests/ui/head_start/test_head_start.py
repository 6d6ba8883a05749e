"""Each shortcut must leave PySide as it is without it, so each is compared in a fresh process."""

import enum
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
HEAD_START = """
from koci_sen_gui.ui.head_start.bindings import import_pyside
from koci_sen_gui.ui.head_start.enums import hasten_enums
from koci_sen_gui.ui.head_start.libraries import loading_libraries
hasten_enums()
import_pyside()
with loading_libraries():
    pass
"""
EVERY_ENUM = r"""
import enum, json, re
from PySide6 import QtCore, QtGui, QtPrintSupport, QtSvg, QtWidgets

def shown(thing):
    held = {k: v.__func__ if type(v) is staticmethod else v for k, v in vars(thing).items()}
    return {key: re.sub(r"0x\w+", "", repr(value)) for key, value in held.items()}

found = {}
for module in (QtCore, QtGui, QtPrintSupport, QtSvg, QtWidgets):
    classes = [getattr(module, name) for name in dir(module)]
    for scope in (module, *(one for one in classes if isinstance(one, type))):
        for kind in list(vars(scope).values()):
            if isinstance(kind, enum.EnumType):
                members = [shown(member) for member in kind.__members__.values()]
                found[kind.__qualname__] = [str(kind.__mro__), shown(kind), members]
print(json.dumps(found))
"""
MISTAKES = """
import json
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

said = []
for mistake in (lambda: QSize("wide"), lambda: QSize(1, 2, 3), lambda: QWidget.resize(1)):
    try:
        mistake()
    except TypeError as error:
        said.append(str(error))
unnamed, both = Qt.Key(0x105), Qt.Orientation.Horizontal | Qt.Orientation.Vertical
print(json.dumps([*said, QSize.scaled.__doc__, repr(unnamed), repr(both), repr(~both)]))
"""


def printed_by(program):
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=os.environ, capture_output=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout)


def test_every_enumeration_of_qt_comes_out_the_same():
    usual, quick = printed_by(EVERY_ENUM), printed_by(HEAD_START + EVERY_ENUM)
    assert len(usual) > 400
    assert quick.keys() == usual.keys()
    assert [name for name in usual if quick[name] != usual[name]] == []


@pytest.mark.parametrize("names", ["A B", [("name", 1)], [("A", "x")], {"A": 1}, []], ids=str)
def test_other_enumerations_are_left_to_python(names):
    made = enum.Enum("Made", names, boundary=enum.KEEP)
    assert [member.name for member in made] == (
        names.split() if isinstance(names, str) else list(dict(names))
    )


def test_a_wrong_call_is_still_explained():
    usual = printed_by(MISTAKES)
    assert "Supported signatures" in usual[0]
    assert printed_by(HEAD_START + MISTAKES) == usual


def test_pyside_s_tools_for_developers_stay_unloaded():
    report = """
import builtins, json, sys
from koci_sen_gui.ui.head_start.bindings import is_known_pyside
generator = vars(sys.modules["shibokensupport.signature.lib.pyi_generator"])
print(json.dumps([is_known_pyside(), "Formatter" in generator, builtins.__import__.__name__]))
"""
    known, loaded, importer = printed_by(HEAD_START + report)
    assert (loaded, importer) == (not known, "__import__")


def test_the_thread_that_loads_qt_does_not_become_its_main_one():
    report = """
import json
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication
app = QApplication([])
print(json.dumps(QThread.isMainThread()))
"""
    assert printed_by(HEAD_START + report) is True
