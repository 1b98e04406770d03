"""The policy that the operator's client and the terminal's share."""

import threading
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from euchre.terminal.remote.table_client import NoUsableAnswer, TableClient
from fairdeal import retries
from fairdeal.client import Client, ServiceError

GAME_ID = "ab" * 32


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_error(self.server.statuses.pop(0) if self.server.statuses else 404)

    def log_message(self, *_):
        pass


@pytest.fixture
def listening():
    def listen(*statuses):
        server = stack.enter_context(HTTPServer(("127.0.0.1", 0), Handler))
        server.paths, server.statuses = [], list(statuses)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        stack.callback(server.shutdown)
        return server

    with ExitStack() as stack:
        yield listen


def by_client(url):
    with Client(url, "fd_token") as client, suppress(ServiceError):
        client.receipt(GAME_ID)


def by_terminal(url):
    client = TableClient(url, print)
    with closing(client.connection), suppress(NoUsableAnswer):
        client.receipt(GAME_ID)


@pytest.mark.parametrize("call", [by_client, by_terminal])
def test_only_a_call_to_another_machine_goes_to_the_proxy(listening, monkeypatch, call):
    proxy, server = listening(), listening()
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.server_port}")
    for host in ("127.0.0.1", "localhost", "LOCALHOST"):
        call(f"http://{host}:{server.server_port}")
    assert (len(server.paths), proxy.paths) == (3, [])
    call("http://deal.invalid")
    assert proxy.paths == [f"http://deal.invalid/v1/games/{GAME_ID}"]


def test_every_spelling_of_this_machine_is_known():
    here = ["127.0.0.2", "127.1", "[::1]", "[::ffff:127.0.0.1]", "0.0.0.0", "a.localhost."]
    elsewhere = ["192.0.2.1", "[2001:db8::1]", "localhost.example", "127.0.0.1.example", "a..b"]
    assert [host for host in here + elsewhere if retries.transport_for(f"http://{host}")] == here


@pytest.mark.parametrize("call", [by_client, by_terminal])
def test_both_repeat_the_same_statuses(listening, monkeypatch, call):
    monkeypatch.setattr(retries, "_FIRST_WAIT", 0.001)
    server = listening(408, 429, 500, 503, 409, 200)
    call(f"http://127.0.0.1:{server.server_port}")
    assert server.statuses == [200]
