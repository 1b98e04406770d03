"""What statistics need of a game, in a few bytes for each hand."""

from array import array
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from fairdeal.core.findings import GameReport
from fairdeal.core.open.checks import Merged
from fairdeal.core.open.documents import Deal, Ending, Offer, Ticket
from fairdeal.core.shuffle import hand_seed, shuffle


class Deals(msgspec.Struct, frozen=True):
    """One game's hands as its authentic receipts state them, each number once.

    `cards` holds a row of native 16-bit numbers for each of `numbers`: the deck, top first, each
    card as the first place of its label in the offer's deck. A stated deck that is not an order
    of the offer's is left out.
    """

    game_id: str
    deck: str | tuple[str, ...]
    deal: Deal | None
    game: str | None  # the name of its rules
    ended: Ending | None  # None if it was never revealed
    numbers: Sequence[int]  # rising
    cards: bytes
    refused: "Deals | None" = None  # the one deck that was due next, if the game ended early


def _as_rows(offer: Offer, decks: Iterable[Sequence[str]]) -> bytes:
    places = {label: i for i, label in reversed(list(enumerate(offer.labels)))}
    return array("H", [places[label] for deck in decks for label in deck]).tobytes()


def _next_deck(game: Merged, tickets: Sequence[Ticket]) -> tuple[int, list[str]] | None:
    """The number and deck of the hand after the last, which no player has seen."""
    offer = game.offer
    seed_lists = game.seeds
    if not seed_lists and not offer.seals:  # An operator could end a game and list no seed.
        seed_lists = sorted({(ticket.seed,) for ticket in tickets})
    if len(game.masters) != 1 or len(seed_lists) != 1 or game.last == offer.capacity:
        return None
    n = game.last + 1
    player_seed = offer.player_seed(seed_lists[0])
    return n, shuffle(offer.labels, hand_seed(game.masters[0], n), player_seed, n)


def ended_early(report: GameReport) -> bool:
    """Whether a game was revealed before its natural end, by its own account or its checker's."""
    codes = {finding.code for finding in report.findings}
    return bool(codes & {"ended_early", "no_hands"}) and "not_revealed" not in codes


def deals_of(game_id: str, game: Merged) -> Deals:
    offer = game.offer
    stated = {n: game.hands[n][0][0].deck for n in sorted(game.hands)}
    whole = sorted(offer.labels)
    decks = {n: deck for n, deck in stated.items() if sorted(deck) == whole}
    return Deals(
        game_id,
        offer.deck if isinstance(offer.deck, str) else tuple(offer.deck),
        offer.deal,
        offer.game["name"] if offer.game else None,
        min((reveal.ended for reveal in game.reveals), default=None),
        tuple(decks),
        _as_rows(offer, decks.values()),
    )


def with_refused_deck(deals: Deals, game: Merged, tickets: Sequence[Ticket]) -> Deals:
    if not (due := _next_deck(game, tickets)):
        return deals
    n, deck = due
    return replace(deals, refused=replace(deals, numbers=(n,), cards=_as_rows(game.offer, [deck])))
