"""How many rounds of a site's history `fairdeal audit` needs, and how it treats honest ones."""

import argparse
import hashlib
from collections.abc import Callable
from itertools import count

from fairdeal.audit.history_tests import examine_history
from fairdeal.audit.opening_cards import Openings
from fairdeal.sites.checking import History
from fairdeal.sites.rounds import Cards, Round
from fairdeal.sites.schemes import SCHEMES, commitment

Keeps = Callable[[Cards, int], bool]
"""Whether the site lets a round stand, given its cards and its nonce."""


def all_rounds(cards: Cards, nonce: int) -> bool:
    return True


def half_of_the_players_blackjacks_dropped(cards: Cards, nonce: int) -> bool:
    ranks = {cards[0][0], cards[1][0]}
    is_blackjack = "A" in ranks and not ranks.isdisjoint("TJQK")
    return not is_blackjack or nonce % 2 == 0


def is_flagged(name: str, keeps: Keeps, rounds: int, run: int) -> bool:
    seed = hashlib.sha256(f"{rounds} {run}".encode()).hexdigest()
    history, openings, kept = History(), Openings(), 0
    for nonce in count():
        played = Round("", SCHEMES[name], seed, commitment(seed, "text"), "client", nonce, [])
        result = history.check(played)
        if keeps(result.cards, nonce):
            openings.add(played, result)
            kept += 1
        if kept == rounds:
            break
    return examine_history(openings, "partial", rounds).flagged


CASES: list[tuple[str, Keeps, tuple[int, ...]]] = [
    ("stake-blackjack", half_of_the_players_blackjacks_dropped, (500, 1000, 2000, 3000)),
    ("bcgame-videopoker", all_rounds, (250, 500, 1000, 2000)),
    ("stake-blackjack", all_rounds, (100, 2000)),
    ("stake-videopoker", all_rounds, (100, 2000)),
    ("housebets-baccarat", all_rounds, (100, 2000)),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each case and size")
    runs = parser.parse_args().runs
    for name, keeps, sizes in CASES:
        for rounds in sizes:
            flags = sum(is_flagged(name, keeps, rounds, run) for run in range(runs))
            print(f"{name}, {keeps.__name__}, {rounds:,} rounds: {flags} of {runs} runs flagged")


if __name__ == "__main__":
    main()
