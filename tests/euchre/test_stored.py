"""Each folder in `stored` holds what a release wrote. Add to them; never change one.

In `0305858` a game against bots and a game in a room were both killed during hand 2.
"""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from fairdeal.service.settings import SECRET_VARIABLE
from tests.servers import Clock, Server, Store

STORED = Path(__file__).with_name("stored") / "0305858"
WRITTEN_AT = 1798274456
MOVES = "1\n2\n3\n4\n5\n" * 300


@pytest.fixture(autouse=True)
def stored_home(home):
    shutil.copytree(STORED / "home", home)


def receipt():
    return json.loads(Path("receipt.json").read_text())


def test_the_results_are_read(run):
    assert run("play", "--results").out == "Against easy: won 1, lost 0, best 10-9.\n"


def test_a_receipt_and_ticket_are_read(run):
    report = run("verify", STORED / "receipt.json", "--ticket", STORED / "ticket.json", "--json")
    [game] = report.json["games"]
    assert (game["verdict"], game["hands"]) == ("consistent", 11)
    assert [finding["code"] for finding in game["findings"]] == ["seed_short", "unsigned"]


def test_a_saved_game_goes_on(run, home):
    [saved] = [json.loads(path.read_text()) for path in home.glob("euchre/games/*")]
    ran = run("play", "--resume", stdin=MOVES)
    assert (ran.status, "[seed_short]" in ran.out, receipt()["offer"]) == (0, True, saved["offer"])
    assert "CONSISTENT" in ran.out and receipt()["player_seeds"] == [saved["seed"]]
    for hand, actions in zip(receipt()["hands"][:2], saved["actions"], strict=True):
        assert hand["play"]["actions"][: len(actions)] == actions


def test_a_saved_seat_goes_on_in_its_stored_room(run, home, tmp_path):
    store, clock = Store(tmp_path / "service"), Clock(tmp_path)
    clock.skip_ahead(WRITTEN_AT - time.time())
    store.data.mkdir()
    with closing(sqlite3.connect(store.data / "fairdeal.db")) as connection:
        connection.executescript((STORED / "service.sql").read_text())
    with Server(store, env={SECRET_VARIABLE: "7e57" * 16}, prelude=clock.prelude) as server:
        [path] = home.glob("euchre/seats/*")
        seat = json.loads(path.read_text())
        path.write_text(json.dumps({**seat, "server": server.url}))
        ran = run("play", "--server", server.url, "--resume", stdin=MOVES)
    assert (ran.status, "seat back" in ran.out, "VERIFIED" in ran.out) == (0, True, True)
    assert receipt()["offer"] == seat["notes"]["offer"]["offer"]
    assert receipt()["player_seeds"] == [seat["notes"]["seed"]]
