"""All that one game's authentic receipts state, with the checks that every format makes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from fairdeal.protocol.base_documents import BaseOffer, BaseReceipt, BaseTicket, TypedTicket
from fairdeal.protocol.findings import Finding, Findings, GameReport, PossibleSlip, mismatch
from fairdeal.protocol.phrases import seat_name
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.value_types import Deal, Ending, canonical

_MAX_QUOTED = 4096  # characters; a `play` can be as long as a receipt

Decks = dict[int, Sequence[str]]
"""Whole decks, top first, by the number of their hand."""


def check_seals(offer: BaseOffer, seeds: Sequence[str], seat_names: Sequence[str] = ()) -> Findings:
    for seal, seed in zip(offer.seals or (), seeds, strict=False):
        if digest(seed) != seal.hash:
            what = f"the hash of the seed of {seat_name(seal.seat, seat_names)}"
            yield mismatch("seal_mismatch", what, seal.hash, digest(seed))


def check_only_one(what: str, versions: Collection[object]) -> Findings:
    if len(versions) > 1:
        texts = sorted(canonical(version).decode() for version in versions)
        both = " and ".join(text[:_MAX_QUOTED] for text in texts[:2])
        yield Finding.of("conflict", f"receipts differ in the {what}: {both}")


class Statements(ABC):
    """Each format has a subclass. Verdicts, reports and audits see a game through this class."""

    hand_count: int
    masters: list[str]  # more than one only if receipts conflict
    ended: Ending | None  # None while the game is open
    deal: Deal | None = None  # how a whole deck is shared out, for an audit's figures by seat
    seat_names: Sequence[str] = ()  # what the game calls its seats, for messages
    false_positions: Collection[int] = ()  # the cards of a private deal that `check` found false

    def __init__(self, receipts: Sequence[BaseReceipt]) -> None:
        self.offer = receipts[0].offer
        self.seed_lists = sorted({tuple(r.player_seeds) for r in receipts if r.player_seeds})

    @abstractmethod
    def check(self, tickets: Sequence[BaseTicket]) -> Findings:
        """The findings of this format's own rules."""

    @abstractmethod
    def record(self) -> object:
        """What the game's own checker is shown, or None if no checker may judge this game."""

    @property
    def has_play(self) -> bool:
        """Whether there is anything that only a game's checker can judge."""
        return bool(self.offer.game)

    @abstractmethod
    def compared(self, tickets: Sequence[BaseTicket]) -> dict[int, list[int]]:
        """For each seat, the hands or positions at which a ticket's cards were compared."""

    @abstractmethod
    def whole_decks(self) -> Decks:
        """The decks that are public from top to bottom. An audit tests no others."""

    def next_deck(self, tickets: Sequence[BaseTicket]) -> Decks:
        """The deck that was due after the last one, if there is one and it can be worked out."""
        return {}

    def cards_of(self, seat: int) -> list[str]:
        """The seat's cards that are shown. Of several hands, these are the first one's."""
        return []

    def cards_due(self, seat: int, tickets: Sequence[BaseTicket]) -> list[str] | None:
        """What the seat would have had if the game had gone on, or None if that is not known."""
        return None

    def has_dealt_to(self, seat: int | None) -> bool:
        """Whether a hand or a card for this seat is stated."""
        return self.hand_count > 0

    def was_played_to_its_end(self, report: GameReport, seat: int | None) -> bool:
        stopped_short = any(finding.code == "ended_early" for finding in report.findings)
        is_finished = self.ended == "finished" and not stopped_short
        return is_finished and report.verdict != "failed" and self.has_dealt_to(seat)

    def _seeds_for_next_deck(self, tickets: Sequence[BaseTicket]) -> Sequence[str] | None:
        """An operator could end a game and list no seed. Without seals, the ticket's will do."""
        seed_lists = self.seed_lists
        if not seed_lists and not self.offer.seals:
            seed_lists = sorted({(ticket.seed,) for ticket in tickets})
        return seed_lists[0] if len(seed_lists) == 1 else None

    def check_seeds(self, tickets: Sequence[BaseTicket]) -> Findings:
        for seeds in self.seed_lists:
            yield from check_seals(self.offer, seeds, self.seat_names)
        yield from check_only_one("player seeds", self.seed_lists)
        for seed, seat, typed in {(t.seed, t.seat, isinstance(t, TypedTicket)) for t in tickets}:
            yield from self._check_seed(seed, seat, typed)

    def _check_seed(self, seed: str, seat: int | None, typed: bool) -> Findings:
        seals = self.offer.seals
        for listed in self.seed_lists:
            seeds, where = list(listed), ""
            if seals and seat is not None:
                seeds = [one for seal, one in zip(seals, seeds, strict=True) if seal.seat == seat]
                where = f" for {seat_name(seat, self.seat_names)}"
            if seed in seeds:
                continue
            found = ", ".join(f'"{one}"' for one in seeds) or "none"
            both = f'"{seed}", but the receipt lists {found}{where}'
            if typed:
                yield PossibleSlip.of("unexpected_seed", f"you typed the seed {both}")
            else:
                message = f"the ticket holds the seed {both}"
                yield Finding.of("unexpected_seed", message)
            return
