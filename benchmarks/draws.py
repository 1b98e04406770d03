"""Announcing, finishing and verifying the whole order of 100,000 and of 1,000,000 entries."""

import sys
import tempfile
from pathlib import Path

from benchmarks.timing import FAIRDEAL, Run, measure, target
from vectors.draw.building import DUE, SIGNATURE

SIZES = (100_000, 1_000_000)
# Only a past round can be finished, so `announce` runs with its clock ten minutes before one.
_ANNOUNCE = f"import time; time.time = lambda: {DUE - 600}; from fairdeal.cli import main; main()"
# One emoji makes Python hold a whole file's text at four bytes a character.
LISTS = {"ASCII names": "Ann", "names with accents and emoji": "Zo\u00eb \U0001f3c6"}


def _steps(folder: Path, size: int, every_tenth: str) -> dict[str, Run]:
    entries, announcement, result = (folder / name for name in ("names.txt", "a.json", "r.json"))
    with entries.open("w", encoding="utf-8") as file:
        for i in range(size):
            print(f"{every_tenth if i % 10 == 0 else 'Entrant'} number {i:07}", file=file)
    announce = [sys.executable, "-c", _ANNOUNCE, "draw", "announce"]
    commands: dict[str, list[str | Path]] = {
        "announce": [*announce, entries, "--out", announcement],
        "finish": [FAIRDEAL, "draw", "finish", announcement, "--signature", SIGNATURE],
        "verify": [FAIRDEAL, "verify", result, "--name", "Entrant number 0000001"],
        "explain": [FAIRDEAL, "explain", result],
    }
    commands["finish"] += ["--out", result]
    runs = {step: measure(command, folder) for step, command in commands.items()}
    print(f"{size:,} entries: the result has {result.stat().st_size / 1e6:.0f} MB")
    return runs


def main() -> bool:
    met = []
    for title, every_tenth in LISTS.items():
        print(title)
        by_size = []
        for size in SIZES:
            with tempfile.TemporaryDirectory() as scratch:
                by_size.append(_steps(Path(scratch), size, every_tenth))
        for step, small in by_size[0].items():
            large = by_size[1][step]
            figures = (f"{run.cpu_seconds:.1f} s, {run.megabytes:.0f} MB" for run in (small, large))
            print(f"{step}: {' and '.join(figures)}")
            met += [
                target("  time at ten times", large.cpu_seconds / small.cpu_seconds, most=15),
                target("  memory at ten times", large.megabytes / small.megabytes, most=10),
                target("  MB at a million", large.megabytes, most=1000),
            ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
