"""What only real processes can show: `kill -9`, races between them, their logs and their limits."""

import re
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from threading import Barrier

import httpx
import psutil
import pytest
import sqlalchemy as sa

from fairdeal.protocol.shuffle import hand_seed
from fairdeal.service.store import schema
from tests.servers import Clock, Server, fresh_store
from tests.service.backups import back_up
from tests.service.calls import WITH_PLAY, Game, Operator, eventually, ok, refused, verdict
from tests.service.private_calls import seeded


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def servers(request, tmp_path_factory, clock):
    """Two services, started at the same moment on one new database."""
    with ExitStack() as stack:
        folder = tmp_path_factory.mktemp("pair") / "service"
        store = stack.enter_context(fresh_store(request.param, folder))
        pair = [Server(store, "--public-rate", "9999", prelude=clock.prelude) for _ in range(2)]
        for server in pair:
            stack.push(server.start())
        yield [server.wait() for server in pair]


@pytest.fixture
def sides(servers):
    """One operator, by way of each process."""
    token = servers[0].token()
    return [Operator(server.client(), token) for server in servers]


def race(calls):
    line = Barrier(len(calls))

    def run(call):
        line.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def winner(answers):
    (won,) = [answer.json() for answer in answers if answer.status_code == 200]
    assert sorted(answer.status_code for answer in answers)[1:] == [409] * (len(answers) - 1)
    return won


