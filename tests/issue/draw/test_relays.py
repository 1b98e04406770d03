"""`draw finish`, against relays on loopback."""

import gzip
import json
import re
import socket
import sys
from pathlib import Path

import pytest

from fairdeal import BeaconError, NotDueError, UnreadableError, finish_draw, verify
from fairdeal.issue.draw import relays, signatures
from fairdeal.protocol.draw import beacon
from vectors.draw.building import DUE, SIGNATURE, announcement, result
from vectors.draw.cases import FALSE_SIGNATURES

TRUE = {"round": 42, "randomness": beacon.randomness(SIGNATURE), "signature": SIGNATURE}
RESULT = result(announcement())


def hang(handler):
    handler.server.ending.wait()


def drip(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n")
    while not handler.server.ending.wait(0.02):
        handler.wfile.write(b"x")


def without_end(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
    while not handler.server.ending.is_set():
        handler.wfile.write(b" " * 4096)


def compressed(handler):
    handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n")
    handler.wfile.write(gzip.compress(b" " * 10**6))


FAULTS = {
    "404": (404, "status 404"),
    "425": (425, "status 425"),
    "500": (500, "status 500"),
    "a redirect": (302, "status 302"),
    "hangs up": (lambda handler: None, "could not be reached"),
    "a page": (b"<html>\x1b[2J", "not a round"),
    "nothing": (b"", "not a round"),
    "deep": (b'{"x":' + b"[" * 10_000, "not a round"),
    "no signature": ({"round": 42, "randomness": TRUE["randomness"]}, "not a round"),
    "another chain's": (TRUE | {"signature": SIGNATURE * 2}, "not a round"),
    "another round": (TRUE | {"round": 43}, "sent round 43 in place of 42"),
    "without end": (without_end, "too long"),
    "compressed": (compressed, "not a round"),
    **{name: (TRUE | {"signature": s}, "not drand's") for name, s in FALSE_SIGNATURES.items()},
}


@pytest.fixture
def finish(run):
    Path("a.json").write_text(json.dumps(announcement()))

    def finish(*servers, flags=()):
        urls = [part for server in servers for part in ("--relay", server.url)]
        return run("draw", "finish", "a.json", "--out", "r.json", *urls, *flags)

    return finish


def written():
    return json.loads(Path("r.json").read_bytes())


def test_the_first_true_answer_is_used_and_no_other_relay_is_asked(finish, relay):
    first, second = relay(TRUE | {"randomness": "0" * 64}), relay(TRUE)
    ran = finish(first, second)
    assert (ran.status, ran.err, written()) == (0, "", RESULT)
    assert (first.asked, second.asked) == ([f"/{signatures.CHAIN_HASH}/public/42"], [])
    assert "  1. C\n  2. B\n" in ran.out
    assert f"fairdeal verify r.json --expect {verify(RESULT).games[0].game_id}" in ran.out


@pytest.mark.parametrize("name", FAULTS)
def test_a_bad_answer_is_that_relays_fault_and_never_a_failed_draw(finish, relay, name):
    answer, reason = FAULTS[name]
    bad = relay(answer)
    alone = finish(bad)
    assert (alone.status, alone.out, Path("r.json").exists()) == (2, "", False)
    assert f"{bad.url}: " in alone.err and reason in alone.err and "\x1b" not in alone.err
    ran = finish(bad, relay(TRUE))
    assert (ran.status, written(), len(bad.asked)) == (0, RESULT, 2)
    assert f"skipped the relay {bad.url}" in ran.err and reason in ran.err


@pytest.mark.parametrize("answer", [hang, drip])
def test_a_slow_relay_is_given_up(finish, relay, monkeypatch, answer):
    slow, ask = relay(answer), relays.ask

    def ask_in_a_hurry(url, number):
        monkeypatch.setattr(relays, "DEADLINE", 0.3 if url == slow.url else 60)
        return ask(url, number)

    monkeypatch.setattr(relays, "ask", ask_in_a_hurry)
    ran = finish(slow, relay(TRUE))
    assert (ran.status, written(), "did not answer within" in ran.err) == (0, RESULT, True)


def test_a_relay_that_is_down_is_skipped(relay):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = f"http://127.0.0.1:{unused.getsockname()[1]}"
        assert finish_draw(announcement(), relays=[down, relay(TRUE).url]) == RESULT
        with pytest.raises(BeaconError, match="could not be reached"):
            finish_draw(announcement(), relays=down)


def test_every_real_round_finishes_a_draw_past_a_relay_that_serves_the_others(relay, shared_data):
    real = json.loads((shared_data / "drand-quicknet.json").read_bytes())["beacons"]
    by_number = {str(one["round"]): one for one in real}
    honest = relay(lambda handler: by_number[handler.path.rpartition("/")[2]])
    for one, other in zip(real, real[1:] + real[:1], strict=True):
        liars = [relay(other), relay(other | {"round": one["round"]})]
        urls = [server.url for server in (*liars, honest)]
        finished = finish_draw(announcement(round=one["round"]), relays=urls)
        assert finished["beacon_signature"] == one["signature"]
        assert verify(finished).verdict == "consistent"


def test_the_built_in_relays_are_asked_unless_others_are_named(finish, relay, monkeypatch):
    built_in = relay(TRUE)
    monkeypatch.setattr(signatures, "RELAYS", (built_in.url,))
    assert (finish(relay(500)).status, built_in.asked) == (2, [])
    assert finish().status == 0


def test_a_round_that_is_not_due_is_3_and_asks_no_one(finish, relay, clock):
    clock.now = DUE - 1
    server = relay(TRUE)
    ran = finish(server)
    assert (ran.status, server.asked, Path("r.json").exists()) == (3, [], False)
    assert "not due for 1 second" in ran.err and "--wait" in ran.err
    with pytest.raises(NotDueError, match="outside the years"):
        finish_draw(announcement(round=2**53 - 1), relays=server.url)


@pytest.mark.parametrize(
    ("late", "answer", "status"), [(0, 425, 3), (59, 404, 3), (60, 425, 2), (0, 500, 2)]
)
def test_a_relay_may_lack_a_round_only_for_a_minute(finish, relay, clock, late, answer, status):
    clock.now = DUE + late
    assert finish(relay(answer)).status == status


def test_wait_asks_once_the_round_is_due_and_again_until_it_is_out(finish, relay, clock):
    times = []
    server = relay(lambda handler: times.append(clock.now) or 425, 404, 500, TRUE)
    ran = finish(server, flags=["--wait"])
    assert (ran.status, written(), times, len(server.asked)) == (0, RESULT, [DUE], 4)
    assert ran.err.startswith("Waiting 10 minutes, until 2023-08-23") and "\x1b" not in ran.err


def test_a_terminal_is_shown_each_second_and_each_relay(finish, relay, clock, monkeypatch):
    clock.now, server = DUE - 2.5, relay(TRUE)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = finish(server, flags=["--wait"]).err
    steps = ["0:00:03 to go", "0:00:02 to go", "0:00:01 to go", f"Asking {server.url}"]
    assert re.search(".*".join(steps), shown, re.S)


def test_wait_ends_a_minute_after_the_round_is_due(finish, relay, clock):
    clock.now = DUE + 57
    assert (finish(relay(425), flags=["--wait"]).status, clock.now) == (2, DUE + 60)


def test_an_existing_file_is_refused_before_any_wait(finish, relay, clock):
    Path("r.json").write_text("mine")
    ran = finish(relay(TRUE), flags=["--wait"])
    assert (ran.status, clock.now, Path("r.json").read_text()) == (2, DUE - 600, "mine")


def test_a_file_made_during_the_wait_is_kept_too(finish, relay):
    server = relay(lambda handler: Path("r.json").write_text("mine") and TRUE)
    assert (finish(server).status, Path("r.json").read_text()) == (2, "mine")


@pytest.mark.parametrize("typed", [SIGNATURE, f' "{SIGNATURE.upper()}",', f"0x{SIGNATURE}\n"])
def test_a_signature_needs_no_network_and_no_right_clock(finish, relay, clock, typed):
    server = relay(TRUE)
    ran = finish(server, flags=["--signature", typed])
    assert (ran.status, written(), server.asked) == (0, RESULT, [])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (TRUE["randomness"], "give its `signature`"),
        (SIGNATURE[:-1], "96 hex digits"),
        ("", "96 hex digits"),
        (FALSE_SIGNATURES["outside-the-subgroup"], "not drand's signature of round 42"),
    ],
)
def test_a_wrong_signature_writes_nothing(finish, typed, cause):
    ran = finish(flags=["--signature", typed])
    assert (ran.status, cause in ran.err, Path("r.json").exists()) == (2, True, False)


