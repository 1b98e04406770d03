"""How many bets of a site's history `fairdeal audit` needs, and how it treats honest ones."""

import argparse
import hashlib
from collections.abc import Callable
from itertools import count

from fairdeal.audit.history_tests import examine_history
from fairdeal.audit.missing_nonces import MissingNonces
from fairdeal.audit.opening_cards import Openings
from fairdeal.audit.results import MISSING_NONCES
from fairdeal.external.sites.bets import Bet, Cards
from fairdeal.external.sites.checking import History
from fairdeal.external.sites.comparing import compare
from fairdeal.external.sites.nonces import Nonces
from fairdeal.external.sites.schemes import SCHEMES, commitment

Keeps = Callable[[Cards, int], bool]
"""Whether a bet is in the history, given its cards and its nonce."""


def all_bets(cards: Cards, nonce: int) -> bool:
    return True


def half_of_the_players_blackjacks_dropped(cards: Cards, nonce: int) -> bool:
    ranks = {cards[0][0], cards[1][0]}
    is_blackjack = "A" in ranks and not ranks.isdisjoint("TJQK")
    return not is_blackjack or nonce % 2 == 0


def pairs_skipped(cards: Cards, nonce: int) -> bool:
    return len({card[0] for card in cards[:5]}) == 5


def a_tenth_of_pairs_skipped(cards: Cards, nonce: int) -> bool:
    return pairs_skipped(cards, nonce) or nonce % 10 != 0


def half_used_by_other_games(cards: Cards, nonce: int) -> bool:
    return nonce % 2 == 0


def a_tenth_of_pairs_skipped_and_half_used(cards: Cards, nonce: int) -> bool:
    return half_used_by_other_games(cards, nonce) and a_tenth_of_pairs_skipped(cards, nonce // 2)


def flagged_families(name: str, keeps: Keeps, bets: int, run: int) -> set[str]:
    seed = hashlib.sha256(f"{bets} {run}".encode()).hexdigest()
    used, openings, kept = Nonces(), Openings(), 0
    history, nonces = History(used), MissingNonces(used)
    for nonce in count():
        bet = Bet("", SCHEMES[name], seed, commitment(seed, "text"), "client", nonce, [])
        if keeps(compare(bet, SCHEMES[name]).cards, nonce):
            result = history.check(bet)
            openings.add(bet, result)
            nonces.add(bet, result)
            kept += 1
        if kept == bets:
            break
    found = examine_history(openings, nonces, "partial", bets)
    return {test.family for test in found.tests if test.flagged}


CASES: list[tuple[str, Keeps, tuple[int, ...]]] = [
    ("stake-blackjack", half_of_the_players_blackjacks_dropped, (100, 250, 500)),
    ("stake-videopoker", pairs_skipped, (10, 20, 50)),
    ("stake-videopoker", a_tenth_of_pairs_skipped, (250, 500)),
    ("stake-videopoker", a_tenth_of_pairs_skipped_and_half_used, (500, 2000)),
    ("stake-videopoker", half_used_by_other_games, (100, 2000)),
    ("bcgame-videopoker", all_bets, (250, 500, 1000)),
    ("stake-blackjack", all_bets, (100, 2000)),
    ("stake-videopoker", all_bets, (100, 2000)),
    ("housebets-baccarat", all_bets, (100, 2000)),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each case and size")
    runs = parser.parse_args().runs
    for name, keeps, sizes in CASES:
        for bets in sizes:
            found = [flagged_families(name, keeps, bets, run) for run in range(runs)]
            flags = sum(map(bool, found))
            missing = sum(MISSING_NONCES in families for families in found)
            print(
                f"{name}, {keeps.__name__}, {bets:,} bets: {flags} of {runs} runs flagged, "
                f"{missing} by the missing nonces"
            )


if __name__ == "__main__":
    main()
