"""Random legal hands against OpenSpiel's, and hands verified with every bot replayed.

OpenSpiel comes with `pip install --group benchmarks`.
"""

import json
import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.timing import FAIRDEAL, measure, target
from euchre.engine import rules
from euchre.engine.cards import LABELS
from fairdeal import verify

try:
    import pyspiel
except ImportError:
    sys.exit("This benchmark compares with OpenSpiel: run `pip install --group benchmarks`.")

HANDS = 3000
SPIEL = pyspiel.load_game("euchre", {"stick_the_dealer": True, "allow_lone_defender": False})


def ours(chance: random.Random) -> None:
    deck = chance.sample(LABELS, 24)
    state = rules.start(chance.randrange(4), [deck[s:20:4] for s in range(4)], deck[20])
    while not state.over:
        state = rules.apply(state, chance.choice(rules.legal_actions(state)))


def theirs(chance: random.Random) -> None:
    state = SPIEL.new_initial_state()
    # Its chance nodes are uniform, so the cheaper `legal_actions` serves for the deal too.
    while not state.is_terminal():
        state.apply_action(chance.choice(state.legal_actions()))


def rate(play: Callable[[random.Random], None]) -> float:
    chance, start = random.Random(1), time.perf_counter()
    for _ in range(HANDS):
        play(chance)
    return HANDS / (time.perf_counter() - start)


def verified_rate() -> float:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "games.jsonl")
        measure(
            [FAIRDEAL, "simulate", "--games", "200", "--bots", "hard", "--out", path], path.parent
        )
        lines = path.read_text().splitlines()
    start = time.perf_counter()
    report = verify(lines)
    elapsed = time.perf_counter() - start
    assert report.verdict == "consistent"
    return sum(len(json.loads(line)["hands"]) for line in lines) / elapsed


def main() -> bool:
    runs = [(rate(ours), rate(theirs)) for _ in range(5)]
    own, spiel = map(median, zip(*runs, strict=True))
    print(f"random legal hands a second: fairdeal {own:,.0f}, OpenSpiel {spiel:,.0f}")
    print(f"verified hands a second, four hard bots replayed, one core: {verified_rate():,.0f}")
    return target("ratio", own / spiel, least=0.25)


if __name__ == "__main__":
    sys.exit(not main())
