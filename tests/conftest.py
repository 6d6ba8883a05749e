import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def qapp_args():
    from koci_sen_gui.ui.application import ARGUMENTS

    return ARGUMENTS


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may reach the real user data directory, nor depend on the system's language."""
    home = tmp_path_factory.mktemp("home")
    for variable in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(variable, str(home))
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(home / variable.lower()))
    monkeypatch.setenv("LANGUAGE", "en")
    return home
