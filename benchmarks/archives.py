"""Archives of honest games for the benchmarks, the same on every run."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fairdeal import SigningKey
from fairdeal.issue.whole_deck.dealer_steps import Dealing, make_offer
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Json
from fairdeal.verifier.archive.pool import spread
from vectors.dealers import private_dealer_of

HANDS = 12
CAPACITY = 32

SEATS = 6
HOLDEM: Json = {"deck": "standard52", "piles": {"seats": [2] * SEATS, "table": 5}}
HOLDEM_STEPS: list[Json] = [
    {"deal": [{"to": seat, "count": 2} for seat in range(SEATS)]},
    *({"deal": [{"to": "table", "count": count}]} for count in (3, 1, 1)),
    {"show": [8, 9, 10, 11]},
]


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


def _holdem_lines(games: range) -> str:
    """Seat 0's last receipt of each hand. It proves 11 cards: its own, the board and two hands."""
    key, lines = SigningKey("01" * 32), []
    for game in games:
        seeds = [digest(f"seed {game} {seat}")[:32] for seat in range(SEATS)]
        seals = [{"seat": seat, "hash": digest(seed)} for seat, seed in enumerate(seeds)]
        dealer = private_dealer_of(digest(f"master {game}"), {**HOLDEM, "seals": seals}, key)
        dealer.take_seeds(seeds)
        for step in HOLDEM_STEPS:
            dealer.step(**step)
        dealer.end()
        lines.append(json.dumps(dealer.seat_receipt(0)) + "\n")
    return "".join(lines)


def _write(path: Path, games: range, lines: Callable[[range], str]) -> Path:
    tasks = (games[start : start + 500] for start in range(0, len(games), 500))
    with path.open("w") as file:
        file.writelines(spread(lines, tasks, None))
    return path


def write(path: Path, games: range, signed: bool = False) -> Path:
    return _write(path, games, partial(_lines, signed))


def write_holdem(path: Path, games: range) -> Path:
    return _write(path, games, _holdem_lines)
