"""A cold `fairdeal verify` of one whole game, bots replayed, against importing Typer."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import FAIRDEAL, measure, target


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        receipt = home / "receipt.json"
        measure([FAIRDEAL, "play", "--auto", "--receipt", receipt], home)
        commands = [[sys.executable, "-c", "import typer"], [FAIRDEAL, "verify", str(receipt)]]
        # The two take turns, so that a busy moment slows both.
        runs = [[measure(command, home).seconds for command in commands] for _ in range(31)]
    typer, verify = map(median, zip(*runs, strict=True))
    print(f"import typer {typer * 1000:.0f} ms, fairdeal verify {verify * 1000:.0f} ms")
    return target("ratio", verify / typer, most=2.5)


if __name__ == "__main__":
    sys.exit(not main())
