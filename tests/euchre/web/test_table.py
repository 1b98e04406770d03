"""The table's page, played as people play it."""

import json
import re

import pytest

from euchre.engine.cards import LABELS
from tests.euchre.rooms.guests import run_out_the_wait
from tests.euchre.web import cheats
from tests.euchre.web.playing import AUTOPLAY, against_bots, download, reach
from tests.servers import Clock, Server, Store

expect = pytest.importorskip("playwright.sync_api").expect

RECORD = """{
  const fetch = window.fetch;
  window.heard = [];
  window.fetch = async (url, options) => {
    heard.push(JSON.stringify({moving_in: JSON.parse(options.body ?? "{}").hand}));
    const response = await fetch(url, options);
    if (!url.endsWith("/about")) heard.push(await response.clone().text());
    return response;
  };
}"""
MARKUP = "<img src=x><b>Al</b>"
CARD = re.compile(rf"\b({'|'.join(LABELS)})\b")
FACE = re.compile(r"([9TJQKA])([♠♥♦♣])")


def gather(visit, url, names):
    """One browser for each name, all in the room of the first, which records what it gets."""
    pages, code = [], None
    for name in names:
        page = visit(f"{url}/?pace=0" + (f"&room={code}" if code else ""), None if code else RECORD)
        reach(page, "home")
        page.fill("#name", name)
        page.click("#join-room" if code else "#make-room")
        reach(page, "lobby")
        code = page.inner_text("#room-code")
        pages.append(page)
    return pages


def assert_verified(run, page, folder):
    receipt, ticket = download(page, "#download", folder)
    report = run("verify", receipt, "--ticket", ticket, "--json").json
    assert report["verdict"] == "verified", report
    assert report["games"][0]["game_id"] == page.inner_text("#game-id")
    expect(page.locator("#check-result")).to_contain_text(f"{report['games'][0]['hands']} hands")
    expect(page.locator("#alarm")).to_be_hidden()
    return json.loads(receipt.read_text()), json.loads(ticket.read_text())


def cards_in(text):
    """The cards that a text names, by label or by face."""
    faces = FACE.findall(text.replace("10", "T"))
    return {*CARD.findall(text), *(rank + "SHDC"["♠♥♦♣".index(pip)] for rank, pip in faces)}


def assert_nothing_came_early(heard, receipt, seat):
    """`heard` is every answer that a seat got, in order, and the hand of each move it sent."""
    hands = {hand["n"]: hand for hand in receipt["hands"]}
    steps_heard, laid_open = set(), set()
    for text in heard:
        answer = json.loads(text)
        assert answer.get("moving_in") not in laid_open
        for frame in answer.pop("frames", []):
            hand, step = hands[frame["hand"]], frame["step"]
            played = [a[5:] for a in hand["play"]["actions"][:step] if a.startswith("play")]
            known = {*hand["dealt"][seat], *hand["turned"], *played}
            # The counter names trumps that are still out, which says nothing of where they are.
            words = json.dumps(frame | {"counter": None}, ensure_ascii=False)
            assert cards_in(words) <= known, frame
            assert not re.search("[0-9a-f]{64}", words)
            steps_heard.add((frame["hand"], step))
        # A hand may be laid open only with its whole play, and the master only with every hand.
        opened = answer.pop("hands", [])
        laid_open |= {hand["n"] for hand in opened}
        assert [hand["play"] for hand in opened] == [hands[h["n"]]["play"] for h in opened]
        if answer.pop("reveal", None):
            assert len(opened) == len(hands)
        rest = json.dumps(answer, ensure_ascii=False)
        assert not cards_in(rest) and receipt["reveal"]["master"] not in rest
        assert not any(hand["seed"] in rest for hand in hands.values())
    every_step = {(n, s) for n, h in hands.items() for s in range(len(h["play"]["actions"]) + 1)}
    assert steps_heard == every_step


