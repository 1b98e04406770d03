"""How many hands `fairdeal audit` needs to flag each fault, and how it treats honest deals.

Decks come from a seeded generator in place of SHA-256, in games of 12 hands of euchre.
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product

import numpy as np
from msgspec.structs import replace

from euchre.engine.cards import JACK
from euchre.engine.record import DEAL, NAME
from fairdeal.audit.decks import Ints
from fairdeal.audit.results import Audit, Test
from fairdeal.audit.run_tests import examine
from fairdeal.protocol.findings import Report
from fairdeal.protocol.value_types import Deal
from fairdeal.verifier.deals import Deals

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


def _with_three_jacks(rng: np.random.Generator, seat: int) -> Ints:
    """A deck for the hand after a game's last, which gives a seat three jacks or more."""
    decks = honest(rng, 2000)
    held = decks[:, (seat - GAME_HANDS - 1) % 4 : 20 : 4]
    first: Ints = decks[(held // 4 == JACK).sum(axis=1) >= 3][0]
    return first


def with_refusals(refusals: int, leavers: int, same_seat: bool, seed: int) -> Audit:
    """6,000 honest hands, in games of which some end early: by the operator, or by a player."""
    rng = np.random.default_rng([refusals, leavers, seed])
    games = as_games(honest(rng, 6000))
    disliked = [_with_three_jacks(rng, 0 if same_seat else i % 4) for i in range(refusals)]
    for i, deck in enumerate([*disliked, *honest(rng, leavers)]):
        cards = deck.astype(np.uint16).tobytes()
        refused = replace(games[i], numbers=(GAME_HANDS + 1,), cards=cards)
        games[i] = replace(games[i], ended="abandoned", refused=refused)
    return examine(Report("partial", (), ()), games)


FAULTS: dict[Shuffle, Sequence[int]] = {
    off_by_one: (180, 240, 300),
    worse_of_two: (600, 900, 1200, 1500, 5000),
    no_rejection: (10000, 15000, 20000, 25000),
}


def _show_honest(case: str, runs: Sequence[Sequence[Test]]) -> None:
    flags = sum(any(test.flagged for test in tests) for tests in runs)
    ps = np.array([test.p for tests in runs for test in tests])
    shares = ", ".join(f"{(ps <= p).mean():.4f} at most {p}" for p in (0.001, 0.05, 0.5))
    print(f"honest, {case}, {len(runs[0])} tests: {flags} of {len(runs)} runs flagged; {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each fault and size")
    parser.add_argument("--honest-runs", type=int, default=500, help="for each size")
    options = parser.parse_args()
    for fault, sizes in FAULTS.items():
        for hands in sizes:
            flags = sum(audited(fault, hands, seed).flagged for seed in range(options.runs))
            print(f"{fault.__name__}, {hands:,} hands: {flags} of {options.runs} runs flagged")
    for same_seat, refusals, leavers in product((True, False), (5, 20), (0, 100, 400)):
        audits = (with_refusals(refusals, leavers, same_seat, s) for s in range(options.runs))
        flags = sum(audit.refused.flagged for audit in audits if audit.refused)
        case = f"{refusals} refusals for {'one' if same_seat else 'any'} seat, {leavers} leavers"
        print(f"{case}: {flags} of {options.runs} runs flagged")
    seeds = range(options.honest_runs)
    for hands in (10, 200, 5000):
        _show_honest(f"{hands:,} hands", [audited(honest, hands, seed).tests for seed in seeds])
    for leavers in (20, 400):
        runs = [with_refusals(0, leavers, True, seed).tests for seed in seeds]
        _show_honest(f"6,000 hands and {leavers} leavers", runs)


if __name__ == "__main__":
    main()
