"""The command in the places where programs end up: no home, closed streams, little memory."""

import json
import os
import pwd
import subprocess
import sys
from pathlib import Path

import pytest

from fairdeal.cli.commands import verify
from tests.games import played


@pytest.fixture
def receipt(run):
    Path("r.json").write_text(json.dumps(played().whole))


@pytest.fixture
def no_home(monkeypatch):
    def unknown(uid):
        raise KeyError(uid)

    for name in ("FAIRDEAL_HOME", "HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", unknown)


def test_verify_needs_no_home(run, receipt, no_home):
    assert run("verify", "r.json").status == 0


@pytest.mark.parametrize("command", ["play --auto", "play --results", "audit", "token list"])
def test_a_command_that_needs_a_home_says_how_to_give_one(run, no_home, command):
    ran = run(*command.split())
    assert (ran.status, "FAIRDEAL_HOME" in ran.err, os.listdir()) == (2, True, [])  # noqa: PTH208


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("verify r.json <&-", 0, ""),
        ("verify - <&-", 2, ""),
        ("verify r.json >&-", 2, "fairdeal: standard output is closed\n"),
        ("verify r.json --quiet <&- >&- 2>&-", 0, ""),
        ("verify r.json --seed x 2>&-", 2, ""),
        ("verify r.json --seed x 2>/dev/full", 2, ""),
        ("verify --no-such-flag 2>/dev/full", 2, ""),
        ("play <&-", 0, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback_and_never_status_1(receipt, command, status, message):
    line = f"{sys.executable} -m fairdeal {command}"
    ran = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (status, message)


def test_running_out_of_memory_is_trouble_and_no_verdict(run, receipt, monkeypatch):
    monkeypatch.setattr(verify, "verify_paths", lambda *args, **options: bytes(2**62))
    ran = run("verify", "r.json")
    assert (ran.status, "not enough memory" in ran.err) == (2, True)
