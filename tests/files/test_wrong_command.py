import json
from pathlib import Path

import pytest

from tests.games import played

GAME = played()
BET = {"server_seed": "s" * 64, "client_seed": "fairdeal", "nonce": 1, "cards": "AS KD"}
SHAPES = {
    "lines": lambda rows: "".join(json.dumps(row) + "\n" for row in rows),
    "array": lambda rows: json.dumps(rows, indent=1),
    "one": lambda rows: json.dumps(rows[0], indent=1),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    ("command", "row", "advice"),
    [
        ("verify", BET, "`fairdeal check`"),
        ("explain", BET, "`fairdeal check`"),
        ("check", GAME.whole, "`fairdeal verify`"),
        ("check", GAME.ticket, "give it to `fairdeal verify`"),
        ("explain", GAME.ticket, "only `fairdeal verify` takes both"),
    ],
    ids=range(5),
)
def test_the_right_command_is_named_once(run, shape, command, row, advice):
    Path("d").mkdir()
    for name in ("d/a.json", "d/b.json"):
        Path(name).write_text(SHAPES[shape]([row] * 30))
    ran = run(command, "d")
    said = ran.out + ran.err
    assert (ran.status, said.count(advice), "d/a.json and 1 more file" in said) == (2, 1, True)
    if command != "explain":
        assert len(run(command, "d", "--json").json["unreadable"]) == 2


def test_a_history_in_csv_is_recognised(run):
    Path("bets.csv").write_text("Server Seed,Client Seed,Nonce\n" + "a,b,1\n" * 30)
    assert run("verify", "bets.csv").out.count("`fairdeal check`") == 1


def test_a_receipt_that_uses_a_sites_words_is_no_history(run):
    text = json.dumps(played(label="nonce 7, client seed x").whole).replace("/", "\\/")
    assert run("verify", "-", stdin=text).status == 0


def test_a_folder_of_both_kinds_can_be_named_as_both(run):
    Path("d").mkdir()
    Path("d/r.json").write_text(json.dumps(GAME.whole))
    Path("d/t.json").write_text(json.dumps(GAME.ticket))
    for ticket in ("d", Path("d/t.json").resolve()):
        assert run("verify", "d", "--ticket", ticket, "--json").json["verdict"] == "verified"
    assert "name it without --ticket" in run("verify", "d/t.json", "--ticket", "d/r.json").out
