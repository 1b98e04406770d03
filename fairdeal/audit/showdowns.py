"""Hold'em: each seat's pocket pairs, and its best hands if every seat stayed to the showdown.

Both follow from the deck alone, so folding and betting cannot change them.
"""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from phevaluator import evaluate_cards

from fairdeal.audit.batches import Batch, batches, in_piles
from fairdeal.audit.decks import Ints, labels_of, ranks, stack
from fairdeal.audit.seats import Figure, Sums, Tally
from fairdeal.deck_contents import playing_card
from fairdeal.protocol.shuffle import DECKS
from fairdeal.verifier.deals import Deals

HOLDEM = "hold'em"
BEST_HANDS = "best hands at a full showdown"
_ENDINGS = 32  # of a deal that was cut short: the true one, and others drawn at random
_STANDARD = DECKS["standard52"]


def card_ids(labels: tuple[str, ...]) -> Ints | None:
    """The evaluator's number for each card, or None unless this is one whole deck of 52.

    It numbers cards as `standard52` does, but for the order of suits, which decides no hand.
    """
    cards = [playing_card(label) or label for label in labels]
    if sorted(cards) != sorted(_STANDARD):
        return None
    return np.array([_STANDARD.index(card) for card in cards])


def pocket_pairs(labels: tuple[str, ...], held: Ints) -> Figure:
    first, second = ranks(labels)[0].take(held).T
    return "pocket pair", "pocket pairs", int((first == second).sum()), (48 / 51, 3 / 51)


def _best_hands(count: int, chance: float) -> Figure:
    return "best hand at a full showdown", BEST_HANDS, count, (1 - chance, chance)


def _is_holdem(batch: Batch) -> bool:
    sizes = {cards.shape[1] for cards in batch.held.values()}
    return sizes == {2} and batch.turned.shape[1] == 5


def _winners(ids: Ints, batch: Batch) -> dict[int, NDArray[np.bool_]]:
    """For each seat and hand, whether the seat has the best hand, alone or tied."""
    values = {}
    for seat, held in batch.held.items():
        hands = ids.take(np.hstack([held, batch.turned])).tolist()
        values[seat] = np.array([evaluate_cards(*cards) for cards in hands])
    best = np.min(list(values.values()), axis=0)  # The evaluator gives 1 to a royal flush.
    return {seat: own == best for seat, own in values.items()}


def by_seat(games: Sequence[Deals], seats: Sequence[int]) -> dict[int, list[Tally]]:
    """For games that `batches` takes together. Those that are not hold'em are left out."""
    labels, sums = labels_of(games[0]), {seat: Sums() for seat in seats}
    if (ids := card_ids(labels)) is None:
        return {}
    for batch in filter(_is_holdem, batches(games)):
        winners = _winners(ids, batch)
        tied = np.sum(list(winners.values()), axis=0)
        for seat in sums.keys() & winners.keys():
            sums[seat].add([pocket_pairs(labels, batch.held[seat])], batch.hands)
            # Any seat is as likely as any other to hold each of a deal's hands. So where k of n
            # seats tie for the best, each seat is among them with a chance of exactly k / n.
            for k in np.unique(tied).tolist():
                won = winners[seat][tied == k]
                sums[seat].add([_best_hands(int(won.sum()), k / len(winners))], len(won))
    return {seat: found.tallies() for seat, found in sums.items()}


def _possible_endings(games: Sequence[Deals]) -> Iterator[Batch]:
    """For each game, its own deck and then others that differ only in the cards not dealt."""
    for game, deck in zip(games, stack(games), strict=True):
        assert game.private and game.private.cut_short_after
        decks = np.tile(deck, (_ENDINGS, 1))
        undealt = np.setdiff1d(np.arange(len(deck)), game.private.cut_short_after)
        rng = np.random.default_rng(zlib.crc32(game.game_id.encode()))  # A report must repeat.
        decks[1:, undealt] = rng.permuted(decks[1:, undealt], axis=1)
        yield in_piles(decks, game.private)


def given_the_cards_dealt(games: Sequence[Deals], seats: Sequence[int]) -> dict[int, list[Tally]]:
    """Best hands in private deals of one deck that were cut short.

    A player may leave because of the cards dealt, but knows nothing of the rest. The true ending
    is then as likely to be any one of the possible endings as any other, which gives exact odds.
    """
    sums = {seat: Sums() for seat in seats}
    if (ids := card_ids(labels_of(games[0]))) is None:
        return {}
    for batch in filter(_is_holdem, _possible_endings(games)):
        winners = _winners(ids, batch)
        for seat in sums.keys() & winners.keys():
            sums[seat].add([_best_hands(int(winners[seat][0]), float(winners[seat].mean()))], 1)
    return {seat: found.tallies() for seat, found in sums.items()}
