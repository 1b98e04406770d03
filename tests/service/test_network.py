"""The addresses for friends: which are found, and who is told."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from fastapi import Request
from fastapi.testclient import TestClient

from fairdeal.service.http import network
from fairdeal.service.http.app import create_app
from tests.servers import Server, Store

INTERFACES = {
    "lo": ["127.0.0.1", "::1"],
    "vpn": ["10.8.0.2"],
    "wifi": ["192.168.1.23", "fd00::23", "fe80::23%wifi"],
    "no lease": ["169.254.7.7"],
    "unplugged": ["192.168.0.9"],
}
FOR_FRIENDS = ["http://192.168.1.23:8000", "http://10.8.0.2:8000"]


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    hardware = SimpleNamespace(family=psutil.AF_LINK, address="00:00:5e:00:53:01")
    addresses = {name: [hardware, *map(entry, found)] for name, found in INTERFACES.items()}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    ("host", "urls"),
    [
        ("0.0.0.0", FOR_FRIENDS),
        ("::", ["http://[fd00::23]:8000"]),
        ("10.8.0.2", ["http://10.8.0.2:8000"]),
        ("den.local", ["http://den.local:8000"]),
        ("127.0.0.1", []),
        ("::1", []),
        ("localhost", []),
    ],
)
def test_the_addresses_are_those_it_listens_on_and_need_no_socket(monkeypatch, host, urls):
    with monkeypatch.context() as patch:
        patch.delattr(socket, "socket")
        assert network.urls(host, 8000) == urls


@pytest.mark.parametrize(
    ("client", "headers", "urls"),
    [
        ("127.0.0.1", {}, FOR_FRIENDS),
        ("::1", {"Host": "[::1]:8000"}, FOR_FRIENDS),
        ("127.0.0.1", {"Host": "0.0.0.0:8000"}, FOR_FRIENDS),
        ("192.168.1.40", {}, []),
        ("127.0.0.1", {"Host": "deal.example"}, []),
        ("127.0.0.1", {"Host": "odd!name.example:8000"}, []),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, []),
        ("127.0.0.1", {"X-Forwarded-Proto": "https"}, []),
        ("127.0.0.1", {"X-Real-IP": "203.0.113.9"}, []),
        ("127.0.0.1", {"Forwarded": "for=203.0.113.9"}, []),
        ("127.0.0.1", {"Via": "1.1 proxy"}, []),
    ],
)
def test_only_a_browser_on_this_machine_is_told(tmp_path, client, headers, urls):
    app = create_app(Store(tmp_path).settings(host="0.0.0.0"))
    with TestClient(app, "http://localhost:8000", client=(client, 50000)) as http:
        assert http.get("/euchre/network", headers=headers).json() == {"urls": urls}


@pytest.mark.parametrize(("version", "is_told"), [("1.1", True), ("1.0", False)])
def test_a_proxy_that_adds_no_header_is_known_by_its_http_version(version, is_told):
    scope = {"type": "http", "path": "/", "client": ("127.0.0.1", 50000), "http_version": version}
    request = Request({**scope, "headers": [(b"host", b"127.0.0.1:8000")]})
    assert network.is_from_this_machine(request) == is_told


ONE_ADDRESS = """from fairdeal.service.http import network
network._own_addresses = lambda family: ["192.168.1.23"]"""


def test_serve_prints_the_address_for_friends_and_tells_the_lobby(tmp_path):
    with Server(Store(tmp_path / "data"), "--host", "0.0.0.0", prelude=ONE_ADDRESS) as server:
        url = f"http://192.168.1.23:{server.port}"
        assert f"can open {url}/\n" in server.log and "a network that you trust" in server.log
        assert server.client().get("/euchre/network").json() == {"urls": [url]}


def test_on_loopback_there_is_no_address_for_friends(tmp_path):
    with Server(Store(tmp_path / "data"), prelude=ONE_ADDRESS) as server:
        assert "Friends" not in server.log and "plain HTTP" not in server.log
        assert server.client().get("/euchre/network").json() == {"urls": []}