def test_four_browsers_with_a_reload_and_a_leaver_are_verified_and_see_nothing_early(
    visit, run, tmp_path
):
    with Server(Store(tmp_path / "service"), "--seat-wait", 120) as server:
        pages = watched, reloading, leaving, _ = gather(visit, server.url, "ABCD")
        watched.click("#start")
        for page in pages:
            page.evaluate(AUTOPLAY, "#hand [data-action]" if page in (reloading, leaving) else None)
        for _ in range(2):
            # Whichever of the two is first to play a card holds up the other.
            while not (held := [p for p in (reloading, leaving) if p and waits_to_play(p)]):
                watched.wait_for_timeout(20)
            if held[0] is leaving:
                leaving.click("#leave")
                leaving = None
            else:
                cards = reloading.inner_text("#hand")
                reloading.reload()
                reloading.locator("#hand [data-action]").first.wait_for()
                assert reloading.inner_text("#hand") == cards
                reloading.evaluate(AUTOPLAY)
                reloading = None
        # Drawing four pages takes most of this test's time, and other tests look at them.
        for page in pages:
            page.evaluate("document.documentElement.hidden = true")
        reach(watched, "over")
        for page in pages:
            page.evaluate("document.documentElement.hidden = false")
        kept = [assert_verified(run, page, tmp_path / str(i)) for i, page in enumerate(pages)]

    receipt, ticket = kept[0]
    assert len({ticket["seed"] for _, ticket in kept}) == 4
    assert any(hand["play"].get("standins") for hand in receipt["hands"])
    assert_nothing_came_early(watched.evaluate("heard"), receipt, ticket["seat"])


def waits_to_play(page):
    return page.locator("#hand [data-action]").count() > 0


def test_a_bot_stands_in_for_someone_slow_and_that_is_no_alarm(visit, tmp_path):
    clock = Clock(tmp_path)
    with Server(Store(tmp_path / "service"), "--seat-wait", 600, prelude=clock.prelude) as server:
        quick, slow = gather(visit, server.url, ["Quick", "Slow"])
        code = quick.inner_text("#room-code")
        quick.click("#start")
        quick.evaluate(AUTOPLAY, "#verdict.good")
        slow.locator("[data-action]").first.wait_for()
        run_out_the_wait(server, clock, code)
        expect(slow.locator("#check-result")).to_contain_text("A bot made", timeout=30_000)
        expect(slow.locator("#check-result")).to_contain_text("follows its published rule")
        expect(slow.locator("#alarm")).to_be_hidden()
        slow.click("#back")
        expect(slow.locator("#back")).to_be_hidden()


@pytest.mark.parametrize(
    ("cheat", "told"),
    [
        (cheats.swap_the_seed, "seed"),
        (cheats.show_other_cards, "differ on your cards"),
        (cheats.rewrite_a_move, "you chose"),
    ],
    ids=["swaps a seed", "shows other cards", "rewrites a move"],
)
def test_a_server_that_cheats_is_caught_unasked(visit, table, monkeypatch, cheat, told):
    cheat(monkeypatch)
    page = against_bots(visit, table)
    page.evaluate(AUTOPLAY, "#alarm:not([hidden])")
    expect(page.locator("#alarm")).to_contain_text(told, timeout=30_000)
    monkeypatch.undo()
    page.reload()
    expect(page.locator("#alarm")).to_contain_text(told)


def test_a_greyed_card_tells_why_and_is_not_played(visit, table):
    page = against_bots(visit, table)
    page.evaluate(AUTOPLAY, "[data-why]")
    greyed = page.locator("[data-why]").first
    greyed.wait_for()
    held = page.inner_text("#hand")
    greyed.click()
    expect(page.locator("#why")).to_contain_text("must follow suit")
    assert page.inner_text("#hand") == held


def test_a_hand_can_be_played_by_keyboard(visit, table):
    page = against_bots(visit, table)
    page.locator("[data-action]").first.wait_for()
    page.keyboard.press("h")
    expect(page.locator("#coach")).to_be_visible()
    while not page.locator("#verdict.good").count():
        legal = page.locator("[data-action]").first
        place = legal.evaluate("(node) => [...node.parentNode.children].indexOf(node) + 1")
        page.keyboard.press(str(place))
    expect(page.locator("#check-result")).to_contain_text("checked")


def test_markup_in_a_name_stays_text(visit, table):
    host, guest = gather(visit, table, [MARKUP, "Bo"])
    expect(guest.locator("[data-seat='0']")).to_contain_text(MARKUP)
    host.click("#start")
    reach(guest, "playing")
    expect(guest.locator("#table")).to_contain_text(MARKUP)
    assert guest.locator("img[src=x]").count() == host.locator("img[src=x]").count() == 0
