"""What the page says and does when a call fails, or a room is not what its link promised."""

import httpx
import pytest

from euchre.bots import LEVELS
from euchre.rooms.room import IDLE_SECONDS
from tests.euchre.rooms.guests import Guest
from tests.euchre.web.playing import SEED, against_bots, fix_the_deals, poll, reach
from tests.servers import Clock, Server, Store

expect = pytest.importorskip("playwright.sync_api").expect

FAMILY = "👨‍👩‍👧‍👦"


@pytest.fixture
def http(table):
    with httpx.Client(base_url=table, trust_env=False) as client:
        yield client


def names_in(guest):
    return [seat["name"] for seat in guest.look()["seats"] if not seat["bot"]]


def test_the_start_screen_and_the_rules_need_no_call(visit, table):
    page = visit(f"{table}/healthz")
    page.route("**/euchre/about", lambda route: route.abort())
    page.goto(table)
    expect(page.locator("#play-bots")).to_be_visible()
    levels = page.locator("#levels input").evaluate_all("(all) => all.map((node) => node.value)")
    assert sorted(levels) == sorted(LEVELS)
    page.click("#show-rules")
    expect(page.locator("#rule-list")).to_contain_text("A hand is five tricks")


def test_an_outage_keeps_go_alone_passes_no_check_and_leaves_no_notice(visit, table, monkeypatch):
    fix_the_deals(monkeypatch, master=1, first_dealer=3)
    page = against_bots(visit, table, SEED)
    page.locator("#bids [data-action]").first.wait_for()
    page.check("#alone")
    page.context.set_offline(True)
    page.click("#check")
    expect(page.locator("#verdict")).to_have_text("Unchecked")
    expect(page.locator("#check-result")).to_have_class("warn")

    page.click("[data-action$=alone] >> nth=0")
    expect(page.locator("#error")).to_contain_text("cannot be reached", timeout=30_000)
    expect(page.locator("#alone")).to_be_checked()
    assert page.locator("[data-action$=alone]").count()
    page.evaluate("scrollTo(0, 0)")
    notices, trump = (page.locator(name).bounding_box() for name in ("#notices", "#trump"))
    assert notices["y"] + notices["height"] <= trump["y"]

    page.context.set_offline(False)
    for notice in ("#error", "#offline"):
        expect(page.locator(notice)).to_be_hidden(timeout=30_000)
    expect(page.locator("#verdict")).to_have_text("Fairness", timeout=30_000)


def test_a_game_that_the_server_loses_is_not_called_an_idle_room(visit, table):
    page = against_bots(visit, table)
    page.locator("[data-action]").first.wait_for()
    for lost in ("**/euchre/rooms/**", "**/v1/games/*"):
        page.route(lost, lambda route: route.fulfill(status=404, json={"detail": "None such."}))
    page.reload()
    expect(page.locator("#ending-text")).to_contain_text("No receipt has come that reveals")
    expect(page.locator("#keep")).to_be_visible()


def test_a_dealer_who_sits_out_is_told_why_to_discard(visit, table, monkeypatch):
    fix_the_deals(monkeypatch, master=3, first_dealer=0)  # North orders it up alone
    page = against_bots(visit, table, SEED)
    expect(page.locator("#prompt")).to_contain_text("You sit out, as your partner is alone")
    expect(page.locator("#hand [data-action]")).to_have_count(6)
    assert "out" not in page.get_attribute("#hand", "class").split()


def test_joining_again_after_a_lost_answer_takes_one_seat_and_a_name_can_follow(visit, table, http):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    host = Guest(http)
    page = visit(f"{table}/?pace=0&room={host.code}")
    page.route("**/seats", lose_the_answer, times=1)
    page.click("#invitation #join-room")
    expect(page.locator("#error")).to_contain_text("cannot be reached")
    page.click("#join-room")
    reach(page, "lobby")
    assert names_in(host) == ["Player 1", "Player 2"]

    page.fill("#own-name", f"The Lees {FAMILY * 3}")
    page.click("#start")
    reach(page, "sealing")
    assert names_in(host) == ["Player 1", f"The Lees {FAMILY * 3}"]


def hold_the_first_scene(page):
    """The seat's polls get no answer, as on a slow connection. Its other calls do."""
    page.route(lambda url: "version=" in url, lambda route: None)


def join_an_undrawn_lobby(visit, table, code):
    page = visit(f"{table}/?pace=0&room={code}")
    hold_the_first_scene(page)
    page.click("#invitation #join-room")
    reach(page, "room")
    return page


def test_leaving_before_the_lobby_is_drawn_gives_up_the_seat(visit, table, http):
    host = Guest(http, name="Ann")
    page = join_an_undrawn_lobby(visit, table, host.code)
    assert names_in(host) == ["Ann", "Player 1"]
    page.click("#leave")
    expect(page.locator("#resume")).to_be_hidden(timeout=30_000)
    assert names_in(host) == ["Ann"]


def test_coming_straight_back_to_an_undrawn_lobby_keeps_the_seat(visit, table, http):
    host = Guest(http, name="Ann")
    page = join_an_undrawn_lobby(visit, table, host.code)
    room_url, held = f"{table}/euchre/rooms/{host.code}", []
    page.route(room_url, lambda route: held.append(route), times=1)
    page.click("#leave")
    poll(lambda: held, lambda: page.wait_for_timeout(10))

    page.route(lambda url: "version=" in url, lambda route: route.continue_())
    page.go_back()
    reach(page, "lobby")
    with page.expect_request_finished(lambda sent: sent.url == room_url):
        held[0].continue_()
    page.fill("#own-name", "Bo")
    with page.expect_response(lambda answer: "rename" in (answer.request.post_data or "")):
        page.press("#own-name", "Tab")
    assert names_in(host) == ["Ann", "Bo"]


def test_leaving_before_a_game_is_drawn_again_keeps_the_seat(visit, table):
    page = against_bots(visit, table)
    page.locator("[data-action]").first.wait_for()
    hold_the_first_scene(page)
    page.reload()
    with page.expect_response(lambda answer: "/euchre/rooms/" in answer.url):
        page.click("#leave")
    page.unroute_all()
    page.go_back()
    reach(page, "playing")
    expect(page.locator("[data-action]").first).to_be_visible()


def test_a_link_says_whether_its_room_is_open_full_or_closed(visit, tmp_path):
    clock = Clock(tmp_path)
    with Server(Store(tmp_path / "service"), prelude=clock.prelude) as server:
        host = Guest(server.client(), name="Ann")
        page = visit(f"{server.url}/?pace=0&room={host.code}")
        page.click("#invitation #join-room")
        page.click("#leave")
        reach(page, "home")
        poll(lambda: names_in(host) == ["Ann"])
        expect(page.locator("#resume")).to_be_hidden()
        page.go_back()
        expect(page.locator("#invited")).to_have_text(f"Join room {host.code}")

        for _ in range(3):
            Guest(host.http, host.code)
        page.reload()
        expect(page.locator("#invited")).to_have_text(f"Room {host.code} is full")
        expect(page.locator("#invitation #join-room")).to_have_count(0)

        clock.skip_ahead(IDLE_SECONDS + 1)
        expect(page.locator("#invited")).to_have_text(
            f"Room {host.code} has closed", timeout=30_000
        )
        page.reload()
        expect(page.locator("#company")).to_contain_text(f"after {IDLE_SECONDS // 3600} hours")
