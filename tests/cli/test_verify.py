import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

import fairdeal
from euchre.plugin import GAME
from euchre.terminal.saved_files import DATA
from fairdeal.cli import COMMANDS
from fairdeal.protocol.phrases import card_name
from tests.games import KEY, played, signed
from tests.schemas import check_schema

NASTY = "\x1b]0;title\x07\x1b[2J\x9b\r\nVERIFIED [bold red]x[/] \u202e:smile:"


def save(name, value):
    Path(name).write_text(json.dumps(value))
    return name


def test_the_report_gives_the_verdict_the_terms_and_the_cards(run):
    game = played(label="table 7")
    ran = run("verify", save("r.json", game.whole), "--ticket", save("t.json", game.ticket))
    assert (ran.status, ran.out.split()[0]) == (0, "VERIFIED")
    pips = str.maketrans("SHDC", "♠♥♦♣")
    cards = [" ".join(hand["dealt"][3]).translate(pips) for hand in game.whole["hands"]]
    for text in (
        game.ticket["game_id"],
        "table 7",
        '"a player seed of game"',
        "seat 2 deals first",
        *cards,
    ):
        assert text in ran.out


@pytest.mark.parametrize(
    ("key", "said"),
    [(None, "not evidence against the operator"), (KEY, "[deal_mismatch, evidence]")],
)
def test_a_changed_card_is_named_with_what_was_expected(run, key, said):
    receipt = played(key=key).whole
    cards = receipt["hands"][1]["dealt"][3]
    true, cards[4] = cards[4], cards[0]
    ran = run("verify", save("r.json", signed(receipt) if key else receipt))
    assert (ran.status, ran.out.split()[0]) == (1, "FAILED")
    assert f"seat 3, 5th card: expected {card_name(true)}, found {card_name(cards[0])}" in ran.out
    assert "  wrong  hand 2: " in ran.out
    assert said in ran.out


def test_a_ticket_is_found_in_the_data_folder_or_typed(run):
    game = played()
    save("r.json", game.whole)
    typed = ("verify", "r.json", "--json", "--expect", game.ticket["game_id"].upper(), "--seed")
    assert run("verify", "r.json", "--json").json["verdict"] == "consistent"
    assert run(*typed, "a player seed of game").json["verdict"] == "consistent"
    assert run(*typed, "a player seed of game", "--seat", 0).json["verdict"] == "verified"
    assert run(*typed, "a player seed of game ").json["verdict"] == "failed"
    DATA.save_ticket(game.ticket)
    DATA.save_ticket(played("another").ticket)
    assert run("verify", "r.json", "--json").json["verdict"] == "verified"


def test_exit_statuses(run):
    game, bad = played(key=KEY), played("bad").whole
    bad["hands"][0]["dealer"] = 0
    save("good.json", game.whole)
    save("part.json", game.parts)
    save("bad.json", bad)
    save("none.json", [])
    Path("empty").mkdir()
    for args, status in {
        "good.json": 0,
        f"good.json --key {KEY.public} --key {'0' * 64}": 0,
        f"good.json --key {'0' * 64}": 1,
        f"good.json --expect {'0' * 64}": 1,
        "part.json": 3,
        "part.json good.json": 0,
        "bad.json absent.json": 1,
        "good.json absent.json": 2,
        "good.json --ticket absent.json": 2,
        "none.json": 2,
        "empty": 2,
        "good.json --seed x": 2,
        "good.json --key x": 2,
        "good.json --no-such-flag": 2,
    }.items():
        ran = run("verify", "--quiet", *args.split())
        assert (ran.status, ran.out) == (status, ""), args


def test_json_does_not_show_the_order_of_the_inputs(run):
    names = [save(f"{i}.json", played(str(i), seed="same").whole) for i in range(5)]
    names += ["absent-a", "absent-b"]
    ran = run("verify", "--json", *names)
    check_schema("report", ran.json)
    assert ran.out == run("verify", "--json", *reversed(names)).out


def test_standard_input_reads_as_a_file_does(run):
    text = json.dumps(played().whole, indent=2)
    expected = run("verify", save("r.json", played().whole))
    assert run("verify", "-", stdin=text) == expected
    assert run("verify", "-", stdin=gzip.compress(text.encode("utf-16"))) == expected


def test_unreadable_input_gets_the_file_the_place_and_the_cause(run):
    receipt = played().whole
    receipt["hands"][2]["seed"] = "abc"
    ran = run("verify", save("r.json", receipt))
    assert ran.status == 2
    assert "r.json: expected 64 lower-case hex digits, at $.hands[2].seed" in ran.out


def test_of_many_games_only_the_wrong_ones_are_listed(run):
    games = [played(str(i)) for i in range(6)]
    games[4].whole["hands"][0]["deck"].reverse()
    ran = run("verify", save("r.json", [game.whole for game in games]))
    assert [game.ticket["game_id"] in ran.out for game in games] == [i == 4 for i in range(6)]
    assert "1 failed, 5 consistent" in ran.out


@pytest.mark.parametrize("command", ["verify", "explain"])
def test_users_text_never_acts_on_the_terminal(run, command):
    receipt = played(seed=NASTY, label=NASTY, deck=[NASTY] * 24, game={"name": NASTY}).whole
    receipt["hands"][0]["dealt"][0][0] = NASTY[:20]
    ran = run(command, save(NASTY.replace("/", ""), [receipt, {**receipt, NASTY: 1}]))
    assert all(line.isprintable() for line in (ran.out + ran.err).split("\n"))
    assert "\\x1b[2J\\x9b\\r\\nVERIFIED [bold red]x[/] \\u202e:smile:" in ran.out


@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_asks_for_none(run, env, coloured):
    save("r.json", played().whole)
    env = {**os.environ, "TERM": "xterm", **env}
    shown = pexpect.run(f"{sys.executable} -m fairdeal verify r.json", env=env)
    assert b"CONSISTENT" in shown
    assert (b"\x1b[31m" in shown) == coloured
    assert "\x1b" not in run("verify", "r.json").out


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_output_that_cannot_be_written_does_not_read_as_cheating(run, flags):
    command = [sys.executable, "-m", "fairdeal", "verify", save("r.json", played().whole), *flags]
    reader, writer = os.pipe()
    os.close(reader)
    for unbuffered in ("", "1"):
        env = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
        ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=env)
        assert (ran.returncode, ran.stderr) == (2, b"")
    os.close(writer)


def test_version_and_help(run):
    assert run("--version").out == f"fairdeal {fairdeal.__version__}\n"
    for command in [*COMMANDS, *GAME.commands]:
        assert command in run("--help").out
        assert f"  fairdeal {command}" in run(command, "--help").out
