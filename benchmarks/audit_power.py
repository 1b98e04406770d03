"""How many hands `fairdeal audit` needs to flag each fault, and how it treats honest deals.

Decks come from a seeded generator in place of SHA-256, in games of 12 hands of euchre.
"""

import argparse
from collections.abc import Callable, Sequence

import numpy as np

from euchre.cards import JACK
from euchre.record import DEAL, NAME
from fairdeal.archive.deals import Deals
from fairdeal.audit.battery import examine
from fairdeal.audit.decks import Ints
from fairdeal.audit.results import Audit
from fairdeal.core.documents import Deal
from fairdeal.core.findings import Report

GAME_HANDS = 12
Shuffle = Callable[[np.random.Generator, int], Ints]


def _swapped(hands: int, choose: Callable[[int], Ints]) -> Ints:
    decks, rows = np.tile(np.arange(24), (hands, 1)), np.arange(hands)
    for i in range(23, 0, -1):
        j = choose(i)
        decks[rows, i], decks[rows, j] = decks[rows, j], decks[rows, i]
    return decks


def honest(rng: np.random.Generator, hands: int) -> Ints:
    return _swapped(hands, lambda i: rng.integers(i + 1, size=hands))


def no_rejection(rng: np.random.Generator, hands: int) -> Ints:
    return _swapped(hands, lambda i: rng.integers(256, size=hands) % (i + 1))


def off_by_one(rng: np.random.Generator, hands: int) -> Ints:
    return _swapped(hands, lambda i: rng.integers(i, size=hands))


def worse_of_two(rng: np.random.Generator, hands: int) -> Ints:
    """Of two whole games, the one that gives seat 0 fewer jacks."""
    games = -(-hands // GAME_HANDS)
    pairs = honest(rng, 2 * games * GAME_HANDS).reshape(games, 2, GAME_HANDS, 24)
    jacks = sum(
        (pairs[:, :, n, (-n - 1) % 4 : 20 : 4] // 4 == JACK).sum(axis=2) for n in range(GAME_HANDS)
    )
    worse: Ints = pairs[np.arange(games), np.argmin(jacks, axis=1)]
    return worse.reshape(-1, 24)[:hands]


def as_games(decks: Ints) -> list[Deals]:
    deal = Deal(**DEAL, first_dealer=0)
    games = np.split(decks.astype(np.uint16), range(GAME_HANDS, len(decks), GAME_HANDS))
    return [
        Deals(str(i), "euchre24", deal, NAME, "finished", range(1, len(game) + 1), game.tobytes())
        for i, game in enumerate(games)
    ]


def audited(shuffle: Shuffle, hands: int, seed: int) -> Audit:
    decks = shuffle(np.random.default_rng([hands, seed]), hands)
    return examine(Report("consistent", (), ()), as_games(decks))


FAULTS: dict[Shuffle, Sequence[int]] = {
    off_by_one: (180, 240, 300),
    worse_of_two: (600, 900, 1200, 1500, 5000),
    no_rejection: (10000, 15000, 20000, 25000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each fault and size")
    parser.add_argument("--honest-runs", type=int, default=500, help="for each size")
    options = parser.parse_args()
    for fault, sizes in FAULTS.items():
        for hands in sizes:
            flags = sum(audited(fault, hands, seed).flagged for seed in range(options.runs))
            print(f"{fault.__name__}, {hands:,} hands: {flags} of {options.runs} runs flagged")
    for hands in (10, 200, 5000):
        runs = [audited(honest, hands, seed).tests for seed in range(options.honest_runs)]
        flags = sum(any(test.flagged for test in tests) for tests in runs)
        ps = np.array([test.p for tests in runs for test in tests])
        shares = ", ".join(f"{(ps <= p).mean():.4f} at most {p}" for p in (0.001, 0.05, 0.5))
        print(f"honest, {hands:,} hands: {flags} of {len(runs)} runs flagged; p-values: {shares}")


if __name__ == "__main__":
    main()
