"""Whole decks as the cards of each seat, for both ways of sharing a deck out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from fairdeal.audit.decks import Ints, slices, stack
from fairdeal.protocol.value_types import Deal
from fairdeal.verifier.deals import Deals, PrivateDeal


class Batch(NamedTuple):
    """Hands that are laid out alike. Each array has a row for each hand."""

    held: dict[int, Ints]  # for each seat that has cards
    turned: Ints  # or the table's pile

    @property
    def hands(self) -> int:
        return len(self.turned)


def seat_count(game: Deals) -> int:
    if game.private:
        return len(game.private.seats)
    return game.deal.seats if game.deal else 0


def batches(games: Sequence[Deals]) -> Iterator[Batch]:
    """For games that share a deck, and that are all private or all have one shape of `deal`."""
    if deal := games[0].deal:
        yield from _dealt_in_turn(games, deal)
        return
    by_piles = defaultdict(list)
    for game in games:
        assert game.private
        by_piles[game.private.seats, game.private.table].append(game)
    for alike in by_piles.values():
        decks, piles = stack(alike), alike[0].private
        assert piles
        for rows in slices(*decks.shape):
            yield in_piles(decks[rows], piles)


def in_piles(decks: Ints, piles: PrivateDeal) -> Batch:
    *seats, table, _ = np.split(decks, list(accumulate([*piles.seats, piles.table])), axis=1)
    return Batch({seat: cards for seat, cards in enumerate(seats) if cards.size}, table)


def _dealt_in_turn(games: Sequence[Deals], deal: Deal) -> Iterator[Batch]:
    decks = stack(games)
    firsts = [game.deal.first_dealer for game in games if game.deal]
    lefts = np.fromiter(chain.from_iterable(game.numbers for game in games), np.intp)
    lefts += np.repeat(firsts, [len(game.numbers) for game in games])  # the dealer's left
    dealt = deal.seats * deal.cards
    for rows in slices(*decks.shape):
        laps = decks[rows, :dealt].reshape(-1, deal.cards, deal.seats)
        held = {
            seat: laps[np.arange(len(laps)), :, (seat - lefts[rows]) % deal.seats]
            for seat in range(deal.seats)
        }
        yield Batch(held, decks[rows, dealt : dealt + deal.turned])
