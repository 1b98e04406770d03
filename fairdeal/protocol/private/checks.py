"""Section 6's checks on one game's authentic receipts, in the order of its tables.

Where a statement must be compared with many others, the check stops at the first that differs.
That gives the same codes, and keeps the work proportional to the input.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

import msgspec

from fairdeal.protocol.base_documents import BaseTicket, TypedTicket
from fairdeal.protocol.findings import Finding, Findings, PossibleSlip, mismatch
from fairdeal.protocol.phrases import card_name, counted, ranges
from fairdeal.protocol.private.documents import (
    TABLE,
    DealtCard,
    End,
    Offer,
    Receipt,
    Recipient,
    SeenCard,
    Ticket,
    name_of,
)
from fairdeal.protocol.private.locked_deck import LockedDeck, root_by_card, root_by_slot
from fairdeal.protocol.secret import HidesSecrets
from fairdeal.protocol.shuffle import sha256
from fairdeal.protocol.statements import Decks, Statements, check_only_one
from fairdeal.protocol.value_types import Json, canonical


class PrivateRecord(HidesSecrets, msgspec.Struct, frozen=True):
    """A `fairdeal/2` game as its checker sees it.

    `cards` has each stated position once, rising. Any may be missing, and `card` is None for one
    that is not shown. `end` and `play` are None until a receipt has them.
    """

    offer: Offer
    cards: tuple[SeenCard, ...]
    end: End | None
    play: Json | None


def _seen_in(ticket: BaseTicket) -> Sequence[SeenCard]:
    return ticket.seen or () if isinstance(ticket, Ticket) else ()


def _positions(positions: Iterable[int]) -> str:
    return f"position {ranges(sorted(positions))}"


class PrivateStatements(Statements):
    offer: Offer

    def __init__(self, receipts: Sequence[Receipt]) -> None:
        super().__init__(receipts)
        self.receipts = receipts
        self.false_positions: set[int] = set()
        self.piles = self.offer.piles.by_position()
        self.slots = {seeds: self.offer.slots(seeds) for seeds in self.seed_lists}
        self.ends = {receipt.end for receipt in receipts if receipt.end}
        self.masters = sorted({receipt.master for receipt in receipts if receipt.master})
        self.locked_decks = [LockedDeck(master, self.offer.size) for master in self.masters]
        # They are told apart as JSON, since to Python true equals 1.
        self.plays = {canonical(r.play): r.play for r in receipts if r.play is not None}

        # By position. A set has several members only if receipts conflict.
        recipients: dict[int, set[Recipient]] = defaultdict(set)
        labels: dict[int, set[str]] = defaultdict(set)
        self.with_proof: set[int] = set()
        for receipt in receipts:
            for card in receipt.cards or ():
                recipients[card.position].add(card.to)
                if card.card is not None:
                    labels[card.position].add(card.card)
                if card.proof:
                    self.with_proof.add(card.position)
        self.recipients = dict(recipients)
        self.labels = {position: sorted(stated) for position, stated in labels.items()}
        self.stated = sorted(recipients)
        self.dealt = self._dealt(self.stated)
        self.hand_count = 1 if self.stated else 0
        self.ended = min((end.ended for end in self.ends), default=None)

    def check(self, tickets: Sequence[BaseTicket]) -> Findings:
        for receipt in self.receipts:
            yield from self.check_proofs(receipt)
        yield from self.check_all_but_proofs(tickets)

    def check_proofs(self, receipt: Receipt) -> Findings:
        """These depend on no other receipt, so a player's client makes them once for each."""
        labels, commitment = self.offer.labels, self.offer.commitment
        hashed = cache(sha256)  # The proofs meet on their way up, so half of the hashing repeats.
        for card, slot in self._with_slots(receipt):
            if not (proof := card.proof):
                continue
            for half, root_of in (("by_slot", root_by_slot), ("by_card", root_by_card)):
                if (root := root_of(proof, slot, len(labels), hashed)) != commitment:
                    what = f"{self.place(card.position)}: the root that `{half}` leads to"
                    found = root or "a proof of the wrong length"
                    self.false_positions.add(card.position)
                    yield mismatch("proof_invalid", what, commitment, found)
                    break
            if (proven := labels[int(proof.number)]) != card.card:
                yield self._other_card("card_mismatch", card, "its proof is of", proven)

    def check_all_but_proofs(self, tickets: Sequence[BaseTicket]) -> Findings:
        yield from self._check_masters()
        yield from self._check_deal()
        yield from self._conflicts
        yield from self._check_tickets(tickets)
        yield from self._check_completeness(tickets)

    @property
    def has_play(self) -> bool:
        from_stock = any(self.piles[position].owner is None for position in self.stated)
        return super().has_play or from_stock

    def record(self) -> PrivateRecord | None:
        if self._conflicts or len(self.seed_lists) > 1:
            return None
        cards = tuple(
            SeenCard(position, min(self.recipients[position]), self.label_at(position))
            for position in self.stated
        )
        end, play = next(iter(self.ends), None), next(iter(self.plays.values()), None)
        return PrivateRecord(self.offer, cards, end, play)

    def compared(self, tickets: Sequence[BaseTicket]) -> dict[int, list[int]]:
        positions: dict[int, set[int]] = {}
        for ticket in tickets:
            if ticket.seat is not None:
                face_up = [seen.position for seen in _seen_in(ticket) if seen.card is not None]
                known = [position for position in face_up if self.label_at(position) is not None]
                positions.setdefault(ticket.seat, set()).update(known)
        return {seat: sorted(positions[seat]) for seat in sorted(positions)}

    def whole_decks(self) -> Decks:
        return self._revealed_deck(()) if self.stated else {}

    def next_deck(self, tickets: Sequence[BaseTicket]) -> Decks:
        return {} if self.stated else self._revealed_deck(tickets)

    def cards_of(self, seat: int) -> list[str]:
        labels = [self.label_at(p) for p in self.stated if seat in self.recipients[p]]
        return [label for label in labels if label is not None]

    def cards_due(self, seat: int, tickets: Sequence[BaseTicket]) -> list[str] | None:
        deck = self._revealed_deck(tickets).get(1)
        return [deck[position] for position in self._pile_of(seat)] if deck else None

    def has_dealt_to(self, seat: int | None) -> bool:
        # A witness has a seat and a seed, but can never be dealt a card.
        if seat is None or not (self._pile_of(seat) or self.offer.piles.stock):
            return bool(self.stated)
        return bool(self.cards_of(seat))

    def _pile_of(self, seat: int | None) -> range:
        if seat is None or seat >= self.offer.seat_count:
            return range(0)
        return self.offer.piles.in_order()[seat].positions

    def _with_slots(self, receipt: Receipt) -> list[tuple[DealtCard, int]]:
        """A receipt's cards, each with the slot that the same receipt's seeds put it in."""
        if not receipt.cards:
            return []
        slots = self.slots[tuple(receipt.player_seeds or ())]
        return [(card, slots[card.position]) for card in receipt.cards]

    def label_at(self, position: int) -> str | None:
        """A receipt's label, or else the master's. Of several that conflict, it is the first."""
        if position in self.labels:
            return self.labels[position][0]
        return next(self._revealed_labels(position), None)

    def place(self, position: int) -> str:
        if not (pile := self.piles.get(position)):
            return f"position {position}"
        return f"position {position} (card {pile.positions.index(position) + 1} of {pile.name})"

    @property
    def missing_count(self) -> int:
        """How many cards are known to have been dealt, but are in no receipt."""
        return max([len(self.dealt), *(end.card_count for end in self.ends)]) - len(self.stated)

    def _dealt(self, stated: Iterable[int]) -> set[int]:
        """These positions, and all below each of them in its pile."""
        highest = {self.piles[position].positions.start: position for position in sorted(stated)}
        return {position for start, last in highest.items() for position in range(start, last + 1)}

    @cached_property
    def _labels_in_slots(self) -> list[list[str]]:
        """For each slot, the labels that the masters put there."""
        labels = self.offer.labels
        return [
            sorted({labels[deck.numbers[slot]] for deck in self.locked_decks})
            for slot in range(self.offer.size)
        ]

    def _revealed_labels(self, position: int) -> Iterator[str]:
        """What any master puts at a position, under any listed seeds."""
        if self.masters and position in self.piles:
            for slots in self.slots.values():
                yield from self._labels_in_slots[slots[position]]

    def _revealed_deck(self, tickets: Sequence[BaseTicket]) -> Decks:
        if len(self.masters) != 1 or not (seeds := self._seeds_for_next_deck(tickets)):
            return {}
        numbers = self.locked_decks[0].numbers
        slots = self.slots.get(tuple(seeds)) or self.offer.slots(seeds)
        return {1: [self.offer.labels[numbers[slot]] for slot in slots]}

    def _other_card(self, code: str, card: DealtCard | SeenCard, source: str, true: str) -> Finding:
        claim = "the ticket saw" if isinstance(card, SeenCard) else "the receipt states"
        both = f"{claim} {card_name(str(card.card))}, but {source} {card_name(true)}"
        self.false_positions.add(card.position)
        return Finding.of(code, f"{self.place(card.position)}: {both}")

    def _check_masters(self) -> Findings:
        if not self.masters:
            return
        for deck in self.locked_decks:
            if deck.commitment != self.offer.commitment:
                what = "the root of the master's locked deck"
                yield mismatch("commitment_mismatch", what, self.offer.commitment, deck.commitment)
                break
        for receipt in self.receipts:
            for card, slot in self._with_slots(receipt):
                if card.card is not None and (true := _other(self._labels_in_slots[slot], card)):
                    yield self._other_card("card_mismatch", card, "the master gives", true)

    def _check_deal(self) -> Findings:
        for position, recipients in self.recipients.items():
            if (owner := self.piles[position].owner) is not None:
                for to in recipients - {owner}:
                    self.false_positions.add(position)
                    yield Finding.of(
                        "deal_mismatch", f"{self.place(position)} went to {name_of(to)}"
                    )
        for end in self.ends:
            if len(self.dealt) > end.card_count:
                message = (
                    f"the end counts {counted(end.card_count, 'card')}, "
                    f"but the positions stated show that {len(self.dealt):,} were dealt"
                )
                yield Finding.of("card_beyond_end", message)

    @cached_property
    def _conflicts(self) -> list[Finding]:
        """Seeds that conflict are found by `check_seeds`, for every format."""
        found = [
            *check_only_one("end", self.ends),
            *check_only_one("master", self.masters),
            *check_only_one("play", self.plays.values()),
        ]
        for what, by_position in (("recipient", self.recipients), ("card", self.labels)):
            for position, versions in by_position.items():
                if len(versions) > 1:
                    self.false_positions.add(position)
                    found += check_only_one(f"{what} of {self.place(position)}", versions)
        return found

    def _check_tickets(self, tickets: Sequence[BaseTicket]) -> Findings:
        for ticket in tickets:
            if ticket.seat is not None and ticket.seat >= self.offer.seat_count:
                kind = PossibleSlip if isinstance(ticket, TypedTicket) else Finding
                yield kind.of("unexpected_cards", f"this game has no seat {ticket.seat}")
            yield from self._check_seen_count(_seen_in(ticket))
        for seen in {seen for ticket in tickets for seen in _seen_in(ticket)}:
            yield from self._check_seen(seen)

    def _check_seen(self, seen: SeenCard) -> Findings:
        position, place = seen.position, self.place(seen.position)
        if not (pile := self.piles.get(position)):
            yield Finding.of("unexpected_cards", f"the ticket saw {place}, which is in no pile")
            return
        due = self.recipients.get(position, set())
        if pile.owner is not None:
            due = due | {pile.owner}
        if others := sorted(map(name_of, due - {seen.to})):
            self.false_positions.add(position)
            message = f"{place}: the ticket saw it go to {name_of(seen.to)}, not to {others[0]}"
            yield Finding.of("unexpected_cards", message)
        if seen.card is None:
            return
        if (stated := _other(self.labels.get(position, ()), seen)) is not None:
            yield self._other_card("unexpected_cards", seen, "a receipt states", stated)
        elif (true := _other(self._revealed_labels(position), seen)) is not None:
            yield self._other_card("unexpected_cards", seen, "the master gives", true)

    def _check_seen_count(self, seen: Sequence[SeenCard]) -> Findings:
        added = {card.position for card in seen if card.position in self.piles} - self.dealt
        if not added or not self.ends:
            return
        card_count = min(end.card_count for end in self.ends)
        if len(self._dealt([*self.stated, *added])) > card_count:
            message = (
                f"the ticket saw {_positions(added)}, "
                f"but the end says that only {card_count:,} of the cards were dealt"
            )
            yield Finding.of("unexpected_cards", message)

    def _check_completeness(self, tickets: Sequence[BaseTicket]) -> Findings:
        if not self.ends:
            yield Finding.of("not_ended", "no receipt says that the game has ended")
        for ended in {end.ended for end in self.ends} - {"finished"}:
            yield Finding.of("ended_early", f"by the operator's account the game was {ended}")
        if self.offer.reveal and not self.masters:
            yield Finding.of("not_revealed", "the master that the offer promises is not here yet")
        if not self.stated:
            yield Finding.of("no_cards", "no receipt lists any card")
        else:
            for seat in {ticket.seat for ticket in tickets}:
                if (pile := self._pile_of(seat)) and self.recipients.keys().isdisjoint(pile):
                    message = f"no receipt lists any card in the pile of your seat, {seat}"
                    yield Finding.of("no_cards", message)
        if self.missing_count:
            message = f"no receipt lists {self.missing_count:,} of the cards that were dealt"
            if skipped := self.dealt.difference(self.stated):
                message += f", such as {self.place(min(skipped))}"
            yield Finding.of("cards_missing", message)
        if self.masters:
            return  # A master shows and proves every card.

        noted = {seen.position for t in tickets for seen in _seen_in(t) if seen.card is not None}
        if unproven := (self.labels.keys() | noted) - self.with_proof:
            message = f"no receipt has a proof for the card seen at {_positions(unproven)}"
            yield Finding.of("card_unproven", message)
        hidden = [position for position in self.stated if position not in self.labels]
        may_see = {TABLE, *(ticket.seat for ticket in tickets)}
        if withheld := [p for p in hidden if self.recipients[p] & may_see]:
            message = (
                f"no receipt shows {_positions(withheld)}, "
                "which went to the table or to the ticket's own seat"
            )
            yield Finding.of("card_withheld", message)
        if hidden:
            share = f"{len(hidden):,} of {counted(len(self.stated), 'card')}"
            yield Finding.of("cards_hidden", f"face down, and so not checked: {share}")


def _other(labels: Iterable[str], card: DealtCard | SeenCard) -> str | None:
    """The first label that is not this card's."""
    return next((label for label in labels if label != card.card), None)