def test_racing_writes_have_one_winner(sides):
    for _ in range(5):
        made = sides[0].game(**WITH_PLAY)
        ways = list(enumerate(made.by(side) for side in sides * 2))
        receipts = [winner(race([partial(game.seeds, str(i)) for i, game in ways]))]
        for n in (1, 2):
            dealt = race([partial(game.deal, n + i // 2) for i, game in ways])
            assert [answer.status_code for answer in dealt] == [200, 200, 409, 409]
            assert dealt[0].content == dealt[1].content
            receipts.append(
                winner(race([partial(game.close, n, play={"i": i}) for i, game in ways]))
            )
        endings = zip(ways, ["finished", "abandoned", "expired"], strict=False)
        whole = winner(race([partial(game.reveal, ended=ended) for (_, game), ended in endings]))
        assert [game.public() for _, game in ways] == [whole] * 4
        assert [hand["n"] for hand in whole["hands"]] == [1, 2]
        assert verdict([*receipts, whole]) == "partial"


def test_a_racing_idempotency_key_makes_one_game(sides):
    before = len(sides[0].ids(limit=1000))
    for i in range(10):
        answers = race([partial(side.offer, f"key {i}") for side in sides * 3])
        assert len({ok(answer, 201)["game_id"] for answer in answers}) == 1
    assert len(sides[0].ids(limit=1000)) == before + 10


def test_a_deal_comes_wholly_before_a_reveal_or_not_at_all(sides):
    for _ in range(20):
        game = sides[0].seeded()
        dealt, revealed = race([partial(game.deal, 1), game.by(sides[1]).reveal])
        whole = ok(revealed)
        outcome = dealt.status_code, whole["reveal"]["hand_count"], whole["reveal"]["ended"]
        assert outcome in [(200, 1, "abandoned"), (409, 0, "finished")]
        assert game.public() == whole


def test_a_deal_comes_wholly_before_expiry_or_not_at_all(sides, clock):
    def deal_on(game):
        for n in range(1, 2049):
            if (answer := game.deal(n)).status_code != 200:
                return n - 1, answer
            if (answer := game.close(n)).status_code != 200:
                return n, answer

    def watch(game):
        while "reveal" not in (seen := game.public()):
            pass
        return seen

    def expire_while_dealing():
        eventually(lambda: all(len(game.public().get("hands", ())) > 2 for game in games))
        clock.skip_ahead(601)

    games = [sides[0].seeded(capacity=2048, expires=int(clock.time()) + 600) for _ in range(2)]
    watching = [partial(watch, game.by(sides[1])) for game in games]
    results = race([*(partial(deal_on, game) for game in games), *watching, expire_while_dealing])
    for game, (dealt, answer), seen in zip(games, results[:2], results[2:4], strict=True):
        assert "expired" in refused(answer, 409)
        assert (seen["reveal"]["hand_count"], game.public()) == (dealt, seen)


def test_no_secret_is_in_any_answer_log_metric_or_stored_byte(servers, sides, tmp_path):
    acme, store, shown = sides[0], servers[0].store, []
    acme.http.event_hooks["response"] = [lambda a: shown.append(a.read() + str(a.headers).encode())]
    game = acme.seeded(key="secrets", **WITH_PLAY)
    game.hand(1, play={})
    ok(game.deal(2))
    refused(game.close(2, play={"x": 0.5}), 422, "play.x")
    refused(game.deal(3), 409)
    refused(game.reveal(ended="never"), 422, "ended")
    for path in (game.path, "/v1/games", "/metrics", "/healthz", "/openapi.json"):
        assert acme.call("GET", path).status_code == 200
    with store.opened() as opened, opened.engine.connect() as connection:
        public = game.offer["offer"]["operator_key"]
        signing = opened.signing_key(connection, public).secret()
    logs = "".join(server.log for server in servers)
    assert "Uvicorn running" in logs and "Traceback" not in logs and game.id not in logs
    stored = [back_up(store, tmp_path / "backup"), *store.data.glob("fairdeal.db*")]
    everything = b"".join([*shown, logs.encode(), *(path.read_bytes() for path in stored)])

    def appears(secret):
        forms = [secret.encode(), bytes.fromhex(secret), secret.encode().hex().encode()]
        return any(form in everything for form in forms)

    master, key = ok(game.reveal())["reveal"]["master"], (store.data / "secret.key").read_text()
    assert appears(hand_seed(master, 1))
    secrets = [master, hand_seed(master, 2), hand_seed(master, 3), signing, key.strip()]
    assert not any(map(appears, [*secrets, acme.token.removeprefix("fd_")]))


def test_a_body_past_the_limit_is_refused_in_chunks_too(sides):
    chunks = [b'{"deck": "euchre24"}', *[b" " * 2**16] * 16]
    refused(sides[0].call("POST", "/v1/games", content=iter(chunks)), 413)
    ok(sides[0].call("POST", "/v1/games", content=iter(chunks[:-1])), 201)


def test_every_answered_write_survives_kill_9(servers, sides):
    answered = []

    def note(call, *args):
        answer = call(*args)
        assert answer.is_success, answer.text
        answered.append((partial(call, *args), answer.content))
        return answer.json()

    def play(name):
        with suppress(httpx.TransportError):
            for i in range(10**6):
                game = Game(sides[0], note(sides[0].offer, f"{name} {i}")["game_id"])
                note(game.seeds)
                for n in (1, 2):
                    note(game.deal, n)
                    note(game.close, n)
                note(game.reveal)

    def kill():
        try:
            eventually(lambda: len(answered) > 60)
        finally:
            servers[0].kill()

    def progress():
        with servers[0].store.opened() as opened, opened.engine.connect() as connection:
            return connection.execute(sa.select(schema.games).order_by("serial")).all()

    held = sides[0].seeded()
    note(held.deal, 1)
    race([kill, *(partial(play, name) for name in "abcd")])
    servers[0].restart()
    before = progress()
    assert [call().content for call, _ in answered] == [content for _, content in answered]
    assert progress() == before  # So each was a repeat, and none was a lost write made again.


def test_a_full_disk_gives_503_until_there_is_room(sqlite):
    with Server(sqlite) as server:
        acme = Operator(server.client(), server.token())
        made, files = [acme.game().id], resource.RLIMIT_FSIZE
        room = (sqlite.data / "fairdeal.db-wal").stat().st_size + 100_000
        limits = resource.prlimit(server.process.pid, files)
        resource.prlimit(server.process.pid, files, (room, limits[1]))
        while (answer := acme.offer()).status_code == 201:
            made.append(answer.json()["game_id"])
            assert len(made) < 100
        assert "commitment" not in refused(answer, 503)
        refused(acme.http.get("/healthz"), 503)
        resource.prlimit(server.process.pid, files, limits)
        made.append(acme.game().id)
        ok(acme.http.get("/healthz"))
        assert acme.ids() == made


def test_workers_share_their_games_and_their_metrics(database):
    with Server(database, "--workers", 2) as server:
        eventually(lambda: server.log.count("startup complete") == 2)
        acme, port = Operator(server.client(), server.token()), server.port
        game = acme.seeded()
        cards = ok(game.deal(1))
        workers = [
            child
            for child in psutil.Process(server.process.pid).children()
            if any(socket.laddr.port == port for socket in child.net_connections())
        ]
        assert len(workers) == 2
        undealt = [seeded(acme) for _ in workers]
        for paused in workers:  # While one is paused, the other takes every new connection.
            paused.suspend()
            assert ok(game.by(Operator(server.client(), acme.token)).deal(1)) == cards
            assert "master" in ok(undealt.pop().by(Operator(server.client(), acme.token)).end())
            paused.resume()
        ended = 'ended_total{dealt="false",ended="finished",format="fairdeal/2"} 2.0'
        assert ended in acme.http.get("/metrics").text
        count = r'_count\{route="/v1/games/\{id\}/hands/\{n\}",status="200"\} 3.0'
        eventually(lambda: re.search(count, acme.http.get("/metrics").text))
        assert game.id not in acme.http.get("/metrics").text
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert not list(database.data.parent.glob("fairdeal-metrics-*"))


def test_workers_end_with_a_killed_parent_and_free_the_port(database):
    def port_is_free():
        with suppress(OSError), socket.create_server(("127.0.0.1", server.port)):
            return True

    with Server(database, "--workers", 2, "--no-table") as server:
        acme = Operator(server.client(), server.token())
        acme.game()
        server.process.kill()  # The parent alone.
        eventually(port_is_free)
        with pytest.raises(httpx.TransportError):
            acme.offer()
