"""What the set-up scripts do about missing system packages."""

import subprocess
import sys

import pytest

from scripts import system_packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems need no packages")


@pytest.fixture
def commands(monkeypatch):
    """A Debian machine on which sudo wants a password. Commands are recorded, not run."""
    ran = []

    def run(command, **_):
        ran.append(" ".join(command))
        return subprocess.CompletedProcess(command, int(command[0] == "sudo"), stdout=b"")

    monkeypatch.setattr(system_packages.subprocess, "run", run)
    monkeypatch.setattr(system_packages.shutil, "which", lambda name: name)
    monkeypatch.setattr(system_packages, "_loads", lambda library: library != "libxcb-cursor.so.0")
    return ran


def test_only_the_tests_need_fonts(commands):
    assert system_packages.missing(for_tests=False) == ["libxcb-cursor0"]
    assert "fonts-noto-cjk" in system_packages.missing(for_tests=True)


def test_root_installs_what_is_missing(commands, monkeypatch):
    monkeypatch.setattr(system_packages.os, "geteuid", lambda: 0)
    assert system_packages.install(["libegl1"])
    assert commands[-1].endswith("apt-get install -y --no-install-recommends libegl1")


def test_anyone_else_is_given_the_exact_line(commands, monkeypatch, capsys):
    monkeypatch.setattr(system_packages.os, "geteuid", lambda: 1000)
    assert not system_packages.install(["libegl1", "libgl1"])
    assert commands == ["sudo -n true"]
    line = "sudo apt-get update && sudo apt-get install -y --no-install-recommends libegl1 libgl1"
    assert line in capsys.readouterr().err
