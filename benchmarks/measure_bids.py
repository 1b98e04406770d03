"""Writes the coach's table of how often a bid makes, with `hard` playing in every seat."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import msgspec

from euchre import bid_odds
from euchre.bid_odds import Band, Table
from euchre.bots.valuation import ALONE_BAR, HARD, appraise
from euchre.engine import rules
from euchre.engine.cards import LABELS, Suit, printed_suit
from euchre.engine.rules import State

SEED = "bid odds"
BATCHES, DEALS_IN_BATCH = 200, 1000
BAND_WIDTH = 50
FEWEST_BIDS = 400  # so that each share is within 5 points of the truth, at 95% confidence


class Trial(NamedTuple):
    situation: str
    value: int
    tricks: int  # that the bidder's side took


def _after_hards_move(state: State) -> State:
    return rules.apply(state, HARD.move(state.view(state.turn), lambda _: 0).action)


def played_out(state: State) -> State:
    while not state.over:
        state = _after_hards_move(state)
    return state


def _trial(state: State, suit: Suit, value: int, alone: bool) -> Trial:
    bids = rules.ORDERS if state.phase == "order" else rules.CALLS[suit]
    played = played_out(rules.apply(state, bids[alone]))
    situation = bid_odds.situation(state.view(state.turn), suit, alone)
    return Trial(situation, value, played.tricks_won[state.turn % 2])


def trials(seed: str, deals: int) -> Iterator[Trial]:
    """At each turn that `hard`'s passes lead to, every allowed suit is bid and played out."""
    rng = random.Random(seed)
    for _ in range(deals):
        deck = rng.sample(LABELS, 24)
        state = rules.start(0, [deck[seat:20:4] for seat in range(4)], deck[20])
        turned = printed_suit(state.turned)
        while state.trump is None:
            others = [suit for suit in range(4) if suit != turned]
            for suit in [turned] if state.phase == "order" else others:
                value = appraise(state.view(state.turn), suit).total
                yield _trial(state, suit, value, alone=False)
                if value >= ALONE_BAR:  # The coach speaks of going alone with no weaker hand.
                    yield _trial(state, suit, value, alone=True)
            state = _after_hards_move(state)


def _counted(batch: int) -> Counter[Trial]:
    found = trials(f"{SEED}:{batch}", DEALS_IN_BATCH)
    return Counter(trial._replace(value=trial.value - trial.value % BAND_WIDTH) for trial in found)


def _band(counts: Counter[Trial]) -> Band:
    return Band(
        least=min(trial.value for trial in counts),
        bids=counts.total(),
        made=sum(count for trial, count in counts.items() if trial.tricks >= 3),
        marches=sum(count for trial, count in counts.items() if trial.tricks == 5),
    )


def _bands(counts: Counter[Trial]) -> list[Band]:
    """A band with too few bids is joined with the next, and the last with the one before it."""
    groups: list[Counter[Trial]] = [Counter()]
    for value in sorted({trial.value for trial in counts}):
        if groups[-1].total() >= FEWEST_BIDS:
            groups.append(Counter())
        groups[-1].update({trial: n for trial, n in counts.items() if trial.value == value})
    if len(groups) > 1 and groups[-1].total() < FEWEST_BIDS:
        too_few = groups.pop()
        groups[-1].update(too_few)
    return [_band(group) for group in groups]


def main() -> None:
    by_situation: dict[str, Counter[Trial]] = defaultdict(Counter)
    with ProcessPoolExecutor() as pool:
        for counts in pool.map(_counted, range(BATCHES)):
            for trial, count in counts.items():
                by_situation[trial.situation][trial] += count
    table: Table = {name: _bands(counts) for name, counts in sorted(by_situation.items())}
    rows = [f' "{name}": {msgspec.json.encode(bands).decode()}' for name, bands in table.items()]
    Path(str(bid_odds.TABLE_FILE)).write_text("{\n" + ",\n".join(rows) + "\n}\n")
    bids = sum(band.bids for bands in table.values() for band in bands)
    print(f"{bids:,} bids were played out, from {BATCHES * DEALS_IN_BATCH:,} deals.")


if __name__ == "__main__":
    main()
