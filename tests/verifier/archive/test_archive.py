import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import pexpect
import pytest

from euchre.terminal.saved_files import DATA
from fairdeal import verify
from fairdeal.files import blocks
from fairdeal.files.blocks import Span
from fairdeal.verifier import pipeline
from fairdeal.verifier.api import make_policy
from fairdeal.verifier.archive.tasks import reread
from fairdeal.verifier.pipeline import verify_paths
from tests.games import KEY, played
from tests.schemas import check_schema

ROOT = Path(__file__).parents[3]


@pytest.fixture
def in_bulk(monkeypatch):
    """Small tasks, so that a small archive goes the way of a large one."""
    monkeypatch.setattr(pipeline, "TASK_BYTES", 5000)
    monkeypatch.setattr(blocks, "_BLOCK", 5000)


def archive():
    games = [played(f"é{i}", key=KEY if i % 3 else None) for i in range(30)]
    receipts = [game.whole for game in games[:25]] + [p for game in games[20:] for p in game.parts]
    receipts += [
        games[1].whole,
        played("é2", hands=2, key=KEY).whole,
        played("é3", label="again").whole,
    ]
    receipts.append(played("other", seed="seed of é4").whole)
    games[6].whole["hands"][0]["deck"].reverse()
    games[7].whole["hands"][0]["dealer"] = 0
    return receipts, [games[8].ticket, games[21].ticket, played("withheld").ticket]


def lines(receipts):
    return "".join(json.dumps(receipt, ensure_ascii=False) + "\n" for receipt in receipts)


@pytest.mark.parametrize("jobs", [1, 2, 3])
def test_the_report_is_the_cores_for_any_jobs_order_and_kind_of_file(run, in_bulk, jobs):
    receipts, tickets = archive()
    expected = verify(receipts, tickets).json()
    random.Random(jobs).shuffle(receipts)
    Path("a/b").mkdir(parents=True)
    Path("a/plain.jsonl").write_text(lines(receipts[0::6]))
    Path("a/windows.jsonl").write_text(lines(receipts[1::6]), "utf-8-sig", newline="\r\n")
    Path("a/wide.jsonl").write_text(lines(receipts[2::6]), "utf-16")
    Path("a/b/zipped.jsonl.gz").write_bytes(gzip.compress(lines(receipts[3::6]).encode()))
    Path("a/b/array.json").write_text(json.dumps(receipts[4::6], indent=1))
    Path("t.json").write_text(json.dumps(tickets[1:]))
    DATA.save_ticket(tickets[0])
    flags = ("--ticket", "t.json", "--json", "--jobs", jobs)
    report = run("verify", "a", "-", *flags, stdin=lines(receipts[5::6])).json
    check_schema("report", report)
    assert report == expected
    assert {game["verdict"] for game in report["games"]} == {
        "verified",
        "consistent",
        "partial",
        "failed",
    }


@pytest.mark.parametrize("name", ["r.jsonl", "r.jsonl.gz"])
def test_a_damaged_line_is_named_and_the_rest_go_on(run, in_bulk, name):
    rows = lines(played(str(i)).whole for i in range(12)).encode().splitlines()
    rows[3], rows[8] = rows[3][:900], rows[8].replace(b"seed of", b"\xff")
    data = b"\n".join([*rows[:10], b"", *rows[10:], rows[11], b"{}"])
    Path(name).write_bytes(gzip.compress(data) if name.endswith("gz") else data)
    report = run("verify", name, "--json").json
    assert {item["source"] for item in report["unreadable"]} == {f"{name}:{n}" for n in (4, 9, 15)}
    assert [game["verdict"] for game in report["games"]] == ["consistent"] * 10


def test_every_scenario_gets_the_same_report_in_bulk(tmp_path, monkeypatch):
    for path in ROOT.glob("vectors/scenarios/*.json"):
        case, names = json.loads(path.read_text()), []
        for i, text in enumerate(case["receipts"]):
            names.append(tmp_path / f"{i}.json")
            names[-1].write_bytes(text.encode(errors="surrogatepass"))
        runs = []
        for size in (2**20, 1):
            monkeypatch.setattr(pipeline, "TASK_BYTES", size)
            runs.append(verify_paths(names, make_policy(), jobs=1, keep_deals=True))
        assert (runs[0].report, runs[0].deals) == (runs[1].report, runs[1].deals), path


def test_one_long_game_is_still_shown_in_full(run, in_bulk):
    game = played(hands=8)
    ran = run("verify", "-", stdin=lines([*game.parts, game.whole]))
    assert (ran.status, "seat 2 deals first" in ran.out) == (0, True)


def test_a_file_that_changes_between_the_passes_accuses_no_one(tmp_path):
    size = (tmp_path / "r").write_text(json.dumps(played("after").whole))
    with pytest.raises(OSError, match="changed"):
        reread(played("before").ticket["game_id"], [Span(str(tmp_path / "r"), 0, size)])


def test_no_room_for_the_temporary_file_is_trouble_and_no_verdict(run, in_bulk, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "absent")
    ran = run("verify", "-", stdin=lines(archive()[0]))
    assert (ran.status, ran.out) == (2, "")


def test_one_receipt_does_not_pay_for_the_bulk_imports():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "fairdeal",
        "verify",
        "docs/example/receipt.json",
    ]
    imported = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert "euchre.checker" in imported
    assert [
        name for name in ("numpy", "multiprocessing", "scipy", "cryptography") if name in imported
    ] == []


def test_a_terminal_gets_a_bar_and_ctrl_c_leaves_no_worker_or_file(tmp_path):
    line = json.dumps(json.loads((ROOT / "docs/example/receipt.json").read_text())) + "\n"
    (tmp_path / "r.gz").write_bytes(gzip.compress(line.encode() * 100) * 500)
    (tmp_path / "tmp").mkdir()
    env = {**os.environ, "TERM": "xterm", "TMPDIR": str(tmp_path / "tmp")}
    args = ["-m", "fairdeal", "verify", "--jobs", "2", str(tmp_path / "r.gz")]
    child = pexpect.spawn(sys.executable, args, env=env)
    child.expect("Verifying")
    child.sendintr()
    assert b"Traceback" not in child.read()
    child.close()
    assert (child.exitstatus, list((tmp_path / "tmp").iterdir())) == (130, [])
    with pytest.raises(ProcessLookupError):
        os.killpg(child.pid, 0)
