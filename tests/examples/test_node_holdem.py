"""The Node example, installed as its README says and played by two tabs of Chromium."""

import json
import os
import shutil
import subprocess
from urllib.parse import quote

import httpx
import pytest

from fairdeal import PrivateDealer
from tests.browser import over_plain_http
from tests.web.node import ROOT
from tests.web.npm import PACKAGE, npm

# The wait for seeds ends when a line comes on the server's standard input, and only then.
CLOCK = """let waiting;
    globalThis.setTimeout = (run) => (waiting = run);
    globalThis.clearTimeout = () => (waiting = undefined);
    process.stdin.on("data", () => waiting?.());"""


class Seat:
    def __init__(self, context, link):
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(over_plain_http(link))
        self.reads("Connected")

    def press(self, label):
        self.page.get_by_text(label, exact=True).click()

    def reads(self, text):
        self.page.get_by_role("status").filter(has_text=text).wait_for()

    def cards(self, pile, count):
        has_count = "([id, n]) => document.getElementById(id).textContent.length === 3 * n - 1"
        self.page.wait_for_function(has_count, arg=[pile, count])
        return self.page.inner_text(f"#{pile}").split()

    def download(self, path):
        with self.page.expect_download() as download:
            self.press("Save my tickets and receipts")
        download.value.save_as(path)
        return path


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    folder = clone / "examples/node-holdem"
    installed = shutil.ignore_patterns("node_modules", "package-lock.json")
    shutil.copytree(ROOT / "examples/node-holdem", folder, ignore=installed)
    shutil.copytree(PACKAGE, clone / PACKAGE.relative_to(ROOT))
    npm(folder, "install")
    return folder


@pytest.fixture
def server(example):
    with subprocess.Popen(
        ["node", "--import", f"data:text/javascript,{quote(CLOCK)}", "server.js"],
        cwd=example,
        env={"PATH": os.environ["PATH"], "PORT": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        bufsize=1,
    ) as process:
        process.links = [process.stdout.readline().strip() for _ in range(2)]
        yield process
        process.terminate()


@pytest.fixture
def seats(browser, server):
    with browser.new_context() as context:
        seats = [Seat(context, link) for link in server.links]
        yield seats
        assert [seat.errors for seat in seats] == [[], []]


def deal_in(first, second):
    first.press("Deal me in")
    first.reads("Waiting for the other player")
    second.press("Deal me in")


def deal_holes(first, second):
    deal_in(first, second)
    for seat in (first, second):
        seat.reads("Every card so far is checked")


def test_lost_messages_and_a_reload_cost_no_card_and_no_verdict(seats, run, tmp_path):
    first, second = seats
    deal_holes(first, second)
    assert first.cards("theirs", 2) == ["??", "??"]
    first.press("Lose the next message")
    second.press("Next cards")
    second.cards("board", 3)
    assert first.page.inner_text("#board") == ""
    second.press("Next cards")
    first.reads("Caught up")
    assert first.cards("board", 4) == second.cards("board", 4)
    first.page.reload()
    first.reads("Caught up")
    first.press("Next cards")
    first.cards("board", 5)
    first.press("Next cards")
    for seat in seats:
        seat.reads("finished. Verdict: verified")
    assert first.cards("theirs", 2) == second.cards("mine", 2)

    # The second hand's ending is lost, and the third must not list that hand as dropped.
    deal_holes(first, second)
    first.press("Lose the next message")
    second.press("Fold")
    second.reads("finished. Verdict: verified")
    deal_holes(first, second)
    first.press("Fold")
    first.reads("finished. Verdict: verified")

    saved = first.download(tmp_path / "sitting.json")
    ran = run("verify", str(saved), "--mine", "--json")
    assert (ran.status, [game["verdict"] for game in ran.json["games"]]) == (0, ["verified"] * 3)
    for text in json.loads(saved.read_text())["games"][-1]["receipts"]:
        receipt = json.loads(text)
        theirs = [card for card in receipt["cards"] if card["to"] == 1]
        assert theirs == [{"position": 2, "to": 1}, {"position": 3, "to": 1}]
        assert "master" not in receipt


def test_lost_hole_cards_are_fetched_when_the_flop_comes(seats):
    first, second = seats
    # The second seed is held back, so that the first player's next message is its hole cards.
    second.page.evaluate("""() => {
        const [real, released] = [fetch, new Promise((resolve) => (window.release = resolve))];
        window.fetch = async (url, request) => {
            if (request.body.includes('"seed"')) await released;
            return real(url, request);
        };
    }""")
    deal_in(first, second)
    first.reads("Waiting for the seeds")
    first.press("Lose the next message")
    second.page.evaluate("release()")
    second.press("Next cards")
    first.reads("Caught up")
    assert "??" not in first.cards("mine", 2)


def test_a_receipt_of_another_game_stops_the_player(seats):
    first, second = seats
    deal_holes(first, second)
    other = PrivateDealer("standard52", {"seats": [2, 2], "table": 5}).offer()
    first.page.route("**/messages?*", lambda route: route.fulfill(json=other))
    first.press("Deal me in")
    first.reads("ObjectionError")
    assert first.page.get_by_text("Fold").is_disabled()


@pytest.mark.parametrize("mishap", ["Never send my seed", "Lose the next message"])
def test_a_seed_that_never_comes_ends_the_deal_and_shows_in_the_next(
    seats, server, run, tmp_path, mishap
):
    first, second = seats
    second.press(mishap)
    with first.page.expect_response(lambda r: '"seed"' in (r.request.post_data or "")):
        deal_in(first, second)
    server.stdin.write("\n")
    first.reads("abandoned. Verdict: partial")
    second.reads("abandoned" if mishap == "Never send my seed" else "The offer never came")
    second.page.get_by_label("Never send my seed").uncheck()
    deal_holes(first, second)
    second.press("Fold")
    first.reads("finished. Verdict: consistent")

    saved = first.download(tmp_path / "sitting.json")
    ran = run("verify", str(saved), "--mine", "--json")
    verdicts = {game["game_id"]: game["verdict"] for game in ran.json["games"]}
    dropped, played = (game["ticket"] for game in json.loads(saved.read_text())["games"])
    assert verdicts == {dropped["game_id"]: "partial", played["game_id"]: "consistent"}
    assert played["after"] == [dropped["game_id"]] and played["seed"] != dropped["seed"]


def test_a_bad_message_is_refused_and_the_room_goes_on(server):
    links = [httpx.URL(link) for link in server.links]

    def post(seat, message, **params):
        url = links[seat].copy_with(path="/messages").copy_merge_params(params)
        answer = httpx.post(url, json=message, trust_env=False)
        return answer.status_code, answer.text

    seal = {"type": "seal", "hash": "a" * 64}
    assert post(0, seal, token="none") == (403, "this link is not for a seat")
    assert post(0, seal | {"hash": "short"}) == (400, "a bad seal")
    assert post(0, {"type": "seed", "seed": "early"}) == (400, "no hand is in progress")
    assert post(0, seal) == post(1, seal) == (200, "null")
    assert post(0, seal) == (400, "a hand is in progress")
    assert post(0, {"type": "seed", "seed": "other"}) == (400, "this is not the sealed seed")
    assert post(0, {"type": "fold"}) == post(0, {"type": "next"}) == (400, "no cards are dealt")
    assert httpx.get(links[0].join("/room.js"), trust_env=False).status_code == 404
