"""Section 7's checks on one game's authentic receipts, in the order of its table.

Where a statement must be compared with many others, the check stops at the first that differs.
That gives the same codes, and keeps the work proportional to the input.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseTicket
from fairdeal.protocol.findings import Finding, Findings, mismatch
from fairdeal.protocol.phrases import card_differences, ranges, seat_name
from fairdeal.protocol.shuffle import digest, hand_seed
from fairdeal.protocol.statements import Decks, Statements, check_only_one
from fairdeal.protocol.tree import proven_root, seed_tree
from fairdeal.protocol.value_types import canonical
from fairdeal.protocol.whole_deck.documents import Cards, Hand, Offer, Receipt, Seen, Ticket

_MAX_SEATS_NAMED = 10


class StatedHand(NamedTuple):
    """A hand, with the player seed of the receipt that states it."""

    hand: Hand
    player_seed: str


class Proof(NamedTuple):
    n: int
    seed: str
    hashes: tuple[str, ...]


class GameRecord(msgspec.Struct, frozen=True):
    """A game as its checker sees it.

    `hands` pairs each hand with its player seed, in rising order. A hand whose cards are not the
    shuffle's has failed already and is left out; a number comes twice if receipts conflict.
    `last` is the greater of `hand_count` and the highest hand present.
    """

    offer: Offer
    hands: tuple[StatedHand, ...]
    last: int
    revealed: bool


def check_cards(offer: Offer, hand: Hand, player_seed: str, names: Sequence[str]) -> Findings:
    true, n = offer.cards(hand.seed, player_seed, hand.n), hand.n
    if hand.deck != true.deck:
        yield Finding.of("deck_mismatch", card_differences("the deck", true.deck, hand.deck), n)
    if hand.dealer != true.dealer:
        yield mismatch("deal_mismatch", "the dealer's seat", true.dealer, hand.dealer, n)
    due, dealt = true.dealt or [], hand.dealt or []
    if len(dealt) != len(due):
        yield mismatch("deal_mismatch", "seats dealt to", len(due), len(dealt), n)
    wrong = [seat for seat in range(min(len(due), len(dealt))) if due[seat] != dealt[seat]]
    for seat in wrong[:_MAX_SEATS_NAMED]:
        message = card_differences(seat_name(seat, names), due[seat], dealt[seat])
        yield Finding.of("deal_mismatch", message, n)
    if unnamed := wrong[_MAX_SEATS_NAMED:]:
        yield Finding.of("deal_mismatch", f"the cards of {len(unnamed)} more seats differ", n)
    if hand.turned != true.turned:
        message = card_differences("the turned cards", true.turned or [], hand.turned or [])
        yield Finding.of("deal_mismatch", message, n)


def _distinct(versions: list[StatedHand]) -> list[StatedHand]:
    if len(versions) == 1:
        return versions
    # They are compared as JSON, since to Python true equals 1.
    by_text = {canonical(version): version for version in versions}
    return [by_text[text] for text in sorted(by_text)]


def _members_that_differ(versions: Sequence[StatedHand]) -> list[str]:
    return [
        name
        for name in Hand.__struct_fields__
        if len({canonical(getattr(version.hand, name)) for version in versions}) > 1
    ]


def _seen_by_seat(tickets: Sequence[BaseTicket]) -> Iterator[tuple[int, Seen]]:
    for ticket in tickets:
        if isinstance(ticket, Ticket) and ticket.seat is not None:
            for seen in ticket.seen or ():
                yield ticket.seat, seen


class OpenStatements(Statements):
    offer: Offer

    def __init__(self, receipts: Sequence[Receipt]) -> None:
        super().__init__(receipts)
        self.reveals = {receipt.reveal for receipt in receipts if receipt.reveal}
        self.masters = sorted({reveal.master for reveal in self.reveals})
        self.proofs: set[Proof] = set()
        versions = defaultdict(list)
        for receipt in receipts:
            seeds = receipt.player_seeds
            player_seed = self.offer.player_seed(seeds) if seeds else ""
            for hand in receipt.hands or ():
                if hand.proof is not None:
                    self.proofs.add(Proof(hand.n, hand.seed, tuple(hand.proof)))
                versions[hand.n].append(StatedHand(replace(hand, proof=None), player_seed))
        # By rising number. A hand has several versions only if receipts conflict.
        self.hands = {n: _distinct(versions[n]) for n in sorted(versions)}
        self.stated_hands = [stated for same in self.hands.values() for stated in same]

        counts = [reveal.hand_count for reveal in self.reveals]
        self.last = max([*self.hands, *counts], default=0)
        self.end = min(counts, default=None)
        self.hand_count, self.deal = len(self.hands), self.offer.deal
        self.ended = min((reveal.ended for reveal in self.reveals), default=None)

    def check(self, tickets: Sequence[BaseTicket]) -> Findings:
        yield from self._check_secrets()
        yield from self._misdealt
        yield from self._check_agreement()
        yield from self._check_tickets(tickets)
        yield from self._check_completeness()

    def record(self) -> GameRecord:
        skipped = {finding.hand for finding in self._misdealt}
        hands = tuple(stated for stated in self.stated_hands if stated.hand.n not in skipped)
        return GameRecord(self.offer, hands, self.last, bool(self.reveals))

    def compared(self, tickets: Sequence[BaseTicket]) -> dict[int, list[int]]:
        seats = range(self.deal.seats if self.deal else 0)
        numbers = defaultdict(set)
        for seat, seen in _seen_by_seat(tickets):
            if seat in seats and seen.n in self.hands:
                numbers[seat].add(seen.n)
        return {seat: sorted(numbers[seat]) for seat in sorted(numbers)}

    def whole_decks(self) -> Decks:
        return {n: versions[0].hand.deck for n, versions in self.hands.items()}

    def next_deck(self, tickets: Sequence[BaseTicket]) -> Decks:
        cards = self._next_hand(tickets)
        return {cards.n: cards.deck} if cards else {}

    def cards_of(self, seat: int) -> list[str]:
        dealt = self.stated_hands[0].hand.dealt if self.stated_hands else None
        return dealt[seat] if dealt and seat < len(dealt) else []

    def cards_due(self, seat: int, tickets: Sequence[BaseTicket]) -> list[str] | None:
        if not (cards := self._next_hand(tickets)):
            return None
        return cards.dealt[seat] if cards.dealt and seat < len(cards.dealt) else []

    def _next_hand(self, tickets: Sequence[BaseTicket]) -> Cards | None:
        offer, seeds, n = self.offer, self._seeds_for_next_deck(tickets), self.last + 1
        if len(self.masters) != 1 or not seeds or n > offer.capacity:
            return None
        return offer.cards(hand_seed(self.masters[0], n), offer.player_seed(seeds), n)

    @cached_property
    def _misdealt(self) -> list[Finding]:
        return [
            finding
            for hand, player_seed in self.stated_hands
            for finding in check_cards(self.offer, hand, player_seed, self.seat_names)
        ]

    def _check_secrets(self) -> Findings:
        offer = self.offer
        for master in self.masters:
            if (found := digest(master)) != offer.commitment:
                what = "the hash of the revealed master"
                yield mismatch("commitment_mismatch", what, offer.commitment, found)
        for master in self.masters:
            if (found := seed_tree(master, offer.capacity).root) != offer.seed_root:
                what = "the root of the master's seed tree"
                yield mismatch("seed_root_mismatch", what, offer.seed_root, found)
                break
        for hand, _ in self.stated_hands:
            for master in self.masters:
                if (seed := hand_seed(master, hand.n)) != hand.seed:
                    yield mismatch("hand_seed_mismatch", "the seed", seed, hand.seed, hand.n)
                    break
        for n, seed, proof in self.proofs:
            root = proven_root(seed.encode(), n - 1, offer.capacity, proof)
            if root != offer.seed_root:
                found = root or f"a proof of the wrong length ({len(proof)})"
                yield mismatch("proof_invalid", "the proof's root", offer.seed_root, found, n)

    def _check_agreement(self) -> Findings:
        for n, versions in self.hands.items():
            if self.end is not None and n > self.end:
                message = f"the reveal says only {self.end} were dealt"
                yield Finding.of("hand_beyond_end", message, n)
            if len(versions) > 1 and (members := _members_that_differ(versions)):
                yield Finding.of("conflict", f"receipts differ in its {', '.join(members)}", n)
        yield from check_only_one("reveal", self.reveals)

    def _check_tickets(self, tickets: Sequence[BaseTicket]) -> Findings:
        noted = {(seat, seen.n, tuple(sorted(seen.cards))) for seat, seen in _seen_by_seat(tickets)}
        for seat, n, cards in noted:
            yield from self._check_seen(seat, n, cards)

    def _check_seen(self, seat: int, n: int, sorted_cards: tuple[str, ...]) -> Findings:
        deal, cards = self.offer.deal, " ".join(sorted_cards)
        if not deal or seat >= deal.seats:
            yield Finding.of("unexpected_cards", f"this game deals to no seat {seat}", n)
            return
        if self.end is not None and n > self.end:
            message = f"the ticket saw {cards}, but the reveal says this hand was never dealt"
            yield Finding.of("unexpected_cards", message, n)
        for hand, _ in self.hands.get(n, ()):
            dealt = hand.dealt[seat] if hand.dealt and seat < len(hand.dealt) else []
            if len(dealt) != len(sorted_cards) or tuple(sorted(dealt)) != sorted_cards:
                what = f"the cards that the ticket saw for {seat_name(seat, self.seat_names)}"
                found = " ".join(sorted(card[:64] for card in dealt[:64]))
                yield mismatch("unexpected_cards", what, cards, found, n)
                return

    def _check_completeness(self) -> Findings:
        if not self.reveals:
            yield Finding.of("not_revealed", "the operator's master secret is not here yet")
            for n in self.hands.keys() - {proof.n for proof in self.proofs}:
                yield Finding.of("hand_unbound", "no proof ties its seed to the offer", n)
        if len(self.hands) < self.last:
            missing = ranges(n for n in range(1, self.last + 1) if n not in self.hands)
            yield Finding.of("hands_missing", f"no receipt shows hand {missing}")
        if not self.hands:
            yield Finding.of("no_hands", "no receipt shows any hand")
        for ended in {reveal.ended for reveal in self.reveals} - {"finished"}:
            yield Finding.of("ended_early", f"by the operator's account the game was {ended}")
