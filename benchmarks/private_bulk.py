"""`fairdeal verify` on 10,000 signed six-seat hold'em receipts, against a Node script."""

import sys
import tempfile
from pathlib import Path

from benchmarks import archives
from benchmarks.bulk import in_turn, show
from benchmarks.timing import FAIRDEAL, target

HANDS = 10_000
PEER = Path(__file__).parents[2] / "shared/bench/peer-private.mjs"


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        archive = archives.write_holdem(folder / "holdem", range(HANDS))
        print(f"{archive.stat().st_size / 1e6:.0f} MB of receipts")
        verify: list[str | Path] = [FAIRDEAL, "verify", archive]
        peer, ours, single = in_turn(
            [["node", PEER, archive], verify, [*verify, "--jobs", "1"]], folder, 5
        )
    show("peer", HANDS, peer)
    show("verify", HANDS, ours)
    show("verify --jobs 1", HANDS, single)
    print(f"times as fast as the peer, on one core: {peer.seconds / single.seconds:.2f}")
    return all(
        [
            target("times as fast as the peer", peer.seconds / ours.seconds, least=1),
            target("MB", ours.megabytes, most=300),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
