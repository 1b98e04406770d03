"""Hands with several cards of one rank: what an operator would most likely refuse to deal."""

from collections.abc import Iterator, Sequence
from math import comb

import numpy as np

from fairdeal.audit.batches import batches
from fairdeal.audit.decks import Ints, labels_of, plural, ranks
from fairdeal.audit.seats import Figure, Sums, Tally
from fairdeal.verifier.deals import Deals


def _least(cards: int) -> int:
    """How many of a rank make a hand strong: three, or a pair where hands are smaller."""
    return 3 if cards >= 3 else 2


def chance_of_strong_hand(deck: int, copies: int, cards: int, seats: int) -> float:
    """The exact chance that at least one of `seats` hands is strong in a rank with `copies`."""
    ways = [1]  # to place 0, 1, 2... of the copies in the hands so far, with none of them strong
    for _ in range(seats):
        before, ways = ways, [0] * (len(ways) + _least(cards) - 1)
        for placed, count in enumerate(before):
            for more in range(_least(cards)):
                ways[placed + more] += count * comb(cards, more)
    undealt = deck - seats * cards
    none = sum(count * comb(undealt, copies - k) for k, count in enumerate(ways[: copies + 1]))
    every = comb(deck, copies)
    return (every - none) / every


def _figures(labels: tuple[str, ...], hands: Sequence[Ints]) -> Iterator[Figure]:
    """For each rank, the deals in which any of these seats' equally large hands is strong."""
    classes, names = ranks(labels)
    held, cards = classes.take(np.stack(hands)), hands[0].shape[1]
    for rank, copies in enumerate(np.bincount(classes).tolist()):
        most = (held == rank).sum(axis=2).max(axis=0)
        count = int((most >= _least(cards)).sum())
        chance = chance_of_strong_hand(len(labels), copies, cards, len(hands))
        several = f"{'three' if _least(cards) == 3 else 'two'} or more {plural(names[rank])}"
        yield f"hand with {several}", f"hands with {several}", count, (1 - chance, chance)


def for_one_seat(deck: tuple[str, ...], held: Ints, turned: Ints) -> Iterator[Figure]:
    return _figures(deck, [held])


def for_any_seat(games: Sequence[Deals]) -> list[Tally]:
    """This also catches an operator whose target is not always in the same seat."""
    sums = Sums()
    for batch in batches(games):
        hands = list(batch.held.values())
        if len(hands) > 1 and len({hand.shape for hand in hands}) == 1:
            sums.add(_figures(labels_of(games[0]), hands), batch.hands)
    return sums.tallies()
