"""A real service, called as real clients call it, and by callers that stop halfway."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

from tests.servers import Server, fresh_store
from tests.service.calls import TERMS, WITH_PLAY, Game, Operator, ok

DEADLINE = 1
PRELUDE = f"""
import resource
from fairdeal.service import deadlines
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
deadlines.REQUEST, deadlines.SLOWEST_DOWNLOAD = {DEADLINE}, 10**8
"""
WEBSOCKET = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    with (
        fresh_store(request.param, tmp_path_factory.mktemp("http") / "service") as store,
        Server(store, "--public-rate", "100/hour", prelude=PRELUDE) as server,
    ):
        yield server


@pytest.fixture
def acme(server):
    operator = Operator(server.client(), server.token())
    yield operator
    ok(operator.http.get("/healthz"))
    assert "Traceback" not in server.log
    assert not any(game_id in server.log for game_id in operator.ids())


def sent(server, text):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(text.encode())
    return connection


def heard(connection):
    """All that comes until the service closes the connection."""
    answer = b""
    with connection, suppress(ConnectionResetError):
        while part := connection.recv(2**20):
            answer += part
    return answer


def head(method, path, more="", token=None):
    shown = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{method} {path} HTTP/1.1\r\nHost: test\r\n{shown}{more}\r\n"


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("framing", [[], ["-H", "Transfer-Encoding: chunked"]])
def test_curl_asking_for_http2_has_its_whole_body_read(server, acme, framing):
    def curl(method, path, body):
        command = ["curl", "-sS", "--noproxy", "*", "--http2", "--fail-with-body", *framing]
        command += ["-X", method, "-H", f"Authorization: Bearer {acme.token}"]
        command += ["--data-binary", "@-", server.url + path]
        return json.loads(subprocess.check_output(command, input=json.dumps(body).encode()))

    game = Game(acme, curl("POST", "/v1/games", TERMS | WITH_PLAY)["game_id"])
    curl("PUT", f"{game.path}/seeds", {"player_seeds": ["a seed"]})
    ok(game.deal(1))
    play = {"moves": "x" * 300_000}
    assert curl("PUT", f"{game.path}/hands/1/close", {"play": play})["hands"][0]["play"] == play
    whole = curl("PUT", f"{game.path}/reveal", {"ended": "abandoned"})
    assert whole["reveal"]["ended"] == "abandoned"

    code = curl("POST", "/euchre/rooms", {"name": "Ann"})["code"]
    assert ok(acme.http.get(f"/euchre/rooms/{code}"))["seats"][0]["name"] == "Ann"
    assert "pgrade" not in server.log


def test_a_body_that_is_cut_short_changes_nothing(server, acme):
    fresh, dealt = acme.seeded(), acme.seeded()
    ok(dealt.deal(1))
    calls = [("PUT", f"{fresh.path}/hands/1"), ("POST", "/euchre/rooms")]
    calls += [("PUT", f"{dealt.path}/hands/1/close"), ("PUT", f"{dealt.path}/reveal")]
    cuts = [("Content-Length: 9\r\n", ""), ("Content-Length: 9\r\n", "{}")]
    cuts += [("Transfer-Encoding: chunked\r\n", "2\r\n{}\r\n")]
    requests = [head(*call, more, acme.token) + body for call in calls for more, body in cuts]
    before = acme.listed(), dealt.public()

    for request in requests:
        sent(server, request).close()
    for stalled in [sent(server, request) for request in requests]:
        assert heard(stalled).startswith(b"HTTP/1.1 408")
    assert (acme.listed(), dealt.public()) == before


def test_a_malformed_body_gets_one_answer_and_no_traceback(server, acme):
    chunked = "Transfer-Encoding: chunked\r\n"
    for token in (acme.token, None):
        answer = heard(sent(server, head("POST", "/v1/games", chunked, token) + "zz\r\n"))
        assert answer.startswith(b"HTTP/1.1 400") and answer.count(b"HTTP/1.1") == 1
    answered = sent(server, head("POST", "/v1/games", chunked))
    assert answered.recv(12) == b"HTTP/1.1 401"
    answered.sendall(b"zz\r\n")
    assert b"HTTP/1.1" not in heard(answered)


def test_idle_connections_shut_no_one_out_and_are_dropped(server, acme):
    starts = ["", "GET /hea", head("POST", "/v1/games", "Content-Length: 9\r\n", acme.token)]
    with ExitStack() as stack:
        idle = [stack.enter_context(sent(server, starts[i % 3])) for i in range(300)]
        ok(Operator(server.client(), acme.token).offer(), 201)
        for connection in idle:
            assert heard(connection)[:12] in (b"", b"HTTP/1.1 408")


def test_headers_sent_a_byte_at_a_time_do_not_move_the_deadline(server, acme):
    with sent(server, head("GET", "/healthz")) as connection, pytest.raises(ConnectionError):
        connection.sendall(b"GET /")
        for _ in range(200):
            time.sleep(0.1)
            connection.sendall(b"a")


def test_a_caller_that_stops_reading_is_dropped(server, acme):
    game = acme.seeded(capacity=16, **WITH_PLAY)
    for n in range(1, 13):
        game.hand(n, play={"moves": "x" * 10**6})
    request = head("GET", game.path, token=acme.token)
    stalled = [sent(server, request), sent(server, request * 3)]
    for connection in stalled:
        connection.recv(1)
    time.sleep(2.5 * DEADLINE)
    assert all(len(heard(connection)) < 12 * 10**6 for connection in stalled)


def test_a_long_poll_outlasts_the_deadline_for_requests(server, acme):
    seat = ok(acme.http.post("/euchre/rooms"), 201)
    room, token = f"/euchre/rooms/{seat['code']}", f"X-Seat-Token: {seat['token']}\r\n"
    poll = sent(server, head("GET", f"{room}?version=1", token + "Connection: close\r\n"))
    time.sleep(1.5 * DEADLINE)
    ok(acme.http.post(f"{room}/seats", json={"name": "Bo"}), 201)
    assert b'"Bo"' in heard(poll)


def test_head_is_get_without_the_body(server, acme):
    for path in (acme.game().path, "/healthz", "/", "/verify", "/euchre/about", "/v1/games"):
        whole = acme.call("GET", path)
        answer = heard(sent(server, head("HEAD", path, "Connection: close\r\n", acme.token)))
        assert answer.startswith(b"HTTP/1.1 200") and answer.endswith(b"\r\n\r\n")
        assert b"content-length: %d\r\n" % len(whole.content) in answer


def test_a_websocket_handshake_counts_against_the_rate(server, acme):
    handshake = head("GET", acme.game().path, WEBSOCKET + "X-Forwarded-For: 192.0.2.1\r\n")
    statuses = [heard(sent(server, handshake))[9:12] for _ in range(101)]
    assert statuses == [b"403"] * 100 + [b"429"]
    assert "ERROR" not in server.log
