"""Archives of honest games for the benchmarks, the same on every run."""

import json
from functools import partial
from pathlib import Path

from fairdeal import SigningKey
from fairdeal.bulk.pool import spread
from fairdeal.core.open.dealer_steps import Dealing, make_offer
from fairdeal.core.shuffle import digest

HANDS = 12
CAPACITY = 32


def _lines(signed: bool, games: range) -> str:
    key, lines = SigningKey("01" * 32) if signed else None, []
    for game in games:
        deal = {"seats": 4, "cards": 5, "turned": 1, "first_dealer": game % 4}
        terms = {"deck": "euchre24", "capacity": CAPACITY, "deal": deal}
        master = digest(f"master {game}")
        offer = make_offer(master, terms, key)
        dealer = Dealing(master, offer, key, [digest(f"seed {game}")[:32]], [None] * HANDS)
        lines.append(json.dumps(dealer.reveal("finished").json()) + "\n")
    return "".join(lines)


def write(path: Path, games: range, signed: bool = False) -> Path:
    tasks = (games[start : start + 500] for start in range(0, len(games), 500))
    with path.open("w") as file:
        file.writelines(spread(partial(_lines, signed), tasks, None))
    return path
