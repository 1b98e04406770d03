"""Every bot against every bot, and how often stuck and chosen calls are euchred."""

import random
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement, count
from math import sqrt
from statistics import NormalDist

from benchmarks.timing import target
from euchre.bots import BOTS
from euchre.engine import rules
from euchre.engine.cards import LABELS

SEED = "bot strength"
PAIRS = 1000
Z = NormalDist().inv_cdf(0.975)
TARGETS = {"easy/1": 95, "medium/1": 56, "sharp/1": 60}
PUBLISHED = {"easy/1": 97.3, "medium/1": 58.0, "stuck": 33.0, "chosen": 18.7}

Counts = Counter[str]


def game(sides: Sequence[str], seed: str, number: int, calls: Counts) -> int:
    """The side that wins. The deals depend on the seed alone, whoever plays them."""
    deals, dice = random.Random(f"{seed}:deals"), random.Random(f"{seed}:dice:{number}")
    score = (0, 0)
    turns = count(deals.randrange(4))
    while (winner := rules.winning_side(score)) is None:
        deck = deals.sample(LABELS, 24)
        state = rules.start(next(turns) % 4, [deck[s:20:4] for s in range(4)], deck[20], score)
        while not state.over:
            move = BOTS[sides[state.turn % 2]](state.view(state.turn), dice.randrange)
            state = rules.apply(state, move.action)
        assert state.maker is not None
        kind = "stuck" if len(state.bids) == 8 else "chosen"
        calls[kind] += 1
        calls[f"{kind} euchred"] += not state.points[state.maker % 2]
        score = state.score_after
    return winner


def match(bots: tuple[str, str], seed: str = SEED, pairs: int = PAIRS) -> list[Counts]:
    """The counts of each pair of games: the same deals played twice, with sides swapped."""
    results = []
    for pair in range(pairs):
        counts: Counts = Counter(games=2)
        for side, sides in enumerate((bots, bots[::-1])):
            won = game(sides, f"{seed}:{pair}", side, counts) == side
            counts["wins" if won else "losses"] += 1
        results.append(counts)
    return results


def percent(pairs: Sequence[Counts], hits: str, trials: str) -> tuple[float, float]:
    """A rate and half its 95% interval. Pairs are independent; the games in one are not."""
    total = sum(pair[trials] for pair in pairs)
    rate = sum(pair[hits] for pair in pairs) / total
    squares = sum((pair[hits] - rate * pair[trials]) ** 2 for pair in pairs)
    return 100 * rate, 100 * Z * sqrt(squares * len(pairs) / (len(pairs) - 1)) / total


def cell(pairs: Sequence[Counts], hits: str, trials: str) -> str:
    total = sum(pair[trials] for pair in pairs)
    if not any(pair[hits] for pair in pairs):
        return f"0 of {total:,}"  # the interval would claim a certainty that is not there
    text = "{:.1f} ± {:.1f}".format(*percent(pairs, hits, trials))
    return text if trials == "games" else f"{text} of {total:,}"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def main() -> bool:
    meetings = list(combinations_with_replacement(BOTS, 2))
    with ProcessPoolExecutor() as pool:
        results = dict(zip(meetings, pool.map(match, meetings), strict=True))
    print(f"Percent of {2 * PAIRS:,} games that the row's bot won\n")
    row("", *BOTS)
    for bot in BOTS:
        cells = [
            cell(results[bot, other], "wins", "games")
            if (bot, other) in results
            else cell(results[other, bot], "losses", "games")
            for other in BOTS
        ]
        row(bot, *cells)
    print("\nPercent of calls euchred, with one bot in all four seats\n")
    row("", "stuck", "chosen")
    for bot in BOTS:
        row(bot, *(cell(results[bot, bot], f"{k} euchred", k) for k in ("stuck", "chosen")))
    row("published", f"{PUBLISHED['stuck']}", f"{PUBLISHED['chosen']}")
    print()
    met = []
    for other, least in TARGETS.items():
        rate, _ = percent(results[other, "hard/1"], "losses", "games")
        published = f" (published {PUBLISHED[other]})" if other in PUBLISHED else ""
        met.append(target(f"hard/1 over {other}{published}", rate, least=least))
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
