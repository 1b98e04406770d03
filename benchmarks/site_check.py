"""`fairdeal check` on 100,000 Stake video poker rounds, against a loop that only derives them."""

import hashlib
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.timing import FAIRDEAL, measure, target
from fairdeal.sites.randomness import Source
from fairdeal.sites.schemes import stake_videopoker

ROUNDS = 100_000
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


def write_rounds(path: Path, per_pair: int) -> None:
    with path.open("w") as file:
        for i in range(ROUNDS):
            pair, nonce = divmod(i, per_pair)
            seed, client = hashlib.sha256(b"%d" % pair).hexdigest(), f"client{pair}"
            row = {
                "server_seed": seed,
                "server_seed_hash": hashlib.sha256(seed.encode()).hexdigest(),
                "client_seed": client,
                "nonce": nonce,
                "cards": stake_videopoker(Source(seed.encode(), client, nonce), 10),
            }
            print(json.dumps(row), file=file)


def compare(per_pair: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "rounds.jsonl")
        write_rounds(path, per_pair)
        bare = [sys.executable, "-c", BARE_LOOP, str(path)]
        check = [FAIRDEAL, "check", "--scheme", "stake-videopoker", str(path)]
        runs = [(measure(bare, path.parent), measure(check, path.parent)) for _ in range(5)]
    loop, ours = (median(run.seconds for run in column) for column in zip(*runs, strict=True))
    megabytes = max(run.megabytes for _, run in runs)
    print(f"{per_pair:,} a seed pair: loop {loop:.2f} s, check {ours:.2f} s, {megabytes:.0f} MB")
    return ours / loop, megabytes


def main() -> bool:
    ratio, megabytes = compare(1000)
    _, most = compare(1)
    return all([target("ratio", ratio, most=2), target("MB", max(megabytes, most), most=200)])


if __name__ == "__main__":
    sys.exit(not main())
