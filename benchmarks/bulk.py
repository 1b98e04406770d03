"""`fairdeal verify` on 20,000 whole games against a Node script, then at ten times the size."""

import gzip
import hashlib
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks import archives
from benchmarks.timing import FAIRDEAL, Run, measure, node_script, target
from fairdeal.verifier.archive.vectorized import hash_all

GAMES = 20_000


def in_turn(commands: Sequence[Sequence[str | Path]], home: Path, times: int) -> list[Run]:
    runs = [[measure(command, home) for command in commands] for _ in range(times)]
    return [
        Run(median(run.seconds for run in own), max(run.megabytes for run in own))
        for own in zip(*runs, strict=True)
    ]


def show(name: str, hands: int, run: Run) -> None:
    print(
        f"{name}: {run.seconds:.2f} s, {hands / run.seconds:,.0f} hands/s, {run.megabytes:.0f} MB"
    )


def hashing_seconds(function: Callable[[list[bytes]], object]) -> float:
    """One core's time for the hashes alone: commitment, seeds, leaves, nodes, shuffles, id."""
    messages, start = (
        [bytes(65)] * (3 * archives.CAPACITY + archives.HANDS + 1),
        time.perf_counter(),
    )
    for _ in range(GAMES):
        function(messages)
    return time.perf_counter() - start


def with_hashlib(messages: list[bytes]) -> list[bytes]:
    return [hashlib.sha256(message).digest() for message in messages]


def other_kinds(folder: Path, plain: Path) -> None:
    with plain.open("rb") as source, gzip.open(folder / "zipped.gz", "wb", 1) as zipped:
        shutil.copyfileobj(source, zipped)
    archives.write(folder / "signed", range(GAMES), signed=True)
    for name in ("zipped.gz", "signed"):
        show(name, GAMES * archives.HANDS, measure([FAIRDEAL, "verify", folder / name], folder))


def main() -> bool:
    script = node_script("peer.mjs")
    with tempfile.TemporaryDirectory() as scratch:
        folder, hands = Path(scratch), GAMES * archives.HANDS
        small = archives.write(folder / "small", range(GAMES))
        verify: list[str | Path] = [FAIRDEAL, "verify", small]
        peer, ours, single = in_turn(
            [[*script, small], verify, [*verify, "--jobs", "1"]], folder, 5
        )
        show("peer", hands, peer)
        show("verify", hands, ours)
        show("verify --jobs 1", hands, single)
        for function in (hash_all, with_hashlib):
            share = hashing_seconds(function) / single.seconds
            print(f"raw SHA-256, {function.__name__}: {share:.0%} of the time on one core")
        other_kinds(folder, small)

        # The first two files are a million hands.
        middle = archives.write(folder / "middle", range(GAMES, 83_334))
        rest = archives.write(folder / "rest", range(83_334, 10 * GAMES))
        again, large = in_turn([verify, [*verify, middle, rest]], folder, 1)
        show("ten times the size", 10 * hands, large)
        million, audit = in_turn([[*verify, middle], [FAIRDEAL, "audit", small, middle]], folder, 3)
        show("a million hands, verify", 1_000_008, million)
        show("a million hands, audit", 1_000_008, audit)
    return all(
        [
            target("times as fast as the peer", peer.seconds / ours.seconds, least=2),
            target("MB", ours.megabytes, most=300),
            target("time at ten times the size", large.seconds / again.seconds, most=11),
            target("MB at ten times the size", large.megabytes, most=1000),
            target("time that statistics add", audit.seconds / million.seconds - 1, most=0.5),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
