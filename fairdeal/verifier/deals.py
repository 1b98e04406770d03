"""What statistics need of a game, in a few bytes for each hand."""

from array import array
from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.protocol.base_documents import BaseTicket
from fairdeal.protocol.findings import GameReport
from fairdeal.protocol.private.checks import PrivateStatements
from fairdeal.protocol.private.documents import Ticket
from fairdeal.protocol.statements import Decks, Statements
from fairdeal.protocol.value_types import Deal, Ending


class PrivateDeal(msgspec.Struct, frozen=True):
    """How a private deal's deck is shared out, and how far the dealing went."""

    seats: tuple[int, ...]  # the size of each seat's pile
    table: int
    has_cards: bool = True  # whether any card was dealt
    skips_a_seat: bool = False  # whether it ended with cards dealt, but none of some seat's pile
    cut_short_after: tuple[int, ...] | None = None  # every position dealt, if it was cut short
    # For each seat that may be the user's, the cards dealt from its pile. None is face down.
    held: Mapping[int, tuple[str | None, ...]] = {}
    own_seat: int | None = None  # by the user's ticket
    is_noted: bool = False  # whether that ticket notes the seat's first card


class Deals(msgspec.Struct, frozen=True):
    """The whole decks that one game's authentic receipts state, each hand's number once.

    `cards` holds a row of native 16-bit numbers for each of `numbers`: the deck, top first, each
    card as the first place of its label in the offer's deck. A stated deck that is not an order
    of the offer's is left out.
    """

    game_id: str
    deck: str | tuple[str, ...]
    deal: Deal | None
    game: str | None  # the name of its rules
    ended: Ending | None  # None if no receipt ends it
    numbers: Sequence[int]  # rising
    cards: bytes
    refused: "Deals | None" = None  # the one deck that was due next, if the game ended early
    private: PrivateDeal | None = None  # then it has a deck only if its master is out
    lacks_seeds: bool = False  # whether no receipt lists them


def ended_early(report: GameReport) -> bool:
    """Whether a game was ended before its natural end, by its own account or its checker's."""
    codes = {finding.code for finding in report.findings}
    is_over = codes.isdisjoint({"not_revealed", "not_ended"})
    return is_over and not codes.isdisjoint({"ended_early", "no_hands", "no_cards"})


def deals_of(game_id: str, game: Statements, stated: Decks) -> Deals:
    offer, labels = game.offer, sorted(game.offer.labels)
    decks = {n: deck for n, deck in stated.items() if sorted(deck) == labels}
    places = {label: i for i, label in reversed(list(enumerate(offer.labels)))}
    return Deals(
        game_id,
        offer.deck if isinstance(offer.deck, str) else tuple(offer.deck),
        game.deal,
        offer.game["name"] if offer.game else None,
        game.ended,
        tuple(decks),
        array("H", [places[label] for deck in decks.values() for label in deck]).tobytes(),
        lacks_seeds=not game.seed_lists,
    )


def _held(game: PrivateStatements, seat: int, noted: Mapping[int, str]) -> tuple[str | None, ...]:
    pile = game.offer.piles.in_order()[seat].positions
    dealt = [position for position in pile if position in game.dealt or position in noted]
    positions = range(pile.start, dealt[-1] + 1) if dealt else ()
    return tuple(game.label_at(position) or noted.get(position) for position in positions)


def _private_deal(
    report: GameReport, game: PrivateStatements, tickets: Sequence[BaseTicket]
) -> PrivateDeal:
    piles = game.offer.piles
    seats = piles.in_order()[: len(piles.seats)]
    has_cards = bool(game.stated or game.missing_count)
    skipped = any(pile.positions and pile.positions[0] not in game.dealt for pile in seats)
    is_whole = bool(game.ended and game.stated and not game.missing_count)
    is_cut_short = is_whole and (skipped or ended_early(report))
    deal = PrivateDeal(
        tuple(piles.seats),
        piles.table,
        has_cards,
        skips_a_seat=is_whole and skipped,
        cut_short_after=tuple(game.stated) if is_cut_short else None,
    )

    is_own = all(finding.code != "no_ticket" for finding in report.findings)
    own = [t for t in tickets if is_own and t.seat is not None and t.seat < len(seats)]
    if not own:
        # Where the master is out, each seat is tested by the whole deck instead.
        possible = () if game.masters else range(len(seats))
        return replace(deal, held={seat: _held(game, seat, {}) for seat in possible})
    # The user's own tickets come before any that were found among the receipts.
    seat = own[0].seat or 0
    seen = [card for t in own if isinstance(t, Ticket) for card in t.seen or ()]
    noted = {card.position: card.card for card in seen if card.card is not None}
    return replace(
        deal,
        has_cards=has_cards or bool(seen),
        held={seat: _held(game, seat, noted)},
        own_seat=seat,
        is_noted=seats[seat].positions.start in noted,
    )


def deals_to_audit(report: GameReport, game: Statements, tickets: Sequence[BaseTicket]) -> Deals:
    dealt = game.whole_decks()
    refused = game.next_deck(tickets) if ended_early(report) else {}
    private = _private_deal(report, game, tickets) if isinstance(game, PrivateStatements) else None
    if private and private.has_cards and refused:
        # Cards went out that no receipt lists, and a player may have left because of them.
        dealt, refused = refused, {}
    deals = replace(deals_of(report.game_id, game, dealt), private=private)
    if refused:
        next_deal = replace(deals_of(report.game_id, game, refused), private=private)
        return replace(deals, refused=next_deal)
    return deals
