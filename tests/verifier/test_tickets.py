import json
from pathlib import Path

import pytest

from euchre.terminal.saved_files import DATA
from fairdeal.files.unread import NotRead
from fairdeal.verifier import pipeline, tickets
from tests.games import played

GAME = played()
CONTRADICTING = {**GAME.ticket, "seed": "the seed that was really sent"}


@pytest.fixture
def saved(home, run):
    """Put a file among the saved tickets, with the game's receipt at r.json."""
    Path("r.json").write_text(json.dumps(GAME.whole))

    def saved(name, text, encoding="utf-8"):
        (home / "tickets" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "tickets" / name).write_text(text, encoding)

    return saved


@pytest.mark.parametrize(
    "name",
    ["ticket-886a165e.json", "t (1).json.txt", "x", "old/t.json", ".t", f"{'0' * 64}-0.json"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_ticket_counts_under_any_name(run, saved, name, encoding):
    saved(name, json.dumps(CONTRADICTING, indent=2), encoding)
    assert run("verify", "r.json").status == 1


@pytest.mark.parametrize("task_bytes", [2**20, 1], ids=["in-memory", "in-bulk"])
@pytest.mark.parametrize("form", ["{}", "[{}]"])
def test_a_seed_in_another_saved_ticket_is_not_new(run, saved, monkeypatch, form, task_bytes):
    monkeypatch.setattr(pipeline, "TASK_BYTES", task_bytes)
    DATA.save_ticket(GAME.ticket)
    saved("copy.json", json.dumps(GAME.ticket))
    assert run("verify", "r.json", "--json").json["verdict"] == "verified"
    saved("earlier", form.format(json.dumps(played("earlier", seed=GAME.ticket["seed"]).ticket)))
    [game] = run("verify", "r.json", "--json").json["games"]
    assert game["verdict"] == "consistent"
    assert "seed_reused" in [finding["code"] for finding in game["findings"]]


@pytest.mark.parametrize(
    ("name", "text"),
    [("t.json", json.dumps(GAME.ticket)[:-9]), (f"{GAME.ticket['game_id']}-0.json", "")],
    ids=["id-in-text", "id-in-name"],
)
def test_a_damaged_ticket_of_this_game_is_unreadable(run, saved, name, text):
    saved(name, text)
    assert run("verify", "r.json").status == 2


def test_another_damaged_file_is_named_and_changes_no_verdict(run, saved):
    DATA.save_ticket(GAME.ticket)
    saved("other.json", json.dumps(played("other").ticket)[:-9])
    ran = run("verify", "r.json")
    assert (ran.status, "Skipped 1 " in ran.out, "other.json" in ran.out) == (0, True, True)
    assert run("audit").status == 2


def test_only_the_tickets_of_the_games_at_hand_are_read_in_full(monkeypatch):
    for name in "abc":
        DATA.save_ticket(played(name).ticket)
    own = DATA.save_ticket(GAME.ticket)
    read_in_full, read_paths = [], tickets.read_paths

    def recording(kind, paths, *rest):
        read_in_full.extend(paths)
        return read_paths(kind, paths, *rest)

    monkeypatch.setattr(tickets, "read_paths", recording)
    found = tickets.read_saved({GAME.ticket["game_id"]}, NotRead())
    assert (read_in_full, len(found.tickets), len(found.others)) == ([own], 1, 3)


@pytest.mark.parametrize("command", ["verify", "audit"])
@pytest.mark.parametrize("path", ["empty", "notes", "none.json", "r.json"])
def test_a_ticket_path_with_no_ticket_is_trouble(run, saved, command, path):
    Path("empty").mkdir()
    Path("notes").mkdir()
    Path("notes/t.txt").write_text("my ticket is elsewhere")
    Path("none.json").write_text("[]")
    ran = run(command, "r.json", "--ticket", path)
    assert (ran.status, f"{path}: it holds no ticket" in ran.out) == (2, True)
