"""Was I unlucky? The first cards of a person's own pile, which need no master."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from fairdeal.audit import showdowns
from fairdeal.audit.correction import Tests
from fairdeal.audit.decks import Ints, labels_of, ranks
from fairdeal.audit.results import OWN_CARDS, Luck, Row
from fairdeal.audit.seats import Figure, Sums, by_rank
from fairdeal.audit.totals import drawn
from fairdeal.protocol.phrases import counted
from fairdeal.verifier.deals import Deals

_HIGH_RANKS = ("ten", "jack", "queen", "king", "ace")
_HIGH_CARDS = "cards of ten or higher"
_GOOD = (_HIGH_CARDS, "aces", "pocket pairs")


class _Hand(NamedTuple):
    game: Deals
    cards: tuple[str | None, ...]
    is_noted: bool


def _hands_by_kind(games: Sequence[Deals], seat: int | None) -> Iterator[list[_Hand]]:
    """`seat` is taken to be the user's in games with no ticket."""
    kinds = defaultdict(list)
    for game in games:
        if not (deal := game.private):
            continue
        own = seat if deal.own_seat is None else deal.own_seat
        if own is not None and (cards := deal.held.get(own)):
            kind = (labels_of(game), game.game, deal.seats[own])
            kinds[kind].append(_Hand(game, cards, deal.is_noted))
    yield from kinds.values()


def _fair_sample(hands: Sequence[_Hand]) -> list[_Hand]:
    """The hands' first cards, as far as neither having them nor seeing them depends on play."""
    # A card that only some deals gave, such as a draw, was dealt because of the earlier ones.
    first = min(len(hand.cards) for hand in hands)
    labels = set(labels_of(hands[0].game))
    openings = [hand._replace(cards=hand.cards[:first]) for hand in hands]
    shown = [hand for hand in openings if labels.issuperset(hand.cards)]
    if len(shown) == len(hands):
        return shown
    # Some of these are public receipts, which show a hand only if it reached a showdown.
    return [hand for hand in shown if hand.is_noted]


def _figures(labels: tuple[str, ...], held: Ints) -> Iterator[Figure]:
    classes, names = ranks(labels)
    is_high = np.isin(names, _HIGH_RANKS).take(classes)
    if is_high.any():
        odds = drawn(len(labels), int(is_high.sum()), held.shape[1])
        yield "card of ten or higher", _HIGH_CARDS, int(is_high.take(held).sum()), odds
    if held.shape[1] == 2 and showdowns.card_ids(labels) is not None:
        yield showdowns.pocket_pairs(labels, held)
    yield from by_rank(labels, held, held[:, :0])


class OwnCards:
    def __init__(self, tests: Tests, games: Sequence[Deals], seat: int | None) -> None:
        self._tests = tests
        self.games: list[Deals] = []  # those whose cards are counted
        self._left_out = 0
        sums = Sums()
        for hands in _hands_by_kind(games, seat):
            sample = _fair_sample(hands)
            self._left_out += len(hands) - len(sample)
            if sample:
                labels = labels_of(sample[0].game)
                held = np.array([[labels.index(card) for card in hand.cards] for hand in sample])
                sums.add(_figures(labels, held), len(sample))
                self.games += [hand.game for hand in sample]
        self.counts = sums.tallies()
        tests.add_counts("you", "", OWN_CARDS, "You were dealt", self.counts)
        if self.counts:
            tests.add_limit(f"Your own {self.counts[0].noun}", self.counts[0].total)

    def luck(self, dropped: int, unopened: int) -> Luck | None:
        if not (self.games or self._left_out):
            return None
        rows = [
            row for row in map(self._tests.row, self.counts) if row.name in _GOOD or row.flagged
        ]
        said = [self._answer(rows)]
        if self._left_out:
            said.append(
                f"Left out: {counted(self._left_out, 'deal')} whose cards no ticket notes. Your "
                "cards are face down in some receipts, and play decides which are shown; give the "
                "receipts that were sent to your own seat."
            )
        if dropped:
            said.append(
                f"Your tickets also show {counted(dropped, 'dropped deal')}, with {unopened:,} "
                "not opened by the operator."
            )
        if unopened:
            said.append("Your good cards could have been in a deal that was not opened.")
        return Luck(" ".join(said), len(self.games), dropped, unopened, tuple(rows))

    def _answer(self, rows: Sequence[Row]) -> str:
        cards = f"your first cards in {counted(len(self.games), 'deal')}"
        low = [row for row in rows if row.name in _GOOD and row.observed < row.low]
        short = " and ".join(row.name for row in low)
        if not self.counts:
            return "These receipts cannot say."
        if any(row.flagged for row in low):
            return f"Yes, and by more than chance explains: {cards} were short of {short}."
        if odd := ", ".join(row.name for row in rows if row.flagged):
            return f"Chance does not explain {cards}: the count of {odd} is flagged."
        if low:
            return f"Yes, but no more than chance allows: {cards} were short of {short}."
        if rows:
            return f"No: {cards} were no worse than is usual for a fair deal."
        return f"Nothing stands out: no count of {cards} is flagged."
