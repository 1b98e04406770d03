"""5,000 hands of six-seat hold'em in Chromium, stored as docs/javascript.md says.

python -m benchmarks.browser_sitting
"""

import json
import re
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route, sync_playwright

from fairdeal import PrivateDealer, SigningKey

ROOT = Path(__file__).parents[1]
HANDS, BATCH = 5000, 50
TERMS: dict[str, Any] = {"deck": "standard52", "piles": {"seats": [2] * 6, "table": 5}}

_KEY = SigningKey("07" * 32)
_OPEN = """async () => {
  const { openSitting } = await import("/recipe.js");
  const start = performance.now();
  Object.assign(window, await openSitting("table"));
  return performance.now() - start;
}"""
# Hands that are not timed get only their last receipt, which is all that a sitting keeps anyway.
_PLAY = """async ([hands, terms, isTimed]) => {
  const saves = [];
  const timedSave = async () => {
    const start = performance.now();
    await save();
    saves.push(performance.now() - start);
  };
  for (const { seed, offer, sent } of hands) {
    const player = await sitting.privatePlayer({ seed, seat: 0 });
    await player.accept(offer, terms);
    if (isTimed) await timedSave();
    for (const receipt of isTimed ? sent : sent.slice(-1)) {
      await player.receive(receipt);
      if (isTimed) await timedSave();
    }
  }
  await save();
  return saves;
}"""


def _serve(route: Route) -> None:
    name = urlsplit(route.request.url).path.removeprefix("/")
    if not name:
        route.fulfill(body="<!doctype html>", content_type="text/html")
        return
    if name == "recipe.js":
        guide = (ROOT / "docs/javascript.md").read_text(encoding="utf-8")
        examples = re.findall(r"```js\n(.*?)```", guide, re.S)
        [recipe] = [text for text in examples if "function openSitting(" in text]
        source = recipe.replace('"fairdeal"', '"./index.js"')
    else:
        source = (ROOT / "fairdeal/web/protocol" / name).read_text(encoding="utf-8")
    route.fulfill(body=source, content_type="text/javascript")


def open_sitting(page: Page) -> float:
    """Load a page that has `sitting` and `save`. Returns the milliseconds that opening took."""
    page.route("**/*", _serve)
    page.goto("https://table.invalid/")
    return float(page.evaluate(_OPEN))


def _hand(number: int) -> dict[str, Any]:
    """What seat 0 is sent of a hand that it and one other seat take to a showdown."""
    dealer, seed = PrivateDealer(**TERMS, key=_KEY), f"{number:032x}"
    offer = dealer.offer()
    dealer.take_seeds([seed])
    steps = [dealer.step([{"to": seat, "count": 2} for seat in range(6)])]
    steps += [dealer.step([{"to": "table", "count": count}]) for count in (3, 1, 1)]
    steps.append(dealer.step(show=[0, 1, 2, 3]))
    dealer.end()
    sent = [*(step.for_seat(0) for step in steps), dealer.seat_receipt(0)]
    texts = [json.dumps(receipt, separators=(",", ":")) for receipt in sent]
    return {"seed": seed, "offer": json.dumps(offer), "sent": texts}


def play_hands(page: Page, numbers: range, is_timed: bool) -> list[float]:
    """If timed, the sitting is saved after each call, and each save's milliseconds are returned."""
    return list(page.evaluate(_PLAY, [[_hand(number) for number in numbers], TERMS, is_timed]))


def main() -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-headless-shell")):
        sys.exit("there is no chromium on PATH")
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        # Without a profile on disk, Chromium would keep the database in memory.
        context = playwright.chromium.launch_persistent_context(profile, executable_path=chromium)
        page = context.new_page()
        open_sitting(page)
        for start in range(0, HANDS, BATCH):
            is_timed = start in (0, HANDS - BATCH)
            if saves := play_hands(page, range(start, start + BATCH), is_timed):
                median = statistics.median(saves)
                print(f"a save in hands {start + 1} to {start + BATCH}: {median:.1f} ms")
        print(f"opening after a reload: {open_sitting(page) / 1000:.1f} s")
        hands, size = page.evaluate("[sitting.tickets.length, JSON.stringify(sitting).length]")
        print(f"{hands:,} hands: {size / 1e6:.1f} MB as JSON")
        context.close()


if __name__ == "__main__":
    main()
