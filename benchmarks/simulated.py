"""`fairdeal verify` on 10,000 games from `simulate`, against the Node script of `bulk`."""

import sys
import tempfile
from pathlib import Path

from benchmarks.bulk import in_turn, show
from benchmarks.timing import FAIRDEAL, measure, node_script, target

GAMES = 10_000


def main() -> bool:
    script = node_script("peer.mjs")
    with tempfile.TemporaryDirectory() as scratch:
        folder, games = Path(scratch), Path(scratch, "games.jsonl")
        measure([FAIRDEAL, "simulate", "--games", str(GAMES), "--out", games], folder)
        with games.open() as lines:
            hands = sum(line.count('"n":') for line in lines)
        verify: list[str | Path] = [FAIRDEAL, "verify", games]
        peer, shuffle_only, full = in_turn(
            [[*script, games], [*verify, "--shuffle-only"], verify], folder, 5
        )
    show("peer", hands, peer)
    show("verify --shuffle-only", hands, shuffle_only)
    show("verify", hands, full)
    speed = peer.seconds / shuffle_only.seconds
    return all(
        [
            target("--shuffle-only, times as fast as the peer", speed, least=1.5),
            target("verify, times the peer's time", full.seconds / peer.seconds, most=5),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
