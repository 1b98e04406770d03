"""The lock by which tabs take turns, on each kind of page that the table runs on."""

import subprocess
from pathlib import Path

import pytest

from tests.browser import over_plain_http
from tests.euchre.web.playing import poll
from tests.euchre.web.test_dropped_deals import SAVED_SITTING

ROOT = Path(__file__).parents[3]
# Each turn reads a count, waits and writes it back, so two turns that overlap lose one.
COUNT = """(turns) => void (window.done = Promise.all(Array.from({ length: turns }, () =>
  lock.withLock("count", async () => {
    const old = await lock.changeSeatLog("counter", () => {});
    await new Promise((done) => setTimeout(done, 2));
    await lock.changeSeatLog("counter", (log) => (log.count = (old.count ?? 0) + 1));
  }),
)))"""
HOLD = """() => new Promise((held) => lock.withLock("a", () => new Promise(() => held())))"""


@pytest.fixture(scope="module")
def script():
    if not (esbuild := ROOT / "node_modules/.bin/esbuild").exists():
        pytest.skip("esbuild is not installed: run `npm ci`")
    source = 'export * from "./lock.js"; export * from "./store.js";'
    command = [esbuild, "--bundle", "--global-name=lock"]
    folder = ROOT / "euchre/web/client"
    built = subprocess.check_output(command, input=source, cwd=folder, text=True)
    return f"{built}window.lock = lock;"


@pytest.fixture(params=["plain HTTP", "file"])
def tabs(request, browser, table, script, tmp_path):
    (file := tmp_path / "blank.html").write_text("<!doctype html>")
    url = file.as_uri() if request.param == "file" else over_plain_http(f"{table}/healthz")
    with browser.new_context() as context:
        context.add_init_script(script)
        tabs = [context.new_page() for _ in range(3)]
        for tab in tabs:
            tab.goto(url)
        yield tabs


def test_tabs_take_turns_and_leave_no_database_behind(tabs):
    for tab in tabs:
        tab.evaluate(COUNT, 15)
    for tab in tabs:
        tab.evaluate("window.done")
    assert tabs[0].evaluate("lock.changeSeatLog('counter', () => {})")["count"] == 45
    poll(lambda: len(tabs[0].evaluate("indexedDB.databases()")) == 1)


def test_a_lock_is_freed_by_an_error_or_by_closing_its_tab(tabs):
    holder, waiter, _ = tabs
    fail = "lock.withLock('a', () => Promise.reject('no')).catch((error) => error)"
    assert waiter.evaluate(fail) == "no"
    holder.evaluate(HOLD)
    waiter.evaluate("void lock.withLock('a', async () => (window.entered = true))")
    assert waiter.evaluate("lock.withLock('b', async () => window.entered)") is None
    holder.close()
    waiter.wait_for_function("window.entered")


def test_a_tab_that_finds_the_database_made_by_a_quicker_one_goes_on_waiting(tabs):
    holder, waiter, _ = tabs
    holder.evaluate(HOLD)
    # It is as if the first deletion had come just before the holder made the database.
    waiter.evaluate("""() => {
      window.steps = [];
      indexedDB.deleteDatabase = () => delete indexedDB.deleteDatabase;
      const { open } = IDBFactory.prototype;
      indexedDB.open = (name) => (steps.push("open"), open.call(indexedDB, name));
      lock.withLock("a", async () => steps.push("enter"));
    }""")
    waiter.wait_for_function("steps.length > 1")
    assert waiter.evaluate("steps") == ["open", "open"]


# Gets as far as the question of the seed. Every tab then answers it at the same message.
OFFERED = """async (code) => {
  const { Seat } = await import("/static/euchre/web/client/index.js");
  const seat = Seat.resume(code) ?? (await Seat.open({ solo: true }));
  window.go = new BroadcastChannel("go");
  await new Promise((asked) => {
    const askSeed = () => new Promise((answer) => asked((go.onmessage = () => answer(null))));
    window.done = seat.run({ askSeed, onFrame: () => seat.stop() }).then(() => seat.proof.ticket);
  });
  return seat.code;
}"""


def test_tabs_that_accept_offers_at_once_keep_every_ticket_and_one_seed_for_each(visit, table):
    first = visit(over_plain_http(f"{table}/healthz"))
    tabs, bodies = [first, first.context.new_page(), first.context.new_page()], set()
    for tab in tabs[1:]:
        tab.goto(first.url)
    first.context.on("request", lambda sent: bodies.add(sent.post_data or ""))
    code = tabs[0].evaluate(OFFERED, "NONE")
    assert tabs[1].evaluate(OFFERED, code) == code != tabs[2].evaluate(OFFERED, "NONE")
    first.evaluate("new BroadcastChannel('go').postMessage('')")
    one, same, other = (tab.evaluate("window.done") for tab in tabs)
    assert one["seed"] == same["seed"]
    assert len([body for body in bodies if '"seed"' in body]) == 2
    saved = first.evaluate(SAVED_SITTING)
    assert {game["ticket"]["seed"] for game in saved["games"]} == {one["seed"], other["seed"]}
