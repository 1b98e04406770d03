import gzip
import json
import os
import sys
from pathlib import Path

import pexpect
import pytest

from tests.schemas import check_schema


@pytest.mark.parametrize(("name", "jobs"), [("games.jsonl", 2), ("games.jsonl.gz", 1)])
def test_every_game_has_a_receipt_that_verify_accepts(run, name, jobs):
    totals = run(
        "simulate", "--games", 23, "--out", name, "--bots", "hard,easy", "--jobs", jobs, "--json"
    ).json
    report = run("verify", name, "--json").json
    assert (report["verdict"], len(report["games"])) == ("consistent", 23)
    assert totals["hands"] == sum(game["hands"] for game in report["games"])
    data = Path(name).read_bytes()
    games = list(map(json.loads, (gzip.decompress(data) if jobs == 1 else data).splitlines()))
    check_schema("receipt", games[0])
    assert games[0]["offer"]["game"]["seats"] == ["hard/1", "easy/1"] * 2
    first_side = sum(game["hands"][-1]["play"]["points"][0] > 0 for game in games)
    assert (totals["games"], totals["wins"]) == (23, [first_side, 23 - first_side])


@pytest.mark.parametrize("args", ["--out old", "--bots a,b", "--bots hard,easy,hard", "--games 0"])
def test_bad_options_are_refused_and_no_file_is_lost(run, args):
    Path("old").write_text("precious")
    assert run("simulate", *args.split()).status == 2
    assert Path("old").read_text() == "precious"


def test_a_run_that_fails_leaves_no_file(run, monkeypatch):
    def failing(work, *_):
        yield work(0)
        raise OSError("No space left on device")

    monkeypatch.setattr("fairdeal.plugin.console.spread", failing)
    assert run("simulate", "--out", "g.jsonl").status == 2
    assert not Path("g.jsonl").exists()


def test_a_terminal_gets_a_bar_and_ctrl_c_stops_the_workers_and_keeps_whole_lines(run):
    args = ["-m", "fairdeal", "simulate", "--games", "1000000", "--out", "g.jsonl", "--jobs", "2"]
    child = pexpect.spawn(sys.executable, args, env={**os.environ, "TERM": "xterm"})
    child.expect("Playing")
    child.sendintr()
    assert b"Traceback" not in child.read()
    child.close()
    assert child.exitstatus == 130
    with pytest.raises(ProcessLookupError):
        os.killpg(child.pid, 0)
    assert run("verify", "g.jsonl").status == 0
