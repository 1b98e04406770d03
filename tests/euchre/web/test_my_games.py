"""What the browser keeps from game to game: receipts, tickets, seeds and the operator's key."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.euchre.web import cheats
from tests.euchre.web.playing import (
    AUTOPLAY,
    against_bots,
    deal,
    finish,
    open_my_games,
    reach,
    verify_row,
)

expect = pytest.importorskip("playwright.sync_api").expect

STORED = Path(__file__).parents[1] / "stored"
RESTORE = """async (stored) => {
  Object.assign(localStorage, stored.localStorage);
  const opening = indexedDB.open("fairdeal-euchre", 1);
  opening.onupgradeneeded = () => {
    const kept = opening.result.createObjectStore("kept");
    for (const [key, value] of Object.entries(stored.indexedDB)) kept.put(value, key);
  };
  await new Promise((done) => (opening.onsuccess = done));
  opening.result.close();
}"""
MAKE_TICKETS_PLAIN = """async () => {
  const { changeSeatLog, storedGames } = await import("/static/euchre/web/client/store.js");
  for (const { token, round } of await storedGames()) {
    await changeSeatLog(token, ({ games }) => {
      delete games[round].player.after;
      delete games[round].player.time;
    });
  }
}"""


def stored_by(release):
    return json.loads((STORED / release / "browser.json").read_text())


def games_in(stored):
    logs = [log for key, log in stored["indexedDB"].items() if key.startswith("sitting:")]
    return [game for log in logs for game in log["games"].values()]


def returning(visit, table, stored):
    """A browser that played three games with a release, at a table with another key."""
    page = visit(f"{table}/healthz")
    page.evaluate(RESTORE, stored)
    return page


@pytest.mark.parametrize(
    ("release", "day", "results", "verdict"),
    [
        ("0305858", 29, ["Unfinished at 0–2", "Ended early at 0–0", "Lost 3–10"], "Verified"),
        ("3bcdda4", 31, ["Unfinished at 0–1", "Ended early at 0–0", "Lost 7–10"], "Consistent"),
    ],
)
def test_a_releases_games_are_listed_checked_and_downloaded_with_no_server(
    visit, table, run, tmp_path, release, day, results, verdict
):
    stored = stored_by(release)
    page = returning(visit, table, stored)
    page.clock.set_fixed_time(datetime(2026, 12, day, 12, tzinfo=UTC))
    page.goto(table)
    reach(page, "home")
    page.context.set_offline(True)
    rows = open_my_games(page)
    expect(rows.locator("h3")).to_have_text(results)
    expect(rows.locator(".verdict")).to_have_text(
        ["No fault so far", "Partial", verdict], timeout=30_000
    )
    assert ("Your seed was short" in rows.last.inner_text()) == (verdict == "Consistent")
    expect(rows.locator(".soft")).to_contain_text([f"Dec {day}, 2026"] * 3)
    expect(rows.filter(has_text="Go back to it").locator("h3")).to_have_text(results[0])
    verdicts = [verify_row(run, row, tmp_path)["verdict"] for row in rows.all()]
    assert verdicts == ["partial", "partial", verdict.lower()]

    receipts = {path.read_text() for path in tmp_path.glob("receipt-*")}
    assert receipts == {game["receipt"] for game in games_in(stored)}
    tickets = [json.loads(path.read_text()) for path in tmp_path.glob("ticket-*")]
    players = [game["player"] for game in games_in(stored)]
    assert {t["seed"]: t["seen"] for t in tickets} == {p["seed"]: p["seen"] for p in players}


def test_a_plain_ticket_that_was_never_dealt_counts_against_the_other_plain_ones(
    visit, table, run, tmp_path, monkeypatch
):
    page = against_bots(visit, table)
    finish(page)
    cheats.abandon_before_dealing(monkeypatch)
    page.click("#again")
    page.click("#deal")
    page.locator("#ending-check", has_text="No hand was dealt").wait_for()
    rows = open_my_games(page)
    expect(rows.locator(".verdict")).to_have_text(["Partial", "Verified"], timeout=30_000)

    page.evaluate(MAKE_TICKETS_PLAIN)
    page.reload()
    rows = open_my_games(page)
    expect(rows.locator(".verdict")).to_have_text(["Partial", "Consistent"], timeout=30_000)
    expect(rows.last).to_contain_text("Another of your games was offered and never dealt")
    assert verify_row(run, rows.last, tmp_path)["verdict"] == "verified"
    verify_row(run, rows.first, tmp_path)
    tickets = [arg for path in tmp_path.glob("ticket-*") for arg in ("--ticket", path)]
    together = run("verify", *tmp_path.glob("receipt-*"), *tickets, "--json").json
    assert sorted(game["verdict"] for game in together["games"]) == ["consistent", "partial"]


def test_a_new_key_and_a_reused_seed_are_explained_and_the_key_only_once(visit, table):
    stored, seed = stored_by("3bcdda4"), "a seed of my own, typed out"
    page = returning(visit, table, stored)
    page.goto(f"{table}/?pace=0")
    reach(page, "home")
    page.click("#play-bots")
    expect(page.locator("#key-change")).to_be_visible()
    assert page.inner_text("#earlier-key") in json.dumps(stored)
    assert page.inner_text("#earlier-key") != page.inner_text("#key")
    page.fill("#offer #own-seed", seed)
    page.click("#deal")
    expect(page.locator("#seed-note")).to_contain_text("You had used it before")
    expect(page.locator("#seed")).to_contain_text(f"{seed}:")

    page.go_back()
    deal(page)
    reach(page, "playing")
    for notice in ("#key-change", "#key-note", "#seed-note"):
        expect(page.locator(notice)).to_be_hidden()
    rows = open_my_games(page)
    expect(rows.filter(has_text="key changed")).to_have_count(1)
    expect(rows.nth(1)).to_contain_text("key changed")


def test_a_game_that_the_tab_deals_neither_raises_nor_hides_a_change_of_key(visit, table):
    page = returning(visit, table, stored_by("3bcdda4"))
    page.goto(f"{table}/?pace=0")
    page.route("**/euchre/rooms", lambda route: route.abort(), times=1)
    deal(page)
    reach(page, "playing")
    expect(page.locator("#key-change")).to_be_hidden()
    page.go_back()
    page.click("#play-bots")
    expect(page.locator("#key-change")).to_be_visible(timeout=30_000)


def test_a_short_seed_gains_digits_and_the_player_is_shown_them(visit, table):
    page = against_bots(visit, table, "7")
    expect(page.locator("#seed")).to_have_text(re.compile("^7:[0-9a-f]{32}$"))
    expect(page.locator("#seed-note")).to_contain_text("under 16 characters")


def test_back_goes_to_the_start_screen_and_my_games_leads_to_the_game_again(visit, table):
    page = against_bots(visit, table)
    page.locator("[data-action]").first.wait_for()
    game_id, cards = page.inner_text("#game-id"), page.inner_text("#hand")
    page.go_back()
    reach(page, "home")
    deal(page)
    expect(page.locator("#game-id")).not_to_have_text(game_id)
    reach(page, "playing")

    open_my_games(page)
    page.locator(f"[data-game='{game_id}']").get_by_text("Go back to it").click()
    expect(page.locator("#game-id")).to_have_text(game_id)
    page.locator("[data-action]").first.wait_for()
    assert page.inner_text("#hand") == cards
    page.click("#leave")
    expect(page.locator("#ending-text")).to_have_text("You left, so the game was abandoned.")


def test_a_fault_that_the_stored_receipt_does_not_show_still_fails_the_game(
    visit, table, monkeypatch
):
    cheats.withhold_the_hands(monkeypatch)
    page = against_bots(visit, table)
    page.evaluate(AUTOPLAY, "#alarm:not([hidden])")
    expect(page.locator("#alarm")).to_contain_text("no receipt for it", timeout=30_000)
    page.go_back()
    (row,) = open_my_games(page).all()
    expect(row.locator(".verdict")).to_have_text("Failed its check")
    expect(row).to_contain_text("no receipt for it")
