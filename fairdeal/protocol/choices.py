"""The notes on a ticket. Each names a choice of cards that the operator may still have had."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseTicket, TypedTicket
from fairdeal.protocol.findings import Finding, Findings
from fairdeal.protocol.phrases import counted
from fairdeal.protocol.shuffle import digest
from fairdeal.protocol.statements import Statements

SHORTEST_SEED = 16
# A shorter seed, such as a phrase, could turn up in a stranger's game by chance.
SHORTEST_UNIQUE_SEED = 32

_MAX_NAMED = 3


class TicketSummary(msgspec.Struct, frozen=True):
    """What is needed to compare a ticket with other games."""

    seed_hash: str
    has_unique_seed: bool
    is_own: bool  # False if it came among the receipts, where the operator could have put it
    is_plain: bool  # It has no `after`, so it does not say whether a deal was dropped before it.
    is_blank: bool  # It is plain and notes no card, so it is unplayed unless a receipt has one.
    notes: tuple[Finding, ...] = ()  # those that follow from its own game


def with_known_drops(ticket: BaseTicket, others: Sequence[BaseTicket]) -> BaseTicket:
    """Typing a seed in must not hide the dropped deals that its saved ticket lists."""
    if not isinstance(ticket, TypedTicket):
        return ticket
    listed = (other.after for other in others if other.after and other.seed == ticket.seed)
    return replace(ticket, after=next(listed, None))


def summarise(ticket: BaseTicket, is_own: bool, game: Statements | None) -> TicketSummary:
    """`game` is None if no receipt counts, and then no note is due."""
    is_plain = ticket.after is None
    return TicketSummary(
        seed_hash=digest(ticket.seed),
        has_unique_seed=len(ticket.seed) >= SHORTEST_UNIQUE_SEED,
        is_own=is_own,
        is_plain=is_plain,
        is_blank=is_plain and not ticket.has_seen_cards,
        notes=tuple(_notes(ticket, game)) if game else (),
    )


def _notes(ticket: BaseTicket, game: Statements) -> Findings:
    if len(ticket.seed) < SHORTEST_SEED:
        message = (
            f"the ticket's seed has {counted(len(ticket.seed), 'character')}, fewer than "
            f"{SHORTEST_SEED}, so the operator could have guessed it"
        )
        yield Finding.of("seed_short", message)
    has_seats = game.deal is not None and game.deal.seats >= 2
    is_sealed = any(seal.hash == digest(ticket.seed) for seal in game.offer.seals or ())
    if ticket.seat is None and has_seats and not is_sealed:
        message = "the ticket names no seat, so the operator could have chosen one to suit the deck"
        yield Finding.of("seat_not_noted", message)
    if ticket.after:
        message = (
            f"the ticket lists {counted(len(ticket.after), 'deal')} dropped before this one "
            f"({_named(ticket.after)}), so the operator could have waited for a deck that it liked"
        )
        yield Finding.of("after_dropped_deal", message)


def beside_unplayed_tickets(game_ids: Sequence[str]) -> Finding:
    """For a plain ticket, when the user holds unplayed tickets of these other games."""
    message = (
        f"you hold a ticket for {counted(len(game_ids), 'other game')} of which no card is known "
        f"({_named(game_ids)}), so the operator could have dropped deals until it liked this one; "
        "if such a game was played, give its receipt too"
    )
    return Finding.of("after_dropped_deal", message)


def _named(game_ids: Sequence[str]) -> str:
    starts = ", ".join(game_id[:12] for game_id in game_ids[:_MAX_NAMED])
    return starts + (", ..." if len(game_ids) > _MAX_NAMED else "")
