"""What `fairdeal audit` flags in a simulated hold'em room, and in one player's own receipts.

A room offers 10,000 six-seat private deals, with decks from a seeded generator in place of
SHA-256. The house plays seat 0.
"""

import argparse
from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from msgspec.structs import replace
from phevaluator import evaluate_cards

from fairdeal.audit.decks import Ints
from fairdeal.audit.results import Audit
from fairdeal.audit.run_tests import examine
from fairdeal.protocol.findings import Report
from fairdeal.protocol.shuffle import DECKS
from fairdeal.verifier.deals import Deals, PrivateDeal

DEALS = 10_000
SEATS = 6
ACE = 12
PILES = PrivateDeal((2,) * SEATS, 5)
REPORT = Report("partial", (), ())

Fate = Literal["played", "before any card", "after the hole cards", "left out"]
Dislikes = Callable[[list[int], int], bool]
"""Whether the house would drop a deck, given its cards and the deal's number."""


def loses(deck: list[int], seat: int) -> bool:
    board = deck[2 * SEATS : 2 * SEATS + 5]
    values = [evaluate_cards(*deck[2 * s : 2 * s + 2], *board) for s in range(SEATS)]
    return bool(values[seat] > min(values))


def house_loses(deck: list[int], number: int) -> bool:
    return loses(deck, 0)


def house_loses_at_each_seat_in_turn(deck: list[int], number: int) -> bool:
    return loses(deck, number % SEATS)


def seat_1_has_a_pair(deck: list[int], number: int) -> bool:
    return deck[2] // 4 == deck[3] // 4


def seat_1_has_an_ace(deck: list[int], number: int) -> bool:
    return max(deck[2:4]) // 4 == ACE


def seat_1_has_low_cards(deck: list[int], number: int) -> bool:
    return max(deck[2:4]) // 4 < 6 and not seat_1_has_a_pair(deck, number)


def any_deck(deck: list[int], number: int) -> bool:
    return True


def shuffled(rng: np.random.Generator, count: int) -> Ints:
    return rng.permuted(np.tile(np.arange(52, dtype=np.uint16), (count, 1)), axis=1)


def _game(number: int, deck: Ints, fate: Fate) -> Deals:
    game = Deals(
        str(number), "standard52", None, None, "finished", (1,), deck.tobytes(), None, PILES
    )
    if fate == "after the hole cards":
        piles = replace(PILES, cut_short_after=tuple(range(2 * SEATS)))
        return replace(game, ended="abandoned", private=piles)
    if fate == "before any card":
        game = replace(game, ended="expired", private=replace(PILES, has_cards=False))
        return replace(game, numbers=(), cards=b"", refused=game)
    return game


Drops = tuple[int, Dislikes, Fate]


def room(drops: list[Drops], seed: int, deals: int = DEALS) -> Audit:
    """Each of `drops` takes that many of the remaining deals that it dislikes, at random."""
    rng = np.random.default_rng([deals, seed])
    decks = shuffled(rng, deals)
    fates: dict[int, Fate] = {}
    for count, dislikes, fate in drops:
        due = len(fates) + count
        for number in rng.permutation(deals).tolist():
            if (
                len(fates) < due
                and number not in fates
                and dislikes(decks[number].tolist(), number)
            ):
                fates[number] = fate
    kept = (n for n in range(deals) if fates.get(n) != "left out")
    return examine(REPORT, [_game(n, decks[n], fates.get(n, "played")) for n in kept])


def own_receipts(deals: int, aces_dropped: float, seed: int) -> Audit:
    """A player's own deals with no master, where the house drops a share of those with an ace."""
    rng = np.random.default_rng([deals, seed])
    hands = shuffled(rng, 2 * deals)[:, :2]
    is_dropped = (hands.max(axis=1) // 4 == ACE) & (rng.random(len(hands)) < aces_dropped)
    games = []
    for number, hand in enumerate(hands[~is_dropped][:deals].tolist()):
        held = tuple(DECKS["standard52"][card] for card in hand)
        deal = replace(PILES, held={0: held}, own_seat=0, is_noted=True)
        games.append(Deals(str(number), "standard52", None, None, "finished", (), b"", None, deal))
    return examine(REPORT, games)


TIME_OUTS: Drops = (100, any_deck, "before any card")
LEAVERS: Drops = (100, seat_1_has_low_cards, "after the hole cards")
ROOMS: list[list[Drops]] = [
    [(100, house_loses, "before any card")],
    [(100, house_loses, "before any card"), (25, any_deck, "before any card")],
    [(100, house_loses, "before any card"), TIME_OUTS],
    [(100, house_loses, "after the hole cards")],
    [(100, house_loses, "after the hole cards"), LEAVERS],
    [(100, house_loses, "left out")],
    [(1000, house_loses, "left out")],
    [(1500, house_loses, "left out")],
    [(100, house_loses_at_each_seat_in_turn, "before any card")],
    [(25, seat_1_has_a_pair, "before any card"), TIME_OUTS],
    [(150, seat_1_has_a_pair, "left out")],
    [(250, seat_1_has_an_ace, "left out")],
    [TIME_OUTS],
    [TIME_OUTS, LEAVERS],
]
OWN = [(250, 0.5), (500, 0.5), (1000, 0.5), (200, 0.0), (2000, 0.0)]


def _show(case: str, audit: Callable[[int], Audit], runs: int) -> None:
    flags = sum(audit(seed).flagged for seed in range(runs))
    print(f"{case}: {flags} of {runs} runs flagged", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="for each case")
    runs = parser.parse_args().runs
    for drops in ROOMS:
        case = " and ".join(f"{n} {dislikes.__name__} {fate}" for n, dislikes, fate in drops)
        _show(case, partial(room, drops), runs)
    for deals, share in OWN:
        case = f"{deals:,} own deals, {share:.0%} of those with an ace dropped"
        _show(case, partial(own_receipts, deals, share), runs)


if __name__ == "__main__":
    main()
