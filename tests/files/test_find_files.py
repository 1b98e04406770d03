import json
import os
from pathlib import Path

import pytest

from fairdeal.files import find_files
from fairdeal.files.find_files import JSON_SUFFIXES, find
from fairdeal.files.unread import NotRead
from tests.games import played


def test_a_folder_gives_its_json_files_and_names_the_others(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wanted, system = ["x.JSON", "b/y.jsonl.gz", "z.zip"], ["._x.json", ".DS_Store"]
    for name in [*wanted, *system, ".r.json", ".old/r.json", "n.txt"]:
        Path("a", name).parent.mkdir(parents=True, exist_ok=True)
        Path("a", name).touch()
    Path("empty").mkdir()
    not_read = NotRead()
    found = find([Path("a"), Path("empty")], JSON_SUFFIXES, not_read)
    assert [path.name for path in found] == ["x.JSON", "z.zip", "y.jsonl.gz"]
    assert not_read.skipped == {
        "hidden": {"a/.r.json", "a/.old"},
        "neither a receipt nor a ticket": {"a/n.txt"},
        "a folder with nothing to read": {"empty"},
    }


def test_a_file_that_is_also_named_on_its_own_is_not_called_skipped(tmp_path):
    (tmp_path / "a.json").touch()
    (tmp_path / "b.json.txt").touch()
    not_read = NotRead()
    found = find([tmp_path, tmp_path / "b.json.txt"], JSON_SUFFIXES, not_read)
    assert (len(found), not_read.skipped) == (2, {})


def test_a_linked_folder_is_read_once_and_a_pipe_is_named(tmp_path):
    for name in ("a", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere/r.json").touch()
    (tmp_path / "a/linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "a/circle").symlink_to(tmp_path / "a")
    os.mkfifo(tmp_path / "a/pipe.json")
    not_read = NotRead()
    assert find([tmp_path / "a"], JSON_SUFFIXES, not_read) == [tmp_path / "a/linked/r.json"]
    assert [item.message for item in not_read.unreadable] == ["not a plain file"]


@pytest.mark.parametrize(
    ("command", "status", "stream"),
    [
        ("verify", 0, "out"),
        ("verify --json", 0, "err"),
        ("audit", 0, "out"),
        ("audit --json", 0, "err"),
        ("check", 2, "out"),
        ("check --json", 2, "err"),
        ("explain", 0, "err"),
    ],
)
def test_every_command_counts_and_names_what_it_skipped(run, command, status, stream):
    Path("d").mkdir()
    Path("d/a.json").write_text(json.dumps(played().whole))
    Path("d/b.json.txt").write_text('A receipt starts with {"format": "fairdeal/1".')
    Path("d/c.bak").write_text('{"another": "program"}')
    ran = run(*command.split(), "d")
    said = getattr(ran, stream)
    assert (ran.status, "Skipped 2 " in said, "d/b.json.txt, d/c.bak" in said) == (
        status,
        True,
        True,
    )


def test_on_windows_wildcards_are_expanded_in_paths_and_never_in_a_seed(run, monkeypatch):
    monkeypatch.setattr(find_files, "_EXPAND_WILDCARDS", True)
    game = played(seed="*.json")
    Path("r1.json").write_text(json.dumps(game.whole))
    Path("r2.json").write_text(json.dumps(game.parts[2]))
    typed = ("--expect", game.ticket["game_id"], "--seed", "*.json")
    [report] = run("verify", "r?.json", *typed, "--json").json["games"]
    assert (report["verdict"], report["hands"]) == ("consistent", 3)
    assert run("verify", "none*.json", "--json").json["unreadable"][0]["source"] == "none*.json"
