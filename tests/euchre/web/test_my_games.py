"""What the browser keeps from game to game: receipts, tickets, seeds and the operator's key."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.euchre.web import cheats
from tests.euchre.web.playing import (
    AUTOPLAY,
    SEED,
    against_bots,
    deal,
    open_my_games,
    reach,
    verify_row,
)

expect = pytest.importorskip("playwright.sync_api").expect

RELEASED = json.loads((Path(__file__).parents[1] / "stored/0305858/browser.json").read_text())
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


@pytest.fixture
def returning(visit, table):
    """A browser that played three games with release 0305858, at a table with another key."""
    page = visit(f"{table}/healthz")
    page.evaluate(RESTORE, RELEASED)
    return page


def test_a_releases_games_are_listed_checked_and_downloaded_with_no_server(
    returning, table, run, tmp_path
):
    page = returning
    page.clock.set_fixed_time(datetime(2026, 12, 29, 12, tzinfo=UTC))
    page.goto(table)
    reach(page, "home")
    page.context.set_offline(True)
    rows = open_my_games(page)
    expect(rows.locator("h3")).to_have_text(
        ["Unfinished at 0–2", "Ended early at 0–0", "Lost 3–10"]
    )
    expect(rows.locator(".verdict")).to_have_text(["No fault so far", "Partial", "Verified"])
    expect(rows.locator(".soft")).to_contain_text(["Dec 29, 2026"] * 3)
    expect(rows.filter(has_text="Go back to it").locator("h3")).to_have_text("Unfinished at 0–2")
    verdicts = [verify_row(run, row, tmp_path)["verdict"] for row in rows.all()]
    assert verdicts == ["partial", "partial", "verified"]


def test_a_new_key_and_a_reused_seed_are_explained_and_the_key_only_once(returning, table):
    page = returning
    page.goto(f"{table}/?pace=0")
    reach(page, "home")
    page.click("#play-bots")
    expect(page.locator("#key-change")).to_be_visible()
    assert page.inner_text("#earlier-key") in json.dumps(RELEASED)
    assert page.inner_text("#earlier-key") != page.inner_text("#key")
    page.fill("#offer #own-seed", SEED)
    page.click("#deal")
    expect(page.locator("#seed-note")).to_contain_text("You had used it before")
    expect(page.locator("#seed")).to_contain_text(f"{SEED}:")

    page.go_back()
    deal(page)
    reach(page, "playing")
    for notice in ("#key-change", "#key-note", "#seed-note"):
        expect(page.locator(notice)).to_be_hidden()
    rows = open_my_games(page)
    expect(rows.filter(has_text="key changed")).to_have_count(1)
    expect(rows.nth(1)).to_contain_text("key changed")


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
