import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from fairdeal.issue.draw import signatures
from vectors.draw.building import DUE


class Clock:
    """Stands still, except that sleeping moves it."""

    def __init__(self):
        self.now = DUE - 600

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    """Ten minutes before the vectors' round, so that is the round that a draw gets by default."""
    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: clock.now)
    monkeypatch.setattr(time, "sleep", clock.sleep)
    return clock


@pytest.fixture
def zone(monkeypatch):
    """Sets local time to Central Europe's, which needs no database of zones."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


@pytest.fixture(autouse=True)
def no_real_relays(monkeypatch):
    monkeypatch.setattr(signatures, "RELAYS", ())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        relay = self.server
        relay.asked.append(self.path)
        answer = relay.answers[min(len(relay.asked), len(relay.answers)) - 1]
        if callable(answer):
            answer = answer(self)
        if answer is None:
            return
        status, body = (answer, b"") if isinstance(answer, int) else (200, answer)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Location", f"{relay.url}/elsewhere")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def relay():
    """Starts a relay on loopback that gives its answers in turn, and the last from then on.

    An answer is a status, a body, or a function of the handler that gives one or writes its own.
    """
    started = []

    def start(*answers):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.answers, server.asked, server.ending = answers, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None  # The client hangs up on some answers.
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        started.append(server)
        return server

    yield start
    for server in started:
        server.ending.set()
        server.shutdown()
        server.server_close()
