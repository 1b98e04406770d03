"""A cold `fairdeal verify` of one whole game, bots replayed, against importing Typer."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import FAIRDEAL, measure, target
from fairdeal.protocol.shuffle import digest


def _medians(*commands: tuple[list[str], Path]) -> list[float]:
    """The commands take turns, so that a busy moment slows them all."""
    runs = [[measure(command, home).seconds for command, home in commands] for _ in range(31)]
    return [median(seconds) for seconds in zip(*runs, strict=True)]


def _add_tickets(folder: Path, count: int) -> None:
    [own] = folder.iterdir()
    ticket = json.loads(own.read_text())
    for i in range(count):
        other = {**ticket, "game_id": digest(f"game {i}"), "seed": f"seed {i}"}
        (folder / f"ticket-{i}.json").write_text(json.dumps(other))


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        home, full_home = Path(scratch, "home"), Path(scratch, "full")
        command = [FAIRDEAL, "verify", f"{scratch}/receipt.json"]
        measure([FAIRDEAL, "play", "--auto", "--receipt", command[-1]], home)
        shutil.copytree(home, full_home)
        _add_tickets(full_home / "tickets", 10_000)
        typer, verify, with_tickets = _medians(
            ([sys.executable, "-c", "import typer"], home), (command, home), (command, full_home)
        )
    print(f"import typer {typer * 1000:.0f} ms, fairdeal verify {verify * 1000:.0f} ms")
    print(f"with 10,000 saved tickets {with_tickets * 1000:.0f} ms")
    return all(
        [
            target("ratio", verify / typer, most=1.7),
            target("ratio of 10,000 saved tickets to one", with_tickets / verify, most=2.5),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
