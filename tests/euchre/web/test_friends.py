"""Friends on one network: plain HTTP, the link and its QR code, and the rate limit."""

import base64
import json

import pytest

from fairdeal.service.http import network
from tests.browser import over_plain_http
from tests.euchre.web.playing import AUTOPLAY, download, reach
from tests.servers import Server, Store
from tests.web.node import node

expect = pytest.importorskip("playwright.sync_api").expect

PIXELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (c) => c.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  return JSON.stringify({ width, height, data: [...data] });
}"""
DECODE = """import decodeQR from "qr/decode.js";
import { readFileSync } from "node:fs";
const image = JSON.parse(readFileSync(process.argv[1], "utf8"));
console.log(JSON.stringify(decodeQR({ ...image, data: Uint8Array.from(image.data) })));"""


def scan(page, folder):
    """What a camera would read from the QR code, as it is drawn."""
    png = base64.b64encode(page.locator("#qr").screenshot()).decode()
    (pixels := folder / "pixels.json").write_text(page.evaluate(PIXELS, png))
    return json.loads(node("--input-type=module", "--eval", DECODE, pixels))


def make_room(visit, url):
    page = visit(f"{url}/?pace=0")
    reach(page, "home")
    page.click("#make-room")
    reach(page, "lobby")
    return page, page.inner_text("#room-code")


def test_two_friends_play_a_checked_game_over_plain_http(visit, table, run, tmp_path):
    url = over_plain_http(table)
    host, code = make_room(visit, url)
    assert host.evaluate("isSecureContext") is False
    link = scan(host, tmp_path)
    assert link == f"{url}/?room={code}"
    host.click("#share")
    host.focus("#own-seed")
    host.keyboard.press("ControlOrMeta+V")
    expect(host.locator("#own-seed")).to_have_value(link)
    host.fill("#own-seed", "")

    friend = visit(f"{link}&pace=0")
    friend.click("#invitation #join-room")
    reach(friend, "lobby")
    host.click("#start")
    for page in (host, friend):
        page.evaluate(AUTOPLAY, "#ending:not([hidden])")
    for page in (host, friend):
        page.locator("#ending-check", has_text="revealed master").wait_for()
    receipt, ticket = download(friend, "#download", tmp_path)
    assert run("verify", receipt, "--ticket", ticket, "--json").json["verdict"] == "verified"


def test_at_localhost_the_link_has_the_address_on_the_network(visit, table, tmp_path, monkeypatch):
    urls = ["http://192.168.1.23:8000", "http://10.8.0.2:8000"]
    monkeypatch.setattr(network, "urls", lambda host, port: urls)
    page, code = make_room(visit, table.replace("127.0.0.1", "localhost"))
    expect(page.locator("#link")).to_have_value(f"{urls[0]}/?room={code}")
    assert scan(page, tmp_path) == f"{urls[0]}/?room={code}"
    expect(page.locator("#link-note")).to_be_hidden()
    page.select_option("#network", label="10.8.0.2")
    assert scan(page, tmp_path) == page.input_value("#link") == f"{urls[1]}/?room={code}"


def test_a_link_that_no_friend_could_open_says_so_and_has_no_qr_code(visit, table):
    page, code = make_room(visit, table)
    expect(page.locator("#link-note")).to_be_visible()
    expect(page.locator("#qr")).to_be_hidden()
    expect(page.locator("#link")).to_have_value(f"{table}/?room={code}")


def test_sixteen_friends_behind_one_router_load_it_within_one_seconds_allowance(visit, tmp_path):
    # The default allowance for a second is made to last, so that the test's speed does not matter.
    store = Store(tmp_path / "data")
    allowance = store.settings().public_rate.replace("second", "hour")
    with Server(store, "--public-rate", allowance) as server:
        for _ in range(16):
            page = visit(server.url)
            reach(page, "home")
            page.evaluate("navigator.serviceWorker.ready")
            page.context.close()
        assert 'status="429"' not in server.client().get("/metrics").raise_for_status().text