def test_a_relays_address_may_be_copied_with_its_path(relay):
    server = relay(TRUE)
    for url in (f"{server.url}/", signatures.round_url(7, server.url)):
        assert finish_draw(announcement(), relays=[url]) == RESULT
    assert set(server.asked) == {f"/{signatures.CHAIN_HASH}/public/42"}


@pytest.mark.parametrize(
    "path", ["/v2", "/v2/", "/v2/beacons/quicknet/rounds/7", f"/v2/chains/{signatures.CHAIN_HASH}"]
)
def test_a_v2_address_is_asked_by_the_v2_api(relay, path):
    server = relay({"round": 42, "signature": SIGNATURE})
    assert finish_draw(announcement(), relays=server.url + path) == RESULT
    assert server.asked == ["/v2/beacons/quicknet/rounds/42"]


@pytest.mark.parametrize("url", ["", "127.0.0.1", "file:///x", "http://", "http://127.0.0.1:x"])
def test_a_relay_that_is_no_address_is_refused_before_any_wait(clock, monkeypatch, url):
    monkeypatch.setattr(signatures, "RELAYS", ("an example",))
    with pytest.raises(UnreadableError, match="a relay is an address"):
        finish_draw(announcement(), relays=[url], wait=True)
    assert clock.now == DUE - 600


def test_without_the_library_nothing_is_finished_unchecked(finish, relay, monkeypatch):
    monkeypatch.setitem(sys.modules, "py_arkworks_bls12381", None)
    for ran in (finish(relay(TRUE)), finish(flags=["--signature", SIGNATURE])):
        assert (ran.status, "py-arkworks" in ran.err, Path("r.json").exists()) == (2, True, False)
