"""Ways to play the table's page: at once, or at its normal pace on a clock that the test moves."""

import time

from euchre.rooms.room import Room
from fairdeal.service.games import shared_writes

# Presses the last legal control whenever there is one, until `halt` matches something.
AUTOPLAY = """(halt) => {
  clearInterval(window.autoplay);
  window.autoplay = setInterval(() => {
    if (halt && document.querySelector(halt)) return clearInterval(window.autoplay);
    [...document.querySelectorAll("[data-action]:enabled")].at(-1)?.click();
  }, 10);
}"""
# Says whether `goal` is in view. If not, it presses the first of `controls` that is.
_STEP = """([goal, controls]) => {
  const inView = (selector) =>
    [...document.querySelectorAll(selector)].find((node) => node.checkVisibility());
  if (inView(goal)) return true;
  if (controls) inView(controls)?.click();
  return false;
}"""
SEED = "lucky seventeen, again"
_STEP_MS = 800
_PATIENCE = 60


def fix_the_deals(monkeypatch, master, first_dealer):
    """With `SEED` and the page's default bots, the same moves then give the same game."""
    start = Room.start
    monkeypatch.setattr(shared_writes, "new_master", lambda: f"{master:064x}")
    monkeypatch.setattr(Room, "start", lambda room, _, now: start(room, first_dealer, now))


def reach(page, phase):
    page.locator(f"body[data-phase={phase}]").wait_for(state="attached")


def deal(page, seed=""):
    """From the start screen to a game against the bots."""
    page.click("#play-bots")
    page.fill("#offer #own-seed", seed)
    page.click("#deal")


def against_bots(visit, url, seed=""):
    page = visit(f"{url}/?pace=0")
    reach(page, "home")
    deal(page, seed)
    return page


def finish(page):
    """Plays a game at `?pace=0` to its end, and waits for its last check."""
    page.evaluate(AUTOPLAY, "#ending:not([hidden])")
    page.locator("#ending-check", has_text="revealed master").wait_for()


def at_normal_pace(visit, url):
    """The start screen, in a browser whose clock stands still until the test moves it."""
    page = visit(url)
    reach(page, "home")
    # The server answers in real time, so the page's patience with it must stay on real time.
    real_timeout = page.evaluate_handle("() => AbortSignal.timeout")
    page.clock.pause_at(time.time() + 60)
    page.evaluate("(real) => { AbortSignal.timeout = real }", real_timeout)
    return page


def tap(page, selector):
    """A press that comes too long after the last one to be half of a double tap."""
    page.clock.fast_forward(_STEP_MS)
    page.click(selector)


def poll(is_done, meanwhile=lambda: None):
    deadline = time.monotonic() + _PATIENCE
    while not is_done():
        assert time.monotonic() < deadline, "it did not happen in time"
        meanwhile()
        time.sleep(0.01)


def wait_until(page, goal, pressing="", meanwhile=lambda: None):
    """Moves the page's clock on until something that matches `goal` is in view."""

    def go_on():
        meanwhile()
        page.clock.fast_forward(_STEP_MS)

    poll(lambda: page.evaluate(_STEP, [goal, pressing]), go_on)


def play_until(page, goal, meanwhile=lambda: None):
    """Takes the first choice at each turn, and goes on from each hand's outcome."""
    wait_until(page, goal, "[data-action], #next", meanwhile)


def download(page, button, folder):
    """The paths of the receipt and the ticket that one button gives."""
    files = []

    def note(file):
        files.append(file)

    page.on("download", note)
    with page.expect_download(lambda file: len(files) == 2):
        page.click(button)
    page.remove_listener("download", note)
    for file in files:
        file.save_as(folder / file.suggested_filename)
    return next(folder.glob("receipt-*.json")), next(folder.glob("ticket-*.json"))


def open_my_games(page):
    """Its rows, newest first."""
    page.click("#show-games")
    page.locator("#games").wait_for()
    return page.locator("#game-list li")


def verify_row(run, row, folder):
    """What `fairdeal verify` makes of the two files that a row of My games gives."""
    paths = []
    for name in ("Receipt", "Ticket"):
        with row.page.expect_download() as downloading:
            row.get_by_role("button", name=name).click()
        paths.append(folder / downloading.value.suggested_filename)
        downloading.value.save_as(paths[-1])
    return run("verify", paths[0], "--ticket", paths[1], "--json").json
