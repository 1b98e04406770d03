"""`fairdeal check` on flat files, against a loop that only derives the cards, and a nested one."""

import csv
import hashlib
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.timing import FAIRDEAL, measure, target
from fairdeal.external.sites.deals import duel_videopoker, stake_videopoker
from fairdeal.external.sites.randomness import Source

ROUNDS = 100_000
FORMS = ("jsonl", "csv", "json")
NESTED_BYTES = 10**8
DUEL_ROUNDS_PER_SEED = 100
BARE_LOOP = """
import hmac, json, struct, sys
DECK = [rank + suit for rank in "23456789TJQKA" for suit in "DHSC"]
for line in open(sys.argv[1]):
    row = json.loads(line)
    key, start = row["server_seed"].encode(), f"{row['client_seed']}:{row['nonce']}"
    data = b"".join([hmac.digest(key, f"{start}:{k}".encode(), "sha256") for k in (0, 1)])
    deck = DECK.copy()
    cards = [deck.pop(w * len(deck) >> 32) for w in struct.unpack_from(">10I", data)]
"""


def rounds(per_pair: int) -> Iterator[dict[str, Any]]:
    for i in range(ROUNDS):
        pair, nonce = divmod(i, per_pair)
        seed, client = hashlib.sha256(b"%d" % pair).hexdigest(), f"client{pair}"
        yield {
            "server_seed": seed,
            "server_seed_hash": hashlib.sha256(seed.encode()).hexdigest(),
            "client_seed": client,
            "nonce": nonce,
            "cards": stake_videopoker(Source(seed.encode(), client, nonce), 10),
        }


def write_flat(folder: Path, per_pair: int) -> None:
    """Row by row, since a child's peak memory counts this process's too."""
    with (
        (folder / "rounds.jsonl").open("w") as lines,
        (folder / "rounds.json").open("w") as array,
        (folder / "rounds.csv").open("w", newline="") as table,
    ):
        writer = csv.writer(table)
        for i, row in enumerate(rounds(per_pair)):
            print(json.dumps(row), file=lines)
            array.write(("," if i else "[") + json.dumps(row))
            if not i:
                writer.writerow(row)
            writer.writerow({**row, "cards": " ".join(row["cards"])}.values())
        array.write("]")


def compare(folder: Path, name: str, per_pair: int) -> tuple[float, float]:
    bare = [sys.executable, "-c", BARE_LOOP, str(folder / "rounds.jsonl")]
    check = [FAIRDEAL, "check", "--scheme", "stake-videopoker", str(folder / name)]
    runs = [(measure(bare, folder), measure(check, folder)) for _ in range(5)]
    loop, ours = (median(run.seconds for run in column) for column in zip(*runs, strict=True))
    megabytes = max(run.megabytes for _, run in runs)
    print(
        f"{name}, {per_pair:,} a seed pair: loop {loop:.2f} s, check {ours:.2f} s, "
        f"ratio {ours / loop:.2f}, {megabytes:.0f} MB"
    )
    return ours / loop, megabytes


def write_duel(folder: Path) -> int:
    """Duel's capture with its seeds last, and the same rounds as flat lines. Gives their count."""
    seeds: list[bytes] = []
    with (folder / "duel.json").open("w") as capture, (folder / "duel.jsonl").open("w") as lines:
        capture.write('{"meta": {}, "bets": [')
        separator = ""
        while capture.tell() < NESTED_BYTES:
            seeds.append(seed := hashlib.sha256(b"%d" % len(seeds)).digest())
            for nonce in range(DUEL_ROUNDS_PER_SEED):
                record, row = duel_round(seed, nonce)
                capture.write(separator + json.dumps(record))
                print(json.dumps(row), file=lines)
                separator = ","
        revealed = [{"seed": {"serverSeed": seed.hex()}} for seed in seeds]
        capture.write(f'], "seeds": {json.dumps(revealed)}}}')
    return DUEL_ROUNDS_PER_SEED * len(seeds)


def duel_round(seed: bytes, nonce: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """As the site records it, and as a flat row."""
    deal = duel_videopoker(Source(seed, "client", nonce), 7)
    dealt, held, final = deal[:5], deal[:3], deal[:3] + deal[5:]
    fair = {
        "serverSeedHashed": hashlib.sha256(seed).hexdigest(),
        "clientSeed": "client",
        "nonce": nonce,
    }
    record = {
        "deal": {"response": {"initial_cards": dealt}},
        "draw": {"response": {"initial_cards": dealt, "held_cards": held, "final_cards": final}},
        "seed": fair,
    }
    row = {"serverSeed": seed.hex(), **fair, "dealt": dealt, "held": held, "final": final}
    return record, row


def nested(folder: Path) -> tuple[float, float]:
    count = write_duel(folder)
    flat = measure(
        [FAIRDEAL, "check", "--scheme", "duel-videopoker", folder / "duel.jsonl"], folder
    )
    run = measure([FAIRDEAL, "check", folder / "duel.json"], folder)
    size = (folder / "duel.json").stat().st_size / 1e6
    print(
        f"nested, {size:.0f} MB, {count:,} rounds: as JSON Lines {flat.seconds:.0f} s, "
        f"nested {run.seconds:.0f} s, {run.megabytes:.0f} MB"
    )
    return run.seconds / flat.seconds, run.megabytes


def main() -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_flat(folder, 1000)
        lines, table, array = (compare(folder, f"rounds.{form}", 1000) for form in FORMS)
        write_flat(folder, 1)
        worst = compare(folder, "rounds.jsonl", 1)
        nested_ratio, nested_megabytes = nested(folder)
        met = [
            target("ratio, JSON Lines", lines[0], most=2),
            target("ratio, CSV", table[0], most=2),
            target("ratio, a JSON array", array[0], most=2),
            target("MB, flat", max(mb for _, mb in (lines, table, array, worst)), most=200),
            target("ratio, nested to JSON Lines", nested_ratio, most=3),
            target("MB, nested", nested_megabytes, most=200),
        ]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
