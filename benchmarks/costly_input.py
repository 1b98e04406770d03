"""Input made to cost `fairdeal verify` the most, at one and at ten times the size."""

import gzip
import json
import sys
import tempfile
from collections.abc import Callable
from multiprocessing import Process
from pathlib import Path

from benchmarks.timing import FAIRDEAL, Run, measure, target
from fairdeal.issue.whole_deck.dealer_steps import Dealing, make_offer
from fairdeal.protocol.shuffle import digest

_MASTER = digest("master")
_OFFER = make_offer(_MASTER, {"deck": ["a", "b"], "capacity": 4096})


def false_reveals(path: Path, scale: int) -> None:
    """One game of 3,200 hands and 800 false masters. Each further scale restates every hand."""
    start = {"format": "fairdeal/1", "offer": _OFFER.json()}
    with path.open("w") as file:
        for i in range(scale):
            dealer = Dealing(_MASTER, _OFFER, None, [f"seed {i}"], [None] * 3200)
            print(json.dumps(dealer.reveal("finished").json()), file=file)
        for i in range(800 * scale):
            reveal = {"master": digest(str(i)), "hand_count": 3200, "ended": "finished"}
            print(json.dumps({**start, "reveal": reveal}), file=file)


def _write_strings(path: Path, scale: int, count: int) -> None:
    """Each line is one receipt, with `count` cards of two letters spread over its hands."""
    hand_count = 3000
    deck = ["JS"] * (count // hand_count)
    hands = [{"n": n, "seed": _MASTER, "deck": deck} for n in range(1, hand_count + 1)]
    receipt = {"format": "fairdeal/1", "offer": _OFFER.json(), "hands": hands}
    with gzip.open(path, "wt") as file:
        for i in range(scale):
            print(
                json.dumps({**receipt, "player_seeds": [str(i)]}, separators=(",", ":")), file=file
            )


def strings_past_the_limit(path: Path, scale: int) -> None:
    _write_strings(path, scale, 12_000_000)


def strings_within_the_limit(path: Path, scale: int) -> None:
    _write_strings(path, scale, 7_900_000)


def _at_both_sizes(write: Callable[[Path, int], None], status: int, folder: Path) -> list[Run]:
    runs = []
    for scale in (1, 10):
        path = folder / "input"
        # A child starts with its parent's peak of memory, so this process must stay small.
        writer = Process(target=write, args=(path, scale))
        writer.start()
        writer.join()
        run = measure([FAIRDEAL, "verify", path], folder, status)
        runs.append(run)
        size = f"{write.__name__} x{scale}, {path.stat().st_size / 1000:,.0f} kB"
        print(f"{size}: {run.cpu_seconds:.2f} s of CPU, {run.megabytes:.0f} MB")
    return runs


def main() -> bool:
    met = []
    cases = {false_reveals: 1, strings_past_the_limit: 2, strings_within_the_limit: 1}
    with tempfile.TemporaryDirectory() as scratch:
        for write, status in cases.items():
            small, large = _at_both_sizes(write, status, Path(scratch))
            met += [
                target("  time at ten times", large.cpu_seconds / small.cpu_seconds, most=15),
                target("  memory at ten times", large.megabytes / small.megabytes, most=10),
            ]
            if write is false_reveals:
                met.append(target("  seconds of CPU", small.cpu_seconds, most=5))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
