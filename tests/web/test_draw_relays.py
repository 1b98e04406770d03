"""The page's request for a round. The relays' names lead to loopback, and no others resolve."""

import json
import shutil
import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from fairdeal.issue.draw.signatures import CHAIN_HASH, RELAYS
from tests.browser import PROGRAMS, QUIET
from tests.web.test_draw_page import link_to, names
from tests.web.test_page import said
from vectors.draw.building import SIGNATURE
from vectors.draw.cases import ANNOUNCED, FALSE_SIGNATURES

HOSTS = [relay.removeprefix("https://") for relay in RELAYS]


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        manner = self.server.manners[self.headers["Host"]]
        if manner == "slow":
            self.server.is_over.wait()
            return
        if manner == "last":
            self.server.has_lied.wait()
        signature = FALSE_SIGNATURES["negated"] if manner == "lying" else SIGNATURE
        self.send_response(425 if manner == "early" else 200)
        if manner != "no CORS":
            self.send_header("Access-Control-Allow-Origin", "*")
        body = json.dumps({"round": 42, "signature": signature}).encode()
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        if manner == "lying":
            self.server.has_lied.set()

    def log_message(self, *_):
        pass


def self_signed(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name, now = x509.Name.from_rfc4514_string("CN=relay.test"), datetime.now(UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(secret + builder.sign(key, hashes.SHA256()).public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


@pytest.fixture
def relays(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        tls = self_signed(tmp_path / "relay.pem")
        server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        server.requests, server.is_over, server.has_lied = [], threading.Event(), threading.Event()
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.is_over.set()
        server.has_lied.set()
        server.shutdown()


@pytest.fixture
def page(browser, file, relays):
    rules = [f"MAP {host} 127.0.0.1:{relays.server_port}" for host in [*HOSTS, "other.test"]]
    resolving = f"--host-resolver-rules={', '.join(rules)}, MAP * ~NOTFOUND"
    with browser.browser_type.launch(
        executable_path=next(filter(None, map(shutil.which, PROGRAMS))),
        args=[*QUIET, resolving, "--no-proxy-server"],
    ) as routed:
        page = routed.new_page(ignore_https_errors=True)
        page.goto(link_to(ANNOUNCED, file.as_uri()))
        said(page, "No winners yet")
        yield page


def press(page, relays, manners):
    relays.manners = dict(zip(HOSTS, manners, strict=True))
    page.get_by_role("button", name="Get the result from drand").click()


def test_one_true_relay_is_enough_and_nothing_else_is_ever_asked(page, relays):
    relays.manners = {"other.test": "true"}
    assert page.evaluate("fetch('https://other.test/').then(() => 'sent', () => 'no')") == "no"
    assert relays.requests == []
    press(page, relays, ["slow", "lying", "no CORS", "last"])
    said(page, "Consistent")
    assert names(page) == ["C", "B"]
    assert {path for path, _ in relays.requests} == {f"/{CHAIN_HASH}/public/42"}
    assert not any("Referer" in headers for _, headers in relays.requests)


def test_each_relays_fault_is_told_and_accuses_nobody(page, relays):
    press(page, relays, ["slow", "lying", "no CORS", "early"])
    told = page.get_by_text("No relay gave the round").inner_text()
    faults = ["took too long", "gave a signature that is not", "could not be reached", "did not"]
    for host, fault in zip(HOSTS, faults, strict=True):
        assert f"{host} {fault}" in told
    said(page, "No winners yet")
    assert page.get_by_label("The round's signature").is_visible()
    press(page, relays, ["true"] * 4)
    said(page, "Consistent")
