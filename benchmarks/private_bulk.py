"""`fairdeal verify` on 10,000 signed six-seat hold'em receipts, against a Node script."""

import sys
import tempfile
from pathlib import Path

from benchmarks import archives
from benchmarks.bulk import in_turn, show
from benchmarks.timing import FAIRDEAL, node_script, target

HANDS = 10_000


def main() -> bool:
    script = node_script("peer-private.mjs")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        archive = archives.write_holdem(folder / "holdem", range(HANDS))
        print(f"{archive.stat().st_size / 1e6:.0f} MB of receipts")
        verify: list[str | Path] = [FAIRDEAL, "verify", archive]
        peer, ours, single = in_turn(
            [[*script, archive], verify, [*verify, "--jobs", "1"]], folder, 5
        )
    show("peer", HANDS, peer)
    show("verify", HANDS, ours)
    show("verify --jobs 1", HANDS, single)
    return all(
        [
            target("times as fast, on one core", peer.seconds / single.seconds, least=1),
            target("MB", ours.megabytes, most=300),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
