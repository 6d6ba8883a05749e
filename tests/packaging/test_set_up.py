"""The two commands, with a package manager and a pip of the test's own."""

import os
import sys

import pytest

import checks
import environment
import system_packages
from koci_sen_gui.ui.system_check import DEBIAN_PACKAGES
from system_packages import Need

ABSENT = Need("libabsent.so.1", "absent-deb", "absent-rpm", "absent-suse", "absent-arch")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="no system packages elsewhere")


@pytest.fixture
def manager(tmp_path, monkeypatch):
    """Makes it the only one on the PATH; returns the file in which it notes its arguments."""

    def make(name, status=0, user=0):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$@" >> {tmp_path}/calls\nexit {status}\n')
        (tmp_path / name).chmod(0o755)
        (tmp_path / "env").symlink_to("/usr/bin/env")
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        return tmp_path / "calls"

    return make


@linux_only
@pytest.mark.parametrize("name", system_packages.INSTALL)
def test_only_what_is_missing_is_installed(manager, name):
    calls = manager(name)
    assert system_packages.provide([Need("libc.so.6", *["present"] * 4), ABSENT])
    assert calls.read_text().split()[-1] == ABSENT.package(name)
    assert "present" not in calls.read_text()


@linux_only
def test_nothing_is_run_when_nothing_is_missing(manager):
    calls = manager("apt-get")
    assert system_packages.provide([Need("libc.so.6", "libc6")])
    assert not calls.exists()


@linux_only
@pytest.mark.parametrize(("status", "user"), [(1, 0), (0, 1000)], ids=["it fails", "no sudo"])
def test_the_exact_command_is_named_when_it_cannot_be_run(manager, capfd, status, user):
    manager("dnf", status, user)
    assert not system_packages.provide([ABSENT])
    assert capfd.readouterr().err.endswith("    sudo dnf install -y absent-rpm\n")


@linux_only
def test_an_unknown_system_is_told_the_library(manager, capfd):
    manager("emerge")
    assert not system_packages.provide([ABSENT])
    assert "libabsent.so.1" in capfd.readouterr().err


def test_every_library_of_the_window_has_a_package_on_every_system():
    assert [need.name for need in system_packages.WINDOW] == list(DEBIAN_PACKAGES)
    assert all(all(need) for need in system_packages.WINDOW)


def test_the_project_is_installed_again_only_when_something_changed(tmp_path, monkeypatch):
    steps = []

    def create(folder):
        steps.append("create")
        for name in ("python", "pip"):
            environment.program(folder, name).parent.mkdir(parents=True, exist_ok=True)
            environment.program(folder, name).touch()

    def after(root, *extras):
        steps.clear()
        monkeypatch.setattr(environment, "ROOT", root)
        monkeypatch.setattr(environment, "VENV", root / ".venv")
        environment.prepare(*extras)
        return [step.replace(str(root), ".") for step in steps]

    monkeypatch.setattr(environment, "create", create)
    monkeypatch.setattr(environment, "install", lambda *what: steps.append(str(what[-1])))
    (root := tmp_path / "Mój sen").mkdir()
    (root / "pyproject.toml").write_text("one")
    assert after(root) == ["create", "."]
    assert after(root) == []
    assert after(root, "dev") == [".[dev]"]
    assert after(root) == []
    (root / "pyproject.toml").write_text("two")
    assert after(root) == [".[dev]"]
    assert after(root.rename(tmp_path / "moved")) == ["create", ".[dev]"]


def step(words, status=0):
    return [sys.executable, "-c", f"print({words!r}); raise SystemExit({status})"]


def test_every_failing_check_is_named_and_the_closing_line_comes_last(capfd):
    steps = {"a": step("bad a", 1), "b": step("fine"), "c": step("dots\n1 failed", 1)}
    assert checks.run_all(steps) == 1
    lines = capfd.readouterr().out.splitlines()
    assert {"bad a", "fine", "dots"} <= set(lines)
    assert lines[-2:] == ["Failed: a, c.", "1 failed"]


def test_checks_that_all_pass_succeed(capfd):
    assert checks.run_all({"a": step("3 passed")}) == 0
    assert capfd.readouterr().out.splitlines()[-2:] == ["Every check passed.", "3 passed"]
