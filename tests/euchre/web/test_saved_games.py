"""Save all my games, and asking the browser to keep them."""

import json
import re

import pytest

from fairdeal.web.verifier_page import render
from tests.browser import over_plain_http
from tests.euchre.web.playing import deal, finish, open_my_games, reach
from tests.euchre.web.test_my_games import games_in, returning, stored_by
from tests.web.tabs import opened

expect = pytest.importorskip("playwright.sync_api").expect

LOCAL_TABLES = """async () => {
  const { localTable, storedGames } = await import("/static/euchre/web/client/store.js");
  const tokens = new Set((await storedGames()).map(({ token }) => token));
  return JSON.stringify(await Promise.all([...tokens].map(localTable)));
}"""
ANSWER = """window.asked = 0;
if (isSecureContext) navigator.storage.persist = async () => (window.asked++, AGREES);"""


def save_all(page, folder):
    open_my_games(page)
    with page.expect_download() as downloading:
        page.click("#save-games")
    downloading.value.save_as(path := folder / downloading.value.suggested_filename)
    return path


def saved_from(visit, table, stored, folder):
    page = returning(visit, table, stored)
    page.goto(table)
    reach(page, "home")
    page.context.set_offline(True)
    return save_all(page, folder)


def games_of(path):
    return [game for sitting in json.loads(path.read_text()) for game in sitting["games"]]


@pytest.mark.parametrize(("release", "best"), [("0305858", "verified"), ("3bcdda4", "consistent")])
def test_a_releases_games_are_all_in_the_file_and_both_verifiers_take_it(
    visit, table, browser, run, tmp_path, release, best
):
    stored = stored_by(release)
    path = saved_from(visit, table, stored, tmp_path)
    saved = {game["ticket"]["seed"]: game for game in games_of(path)}
    for game in games_in(stored):
        found = saved.pop(game["player"]["seed"])
        assert found["ticket"]["seen"] == game["player"]["seen"]
        assert game["receipt"] in found["receipts"]
    assert saved == {}
    logs = [key for key in stored["indexedDB"] if key.startswith("sitting:")]
    assert logs and not any(key.removeprefix("sitting:") in path.read_text() for key in logs)

    report = run("verify", path, "--mine", "--json").json
    assert sorted(game["verdict"] for game in report["games"]) == sorted([best, *["partial"] * 2])
    assert report["unreadable"] == []
    (verifier := tmp_path / "verify.html").write_bytes(render().encode())
    with opened(browser, verifier) as page:
        page.locator("#files").set_input_files(path)
        page.get_by_role("button", name="I saved it myself").click()
        expect(page.locator("#verdict")).to_contain_text("relied on")
        expect(page.locator("#verdict")).to_contain_text("3 games")


def test_local_games_are_in_the_file_without_an_unfinished_ones_master(visit, table, run, tmp_path):
    page = visit(f"{table}/?pace=0")
    reach(page, "home")
    page.route("**/euchre/rooms", lambda route: route.abort())
    deal(page)
    finish(page)
    page.click("#again")
    page.click("#deal")
    page.locator("[data-action]").first.wait_for()
    path = save_all(page, tmp_path)
    verdicts = [game["verdict"] for game in run("verify", path, "--mine", "--json").json["games"]]
    assert sorted(verdicts) == ["partial", "verified"]

    masters = re.findall(r'"master":"(\w+)"', page.evaluate(LOCAL_TABLES))
    assert sorted(master in path.read_text() for master in masters) == [False, True]


@pytest.mark.parametrize("form", ["ticket", "array", "sitting", "break out"])
def test_an_operators_text_cannot_pass_for_a_ticket(visit, table, run, tmp_path, form):
    stored = stored_by("3bcdda4")
    ticket = {"format": "fairdeal-ticket/1", "game_id": "ab" * 32, "seed": "c" * 32, "seat": 0}
    game = {"ticket": ticket, "receipts": []}
    sitting = {"format": "fairdeal-sitting/1", "max_dropped": 2, "games": [game]}
    games_in(stored)[0]["failed"] = {
        "ticket": json.dumps(ticket),
        "array": json.dumps([ticket]),
        "sitting": json.dumps(sitting),
        "break out": f'"]}}]}}, {json.dumps(ticket)}, {{"games": [{{"receipts": ["',
    }[form]
    report = run("verify", saved_from(visit, table, stored, tmp_path), "--mine", "--json").json
    ids = {game["player"]["game_id"] for game in games_in(stored)}
    assert {game["game_id"] for game in report["games"]} == ids
    assert [".receipts[" in item["source"] for item in report["unreadable"]] == [True]


def test_a_game_id_that_came_twice_spoils_nothing(visit, table, run, tmp_path):
    stored = stored_by("3bcdda4")
    log = next(log for key, log in stored["indexedDB"].items() if key.startswith("sitting:"))
    stored["indexedDB"]["sitting:another seat"] = log
    report = run("verify", saved_from(visit, table, stored, tmp_path), "--mine", "--json").json
    assert (len(report["games"]), report["unreadable"]) == (3, [])


@pytest.mark.parametrize("agrees", [True, False])
def test_the_browser_is_asked_once_to_keep_the_games_and_not_before_one_ends(visit, table, agrees):
    page = visit(f"{table}/?pace=0", ANSWER.replace("AGREES", json.dumps(agrees)))
    reach(page, "home")
    open_my_games(page)
    expect(page.locator("#save-games")).to_be_hidden()
    page.keyboard.press("Escape")
    deal(page)
    reach(page, "playing")
    assert page.evaluate("asked") == 0
    page.click("#leave")
    page.locator("#ending").wait_for()
    assert page.evaluate("asked") == 1
    open_my_games(page)
    expect(page.locator("#not-kept")).to_be_visible(visible=not agrees)
    assert page.evaluate("asked") == 1


def test_over_plain_http_the_browser_cannot_be_asked_and_my_games_says_so(visit, table):
    page = returning(visit, over_plain_http(table), stored_by("3bcdda4"))
    page.goto(over_plain_http(table))
    open_my_games(page)
    expect(page.locator("#not-kept")).to_be_visible()
